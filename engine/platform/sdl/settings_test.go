//go:build cgo

package sdl

import (
	"image"
	"slices"
	"testing"

	sdl2 "github.com/veandco/go-sdl2/sdl"

	"github.com/sapper-engine/sapper/engine/input"
)

func TestSettings(t *testing.T) {
	w := openDummy(t)
	if w.SetScaling(Fit); w.Scaling() != Fit || !slices.Contains(drain(w), input.Event{Kind: input.Expose}) {
		t.Errorf("scaling is %v, or the frame was not asked for", w.Scaling())
	}
	for _, on := range []bool{true, true, false} {
		if err := w.SetFullscreen(on); err != nil || w.Fullscreen() != on {
			t.Errorf("fullscreen %v: got %v, %v", on, w.Fullscreen(), err)
		}
	}
	for _, size := range []image.Point{{64, 40}, {6, 4}} {
		if err := w.SetFrameSize(size); err != nil {
			t.Fatal(err)
		}
		push(t, click(sdl2.BUTTON_LEFT, 5, 3))
		if got := drain(w); got[len(got)-1].At != image.Pt(5, 3) {
			t.Errorf("%v: a click gave %+v", size, got)
		}
		checkPresent(t, w, layout{size, size, size, Fit})
	}
	if w.SetFrameSize(image.Pt(0, 9)) == nil || w.Present(noise(tiny)) == nil {
		t.Error("an empty size, or a frame of the old size, was taken")
	}
}

func TestTheWindowLeavesTheDesktopAlone(t *testing.T) {
	w := openDummy(t)
	if got := sdl2.GetHint(sdl2.HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR); got != "0" {
		t.Errorf("the hint to bypass the compositor is %q", got)
	}
	for _, on := range []bool{false, true, false} {
		w.SetTextInput(on)
		if w.AllowScreenSaver(on); sdl2.IsTextInputActive() != on || sdl2.IsScreenSaverEnabled() != on {
			t.Errorf("%v: text input is %v, and the screen saver %v", on, sdl2.IsTextInputActive(), sdl2.IsScreenSaverEnabled())
		}
	}
}
