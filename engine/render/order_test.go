package render

import (
	"image"
	"image/color"
	"testing"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
)

var (
	red   = color.NRGBA{R: 255, A: 255}
	green = color.NRGBA{G: 255, A: 255}
)

func TestInsertionOrderDoesNotShow(t *testing.T) {
	for seed := range uint64(10) {
		d := newDice(seed)
		l := d.level(scene.IsometricBlock, 8, 3)
		var frame scene.Frame
		area := l.build().Bounds
		d.addMovers(&frame, 60, area, d.sprites(6))
		want := pictureOf(t, l.build(), area, frame)

		d.Shuffle(len(l.calls), func(i, j int) { l.calls[i], l.calls[j] = l.calls[j], l.calls[i] })
		d.Shuffle(len(frame.Movers), func(i, j int) { frame.Movers[i], frame.Movers[j] = frame.Movers[j], frame.Movers[i] })
		if diff := difference(pictureOf(t, l.build(), area, frame), want); diff != "" {
			t.Errorf("seed %d: %s", seed, diff)
		}
	}
}

func TestGroundLooksAsIfPaintedPieceByPiece(t *testing.T) {
	const side = 8
	d, blit := newDice(3), must(blitter.New("go"))
	floor := func(x, y int) color.NRGBA {
		if abs(2*x-63)+2*abs(2*y-31) > 64 {
			return color.NRGBA{}
		}
		return color.NRGBA{R: uint8(d.Uint32()), G: uint8(d.Uint32()), A: uint8(128 + 127*d.IntN(2))}
	}
	area := image.Rect(-300, -50, 300, 300)
	want := framebuf.New(area.Dx(), area.Dy()).Moved(area.Min)
	b := scene.NewBuilder(scene.IsometricBlock)
	for layer := range scene.Band(2) {
		for sum := range 2 * side {
			for x := max(0, sum-side+1); x <= min(sum, side-1); x++ {
				sprite := paint(scene.IsometricBlock, floor)
				if d.oneIn(8) {
					sprite = d.lozenge(image.Pt(90, 70), true)
				}
				if layer == 0 || d.oneIn(5) {
					p := scene.Placement{Art: scene.StillArt(sprite), Anchor: cellCentre(x, sum-x), Offset: sprite.Size().Div(-2), Band: scene.Ground + layer}
					b.Diamond(p)
					blit.Sprite(&want, sprite, p.Anchor.Add(p.Offset))
				}
			}
		}
	}
	if diff := difference(pictureOf(t, must(b.Build()), area, scene.Frame{}), &want); diff != "" {
		t.Error(diff)
	}
}

func TestFlatThingsStayUnderAWalker(t *testing.T) {
	litter, horse := solid(40, 20, red), scene.Layer{Sprite: solid(60, 60, green), Offset: image.Pt(-30, -40)}
	b := scene.NewBuilder(scene.IsometricBlock)
	b.Static(scene.Placement{Art: scene.StillArt(litter), Offset: image.Pt(-20, -10), Band: scene.Flat})
	s := must(b.Build())

	for _, direction := range []image.Point{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}} {
		for step := -24; step <= 24; step += 8 {
			var frame scene.Frame
			at := direction.Mul(step)
			frame.Add(standingAt(at), at, horse)
			frame.Add(scene.Key{Band: scene.Flat, Base: 5}, image.Pt(0, 5), scene.Layer{Sprite: litter})
			area := frame.Movers[0].Bounds()
			if shown := count(pictureOf(t, s, area, frame), green); shown != pixelsIn(area) {
				t.Fatalf("at %v, only %d of the walker's %d pixels show", at, shown, pixelsIn(area))
			}
		}
	}
}

// A walker whose footprint is clear of a block's is in front of it if it is past
// one of the block's two near sides, and behind it otherwise.
func TestWalkingRoundOblongSceneryFollowsItsFootprint(t *testing.T) {
	const cell, radius = 16, 4 // positions are in sixteenths of a cell
	walker := scene.Layer{Sprite: solid(4*2*radius, 40, green), Offset: image.Pt(-4*radius, -40)}
	for _, size := range []image.Point{{4, 2}, {2, 4}, {5, 1}} {
		footprint := scene.CellFootprint(size.X, size.Y)
		b := scene.NewBuilder(scene.IsometricBlock)
		b.Static(scene.Placement{
			Art:    scene.StillArt(solid(footprint.Right.X-footprint.Left.X, 300, red)),
			Anchor: cellCentre(0, 0), Offset: image.Pt(footprint.Left.X, -150), Band: scene.Upright, Footprint: footprint,
		})
		s := must(b.Build())

		taken := image.Rectangle{Max: size.Mul(cell)}.Inset(1 - radius)
		taken.Max = taken.Max.Add(image.Pt(1, 1))
		for y := -cell; y <= (size.Y+1)*cell; y += radius {
			for x := -cell; x <= (size.X+1)*cell; x += radius {
				at := image.Pt(2*(x-y), x+y)
				var frame scene.Frame
				frame.Add(standingAt(at), at, walker)
				overlap := frame.Movers[0].Bounds().Intersect(s.Bounds)
				if image.Pt(x, y).In(taken) || overlap.Empty() {
					continue
				}
				want := 0
				if x >= taken.Max.X || y >= taken.Max.Y {
					want = pixelsIn(overlap)
				}
				if shown := count(pictureOf(t, s, overlap, frame), green); shown != want {
					t.Fatalf("%v cells, walker at (%d,%d): %d of its pixels show, want %d", size, x, y, shown, want)
				}
			}
		}
	}
}

func count(picture *framebuf.Surface, c color.NRGBA) int {
	total := 0
	for _, pixel := range picture.Pix {
		if framebuf.Color(pixel) == framebuf.RGB(c.R, c.G, c.B) {
			total++
		}
	}
	return total
}
