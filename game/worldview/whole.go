package worldview

import (
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/level"
)

// DrawWhole draws all of a level, in a view and in the light of its world's clock.
// It also returns where the map's origin lies in the picture.
func DrawWhole(l *level.Level, s Settings, renderer render.Renderer) (picture *framebuf.Surface, origin image.Point, err error) {
	stage, err := l.Stage(s.View)
	if err != nil {
		return nil, origin, err
	}
	picture, err = drawWhole(l, stage.Scene, s, renderer)
	return picture, stage.Scene.Bounds.Min.Mul(-1), err
}

func drawWhole(l *level.Level, shown *scene.Scene, s Settings, renderer render.Renderer) (*framebuf.Surface, error) {
	blit, err := blitter.New(renderer.Stats().Kernel)
	if err != nil {
		return nil, err
	}
	area, mode := shown.Bounds, s.Light
	lit, err := NewLighting(l, s.View, area.Size())
	if err != nil {
		return nil, err
	}
	var frame scene.Frame
	var whole view.View
	if len(l.Dolls) > 0 {
		if whole, err = l.Overview(s.View); err != nil {
			return nil, err
		}
	}
	// The grid is as large as the picture, so it waits until that is known to fit.
	if mode == light.ModeBaked {
		shown = lit.Advance(mode, area.Min)
	}
	if err := renderer.Load(shown); err != nil {
		return nil, err
	}
	if len(l.Dolls) > 0 {
		characters := whole.Compose(&frame, view.Now) // after Advance, which releases the cache
		lit.Movers(&frame, whole.Subjects, characters, noSpell)
	}
	picture, err := render.Picture(renderer, area, frame)
	if err == nil && mode == light.ModeGrid {
		lit.Advance(mode, area.Min)
		var damage framebuf.Damage
		damage.Reset(area)
		lit.Update(nil, &damage)
		onMap := picture.Moved(area.Min)
		lit.Darken(blit, &onMap)
	}
	return picture, err
}

func noSpell(world.ActorID) (light.Color, int) { return light.Color{}, 0 }
