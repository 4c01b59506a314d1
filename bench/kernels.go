package bench

import (
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

// The names of the variants.
const (
	oneAtATime = "draw"
	twoThreads = "threads2"
)

// kernelContender returns a kernel as a contender: under its own name, or as oneAtATime or twoThreads.
func kernelContender(name, kernel string) Contender {
	c := Contender{Name: name, kind: Kernel}
	if name != kernel {
		c.kind = Variant
	}
	c.Load = func(job Job) (Drawer, error) {
		b, err := blitter.New(kernel)
		if err != nil {
			return Drawer{}, err
		}
		if job.trial.mode.call != nil {
			return loadRectangles(b, job), nil
		}
		if name == twoThreads {
			b.SetThreads(2)
		}
		return loadSprites(b, job, name), nil
	}
	return c
}

// loadSprites times the filling of the items too, as a game would pay for it.
func loadSprites(b *blitter.Blitter, job Job, name string) Drawer {
	t, m := job.trial, job.trial.mode
	if len(t.art.pools[name]) != len(job.Frames) {
		t.art.pools[name] = copies(job, func(i int) rleasm.Sprite { return cloneSprite(t.art.sprites[i]) }, cloneSprite)
	}
	sprites := t.art.pools[name]
	all := slices.Repeat([]blitter.Item{{Style: m.style, Flip: m.flip, Scale: m.scale}}, len(t.laps[0]))
	hasDraw := job.Screen.Format == framebuf.RGB565 && m.flip == 0 && m.scale == 0
	return Drawer{
		code:  strings.Join(distinct([]string{b.FormatCode(t.format, m.style, false), b.FormatCode(t.format, m.style, m.soft)}), "+"), // soft art has both streams
		Close: func() { b.SetThreads(1) },
		Draw: func(draws []Draw) {
			items := all[:len(draws)]
			for i, d := range draws {
				items[i].Sprite, items[i].At = sprites[d.Frame], d.At()
			}
			switch {
			case name != oneAtATime:
				b.Batch(job.Screen, items)
			case hasDraw:
				for i := range items {
					b.Draw(t.surface, items[i].Sprite, items[i].At, m.style)
				}
			default:
				for i := range items {
					b.Blit(job.Screen, items[i])
				}
			}
		},
	}
}

func cloneSprite(s rleasm.Sprite) rleasm.Sprite { return s.CopyTo(make([]byte, s.Bytes())) }
