package terrain

import (
	"fmt"
	"image"
	"image/color"
	"testing"
	"time"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func frameOf(bounds image.Rectangle, colourAt func(x, y int) color.NRGBA) asset.SheetFrame {
	img := image.NewNRGBA(bounds)
	for i := range bounds.Dx() * bounds.Dy() {
		x, y := bounds.Min.X+i%bounds.Dx(), bounds.Min.Y+i/bounds.Dx()
		img.SetNRGBA(x, y, colourAt(x, y))
	}
	return asset.SheetFrame{Image: img}
}

func sheetOf(clips ...asset.Clip) *asset.Compiled { return (&asset.Sheet{Clips: clips}).Compiled() }

// patternAt tells kinds and frames apart, and every pixel from its neighbours.
func patternAt(kind, frame, x, y int) color.NRGBA {
	return color.NRGBA{uint8(64*kind + 32*frame), uint8((x + y/32*64) % 128 * 2), uint8(y % 32 * 8), 255}
}

// nearestCorner is the bit of the corner whose quarter of a diamond holds a pixel.
func nearestCorner(x, y int) (bit int) {
	if 4*y+2*x+3 > 0 {
		bit++
	}
	if 4*y-2*x+1 > 0 {
		bit += 2
	}
	return bit
}

func testKind(t *testing.T, kind, frames int) *Kind {
	pattern, edges := asset.Clip{Name: "pattern", Facings: 1, Millis: 100 * frames}, &asset.Sheet{}
	for frame := range frames {
		pattern.Frames = append(pattern.Frames, frameOf(image.Rect(0, 0, 128, 32), func(x, y int) color.NRGBA { return patternAt(kind, frame, x, y) }))
	}
	for s := range int(whole) {
		frame := frameOf(diamondBounds, func(x, y int) color.NRGBA {
			return color.NRGBA{255, 255, 255, uint8(255 * (s >> nearestCorner(x, y) & 1))}
		})
		edges.Clips = append(edges.Clips, asset.Clip{Name: fmt.Sprint("edge.", s), Facings: 1, Frames: []asset.SheetFrame{frame}})
	}
	k, err := NewKind(sheetOf(pattern), edges.Compiled(), Options{})
	check(t, err)
	return k
}

func TestEveryPixelShowsTheTopKindAtItsCorner(t *testing.T) {
	const side, liquid = 16, 3
	kinds := []*Kind{testKind(t, 0, 1), testKind(t, 1, 1), testKind(t, 2, 1), testKind(t, liquid, 2)}
	m := NewMap(image.Pt(side, side), []bool{liquid: true})
	for kind, centre := range []world.Cell{1: {X: 6, Y: 7}, 2: {X: 8, Y: 9}, liquid: {X: 10, Y: 6}} {
		m.Paint(kind, m.allCorners(), func(p world.Pos) bool {
			dx, dy := p.Cell().X-centre.X, p.Cell().Y-centre.Y
			return dx*dx+dy*dy < 7
		})
	}
	area, b := image.Rect(-256, 128, 256, 384), scene.NewBuilder(block)
	m.Lay(b, kinds, area, new(picture.Cache))
	s, err := b.Build()
	check(t, err)
	if len(s.Statics) != 0 {
		t.Errorf("%d diamonds did not fit the blocks", len(s.Statics))
	}
	r, err := render.NewReference(area.Size())
	check(t, err)
	check(t, r.Load(s))
	got, err := render.Picture(r, area, scene.Frame{Time: 150 * time.Millisecond})
	check(t, err)

	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			cell := world.Cell{X: (4*y + 2*x + 3) / 128, Y: (4*y - 2*x + 1) / 128}
			within := image.Pt(x, y).Sub(view.Project(cell.Centre()))
			corner := nearestCorner(within.X, within.Y)
			kind := m.coverAt(cell.X+corner%2, cell.Y+corner/2).top()
			want := patternAt(kind, kind/liquid, x+1024, y)
			if pixel := got.Pixel(x-area.Min.X, y-area.Min.Y); pixel != framebuf.RGB(want.R, want.G, want.B) {
				t.Fatalf("(%d,%d) in %v is %04x, want kind %d", x, y, cell, pixel, kind)
			}
		}
	}
}

func TestAPatternMustFitTheBlocks(t *testing.T) {
	odd := frameOf(image.Rect(0, 0, 100, 32), func(x, y int) color.NRGBA { return patternAt(0, 0, x, y) })
	even := frameOf(image.Rect(0, 0, 128, 32), func(x, y int) color.NRGBA { return patternAt(0, 0, x, y) })
	for name, clip := range map[string]asset.Clip{
		"odd":     {Name: "pattern", Facings: 1, Frames: []asset.SheetFrame{odd}},
		"blank":   {Name: "pattern", Facings: 1, Frames: []asset.SheetFrame{{}}},
		"untimed": {Name: "pattern", Facings: 1, Frames: []asset.SheetFrame{even, even}},
		"missing": {Name: "other", Facings: 1, Frames: []asset.SheetFrame{odd}},
	} {
		if _, err := NewKind(sheetOf(clip), sheetOf(), Options{}); err == nil {
			t.Errorf("the %s pattern was accepted", name)
		}
	}
}
