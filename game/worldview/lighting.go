package worldview

import (
	"fmt"
	"image"
	"time"

	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/level"
)

const tick = world.TickMillis * time.Millisecond

// hurry is how many ticks may pass between two calls of Advance with the baking still ahead of them.
const hurry = int(world.Minute)

// Lighting is the light of one level in one projection. Call Advance after each
// tick. For each frame, call Movers and Update before it is rendered, and Darken after.
type Lighting struct {
	world      *world.World
	stage      *level.Stage
	projection view.Projection
	viewport   image.Point
	field      *light.Field

	sky func(world.Time) light.Color

	mode    light.Mode
	ticks   int // the world's, at the latest Advance
	ambient light.Color
	steps   steps
	shadows shadows
	lamps   *lamps // nil until the grid is first used
	darkens bool   // the grid is applied to the latest frame
}

// NewLighting returns lighting that does nothing until Advance.
func NewLighting(l *level.Level, p view.Projection, viewport image.Point) (*Lighting, error) {
	stage, err := l.Stage(p)
	if err != nil {
		return nil, err
	}
	blocked := l.BlocksLight
	if blocked == nil {
		blocked = func(at image.Point) bool { return l.Sight.BlocksLight(p.Pick(at).Cell()) }
	}
	field, err := light.NewField(stage.Lights, p.Squash(), blocked)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", l.Title, err)
	}
	sky := Ambient
	if fixed := l.Ambient; fixed != nil {
		sky = func(world.Time) light.Color { return *fixed }
	} else if l.Indoors {
		sky = func(world.Time) light.Color { return indoors }
	}
	if l.Pictures == nil {
		l.Pictures = new(picture.Cache)
	}
	return &Lighting{
		world: l.World, stage: stage, projection: p, viewport: viewport, field: field, sky: sky,
		ambient: light.White, steps: newSteps(stage.Scene, field, sky, l.Pictures), shadows: shadows{maker: light.Shadows{Cache: new(picture.Cache), Masks: l.Pictures}},
	}, nil
}

// Advance catches up with the world, for a camera near the given one, and returns the scene to draw.
// While time passes quickly the baked light stays as it was, and catches up afterwards.
// It may release the level's picture cache, so no sprite of an earlier frame may be drawn again.
func (l *Lighting) Advance(mode light.Mode, camera image.Point) *scene.Scene {
	l.steps.pictures.ReleaseIfFull()
	visible := image.Rectangle{Max: l.viewport}.Add(camera)
	defer func() { l.steps.follow(l.steps.now.scene, visible, l.now()) }()
	hurried := l.world.Ticks-l.ticks > hurry
	l.ticks = l.world.Ticks
	switched := mode != l.mode
	if l.mode = mode; mode == light.ModeGrid {
		if l.lamps == nil {
			l.lamps = l.newLamps()
		}
		l.steps.rest()
		l.ambient = l.sky(l.world.Clock)
		return l.steps.now.scene
	}
	if !hurried || switched || l.steps.now.scene == nil {
		l.steps.advance(l.world.Clock, l.now(), visible.Inset(-64))
	}
	if l.ambient = l.steps.now.ambient; l.ambient != light.White {
		l.castShadows(visible)
	}
	return l.steps.now.scene
}

// now is the scene's time at the latest tick.
func (l *Lighting) now() time.Duration {
	return time.Duration(l.world.Ticks) * tick
}

// Settle waits until nothing is being planned in the background.
func (l *Lighting) Settle() { l.steps.settle() }

// Reaching counts the level's lights that shine into some map pixels. It is 0 in full daylight.
func (l *Lighting) Reaching(area image.Rectangle) (lights int) {
	if l.ambient == light.White {
		return 0
	}
	var room [64]int32
	return len(l.field.AppendIn(room[:0], area))
}
