package terrain

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
)

func clipOf(name string, millis int, frames ...asset.SheetFrame) asset.Clip {
	return asset.Clip{Name: name, Facings: 1, Millis: millis, Frames: frames}
}

// placed is a top-down pattern of one tile, whose pixels tell where they are from.
func placed(kind int) asset.SheetFrame {
	return frameOf(image.Rect(0, 0, 32, 32), func(x, y int) color.NRGBA {
		return color.NRGBA{uint8(x * 255 / 31), uint8(y * 255 / 31), uint8(255 * kind), 255}
	})
}

func origin(c framebuf.Color) image.Point { return image.Pt(int(c>>11), int(c>>6&31)) }

// topKind has only the edge that covers the west half of a cell.
func topKind(t *testing.T, opt Options, clips ...asset.Clip) *Kind {
	west := frameOf(image.Rect(-16, -16, 0, 16), func(_, _ int) color.NRGBA { return color.NRGBA{255, 255, 255, 255} })
	opt.Projection = view.Top
	k, err := NewKind(sheetOf(clips...), sheetOf(clipOf("edge.5", 0, west)), opt)
	check(t, err)
	return k
}

// squares lays the last kind on the two and a half westmost columns, and returns a way to get the tiles.
func squares(t *testing.T, kinds ...*Kind) func(x, y int) *scene.Tile {
	var liquid []bool
	for _, k := range kinds {
		liquid = append(liquid, k.Liquid())
	}
	m, b := NewMap(image.Pt(8, 8), liquid), scene.NewBuilder(squareBounds.Size())
	m.Paint(len(kinds)-1, m.allCorners(), func(p world.Pos) bool { return p.Cell().X <= 2 })
	m.LaySquares(b, kinds, m.allCorners(), new(picture.Cache))
	s, err := b.Build()
	check(t, err)
	return func(x, y int) *scene.Tile { return s.Tiles[s.Block(image.Pt(x, y)).Base] }
}

func TestKindsMeetWithinOneSquareTileOverTheVoid(t *testing.T) {
	for frames := 1; frames <= 2; frames++ {
		tile := squares(t, topKind(t, Options{}, clipOf("pattern", 0, placed(0))), topKind(t, Options{}, clipOf("pattern", 100*(frames-1), slices.Repeat([]asset.SheetFrame{placed(1)}, frames)...)))
		for x := range 8 * 32 {
			c := tile(x/32, 3).Frame(0).Pixel(x%32, 7)
			if origin(c) != image.Pt(x%32, 7) || (c&31 != 0) != (x < 80) {
				t.Fatalf("%d frames: pixel %d is %04x", frames, x, c)
			}
		}
		if tile(2, 3).Len() != frames || tile(2, 3).Phase(60e6) != tile(0, 0).Phase(60e6) || tile(3, 3).Animated() || tile(8, 0) != nil {
			t.Errorf("%d frames: the shore is out of step, the land moves, or there is no void", frames)
		}
	}
}

func TestCompositeTilesAreGluedFromWholePieces(t *testing.T) {
	tile, moved := squares(t, topKind(t, Options{Composite: true}, clipOf("pattern", 0, placed(0)))), map[bool]int{}
	for cell := range 64 {
		pixels := tile(cell%8, cell/8).Frame(0)
		for i := range 32 * 32 {
			at := image.Pt(i%32, i/32)
			piece := at.Div(pieceSide).Mul(pieceSide)
			from := origin(pixels.Pixel(piece.X, piece.Y))
			if moved[from != piece]++; from.X%pieceSide+from.Y%pieceSide != 0 || origin(pixels.Pixel(at.X, at.Y)) != from.Add(at.Sub(piece)) {
				t.Fatalf("pixel %v of cell %d is not part of a whole piece", at, cell)
			}
		}
	}
	if moved[true] < moved[false]/8 {
		t.Errorf("too few pixels moved: %v", moved)
	}
}

func TestPaletteAnimationTurnsTheRings(t *testing.T) {
	colours := []color.NRGBA{{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, {255, 255, 255, 255}}
	stripes := func(x, _ int) color.NRGBA { return colours[x%4] }
	tile := squares(t, topKind(t, Options{}, clipOf("pattern", 0, frameOf(image.Rect(0, 0, 32, 32), stripes)), clipOf("rings", 300, frameOf(image.Rect(0, 0, 3, 1), stripes))))(1, 1)
	for i, want := range []int{0, 1, 2, 3, 1, 2, 0, 3, 2, 0, 1, 3} {
		if got := tile.Frame(i/4).At(i%4, 0); got != framebuf.Model.Convert(colours[want]) {
			t.Errorf("phase %d, stripe %d is %v", i/4, i%4, got)
		}
	}
}

func TestDistortionMovesSomePixelsByOne(t *testing.T) {
	tile := squares(t, topKind(t, Options{Distort: true}, clipOf("pattern", 200, placed(0), placed(0))))(1, 1)
	moves := map[image.Point]int{}
	for i, c := range tile.Frame(0).Pix {
		moves[origin(framebuf.Color(c)).Sub(image.Pt(i%32, i/32))]++
	}
	if len(moves) != 3 || moves[image.Pt(-1, 0)] < 64 || moves[image.Pt(1, 0)] < 64 || slices.Equal(tile.Frame(0).Pix, tile.Frame(1).Pix) {
		t.Errorf("the pixels moved by %v, or alike in both phases", moves)
	}
}
