//go:build cgo

package sdl

import (
	"fmt"
	"image"
	"unsafe"

	sdl2 "github.com/veandco/go-sdl2/sdl"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

// formatXRGB is 0x00RRGGBB, four bytes a pixel despite SDL2's name for it.
const formatXRGB = uint32(sdl2.PIXELFORMAT_RGB888)

// output turns frames into the window's pixels.
type output struct {
	layout  layout
	blit    *blitter.Blitter
	gamma   float64
	scaler  *rleasm.Scaler // nil until the window has had a whole frame at this layout and gamma
	staging *sdl2.Surface  // XRGB copy of a window that has another format
	rects   []sdl2.Rect    // of the window, as last painted
}

func (o *output) setLayout(l layout) { o.layout, o.scaler = l, nil }

// Present shows a frame of the configured size. It allocates only after a resize.
func (w *Window) Present(frame *framebuf.Surface) error { return w.present(frame, nil) }

// PresentRects is Present for a frame that differs from the last only within some rectangles.
func (w *Window) PresentRects(frame *framebuf.Surface, changed []image.Rectangle) error {
	if len(changed) == 0 {
		return nil
	}
	return w.present(frame, changed)
}

// present takes nil for the whole window.
func (w *Window) present(frame *framebuf.Surface, changed []image.Rectangle) error {
	w.pads.due = true
	if got, want := frame.Rect.Size(), w.layout.frame; got != want {
		return fmt.Errorf("the frame is %dx%d, but the window was opened for %dx%d", got.X, got.Y, want.X, want.Y)
	}
	surface, err := w.surface()
	if err != nil {
		return fmt.Errorf("getting the window's surface: %w", err)
	}
	if err := w.paint(surface, frame, changed); err != nil {
		return fmt.Errorf("converting to the window's pixel format: %w", err)
	}
	if len(w.rects) == 0 {
		return nil
	}
	return w.handle.UpdateSurfaceRects(w.rects)
}

// paint draws straight on an XRGB target, and has SDL convert for any other.
func (o *output) paint(target *sdl2.Surface, frame *framebuf.Surface, changed []image.Rectangle) (err error) {
	if isXRGB(target) {
		o.paintXRGB(target, frame, changed)
		return nil
	}
	if o.staging == nil || surfaceSize(o.staging) != surfaceSize(target) {
		o.freeStaging()
		if o.staging, err = sdl2.CreateRGBSurfaceWithFormat(0, target.W, target.H, 32, formatXRGB); err != nil {
			return err
		}
		changed = nil
	}
	o.paintXRGB(o.staging, frame, changed)
	for i := 0; i < len(o.rects) && err == nil; i++ {
		err = o.staging.Blit(&o.rects[i], target, &o.rects[i])
	}
	return err
}

func (o *output) paintXRGB(target *sdl2.Surface, frame *framebuf.Surface, changed []image.Rectangle) {
	pixels, stride := xrgbPixels(target)
	picture := o.layout.picture()
	inner := pixels[picture.Min.Y*stride+picture.Min.X:]
	if o.scaler == nil {
		o.scaler, changed = rleasm.NewScaler(o.layout.frame, picture.Size(), o.gamma), nil
	}
	if o.rects = o.rects[:0]; changed == nil {
		clearAround(pixels, stride, o.layout.drawable, picture)
		o.blit.Scale(inner, stride, frame, o.scaler, frame.Rect)
		o.rects = append(o.rects, sdl2.Rect{W: target.W, H: target.H})
	}
	for _, part := range changed {
		if r := o.blit.Scale(inner, stride, frame, o.scaler, part).Add(picture.Min); !r.Empty() {
			o.rects = append(o.rects, sdl2.Rect{X: int32(r.Min.X), Y: int32(r.Min.Y), W: int32(r.Dx()), H: int32(r.Dy())})
		}
	}
}

// clearAround makes the letterbox black.
func clearAround(pixels []uint32, stride int, size image.Point, picture image.Rectangle) {
	for y := range size.Y {
		if row := pixels[y*stride:][:size.X]; y < picture.Min.Y || y >= picture.Max.Y {
			clear(row)
		} else {
			clear(row[:picture.Min.X])
			clear(row[picture.Max.X:])
		}
	}
}

func (o *output) freeStaging() {
	if o.staging != nil {
		o.staging.Free()
		o.staging = nil
	}
}

func isXRGB(s *sdl2.Surface) bool { return s.Format.Format == formatXRGB }

// xrgbPixels views SDL's memory, which is valid for as long as s is.
func xrgbPixels(s *sdl2.Surface) (pixels []uint32, stride int) {
	stride = int(s.Pitch) / 4
	return unsafe.Slice((*uint32)(s.Data()), stride*int(s.H)), stride
}
