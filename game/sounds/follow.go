package sounds

import (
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

// hearing is the buffers of Follow.
type hearing struct {
	notices []prompt.Notice
	eggs    []world.PropID
	heard   []audio.Ambient
}

// Hear takes a notice of a sound, which the next Follow places and plays.
func (p *Player) Hear(n prompt.Notice) {
	if len(p.hearing.notices) < maxNotices {
		p.hearing.notices = append(p.hearing.notices, n)
	}
}

// Follow catches up with the world after a tick: its effects, ambience and
// music. width is the viewport's, in pixels.
func (p *Player) Follow(w *world.World, in view.Projection, width int) {
	if music := w.Globals[musicVariable].Text; music != p.music {
		p.set(func() { p.music = music })
	}
	e := ear{at: w.Locate(world.Hero), projection: in, width: width}
	p.mix(func(m *audio.Mixer) {
		for _, n := range p.hearing.notices {
			if sound := find(p, "effect", p.bank.Effects, n.Text); sound != nil {
				m.Play(sound, e.effect(n.Spot), float64(n.Pitch))
			}
		}
		m.SetAmbience(p.ambience(w, e))
	})
	p.hearing.notices = p.hearing.notices[:0]
}

// ambience returns each sound once, from the egg in which it is loudest.
func (p *Player) ambience(w *world.World, e ear) []audio.Ambient {
	h := &p.hearing
	h.eggs, h.heard = w.AppendAmbience(h.eggs[:0]), h.heard[:0]
	for _, id := range h.eggs {
		a := audio.Ambient{Sound: find(p, "ambience", p.bank.Ambience, w.Prop(id).Egg.Sound), Position: e.ambience(w.Footprint(id))}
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
