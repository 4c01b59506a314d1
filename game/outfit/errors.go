package outfit

import (
	"errors"
	"fmt"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
)

// fault is an error in the value of one key of a file or an Outfit.
type fault struct {
	key string
	error
}

func (f fault) Unwrap() error { return f.error }

func faultf(key, format string, args ...any) error { return fault{key, fmt.Errorf(format, args...)} }

// located gives a fault its file and line.
func located(doc *asset.Document, err error) error {
	if f, ok := errors.AsType[fault](err); ok {
		return doc.Errorf(f.key, "%w", f.error)
	}
	return err
}

// unknown says that nothing defines a name, and what the choices are.
func unknown(key, kind, name string, choices []string) error {
	const listed = 24
	switch {
	case len(choices) == 0:
		return faultf(key, "unknown %s %q: none is defined", kind, name)
	case len(choices) > listed:
		choices = append(choices[:listed:listed], fmt.Sprintf("and %d more", len(choices)-listed))
	}
	return faultf(key, "unknown %s %q: the choices are %s", kind, name, strings.Join(choices, ", "))
}

// eachEntry visits a table in order of name, giving each entry's folded name and
// its dotted key. It refuses names that are blank, or the same once folded.
func eachEntry[V any](table string, entries map[string]V, visit func(name, key string, value V) error) error {
	seen := make(map[string]bool, len(entries))
	for _, written := range sortedKeys(entries) {
		name := asset.Fold(written)
		key := table + "." + name
		if name == "" {
			return faultf(key, "[%s] has an entry with no name", table)
		} else if seen[name] {
			return faultf(key, "[%s] has %q twice", table, name)
		}
		seen[name] = true
		if err := visit(name, key, entries[written]); err != nil {
			return err
		}
	}
	return nil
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
