package tiled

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

// build adds the blocks to a scene, over an opaque colour.
func (g *ground) build(b *scene.Builder, background color.NRGBA) (err error) {
	done := make([]baked, len(g.stacks))
	for block := range foreign.Points(g.blocks) {
		n := g.tops[foreign.Index(g.blocks, block)]
		if done[n].base == nil {
			if done[n], err = g.bake(n, background); err != nil {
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

func (g *ground) bake(n int32, background color.NRGBA) (b baked, err error) {
	var run []stackTop // from the top down
	times := g.stacks[n].timing
	for ; n != 0; n = g.stacks[n].below {
		s := g.stacks[n]
		if run = append(run, s.stackTop); s.startsRun {
			art, err := g.bakeArt(run, times)
			if err != nil {
				return b, err
			}
			b.above, run, times = append(b.above, art), run[:0], g.stacks[s.below].timing
		}
	}
	slices.Reverse(b.above)
	frames := make([]*framebuf.Surface, times.phases())
	for phase := range frames {
		frames[phase] = foreign.Surface(g.flatten(run, times.start(phase), background).Pix, g.size, g.zoom)
	}
	b.base, err = scene.AnimatedTile(frames, times.durations())
	return b, err
}

func (g *ground) flatten(run []stackTop, millis int64, background color.NRGBA) *image.RGBA {
	block := image.NewRGBA(image.Rectangle{Max: g.size})
	// As in tmxrasterizer, a blend mode sees nothing where no tile is, so the background then goes under last.
	blended := slices.ContainsFunc(run, func(t stackTop) bool { return g.pictures[t.picture].blend != tiled.Normal })
	if !blended {
		draw.Draw(block, block.Rect, image.NewUniform(background), image.Point{}, draw.Src)
	}
	for _, t := range slices.Backward(run) {
		p := g.pictures[t.picture]
		if pixels := p.pixels[p.timing.phaseAt(millis)]; p.blend == tiled.Normal {
			draw.Draw(block, p.ink.Add(t.at()), pixels, p.ink.Min, draw.Over)
		} else {
			blend(block, p.ink.Add(t.at()), pixels, p.ink.Min, p.blend)
		}
	}
	if blended {
		backed := g.flatten(nil, 0, background)
		draw.Draw(backed, backed.Rect, block, image.Point{}, draw.Over)
		return backed
	}
	return block
}

func (g *ground) bakeArt(run []stackTop, times *timing) (*scene.Art, error) {
	return foreign.Art(times.durations(), func(phase int) (rleasm.Sprite, error) {
		straight := image.NewNRGBA(image.Rectangle{Max: g.size})
		draw.Draw(straight, straight.Rect, g.flatten(run, times.start(phase), color.NRGBA{}), image.Point{}, draw.Src)
		return rleasm.Encode(magnify(straight, g.zoom))
	})
}
