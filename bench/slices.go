package bench

import "slices"

// distinct removes, in place, each item that has come before.
func distinct[T comparable](all []T) []T {
	seen := map[T]bool{}
	return slices.DeleteFunc(all, func(item T) bool {
		repeated := seen[item]
		seen[item] = true
		return repeated
	})
}

// partition groups items by a key, in the order of their first coming.
func partition[Items ~[]T, T any, Key comparable](items Items, key func(T) Key) (parts []Items) {
	index := map[Key]int{}
	for _, item := range items {
		k := key(item)
		if _, seen := index[k]; !seen {
			index[k], parts = len(parts), append(parts, nil)
		}
		parts[index[k]] = append(parts[index[k]], item)
	}
	return parts
}

// sample returns n items spread evenly through all, or all if there are no more.
func sample[T any](all []T, n int) []T {
	if len(all) <= n {
		return all
	}
	chosen := make([]T, n)
	for i := range chosen {
		chosen[i] = all[int64(i)*int64(len(all))/int64(n)]
	}
	return chosen
}

// filter returns a new slice of the items that pass a test.
func filter[T any](all []T, passes func(T) bool) (chosen []T) {
	for _, item := range all {
		if passes(item) {
			chosen = append(chosen, item)
		}
	}
	return chosen
}

// find returns the first item that passes a test, or the zero value.
func find[T any](all []T, passes func(T) bool) (item T) {
	if i := slices.IndexFunc(all, passes); i >= 0 {
		return all[i]
	}
	return item
}
