package scenario

import (
	"strings"

	"github.com/sapper-engine/sapper/engine/sim/script"
)

// reference is the use of a name.
type reference struct {
	site site
	name string
}

// definition is a person, or a prop with a name.
type definition struct {
	site   site
	person bool
}

// refer adds a name, unless it is blank, to those that must be defined, and returns it without spaces around.
func refer(list *[]reference, s site, name string) string {
	if name = strings.TrimSpace(name); name != "" {
		*list = append(*list, reference{s, name})
	}
	return name
}

func (r *reader) resolvePlaces() {
	for _, use := range r.places {
		if found, ok := r.named[use.name]; !ok {
			r.unknown(use.site, "prop or mark", use.name, levelsFolder)
		} else if found.person {
			r.failf(use.site, "%q is a person, where a prop or a mark is needed", use.name)
		}
	}
	for _, use := range r.anyone {
		if _, ok := r.named[use.name]; !ok {
			r.unknownName(use.site, use.name)
		}
	}
}

func (r *reader) unknownName(s site, name string) {
	if !r.partial[levelsFolder] && !r.partial[peopleFolder] {
		r.failf(s, "unknown name %q: it is no prop, mark or person", name)
	}
}

func (r *reader) resolveScripts(scripts *script.Program) {
	for _, use := range r.handlers {
		if !scripts.HasHandlers(use.name) {
			r.failf(use.site, "unknown script %q: want MODULE.NAME, where scripts/MODULE.star has NAME = handlers(...)", use.name)
		}
	}
	for _, use := range r.functions {
		if !scripts.HasFunction(use.name) {
			r.failf(use.site, "unknown function %q: want MODULE.NAME, where scripts/MODULE.star has def NAME", use.name)
		}
	}
}
