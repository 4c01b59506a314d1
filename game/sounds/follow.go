package sounds

import (
	"image"
	"math"
	"slices"

	"github.com/sapper-engine/sapper/engine/audio"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
)

const (
	musicVariable = "music"
	maxNotices    = 256 // between two calls of Follow, from all levels
	maxAmbience   = 6
)

// followBuffers are kept between calls of Follow, so that it allocates nothing.
type followBuffers struct {
	notices []prompt.Notice
	eggs    []world.PropID
	heard   []audio.Ambient
}

// Hear takes a notice of a sound, which the next Follow places and plays.
func (p *Player) Hear(n prompt.Notice) {
	if len(p.buffers.notices) < maxNotices {
		p.buffers.notices = append(p.buffers.notices, n)
	}
}

// Follow catches up with the world after a tick: its effects, ambience and
// music. width is the viewport's, in pixels.
func (p *Player) Follow(w *world.World, in view.Projection, width int) {
	if music := w.Globals[musicVariable].Text; music != p.music {
		p.set(func() { p.music = music })
	}
	hero := listener{at: w.Camera().Spot(), projection: in, width: width}
	p.withMixer(func(m *audio.Mixer) {
		for _, n := range p.buffers.notices {
			if sound := find(p, "effect", p.bank.Effects, n.Text); sound != nil {
				m.Play(sound, hero.effect(n.Spot), float64(n.Pitch))
			}
		}
		m.SetAmbience(p.ambience(w, hero))
	})
	p.buffers.notices = p.buffers.notices[:0]
}

// ambience returns each sound once, from the egg in which it is loudest.
func (p *Player) ambience(w *world.World, hero listener) []audio.Ambient {
	h := &p.buffers
	h.eggs, h.heard = w.AppendAmbience(h.eggs[:0]), h.heard[:0]
	for _, id := range h.eggs {
		a := audio.Ambient{Sound: find(p, "ambience", p.bank.Ambience, w.Prop(id).Egg.Sound), Position: hero.ambience(w.Footprint(id))}
		switch i := slices.IndexFunc(h.heard, func(other audio.Ambient) bool { return other.Sound == a.Sound }); {
		case a.Sound == nil:
		case i < 0 && len(h.heard) < maxAmbience:
			h.heard = append(h.heard, a)
		case i >= 0 && a.Gain > h.heard[i].Gain:
			h.heard[i] = a
		}
	}
	return h.heard
}

const (
	nearCells = 2   // within which an effect is at its loudest
	farCells  = 20  // beyond which it is not heard
	widestPan = 0.8 // at the edge of the viewport; hard to one side is tiring in headphones
	edgeGain  = 0.2 // of an ambience at the edge of its area
)

// listener is where the camera is, which is the middle of the viewport.
type listener struct {
	at         world.Spot
	projection view.Projection
	width      int // of the viewport, in pixels
}

func (l listener) pan(toward world.Pos) float64 {
	across := float64(l.projection.Project(toward).X-l.projection.Project(l.at.Pos).X) / float64(max(1, l.width/2))
	return widestPan * min(max(across, -1), 1)
}

func (l listener) effect(from world.Spot) audio.Position {
	if from.Level != l.at.Level {
		return audio.Position{}
	}
	cells := math.Hypot(float64(from.X-l.at.X), float64(from.Y-l.at.Y)) / float64(world.CellSize)
	return audio.Position{Gain: audio.Falloff((cells - nearCells) / (farCells - nearCells)), Pan: l.pan(from.Pos)}
}

// ambience takes the cells of an egg that covers the hero. In their middle it is all around.
func (l listener) ambience(area image.Rectangle) audio.Position {
	const half = world.CellSize / 2
	middle := world.Pos{X: world.Unit(area.Min.X+area.Max.X) * half, Y: world.Unit(area.Min.Y+area.Max.Y) * half}
	out := min(1, max(
		math.Abs(float64(l.at.X-middle.X))/float64(world.Unit(max(1, area.Dx()))*half),
		math.Abs(float64(l.at.Y-middle.Y))/float64(world.Unit(max(1, area.Dy()))*half)))
	return audio.Position{Gain: 1 - (1-edgeGain)*out*out, Pan: l.pan(middle) * out}
}
