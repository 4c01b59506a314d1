package worldview

import (
	"fmt"
	"image"
	"time"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/level"
)

const tick = world.TickMillis * time.Millisecond

// hurry is how many ticks may pass between two calls of advance with the baking still ahead of them.
const hurry = int(world.Minute)

// lighting is the light of one level in one projection. Call advance after each
// tick. For each frame, call lightMovers and updateGrid before it is painted, and darken after.
type lighting struct {
	world    *world.World
	view     *level.View
	mapping  view.Mapping
	viewport image.Point
	field    *light.Field

	mode    light.Mode
	ticks   int // the world's, at the latest advance
	ambient light.Color
	baked   bakedScenes
	shadows shadows
	grid    *gridLight // nil until it is first used
	darkens bool       // the grid is applied to the latest frame
}

// newLighting loads a view of a level, and returns lighting that does nothing until advance.
func newLighting(l *level.Level, p view.Projection, viewport image.Point) (*lighting, error) {
	v, err := l.Load(p)
	if err != nil {
		return nil, err
	}
	baker := v.Baker
	if baker == nil {
		blocked := l.BlocksLight
		if blocked == nil {
			blocked = func(at image.Point) bool { return l.Sight.BlocksLight(l.Mapping(p).Pick(at).Cell()) }
		}
		field, err := light.NewField(v.Lights, p.Squash(), blocked)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", l.Title, err)
		}
		baker = field.NewBaker(v.Scene, l.Pictures)
	}
	sky := daylight
	if fixed := l.Ambient; fixed != nil {
		sky = func(world.Time) light.Color { return *fixed }
	} else if l.Indoors {
		sky = func(world.Time) light.Color { return indoors }
	}
	return &lighting{
		world: l.World, view: v, mapping: l.Mapping(p), viewport: viewport, field: baker.Field(), ambient: light.White,
		baked: newBakedScenes(v.Scene, baker, sky, l.Pictures), shadows: newShadows(l.Pictures),
	}, nil
}

// advance catches up with the world, for a camera that shows about some map pixels, and returns the scene to draw.
// While time passes quickly the baked light stays as it was, and catches up afterwards.
// It may release the level's picture cache, so no sprite of an earlier frame may be drawn again.
func (l *lighting) advance(mode light.Mode, visible image.Rectangle) *scene.Scene {
	b, now := &l.baked, time.Duration(l.world.Ticks)*tick
	b.pictures.ReleaseIfFull()
	waits := l.world.Ticks-l.ticks > hurry && mode == l.mode && b.started
	l.ticks, l.mode = l.world.Ticks, mode
	if mode == light.ModeGrid {
		if l.grid == nil {
			l.grid = newGridLight(l.view.Lights, l.mapping.Projection, l.viewport)
		}
		b.showUnlit()
		l.ambient = b.sky(l.world.Clock)
	} else {
		if !waits {
			b.advance(l.world.Clock, now, visible)
		}
		if l.ambient = b.now.ambient; l.ambient != light.White {
			l.castShadows(visible, now)
		}
	}
	b.follow(b.now.scene, visible, now, b.pictures.Crowded())
	return b.now.scene
}

// shadowRange leads from the viewport's corners to those of the ground where a character who is in view can stand.
var shadowRange = image.Rect(-64, -32, 64, 112)

func (l *lighting) castShadows(visible image.Rectangle, now time.Duration) {
	s, near := &l.shadows, view.Around(visible, shadowRange)
	s.reset(len(l.view.Dolls))
	for id, doll := range l.view.Dolls {
		if doll != nil {
			a := &l.world.Actors[id]
			if feet := l.mapping.Ground(a.Pos); feet.In(near) && a.Level == l.world.Camera().Level && a.Action != world.Die {
				s.layers = s.caster.Cast(s.layers, l.field, l.ambient, doll, view.PoseOf(l.world, doll, a, 0), feet, now)
			}
		}
		s.starts = append(s.starts, len(s.layers))
	}
}

// lightMovers tints those of a frame that a camera has just composed, and adds the shadows of the characters among them.
func (l *lighting) lightMovers(frame *scene.Frame, subjects []view.Subject, characters int) (shadows int) {
	baked := l.mode == light.ModeBaked && l.ambient != light.White
	for i := characters; baked && i < len(subjects); i++ {
		if !subjects[i].Unlit {
			l.tint(&frame.Movers[i], subjects[i].Ground, frame.Time)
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
		if colour, percent := spellOn(l.world, world.ActorID(m.Key.ID)); percent > 0 {
			tint = light.Spell(tint, colour, percent)
		}
		light.Apply(m.Layers, tint)
	}
	return shadows
}

// tint lights a mover that gives no light and casts no shadow, such as an arrow.
func (l *lighting) tint(m *scene.Mover, ground image.Point, now time.Duration) {
	if l.mode == light.ModeBaked {
		light.Apply(m.Layers, l.field.Tint(l.ambient, ground, now))
	}
}

// updateGrid damages the map pixels where the grid has changed. The damage's bounds are the view.
func (l *lighting) updateGrid(damage *framebuf.Damage) {
	if darkens := l.mode == light.ModeGrid && l.ambient != light.White; darkens != l.darkens {
		l.darkens = darkens
		damage.AddAll()
	}
	if l.darkens {
		l.grid.update(l.field, l.ambient, l.world.Ticks, damage)
	}
}

// darken applies the grid to clip, which is in map pixels. It does nothing in full daylight or in baked mode.
func (l *lighting) darken(b *blitter.Blitter, clip *framebuf.Surface) {
	if l.darkens {
		l.grid.Darken(b, clip)
	}
}

// reaching counts the level's lights that shine into some map pixels. It is 0 in full daylight.
func (l *lighting) reaching(area image.Rectangle) (lights int) {
	if l.ambient == light.White {
		return 0
	}
	var room [64]int32
	return len(l.field.AppendIn(room[:0], area))
}
