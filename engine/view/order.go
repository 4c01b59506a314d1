package view

import (
	"image"

	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// Movers that lie on the ground go above all flat scenery, if their layer allows
// it: a renderer can then keep that scenery cached beneath them.
const (
	// ShadowBand is where the painted shadows of scenery fall. Rugs and floors are under it, and low things over it.
	ShadowBand = scene.Flat + 4

	aboveScenery = 8
	corpseBand   = ShadowBand + aboveScenery - 1
)

func moverBand(b scene.Band) scene.Band {
	if b >= ShadowBand && b < scene.Cast-aboveScenery {
		return b + aboveScenery
	}
	return b
}

// lean is where one cell of height leads on the screen, as the art was photographed.
var lean = [Projections]image.Point{Iso: {0, -39}, Top: {-leanLeft, -leanUp}}

// Lift returns where a height leads on the screen, for what rests on a piece of art.
func (p Projection) Lift(height world.Unit) image.Point {
	return lean[p].Mul(int(height)).Div(int(world.CellSize))
}

// keyOn moves a key to just after the prop that it rests on, for art that reaches
// some pixels to either side. Things on one prop keep their order from back to front.
func (p Mapping) keyOn(w *world.World, under *world.Prop, key scene.Key, width int) scene.Key {
	size := w.Footprint(under.ID).Size()
	centre := p.Ground(under.Spot.Pos)
	base := centre.Y + (size.Y-1)*p.CellSize().Y/2 // top-down, the southernmost cells sort it
	if p.Projection == Iso {
		// An oblong is cut into columns, whose base lines follow its long axis.
		const column = 16
		across, half := int(key.X)-centre.X, (size.X-size.Y)*column/2
		if half < 0 {
			across, half = -across, -half
		}
		base = centre.Y + min(max((across+width+column/2)/2, -half), half)
	}
	key.Band, key.Base, key.X = scene.Upright, int32(base+1), key.Base
	return key
}
