package outfit

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
)

// checker reads a file or an Outfit for a library, and keeps the first fault. After that, what it returns is of no use.
type checker struct {
	library *Library
	doc     *asset.Document // gives the fault its file and line; may be nil
	err     error
}

// failf reports a fault in the value of a dotted key.
func (c *checker) failf(key, format string, args ...any) {
	if c.err == nil && c.doc != nil {
		c.err = c.doc.Errorf(key, format, args...)
	} else if c.err == nil {
		c.err = fmt.Errorf(format, args...)
	}
}

// unknown says that nothing defines a name, and what the choices are.
func unknown(kind, name string, choices []string) error {
	const listed = 24
	switch {
	case len(choices) == 0:
		return fmt.Errorf("unknown %s %q: none is defined", kind, name)
	case len(choices) > listed:
		choices = append(choices[:listed:listed], fmt.Sprintf("and %d more", len(choices)-listed))
	}
	return fmt.Errorf("unknown %s %q: the choices are %s", kind, name, strings.Join(choices, ", "))
}

// index returns that of a name among some choices, or 0 after a fault.
func (c *checker) index(key, kind, name string, choices []string) int {
	i := slices.Index(choices, asset.Fold(name))
	if i < 0 {
		c.failf(key, "%w", unknown(kind, name, choices))
	}
	return max(i, 0)
}

// lookUp returns what has a name, or nil after a fault.
func lookUp[V any](c *checker, key, kind, name string, all map[string]*V) *V {
	found := all[asset.Fold(name)]
	if found == nil {
		c.failf(key, "%w", unknown(kind, name, sortedKeys(all)))
	}
	return found
}

// entries yields those of a table by folded name, in order, until there is a fault.
// It refuses names that are blank, or the same once folded.
func entries[V any](c *checker, table string, all map[string]V) iter.Seq2[string, V] {
	return func(yield func(string, V) bool) {
		seen := map[string]bool{}
		for _, written := range sortedKeys(all) {
			name := asset.Fold(written)
			if name == "" {
				c.failf(table+".", "[%s] has an entry with no name", table)
			} else if seen[name] {
				c.failf(table+"."+name, "[%s] has %q twice", table, name)
			}
			if seen[name] = true; c.err != nil || !yield(name, all[written]) {
				return
			}
		}
	}
}

// loops reports whether following next from start never ends.
func loops[T any](start *T, next func(*T) *T) bool {
	for slow, fast := start, next(start); fast != nil && next(fast) != nil; slow, fast = next(slow), next(next(fast)) {
		if slow == fast {
			return true
		}
	}
	return false
}
