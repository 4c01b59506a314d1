package worldview

import (
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
)

const (
	firstMissileID = 1 << 24 // beyond every actor's
	// A caster's tint swells for this many ticks, and fades for as many after the launch.
	casterTicks = 10
	casterTint  = 70 // percent
)

var arrowShadow = blitter.Style{Mode: blitter.Silhouette, Alpha: blitter.Opaque * 3 / 8}

// spellOn returns the spell that shines most on an actor, who casts it or is struck by it.
func spellOn(w *world.World, id world.ActorID) (colour light.Color, percent int) {
	var kind world.MissileKind
	if a := &w.Actors[id]; a.Readied() != 0 {
		kind, percent = a.Readied(), casterTint*min(a.ActionTicks, casterTicks)/casterTicks
	}
	for i := range w.Missiles {
		m, strength := &w.Missiles[i], 0
		switch {
		case m.Victim == id:
			lasts := w.Defs.Missile(m.Kind).BurstTicks
			strength = 100 * (lasts - m.Ticks) / lasts
		case m.Owner == id && !m.Struck:
			strength = casterTint * (casterTicks - m.Ticks) / casterTicks
		}
		if strength > percent {
			kind, percent = m.Kind, strength
		}
	}
	if percent == 0 {
		return light.Color{}, 0
	}
	return lightOf(w.Defs.Missile(kind)), percent
}

// addMissile adds a missile, what shows its height on the floor, and its lamp.
func (s *spells) addMissile(frame *scene.Frame, camera *view.View, lit *lighting, index, between int) {
	w, p := camera.World, camera.Mapping()
	m, id := &w.Missiles[index], firstMissileID+uint32(index)
	place := view.Between(m.Prev, m.Pos, between)
	def, art := w.Defs.Missile(m.Kind), s.kinds[m.Kind]
	if art == nil || m.Level != camera.Eye().Level || !camera.Sight.Sees(place) {
		return
	}
	place.Z = lowered(place.Z, def.Height, camera, m.Owner)
	at, ground := p.Project(place), p.Ground(place)
	body, glowArt, lamp, colour := &art.flight, &art.flightGlow, art.lamp, lightOf(def)
	if m.Struck {
		age := min(m.Ticks, def.BurstTicks-1) // a save may be from when bursts were longer
		body, glowArt, lamp = &art.burst, &art.burstGlow, art.fading[age*fadeSteps/def.BurstTicks]
		colour = dimmed(colour, def.BurstTicks-age, def.BurstTicks)
	}
	layer, showing := body.at(m.Ticks*world.TickMillis+between*world.TickMillis/view.Now, m.Facing)
	if showing {
		key := keyAt(ground, id)
		layer.Style.Tint = view.TintOf(def.Look.Tint)
		if m.Victim != world.Nobody { // a burst engulfs its victim from any side
			key.Base = max(key.Base, int32(p.Project(w.Actors[m.Victim].Pos).Y)+1)
		}
		if mover := frame.Add(key, at, layer); lamp == nil && !m.Struck {
			lit.tint(mover, ground, frame.Time)
			key.Band, layer.Style = scene.Cast, arrowShadow
			frame.Add(key, ground, layer)
		}
	}
	if still, glows := glowArt.at(0, 0); glows {
		glow := light.Glow{Sprite: still.Sprite, Offset: still.Offset, Color: colour, Exploding: m.Struck}
		glow.Add(frame, id, ground, view.Iso.Project(world.Pos{Z: -place.Z}).Y)
	}
	if lamp != nil {
		lit.grid.addMoving(light.Lamp{Falloff: lamp, At: image.Pt(at.X, (at.Y+ground.Y)/2)})
	}
}

// lowered returns the height at which to draw a missile that was launched from some height. If
// its owner is a plain sheet that is too short for that, the flight is flattened to start at its chest.
func lowered(z, launch world.Unit, camera *view.View, owner world.ActorID) world.Unit {
	if owner == world.Nobody || int(owner) >= len(camera.Dolls) || camera.Dolls[owner] == nil || !camera.Dolls[owner].Template.Plain {
		return z
	}
	top, drawn := camera.Dolls[owner].Top(uint8(world.South))
	chest, start := max(-top/2, 0), -camera.Projection.Lift(launch).Y
	if !drawn || start <= chest {
		return z
	}
	return world.Unit(int(z) * chest / start)
}

func dimmed(c light.Color, part, whole int) light.Color {
	dim := func(v uint8) uint8 { return uint8(int(v) * part / whole) }
	return light.Color{R: dim(c.R), G: dim(c.G), B: dim(c.B)}
}
