package worldview

import (
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/level"
)

// DrawWhole draws all of a level, in a view and in the light of its world's clock.
// It also returns where the map's origin lies in the picture.
func DrawWhole(l *level.Level, s Settings, renderer render.Renderer) (picture *framebuf.Surface, origin image.Point, err error) {
	v, err := l.Load(s.View)
	if err != nil {
		return nil, origin, err
	}
	shown, area := v.Scene, v.Scene.Bounds
	lit, err := newLighting(l, s.View, area.Size())
	var camera view.View
	if err == nil && len(v.Dolls) > 0 {
		camera, err = l.Overview(s.View)
	}
	if err != nil {
		return nil, origin, err
	}
	// The grid is as large as the picture, so it waits until that is known to fit.
	if s.Light == light.ModeBaked {
		shown = lit.advance(s.Light, area)
	}
	if err := renderer.Load(shown); err != nil {
		return nil, origin, err
	}
	var frame scene.Frame
	if len(v.Dolls) > 0 {
		characters := camera.Compose(&frame, view.Now) // after advance, which releases the cache
		lit.lightMovers(&frame, camera.Subjects, characters)
	}
	if picture, err = render.Picture(renderer, area, frame); err != nil || s.Light != light.ModeGrid {
		return picture, area.Min.Mul(-1), err
	}
	blit, err := blitter.New(renderer.Stats().Kernel)
	if err != nil {
		return nil, origin, err
	}
	lit.advance(s.Light, area)
	var damage framebuf.Damage
	damage.Reset(area)
	lit.updateGrid(&damage)
	lit.darken(blit, new(picture.Moved(area.Min)))
	return picture, area.Min.Mul(-1), nil
}
