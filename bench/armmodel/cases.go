package main

import (
	"fmt"
	"image"
	"image/color"
	"sync"

	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

// workload is a case: one call of a kernel.
type workload struct {
	name  string
	units int    // spans or pixels
	only  string // if set, a regular expression for the functions that count
	// prepare returns the call.
	prepare func(k *rleasm.Kernel) func()
}

var modeNames = []string{"Copy", "Half", "Alpha", "Add", "Subtract", "Multiply", "Silhouette", "Tint", "TintAlpha", "TintAdd"}

// spanCases draws, in each mode, a sprite whose spans have every length of one size class.
func spanCases(spans int) (cases []workload) {
	for format, classes := range [][]int{framebuf.RGB565: {0, 1, 4, 8, 16, 32}, framebuf.XRGB8888: {0, 2, 4, 8, 16}} {
		format := framebuf.Format(format)
		target := framebuf.NewTarget(format, 32, spans)
		for edges, alpha := range []uint8{255, 100} {
			for class, longest := range classes[1:] {
				shortest := classes[class] + 1
				sprite := sync.OnceValue(func() rleasm.Sprite { return rows(format, spans, shortest, longest, alpha) })
				for mode, name := range modeNames {
					name = fmt.Sprintf("%v %s %s %d-%d", format, []string{"opaque", "soft"}[edges], name, shortest, longest)
					cases = append(cases, workload{name: name, units: spans, prepare: func(k *rleasm.Kernel) func() {
						s, op, canvas := sprite(), rleasm.NewOp(rleasm.Mode(mode), 150, 0x6080a0, 0x1234), new(rleasm.Canvas)
						canvas.Set(&target)
						return func() { k.Draw(canvas, s, image.Point{}, op) }
					}})
				}
			}
		}
	}
	return cases
}

func rows(format framebuf.Format, spans, shortest, longest int, alpha uint8) rleasm.Sprite {
	img := image.NewNRGBA(image.Rect(0, 0, longest, spans))
	for y := range spans {
		for x := range shortest + y%(longest-shortest+1) {
			img.SetNRGBA(x, y, color.NRGBA{200, 150, 100, alpha})
		}
	}
	sprite, err := rleasm.EncodeWith(img, rleasm.Options{Format: format})
	if err != nil {
		panic(err)
	}
	return sprite
}

func passCases() (cases []workload) {
	const width, height = 256, 4
	dst, src, wide := framebuf.New(width, height), framebuf.New(width, height), make([]uint32, width*height)
	grid, glow := image.NewRGBA(dst.Rect), image.NewRGBA(dst.Rect)
	alphas := make([]uint8, width*height)
	for i := range alphas {
		alphas[i] = []uint8{0, 100, 255}[i%3] // Go has a short way for the first and last
	}
	add := func(name string, call func(k *rleasm.Kernel)) {
		cases = append(cases, workload{name: name, units: width * height, prepare: func(k *rleasm.Kernel) func() {
			call(k) // the first call may fill a table
			return func() { call(k) }
		}})
	}
	add("Fill", func(k *rleasm.Kernel) { k.Fill(dst, 1) })
	add("Tile", func(k *rleasm.Kernel) { k.Tile(dst, src.Pix, width) })
	add("Keyed", func(k *rleasm.Kernel) { k.Keyed(dst, src.Pix, width, 1) })
	add("Shade", func(k *rleasm.Kernel) { k.Shade(dst, 1, 100) })
	add("Mix", func(k *rleasm.Kernel) { k.Mix(dst, src.Pix, width, 100) })
	add("Blend", func(k *rleasm.Kernel) { k.Blend(dst, src.Pix, alphas, width) })
	add("Grey", func(k *rleasm.Kernel) { k.Grey(dst) })
	add("Light", func(k *rleasm.Kernel) { k.Light(dst, grid) })
	add("Brighten", func(k *rleasm.Kernel) { k.Brighten(grid, glow, image.Point{}, 100) })
	add("Convert", func(k *rleasm.Kernel) { k.Convert(wide, width, src) })
	add("ConvertRGBA", func(k *rleasm.Kernel) { k.ConvertRGBA(grid.Pix, grid.Stride, src) })

	// Each of these makes one row with the loop that it names.
	scale := func(name string, from, to image.Point) {
		cases = append(cases, workload{name, to.X, name + "|Stretch", func(k *rleasm.Kernel) func() {
			scaler, picture := rleasm.NewScaler(from, to, 1), framebuf.New(from.X, from.Y)
			return func() { k.Scale(wide, to.X, picture, scaler, picture.Rect) }
		}})
	}
	scale("Enlarge", image.Pt(width*5/9, 1), image.Pt(width, 1))
	scale("Shrink", image.Pt(width*5/4, 1), image.Pt(width, 1))
	scale("MixRows", image.Pt(width, 2), image.Pt(width, 1))
	cases[len(cases)-1].only = "MixRows"
	return cases
}
