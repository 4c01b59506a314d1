package sounds

import (
	"image"
	"math"

	"github.com/sapper-engine/sapper/engine/audio"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
)

const (
	nearCells = 2   // within which an effect is at its loudest
	farCells  = 20  // beyond which it is not heard
	widestPan = 0.8 // at the edge of the viewport; hard to one side is tiring in headphones
	edgeGain  = 0.2 // of an ambience at the edge of its area
)

// ear is where the hero is, which is the middle of the viewport.
type ear struct {
	at         world.Spot
	projection view.Projection
	width      int // of the viewport, in pixels
}

func (e ear) pan(toward world.Pos) float64 {
	across := float64(e.projection.Project(toward).X-e.projection.Project(e.at.Pos).X) / float64(max(1, e.width/2))
	return widestPan * min(max(across, -1), 1)
}

func (e ear) effect(from world.Spot) audio.Position {
	if from.Level != e.at.Level {
		return audio.Position{}
	}
	cells := math.Hypot(float64(from.X-e.at.X), float64(from.Y-e.at.Y)) / float64(world.CellSize)
	return audio.Position{Gain: audio.Falloff((cells - nearCells) / (farCells - nearCells)), Pan: e.pan(from.Pos)}
}

// ambience takes the cells of an egg that covers the hero. In their middle it is all around.
func (e ear) ambience(area image.Rectangle) audio.Position {
	const half = world.CellSize / 2
	middle := world.Pos{X: world.Unit(area.Min.X+area.Max.X) * half, Y: world.Unit(area.Min.Y+area.Max.Y) * half}
	out := min(1, max(
		math.Abs(float64(e.at.X-middle.X))/float64(world.Unit(max(1, area.Dx()))*half),
		math.Abs(float64(e.at.Y-middle.Y))/float64(world.Unit(max(1, area.Dy()))*half)))
	return audio.Position{Gain: 1 - (1-edgeGain)*out*out, Pan: e.pan(middle) * out}
}
