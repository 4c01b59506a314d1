// Scroll opens a window in which a ball rolls over a scrolling map, in front of some
// stones and behind others. The arrow keys steer it, and Esc quits.
package main

import (
	"context"
	"image"
	"image/color"
	"log"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/platform/sdl"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

var size, field = image.Pt(640, 480), image.Rect(0, 0, 2048, 2048)

type game struct {
	renderer         *render.Cached
	frame            scene.Frame
	ball             scene.Layer
	last, now, speed image.Point // in map pixels
}

func (g *game) Tick(in *input.State) (quit bool) {
	for key, way := range map[input.Key]image.Point{input.KeyLeft: {-6, 0}, input.KeyRight: {6, 0}, input.KeyUp: {0, -3}, input.KeyDown: {0, 3}} {
		if in.Pressed(key) {
			g.speed = way
		}
	}
	if !g.now.Add(g.speed).In(field.Inset(size.X / 2)) {
		g.speed = g.speed.Mul(-1)
	}
	g.last, g.now = g.now, g.now.Add(g.speed)
	return in.Pressed(input.KeyEscape)
}

func (g *game) Draw(dst *framebuf.Surface, f engine.Frame) {
	at := g.last.Add(g.now.Sub(g.last).Mul(f.Between).Div(256)) // frames fall between ticks
	g.frame.Reset()
	g.frame.Camera = at.Sub(size.Div(2))
	g.frame.Add(scene.Key{Band: scene.Upright, Base: int32(at.Y), X: int32(at.X)}, at, g.ball)
	g.renderer.Draw(dst, &g.frame)
}

func (*game) Still() bool { return false }

// oval stands in for your art. rleasm.Encode takes any image.Image, such as a decoded PNG.
func oval(width, height int, r, g, b float64) rleasm.Sprite {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		x, y := 2*float64(i%width)/float64(width-1)-1, 2*float64(i/width)/float64(height-1)-1
		light, alpha := 170-45*(x+y), min(max(1-x*x-y*y, 0)*1500, 255)
		img.Set(i%width, i/width, color.NRGBA{uint8(r * light), uint8(g * light), uint8(b * light), uint8(alpha)})
	}
	return must(rleasm.Encode(img))
}

// meadow is what never moves: ground blocks, and stones that stand on them.
func meadow() *scene.Scene {
	b, grass := scene.NewBuilder(image.Pt(32, 32)), framebuf.New(32, 32)
	for i := range grass.Pix {
		grass.Pix[i] = uint16(framebuf.RGB(56, uint8(104+i*i%23), 48))
	}
	tile, stone := scene.StillTile(grass), scene.StillArt(oval(30, 90, 0.8, 0.8, 0.7))
	for i := range 64 * 64 {
		block := image.Pt(i%64, i/64)
		if b.Base(block, tile); i%19 == 0 {
			b.Static(scene.Placement{Art: stone, Anchor: block.Mul(32), Offset: image.Pt(-15, -86), Band: scene.Upright})
		}
	}
	return must(b.Build())
}

func newGame() *game {
	g := &game{renderer: must(render.NewCached(render.Options{Viewport: size})), now: field.Max.Div(2), speed: image.Pt(4, 2)}
	g.last, g.ball = g.now, scene.Layer{Sprite: oval(40, 40, 1, 0.3, 0.2), Offset: image.Pt(-20, -38)}
	must(0, g.renderer.Load(meadow()))
	return g
}

func main() {
	window := must(sdl.Open(sdl.Config{Title: "Scroll", Size: size}))
	defer window.Close()
	must(0, engine.Run(context.Background(), window, newGame(), engine.Options{Size: size}))
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
