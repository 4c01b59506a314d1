package paperdoll

import (
	"cmp"

	"github.com/sapper-engine/sapper/internal/parallel"
)

// Actions is a set of the first MaxClips actions.
type Actions uint64

// MaxClips is how many actions a template can have art for.
const MaxClips = 64

// AllActions is the full set.
const AllActions = ^Actions(0)

// Only returns the set of one action.
func Only(action Action) Actions { return 1 << action }

// Has reports whether action is in the set.
func (set Actions) Has(action Action) bool { return set&Only(action) != 0 }

// Batch gathers the art that dolls are about to need, so that each part's file
// is read once and several are read at a time. The zero Batch is empty.
type Batch struct {
	parts []*Part
	wants map[*Part]Actions
}

// Add asks for some actions of a doll. It allocates nothing if the doll has
// been asked for them since it last changed, so a fault is reported only once.
func (b *Batch) Add(d *Doll, want Actions) {
	if want &^= d.ready; want == 0 {
		return
	}
	d.ready |= want
	d.forget()
	var shown Actions
	for action := Action(0); want>>action != 0; action++ {
		if want.Has(action) {
			shown |= Only(d.Template.resolve(action))
		}
	}
	for _, g := range d.worn {
		if g.part == nil || g.part.Load == nil {
			continue
		}
		if b.wants == nil {
			b.wants = map[*Part]Actions{}
		}
		if b.wants[g.part] == 0 {
			b.parts = append(b.parts, g.part)
		}
		b.wants[g.part] |= shown
	}
}

// Load loads all that it can, empties the batch and returns the first error.
func (b *Batch) Load() error {
	if len(b.parts) == 0 {
		return nil
	}
	parts, wants := b.parts, b.wants
	*b = Batch{}
	return cmp.Or(parallel.Do(len(parts), func(i int) error { return parts[i].prepare(wants[parts[i]]) })...)
}

// Prepare loads some actions of one doll. Until then they draw nothing.
func (d *Doll) Prepare(want Actions) error {
	var b Batch
	b.Add(d, want)
	return b.Load()
}
