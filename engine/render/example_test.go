package render_test

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"log"

	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

func check[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func box(width, height int, c color.Color) rleasm.Sprite {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	draw.Draw(img, img.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	return check(rleasm.Encode(img))
}

// yard returns a renderer of a map with one white wall, whose foot is at 100,100.
func yard() *render.Cached {
	b := scene.NewBuilder(scene.IsometricBlock)
	b.Static(scene.Placement{Art: scene.StillArt(box(40, 60, color.White)), Anchor: image.Pt(100, 100), Offset: image.Pt(-20, -60), Band: scene.Upright})
	r := check(render.NewCached(render.Options{Viewport: image.Pt(320, 200)}))
	check(0, r.Load(check(b.Build())))
	return r
}

var redHero = scene.Layer{Sprite: box(16, 32, color.RGBA{255, 0, 0, 255}), Offset: image.Pt(-8, -32)}

func heroAt(frame *scene.Frame, feet image.Point) *scene.Frame {
	frame.Reset()
	frame.Add(scene.Key{Band: scene.Upright, Base: int32(feet.Y), X: int32(feet.X)}, feet, redHero)
	return frame
}

// A mover is hidden by a wall whose foot is lower on the map than its own.
func Example() {
	r, screen, frame := yard(), framebuf.New(320, 200), new(scene.Frame)
	for _, feet := range []image.Point{{100, 90}, {100, 110}} {
		r.Draw(screen, heroAt(frame, feet))
		fmt.Println(screen.Pixel(100, 85).RGB())
	}
	// Output:
	// 255 255 255
	// 255 0 0
}

// Update says what has changed since the last frame, so that only that is painted.
func ExampleCached_Update() {
	r, screen, frame := yard(), framebuf.New(320, 200), new(scene.Frame)
	r.Draw(screen, heroAt(frame, image.Pt(200, 100)))

	var damage framebuf.Damage
	for _, feet := range []image.Point{{204, 100}, {204, 100}} {
		damage.Reset(screen.Rect) // in map pixels; the camera is at 0,0
		r.Update(heroAt(frame, feet), &damage)
		for _, changed := range damage.Rects() {
			clip := screen.Sub(changed)
			r.Paint(&clip)
		}
		fmt.Println(damage.Rects())
	}
	// Output:
	// [(192,68)-(224,100)]
	// []
}
