package lighting

import (
	"image"
	"slices"
	"time"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/doll"
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/world"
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
	now := time.Duration(l.world.Ticks) * world.TickMillis * time.Millisecond
	for id, look := range l.stage.Dolls {
		actor := &l.world.Actors[id]
		if feet := l.projection.Project(actor.Pos); look != nil && feet.In(near) {
			pose := look.Template.Pose(doll.Action(actor.Action), uint8(actor.Facing), actor.ActionTicks*world.TickMillis)
			s.layers = s.maker.Cast(s.layers, l.field, l.ambient, look, pose, feet, now)
		}
		s.ends = append(s.ends, len(s.layers))
	}
}

func (s *shadows) of(id uint32) []scene.Layer {
	if id == 0 {
		return s.layers[:s.ends[0]]
	}
	return s.layers[s.ends[id-1]:s.ends[id]]
}

// Characters tints the movers of a frame that a view has just composed, and adds their shadows after them.
// spellOn gives the colour of any spell that shines on one, and its strength in percent.
func (l *Lighting) Characters(frame *scene.Frame, spellOn func(world.ActorID) (light.Color, int)) (shadows int) {
	baked := l.mode == Baked && l.ambient != light.White
	for i := range len(frame.Movers) {
		m, tint := frame.Movers[i], blitter.Tint{}
		if baked {
			tint = l.field.Tint(l.ambient, m.Anchor, frame.Time)
			cast := l.shadows.of(m.Key.ID)
			light.AddShadows(frame, m.Key.ID, m.Anchor, cast)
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
	if l.mode == Baked {
		light.Apply(m.Layers, l.field.Tint(l.ambient, ground, now))
	}
}
