package bench

import (
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"unsafe"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

const colorKey framebuf.Color = 0xf81f

// rectangles is the screen in each form that a rectangle call takes, and the calls' small inputs.
type rectangles struct {
	screen  *framebuf.Surface
	words   []uint32
	rgba    *image.RGBA
	grid    *image.RGBA
	palette [256]framebuf.Color
	scaler  *rleasm.Scaler
}

// source is a frame as a rectangle call takes it.
type source struct {
	surface *framebuf.Surface
	bytes   []uint8 // alphas or palette indices
}

// paletteColor has its index as its red. None of them is the colour key.
func paletteColor(i uint8) color.NRGBA { return color.NRGBA{i, i * 37, i * 101, 255} }

// lightAt is the level of a cell of the light grid.
func lightAt(cell image.Point) color.NRGBA { return paletteColor(uint8(cell.X*7 + cell.Y*59)) }

// screenFrame returns the noise that a rectangle call draws. For keyed, it has clear runs of 8 pixels.
func screenFrame(size image.Point, m mode) *image.NRGBA {
	random, frame := rand.New(rand.NewPCG(7, 8)), image.NewNRGBA(image.Rectangle{Max: size.Div(m.zoom())})
	hidden := false
	for i := range area(frame.Rect) {
		c := paletteColor(uint8(random.Uint32()))
		if i%8 == 0 {
			hidden = m.pass == rleasm.KeyedPass && random.IntN(3) == 0
		}
		if hidden {
			c = color.NRGBA{}
		} else if m.soft {
			c.A = uint8(random.Uint32())
		}
		copy(frame.Pix[4*i:], []uint8{c.R, c.G, c.B, c.A})
	}
	return frame
}

func newSource(frame *image.NRGBA, m mode) source {
	s := source{surface: framebuf.New(frame.Rect.Dx(), frame.Rect.Dy())}
	for i := range s.surface.Pix {
		p := frame.Pix[4*i:]
		s.surface.Pix[i] = uint16(framebuf.RGB(p[0], p[1], p[2]))
		switch {
		case m.soft:
			s.bytes = append(s.bytes, p[3])
		case m.pass == rleasm.ExpandPass:
			s.bytes = append(s.bytes, p[0])
		case p[3] == 0:
			s.surface.Pix[i] = uint16(colorKey)
		}
	}
	return s
}

func (s source) clone() source {
	return source{&framebuf.Surface{Pix: slices.Clone(s.surface.Pix), Stride: s.surface.Stride, Rect: s.surface.Rect}, slices.Clone(s.bytes)}
}

func loadRectangles(b *blitter.Blitter, job Job) Drawer {
	m, screen, size := job.trial.mode, job.Screen, job.Frames[0].Rect.Size()
	r := &rectangles{
		screen: job.trial.surface,
		words:  unsafe.Slice((*uint32)(unsafe.Pointer(&screen.Pix[0])), len(screen.Pix)/4),
		rgba:   &image.RGBA{Pix: screen.Pix, Stride: screen.Stride, Rect: screen.Rect},
		grid:   image.NewRGBA(image.Rectangle{Max: size.Div(rleasm.LightCell).Add(image.Pt(1, 1))}),
		scaler: rleasm.NewScaler(size, size.Mul(m.zoom()), 1),
	}
	for i := range area(r.grid.Rect) {
		cell := image.Pt(i%r.grid.Rect.Dx(), i/r.grid.Rect.Dx())
		r.grid.SetRGBA(cell.X, cell.Y, color.RGBA(lightAt(cell)))
	}
	for i := range r.palette {
		c := paletteColor(uint8(i))
		r.palette[i] = framebuf.RGB(c.R, c.G, c.B)
	}
	sources := copies(job, func(i int) source { return newSource(job.Frames[i], m) }, source.clone)
	return Drawer{code: b.PassCode(m.pass), Draw: func(draws []Draw) {
		for _, d := range draws {
			m.call(b, r, sources[d.Frame])
		}
	}}
}
