package worldview

import (
	"image"
	"slices"
	"time"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/level"
)

// shadowRange leads from the viewport's corners to those of the ground where a character who is in view can stand.
var shadowRange = image.Rect(-64, -32, 64, 112)

// shadows holds those of the latest tick, since making one may allocate.
type shadows struct {
	maker  light.Shadows
	layers []scene.Layer
	ends   []int // in layers, by world.ActorID
}

func (l *Lighting) castShadows(visible image.Rectangle) {
	s, near := &l.shadows, image.Rectangle{Min: visible.Min.Add(shadowRange.Min), Max: visible.Max.Add(shadowRange.Max)}
	s.layers, s.ends = s.layers[:0], slices.Grow(s.ends[:0], len(l.stage.Dolls))
	// Few are wanted twice, and in the level's cache they would push out what is.
	const share, least = 24, 256 << 10
	s.maker.Cache.Resize(max(s.maker.Masks.Size()/share, least))
	s.maker.Cache.Release()
	now := l.now()
	for id, look := range l.stage.Dolls {
		if look != nil {
			l.castShadow(&l.world.Actors[id], look, near, now)
		}
		s.ends = append(s.ends, len(s.layers))
	}
}

func (l *Lighting) castShadow(actor *world.Actor, look *paperdoll.Doll, near image.Rectangle, now time.Duration) {
	feet := l.projection.Project(world.Pos{X: actor.Pos.X, Y: actor.Pos.Y})
	if s := &l.shadows; feet.In(near) && actor.Level == l.world.Actors[level.Hero].Level && actor.Action != world.Die {
		pose := look.Template.Pose(paperdoll.Action(actor.Action), uint8(actor.Facing), actor.ActionTicks*world.TickMillis)
		s.layers = s.maker.Cast(s.layers, l.field, l.ambient, look, pose, feet, now)
	}
}

func (s *shadows) of(id uint32) []scene.Layer {
	if id == 0 {
		return s.layers[:s.ends[0]]
	}
	return s.layers[s.ends[id-1]:s.ends[id]]
}

// Movers tints those of a frame that a view has just composed, and adds the shadows of the characters among them.
// spellOn gives the colour of any spell that shines on a character, and its strength in percent.
func (l *Lighting) Movers(frame *scene.Frame, subjects []view.Subject, characters int, spellOn func(world.ActorID) (light.Color, int)) (shadows int) {
	baked := l.mode == light.ModeBaked && l.ambient != light.White
	for i := characters; baked && i < len(subjects); i++ {
		if !subjects[i].Unlit {
			l.Mover(&frame.Movers[i], subjects[i].Ground, frame.Time)
		}
	}
	for i := range characters {
		m, feet, tint := frame.Movers[i], subjects[i].Ground, blitter.Tint{}
		if baked {
			tint = l.field.Tint(l.ambient, feet, frame.Time)
			cast := l.shadows.of(m.Key.ID)
			light.AddShadows(frame, m.Key.ID, feet, cast)
			shadows += len(cast)
		}
		if colour, percent := spellOn(world.ActorID(m.Key.ID)); percent > 0 {
			tint = light.Spell(tint, colour, percent)
		}
		light.Apply(m.Layers, tint)
	}
	return shadows
}

// Mover tints a mover that gives no light and casts no shadow, such as an arrow.
func (l *Lighting) Mover(m *scene.Mover, ground image.Point, now time.Duration) {
	if l.mode == light.ModeBaked {
		light.Apply(m.Layers, l.field.Tint(l.ambient, ground, now))
	}
}
