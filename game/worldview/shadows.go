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

func newShadows(pictures *picture.Cache) shadows {
	return shadows{caster: light.Shadows{Masks: pictures}}
}

// reset begins a tick.
func (s *shadows) reset(actors int) {
	s.caster.Cache = s.caster.Masks.Side()
	s.layers, s.starts = s.layers[:0], append(slices.Grow(s.starts[:0], actors+1), 0)
}

func (s *shadows) of(actor uint32) []scene.Layer { return s.layers[s.starts[actor]:s.starts[actor+1]] }
