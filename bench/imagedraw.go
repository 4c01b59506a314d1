package bench

import (
	"bytes"
	"errors"
	"image"
	"image/draw"
	"runtime"
	"slices"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/framebuf"
)

// imageDraw is Go's own blitter, on its fast paths: they need *image.RGBA for
// the screen and the frames, and *image.Alpha for a mask.
var imageDraw = Contender{Name: "image/draw", Library: "image/draw " + runtime.Version(), Bitmaps: true, Load: loadImageDraw}

func loadImageDraw(job Job) (Drawer, error) {
	if job.Screen.Format != framebuf.XRGB8888 || !slices.Contains([]string{"copy", "half", "alpha", "pixelalpha"}, job.Mode) {
		return Drawer{}, errors.ErrUnsupported
	}
	var largest image.Rectangle
	frames := copies(job, func(i int) *image.RGBA {
		f := image.NewRGBA(job.Frames[i].Rect)
		draw.Draw(f, f.Rect, job.Frames[i], image.Point{}, draw.Src)
		for p := 0; p < len(f.Pix); p += 4 { // the screen has blue first, and Over treats the colours alike
			f.Pix[p], f.Pix[p+2] = f.Pix[p+2], f.Pix[p]
		}
		largest = largest.Union(f.Rect)
		return f
	}, func(f *image.RGBA) *image.RGBA {
		return &image.RGBA{Pix: slices.Clone(f.Pix), Stride: f.Stride, Rect: f.Rect}
	})
	var mask image.Image
	if job.Style.Mode != blitter.Copy {
		mask = &image.Alpha{Pix: bytes.Repeat([]byte{job.Style.Alpha}, area(largest)), Stride: largest.Dx(), Rect: largest}
	}
	screen := &image.RGBA{Pix: job.Screen.Pix, Stride: job.Screen.Stride, Rect: job.Screen.Rect}
	return Drawer{Draw: func(draws []Draw) {
		for _, d := range draws {
			f := frames[d.Frame]
			draw.DrawMask(screen, f.Rect.Add(d.At()), f, image.Point{}, mask, image.Point{}, draw.Over)
		}
	}}, nil
}
