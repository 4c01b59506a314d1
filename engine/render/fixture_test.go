package render

import (
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"time"

	"pgregory.net/rapid"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func paint(size image.Point, colour func(x, y int) color.NRGBA) rleasm.Sprite {
	picture := image.NewNRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		for x := range size.X {
			picture.SetNRGBA(x, y, colour(x, y))
		}
	}
	return must(rleasm.Encode(picture))
}

func solid(width, height int, c color.NRGBA) rleasm.Sprite {
	return paint(image.Pt(width, height), func(int, int) color.NRGBA { return c })
}

func cellCentre(x, y int) image.Point { return image.Pt((x-y)*32, (x+y+1)*16) }

func standingAt(anchor image.Point) scene.Key {
	return scene.Key{Band: scene.Upright, Base: int32(anchor.Y), X: int32(anchor.X)}
}

func abs(n int) int { return max(n, -n) }

// dice makes random art, levels and movers from a seed.
type dice struct{ *rand.Rand }

func newDice(seed uint64) dice { return dice{rand.New(rand.NewPCG(seed, 0))} }

func (d dice) oneIn(n int) bool { return d.IntN(n) == 0 }

func (d dice) pointIn(r image.Rectangle) image.Point {
	return r.Min.Add(image.Pt(d.IntN(r.Dx()), d.IntN(r.Dy())))
}

func pick[T any](d dice, from []T) T { return from[d.IntN(len(from))] }

// lozenge returns a noisy diamond that fills size, with a translucent rim if it is soft.
func (d dice) lozenge(size image.Point, soft bool) rleasm.Sprite {
	return paint(size, func(x, y int) color.NRGBA {
		c := color.NRGBA{R: uint8(d.Uint32()), G: uint8(d.Uint32()), B: uint8(d.Uint32()), A: 255}
		switch percent := 100*abs(2*x+1-size.X)/size.X + 100*abs(2*y+1-size.Y)/size.Y; {
		case percent > 100:
			c.A = 0
		case percent > 88 && soft:
			c.A = uint8(d.Uint32())
		}
		return c
	})
}

// durations returns those of a short animation, or now and then of a still picture.
func (d dice) durations(animatedOneIn int) []time.Duration {
	if !d.oneIn(animatedOneIn) {
		return []time.Duration{time.Second}
	}
	return []time.Duration{50 * time.Millisecond, time.Duration(1+d.IntN(300)) * time.Millisecond, 100 * time.Millisecond}
}

func (d dice) art(size image.Point, animatedOneIn int) *scene.Art {
	durations, soft := d.durations(animatedOneIn), d.oneIn(2)
	frames := []rleasm.Sprite{d.lozenge(size, soft)}
	for range durations[1:] {
		frames = append(frames, d.lozenge(size.Sub(d.pointIn(image.Rectangle{Max: size}).Div(2)), soft || d.oneIn(4)))
	}
	return must(scene.AnimatedArt(frames, durations))
}

func (d dice) tile(size image.Point, animatedOneIn int) *scene.Tile {
	durations := d.durations(animatedOneIn)
	var frames []*framebuf.Surface
	for range durations {
		frames = append(frames, d.noise(size))
	}
	return must(scene.AnimatedTile(frames, durations))
}

func (d dice) noise(size image.Point) *framebuf.Surface {
	surface := framebuf.New(size.X, size.Y)
	for i := range surface.Pix {
		surface.Pix[i] = uint16(d.Uint32())
	}
	return surface
}

// level is a scene as a list of calls to its builder.
type level struct {
	block image.Point
	calls []func(*scene.Builder)
}

func (l level) build() *scene.Scene {
	b := scene.NewBuilder(l.block)
	for _, call := range l.calls {
		call(b)
	}
	return must(b.Build())
}

// level returns side by side cells of ground with gaps, stacks and oversized
// pieces, under scenery in every band, some of it sharing a key.
func (d dice) level(block image.Point, side, animatedOneIn int) level {
	var tiles []*scene.Tile
	var floors, props []*scene.Art
	for range 4 {
		tiles = append(tiles, d.tile(block, animatedOneIn))
		floors = append(floors, d.art(block, animatedOneIn))
		props = append(props, d.art(d.pointIn(image.Rect(1, 1, 50, 50)), animatedOneIn), d.art(d.pointIn(image.Rect(30, 30, 110, 130)), animatedOneIn))
	}
	l := level{block: block}
	for cell := range side * side {
		x, y := cell%side, cell/side
		centre := image.Pt((x-y)*block.X/2, (x+y+1)*block.Y/2)
		if tile := pick(d, tiles); d.oneIn(3) {
			l.calls = append(l.calls, func(b *scene.Builder) { b.Base(image.Pt(x-side/2, y), tile) })
		}
		for range pick(d, []int{0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2}) {
			floor := scene.Placement{Art: pick(d, floors), Anchor: centre, Offset: block.Div(-2)}
			if d.oneIn(30) {
				floor.Art = pick(d, props)
			}
			l.calls = append(l.calls, func(b *scene.Builder) { b.Diamond(floor) })
		}
		for d.oneIn(4) {
			prop := d.prop(pick(d, props), centre)
			l.calls = append(l.calls, func(b *scene.Builder) { b.Static(prop) })
		}
	}
	return l
}

func (d dice) band() scene.Band {
	return pick(d, []scene.Band{scene.Ground, scene.Flat, scene.Upright, scene.Upright, scene.Upright, scene.Upright, scene.Overhead})
}

func (d dice) prop(art *scene.Art, anchor image.Point) scene.Placement {
	size := art.Frames[0].Size()
	p := scene.Placement{Art: art, Anchor: anchor, Offset: image.Pt(-size.X/2, 8-size.Y), Band: d.band()}
	if d.oneIn(3) {
		p.When = scene.Condition{Switch: int32(d.IntN(8)), States: uint32(d.IntN(8))}
	}
	if d.oneIn(2) {
		p.Traits = scene.Opens
	}
	if d.oneIn(8) {
		p.Footprint = scene.CellFootprint(1+d.IntN(3), 1+d.IntN(3))
	}
	return p
}

func (d dice) sprites(count int) []rleasm.Sprite {
	sprites := make([]rleasm.Sprite, count)
	for i := range sprites {
		sprites[i] = d.lozenge(d.pointIn(image.Rect(1, 1, 30, 40)), d.oneIn(2))
	}
	return sprites
}

func (d dice) style() blitter.Style {
	modes := []blitter.Mode{blitter.Copy, blitter.Half, blitter.Alpha, blitter.Add, blitter.Subtract, blitter.Multiply, blitter.Silhouette}
	style := blitter.Style{Mode: pick(d, modes), Alpha: uint8(d.IntN(256)), Color: framebuf.Color(d.Uint32())}
	if d.oneIn(3) {
		style.Tint = blitter.NewTint(uint8(d.Uint32()), uint8(d.Uint32()), uint8(d.Uint32()))
	}
	return style
}

// addMovers scatters styled movers over area, some on the very spot where a static may stand.
func (d dice) addMovers(frame *scene.Frame, count int, area image.Rectangle, sprites []rleasm.Sprite) {
	lowest := pick(d, []scene.Band{scene.Ground, scene.Flat, scene.Cast, scene.Cast})
	for id := range count {
		anchor := d.pointIn(area)
		if d.oneIn(4) {
			anchor = image.Pt(anchor.X&^31, anchor.Y&^15)
		}
		key := standingAt(anchor)
		key.Band, key.ID = max(d.band(), lowest), uint32(id)
		layers := make([]scene.Layer, d.IntN(4))
		for i := range layers {
			layers[i] = scene.Layer{Sprite: pick(d, sprites), Offset: d.pointIn(image.Rect(-25, -45, 0, -10)), Style: d.style()}
		}
		if mover := frame.Add(key, anchor, layers...); d.oneIn(4) {
			mover.Fade = uint8(d.IntN(blitter.Opaque + 1))
		}
	}
}

// pictureOf draws area with both renderers, checks that they agree, and returns it in map pixels.
func pictureOf(t rapid.TB, s *scene.Scene, area image.Rectangle, frame scene.Frame) *framebuf.Surface {
	t.Helper()
	var pictures []*framebuf.Surface
	for _, r := range []Renderer{must(NewCached(Options{Viewport: image.Pt(150, 100), VRAM: 1 << 18})), must(NewReference(area.Size()))} {
		load(t, r, s)
		pictures = append(pictures, must(Picture(r, area, frame)))
	}
	if diff := difference(pictures[0], pictures[1]); diff != "" {
		t.Fatalf("cached and reference differ: %s", diff)
	}
	return new(pictures[0].Moved(area.Min))
}

func load(t rapid.TB, r Renderer, s *scene.Scene) {
	t.Helper()
	if err := r.Load(s); err != nil {
		t.Fatal(err)
	}
}

// difference describes the first pixel at which two whole surfaces of one size differ, if any.
func difference(got, want *framebuf.Surface) string {
	if slices.Equal(got.Pix, want.Pix) {
		return ""
	}
	i := 0
	for got.Pix[i] == want.Pix[i] {
		i++
	}
	return fmt.Sprintf("pixel (%d,%d) is %04x, want %04x", i%got.Stride, i/got.Stride, got.Pix[i], want.Pix[i])
}
