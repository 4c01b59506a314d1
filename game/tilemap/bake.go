package tilemap

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/internal/foreign"
	"github.com/sapper-engine/sapper/rleasm"
)

// baked is a stack as the renderer takes it.
type baked struct {
	base  *scene.Tile
	above []*scene.Art
}

// flattener paints runs of placed tiles. It is all of a ground that a scene keeps, and it allocates nothing.
type flattener struct {
	pictures   []*picture
	zoom       int
	background color.NRGBA
	block      *image.RGBA // scratch
}

// build adds the blocks to a scene, over an opaque colour.
func (g *ground) build(b *scene.Builder, background color.NRGBA) (err error) {
	f := &flattener{g.pictures, g.zoom, background, image.NewRGBA(image.Rectangle{Max: g.size})}
	done := make([]baked, len(g.stacks))
	for block := range foreign.Points(g.blocks) {
		n := g.tops[foreign.Index(g.blocks, block)]
		if done[n].base == nil {
			if done[n], err = g.bake(f, n); err != nil {
				return err
			}
		}
		b.Base(block, done[n].base)
		for i, art := range done[n].above {
			b.Static(scene.Placement{Art: art, Anchor: g.corner(block).Sub(g.origin).Mul(g.zoom), Band: scene.Ground, ID: uint32(i)})
		}
	}
	return nil
}

func (g *ground) bake(f *flattener, n int32) (b baked, err error) {
	var run []stackTop // from the top down
	times := g.stacks[n].timing
	for ; n != 0; n = g.stacks[n].below {
		s := g.stacks[n]
		if run = append(run, s.stackTop); s.startsRun {
			art, err := f.art(run, times)
			if err != nil {
				return b, err
			}
			b.above, run, times = append(b.above, art), run[:0], g.stacks[s.below].timing
		}
	}
	slices.Reverse(b.above)
	tile, size := &flatTile{f, run, times}, g.size.Mul(g.zoom)
	if g.cache != nil {
		b.base, err = scene.LazyTile(g.cache, tile, size, times.durations()...)
		return b, err
	}
	frames := make([]*framebuf.Surface, times.phases())
	for phase := range frames {
		frames[phase] = framebuf.New(size.X, size.Y)
		tile.PaintTile(frames[phase].Pix, phase)
	}
	b.base, err = scene.AnimatedTile(frames, times.durations())
	return b, err
}

// flatTile is a scene.TileSource: the lowest run of a stack.
type flatTile struct {
	*flattener
	run   []stackTop
	times *timing
}

func (t *flatTile) PaintTile(pixels []uint16, phase int) {
	// As in tmxrasterizer, a blend mode sees nothing where no tile is, so the background then goes under last.
	under := t.background
	if slices.ContainsFunc(t.run, func(top stackTop) bool { return t.pictures[top.picture].blend != tiled.Normal }) {
		under = color.NRGBA{}
	}
	t.flatten(t.run, t.times.start(phase), under)
	size, from := t.block.Rect.Max, t.block.Pix
	for range size.Y {
		row := pixels[:size.X*t.zoom]
		for x := range size.X {
			through := 255 - uint32(from[3])
			over := func(c, back uint8) uint8 { return c + uint8((uint32(back)*through+127)/255) }
			colour := uint16(framebuf.RGB(over(from[0], t.background.R), over(from[1], t.background.G), over(from[2], t.background.B)))
			for i := range t.zoom {
				row[x*t.zoom+i] = colour
			}
			from = from[4:]
		}
		for range t.zoom {
			pixels = pixels[copy(pixels, row):]
		}
	}
}

// flatten paints the block, over a colour that is opaque or clear.
func (f *flattener) flatten(run []stackTop, millis int64, under color.NRGBA) {
	for p := f.block.Pix; len(p) > 0; p = p[4:] {
		p[0], p[1], p[2], p[3] = under.R, under.G, under.B, under.A
	}
	for _, t := range slices.Backward(run) {
		p := f.pictures[t.picture]
		if pixels := p.pixels[p.timing.phaseAt(millis)]; p.blend == tiled.Normal {
			draw.Draw(f.block, p.ink.Add(t.at()), pixels, p.ink.Min, draw.Over)
		} else {
			blend(f.block, p.ink.Add(t.at()), pixels, p.ink.Min, p.blend)
		}
	}
}

func (f *flattener) art(run []stackTop, times *timing) (*scene.Art, error) {
	return foreign.Art(times.durations(), func(phase int) (rleasm.Sprite, error) {
		f.flatten(run, times.start(phase), color.NRGBA{})
		straight := image.NewNRGBA(f.block.Rect)
		draw.Draw(straight, straight.Rect, f.block, image.Point{}, draw.Src)
		return rleasm.Encode(magnify(straight, f.zoom))
	})
}
