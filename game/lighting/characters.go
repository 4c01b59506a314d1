package lighting

import (
	"image"
	"slices"
	"time"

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
func (l *Lighting) Characters(frame *scene.Frame) (shadows int) {
	if l.mode != Baked || l.ambient == light.White {
		return 0
	}
	for i := range len(frame.Movers) {
		m := frame.Movers[i]
		light.Apply(m.Layers, l.field.Tint(l.ambient, m.Anchor, frame.Time))
		cast := l.shadows.of(m.Key.ID)
		light.AddShadows(frame, m.Key.ID, m.Anchor, cast)
		shadows += len(cast)
	}
	return shadows
}

// Mover tints a mover that gives no light and casts no shadow, such as an arrow.
func (l *Lighting) Mover(m *scene.Mover, ground image.Point, now time.Duration) {
	if l.mode == Baked {
		light.Apply(m.Layers, l.field.Tint(l.ambient, ground, now))
	}
}
