//go:build cgo

package sdl

import (
	"fmt"
	"unsafe"

	sdl2 "github.com/veandco/go-sdl2/sdl"

	"github.com/sapper-engine/sapper/framebuf"
)

// formatXRGB is 0x00RRGGBB, four bytes a pixel despite SDL2's name for it.
const formatXRGB = uint32(sdl2.PIXELFORMAT_RGB888)

// Present shows a frame of the configured size. It allocates only after a resize.
func (w *Window) Present(frame *framebuf.Surface) error {
	w.pads.due = true
	if got, want := frame.Rect.Size(), w.scaler.layout.frame; got != want {
		return fmt.Errorf("the frame is %dx%d, but the window was opened for %dx%d", got.X, got.Y, want.X, want.Y)
	}
	surface, err := w.surface()
	if err != nil {
		return fmt.Errorf("getting the window's surface: %w", err)
	}
	if err := w.paint(surface, frame); err != nil {
		return fmt.Errorf("converting to the window's pixel format: %w", err)
	}
	return w.handle.UpdateSurface()
}

// paint draws straight on an XRGB target, and has SDL convert for any other.
func (w *Window) paint(target *sdl2.Surface, frame *framebuf.Surface) (err error) {
	if isXRGB(target) {
		w.paintXRGB(target, frame)
		return nil
	}
	if w.staging == nil || surfaceSize(w.staging) != surfaceSize(target) {
		w.freeStaging()
		if w.staging, err = sdl2.CreateRGBSurfaceWithFormat(0, target.W, target.H, 32, formatXRGB); err != nil {
			return err
		}
	}
	w.paintXRGB(w.staging, frame)
	return w.staging.Blit(nil, target, nil)
}

func (w *Window) paintXRGB(target *sdl2.Surface, frame *framebuf.Surface) {
	pixels, stride := xrgbPixels(target)
	w.scaler.paint(pixels, stride, frame)
}

func (w *Window) freeStaging() {
	if w.staging != nil {
		w.staging.Free()
		w.staging = nil
	}
}

func isXRGB(s *sdl2.Surface) bool { return s.Format.Format == formatXRGB }

// xrgbPixels views SDL's memory, which is valid for as long as s is.
func xrgbPixels(s *sdl2.Surface) (pixels []uint32, stride int) {
	stride = int(s.Pitch) / 4
	return unsafe.Slice((*uint32)(s.Data()), stride*int(s.H)), stride
}
