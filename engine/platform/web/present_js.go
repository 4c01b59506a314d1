package web

import (
	"fmt"
	"image"
	"math"
	"syscall/js"
	"unsafe"

	"github.com/sapper-engine/sapper/framebuf"
)

// output turns frames into a canvas's pixels.
type output struct {
	layout   layout
	multiple int // of the canvas's size to the frame's
	gamma    float64
	colours  *[1 << 16]uint32 // the RGBA of each, with red in the low byte

	pixels           []uint32 // of the frame
	image, imageData js.Value // an ImageData of the frame's size, and its bytes
	canvas, context  js.Value
	// plain is a canvas of the frame's size, from which a larger one is drawn.
	plain, plainContext js.Value
}

func (o *output) makeCanvases() {
	newCanvas := func() (canvas, context js.Value) {
		canvas = document.Call("createElement", "canvas")
		return canvas, canvas.Call("getContext", "2d", map[string]any{"alpha": false})
	}
	o.canvas, o.context = newCanvas()
	o.plain, o.plainContext = newCanvas()
	o.colours = new([1 << 16]uint32)
	o.setGamma(1)
}

func (o *output) setGamma(gamma float64) {
	var level [256]uint32
	for i := range level {
		level[i] = uint32(math.Round(255 * math.Pow(float64(i)/255, gamma)))
	}
	for c := range o.colours {
		r, g, b := framebuf.Color(c).RGB()
		o.colours[c] = level[r] | level[g]<<8 | level[b]<<16 | 0xff<<24
	}
	o.gamma = gamma
}

func (o *output) setFrameSize(size image.Point) {
	o.layout.frame, o.pixels = size, make([]uint32, size.X*size.Y)
	o.image = global.Get("ImageData").New(size.X, size.Y)
	o.imageData = o.image.Get("data")
	o.plain.Set("width", size.X)
	o.plain.Set("height", size.Y)
}

// place puts the canvas on whole screen pixels, and clears it.
func (o *output) place(density float64) {
	multiple, smooth := o.layout.sharpening()
	rendering := "pixelated"
	if smooth {
		rendering = "auto"
	}
	o.multiple = multiple
	o.canvas.Set("width", o.layout.frame.X*multiple)
	o.canvas.Set("height", o.layout.frame.Y*multiple)
	o.context.Set("imageSmoothingEnabled", false)
	r, css := o.layout.picture(), func(pixels int) float64 { return float64(pixels) / density }
	o.canvas.Get("style").Set("cssText", fmt.Sprintf("position: absolute; left: %fpx; top: %fpx; width: %fpx; height: %fpx; image-rendering: %s",
		css(r.Min.X), css(r.Min.Y), css(r.Dx()), css(r.Dy()), rendering))
}

// Present shows a frame of the configured size.
func (w *Window) Present(frame *framebuf.Surface) error {
	return w.PresentRects(frame, []image.Rectangle{frame.Rect})
}

// PresentRects is Present for a frame that differs from the last only within some rectangles. Only those go to the canvas.
func (w *Window) PresentRects(frame *framebuf.Surface, changed []image.Rectangle) error {
	size := w.layout.frame
	if frame.Rect != (image.Rectangle{Max: size}) {
		return fmt.Errorf("the frame is %v, but the window was opened for %dx%d", frame.Rect, size.X, size.Y)
	}
	var all image.Rectangle
	for _, r := range changed {
		r = r.Intersect(frame.Rect)
		w.convert(frame, r)
		all = all.Union(r)
	}
	if all.Empty() {
		return nil
	}
	// Bytes can be copied only to the start of an array, so the image begins at the first row that has changed.
	top, rows := all.Min.Y, w.pixels[all.Min.Y*size.X:all.Max.Y*size.X]
	js.CopyBytesToJS(w.imageData, unsafe.Slice((*byte)(unsafe.Pointer(&rows[0])), 4*len(rows)))
	target, n := w.context, w.multiple
	if n > 1 {
		target = w.plainContext
	}
	for _, r := range changed {
		r = r.Intersect(all)
		target.Call("putImageData", w.image, 0, top, r.Min.X, r.Min.Y-top, r.Dx(), r.Dy())
	}
	for i := 0; n > 1 && i < len(changed); i++ {
		r := changed[i].Intersect(all)
		w.context.Call("drawImage", w.plain, r.Min.X, r.Min.Y, r.Dx(), r.Dy(), n*r.Min.X, n*r.Min.Y, n*r.Dx(), n*r.Dy())
	}
	return nil
}

func (o *output) convert(frame *framebuf.Surface, r image.Rectangle) {
	colours := o.colours
	for y := r.Min.Y; y < r.Max.Y; y++ {
		in, out := frame.Row(y)[r.Min.X:r.Max.X], o.pixels[y*o.layout.frame.X+r.Min.X:]
		for ; len(in) >= 4 && len(out) >= 4; in, out = in[4:], out[4:] {
			out[0], out[1], out[2], out[3] = colours[in[0]], colours[in[1]], colours[in[2]], colours[in[3]]
		}
		for x, c := range in {
			out[x] = colours[c]
		}
	}
}
