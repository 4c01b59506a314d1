package worldview

import (
	"slices"

	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
)

// shadows holds those of the latest tick, since making one may allocate.
type shadows struct {
	caster light.Shadows
	layers []scene.Layer
	starts []int // in layers, by world.ActorID, and then their end
}

// newShadows gives them a ring of their own. Few are wanted twice, and in the level's they would push out what is.
func newShadows(pictures *picture.Cache) shadows {
	return shadows{caster: light.Shadows{Cache: new(picture.Cache), Masks: pictures}}
}

// reset begins a tick.
func (s *shadows) reset(actors int) {
	const share, least = 24, 256 << 10
	s.caster.Cache.Resize(max(s.caster.Masks.Size()/share, least))
	s.caster.Cache.Release()
	s.layers, s.starts = s.layers[:0], append(slices.Grow(s.starts[:0], actors+1), 0)
}

func (s *shadows) of(actor uint32) []scene.Layer { return s.layers[s.starts[actor]:s.starts[actor+1]] }
