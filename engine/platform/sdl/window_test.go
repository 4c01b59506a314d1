//go:build cgo

package sdl

import (
	"errors"
	"image"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"testing"
	"time"
	"unsafe"

	sdl2 "github.com/veandco/go-sdl2/sdl"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

var tiny = image.Pt(16, 12)

// openDummy opens a window on SDL's dummy driver, which unlike the real ones
// does not need the main thread.
func openDummy(t *testing.T) *Window {
	t.Helper()
	t.Setenv("SDL_VIDEODRIVER", "dummy")
	runtime.LockOSThread()
	t.Cleanup(runtime.UnlockOSThread)
	w, err := Open(Config{Size: tiny})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(w.Close)
	drain(w)
	return w
}

// padded copies e to where SDL can read a whole 56-byte event.
func padded[E any](e E) *E {
	p := (*E)(unsafe.Pointer(new([7]uint64)))
	*p = e
	return p
}

func push(t *testing.T, events ...sdl2.Event) {
	t.Helper()
	for _, e := range events {
		if _, err := sdl2.PushEvent(e); err != nil {
			t.Fatal(err)
		}
	}
}

func drain(w *Window) (events []input.Event) {
	for e, ok := w.Poll(); ok; e, ok = w.Poll() {
		events = append(events, e)
	}
	return events
}

func keyDown(keysym sdl2.Keysym, repeat uint8) sdl2.Event {
	return padded(sdl2.KeyboardEvent{Type: sdl2.KEYDOWN, Keysym: keysym, Repeat: repeat})
}

func click(button uint8, x, y int32) sdl2.Event {
	return padded(sdl2.MouseButtonEvent{Type: sdl2.MOUSEBUTTONDOWN, Button: button, X: x, Y: y})
}

func windowEvent(id uint8) sdl2.Event {
	return padded(sdl2.WindowEvent{Type: sdl2.WINDOWEVENT, Event: id})
}

func typing(text string) *sdl2.TextInputEvent {
	e := padded(sdl2.TextInputEvent{Type: sdl2.TEXTINPUT})
	copy(e.Text[:], text)
	return e
}

// noise returns a random frame that is part of a wider surface.
func noise(size image.Point) *framebuf.Surface {
	whole, random := framebuf.New(size.X+5, size.Y+4), rand.New(rand.NewPCG(1, 2))
	for i := range whole.Pix {
		whole.Pix[i] = uint16(random.Uint32())
	}
	frame := whole.Sub(image.Rectangle{Max: size}.Add(image.Pt(3, 1)))
	return &frame
}

// checkPainted compares a whole drawable, letterbox included, with the frame scaled afresh.
func checkPainted(t *testing.T, l layout, pixels []uint32, stride int, frame *framebuf.Surface) {
	t.Helper()
	k, err := rleasm.NewKernel("go")
	if err != nil {
		t.Fatal(err)
	}
	picture, want := l.picture(), make([]uint32, stride*l.drawable.Y)
	k.Scale(want[picture.Min.Y*stride+picture.Min.X:], stride, frame, rleasm.NewScaler(l.frame, picture.Size(), 1), frame.Rect)
	for i := range want {
		if i%stride < l.drawable.X && (pixels[i]^want[i])<<8 != 0 {
			t.Fatalf("%+v: pixel (%d,%d) is %08x, want %08x", l, i%stride, i/stride, pixels[i], want[i])
		}
	}
}

func checkPresent(t *testing.T, w *Window, want layout) {
	t.Helper()
	frame := noise(want.frame)
	if err := w.Present(frame); err != nil {
		t.Fatal(err)
	}
	surface, err := w.handle.GetSurface()
	if err != nil {
		t.Fatal(err)
	}
	pixels, stride := xrgbPixels(surface)
	checkPainted(t, want, pixels, stride, frame)
}

func TestOpenWithoutADisplay(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only on Linux does the environment choose the display")
	}
	if _, err := os.Stat("/dev/dri"); err == nil {
		t.Skip("SDL could take over the console")
	}
	for _, name := range []string{"DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"} {
		t.Setenv(name, "") // restores the variable afterwards
		if err := os.Unsetenv(name); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := Open(Config{Size: tiny}); !errors.Is(err, ErrNoDisplay) {
		t.Errorf("empty environment: got %v", err)
	}
	t.Setenv("XDG_RUNTIME_DIR", t.TempDir())
	if _, err := Open(Config{Size: tiny}); !errors.Is(err, ErrNoDisplay) {
		t.Errorf("SDL's choice of driver: got %v", err)
	}
	t.Setenv("SDL_VIDEODRIVER", "x11")
	if _, err := Open(Config{Size: tiny}); !errors.Is(err, ErrNoDisplay) {
		t.Errorf("x11 by name: got %v", err)
	}
}

func TestWrongSizesAreRefused(t *testing.T) {
	if _, err := Open(Config{}); err == nil || errors.Is(err, ErrNoDisplay) {
		t.Errorf("opening with no size: got %v", err)
	}
	if err := openDummy(t).Present(noise(svga)); err == nil {
		t.Error("a frame of another size was shown")
	}
}

func TestNames(t *testing.T) {
	w := openDummy(t)
	if got := w.Describe(); got != "dummy, window surface" {
		t.Errorf("described as %q", got)
	}
	// These end the runs of constants, so they also prove that each run matches SDL's scancodes.
	for key, want := range map[input.Key]string{
		input.KeyZ: "Z", input.Key0: "0", input.KeyCapsLock: "CapsLock", input.KeyF12: "F12",
		input.KeyUp: "Up", input.KeyPadPeriod: "Keypad .", input.KeyRightShift: "Right Shift",
	} {
		if got := w.KeyName(key); got != want {
			t.Errorf("key %d is named %q, want %q", key, got, want)
		}
	}
}

func TestTranslation(t *testing.T) {
	w := openDummy(t)
	azertyZ := sdl2.Keysym{Scancode: sdl2.SCANCODE_W, Sym: sdl2.K_z}
	type events = []input.Event
	for _, c := range []struct {
		name string
		raw  sdl2.Event
		want events
	}{
		{"keys go by position", keyDown(azertyZ, 0), events{{Kind: input.KeyPress, Key: input.KeyW}}},
		{"auto-repeat", keyDown(azertyZ, 1), events{{Kind: input.KeyPress, Key: input.KeyW, Repeat: true}}},
		{"release", &sdl2.KeyboardEvent{Type: sdl2.KEYUP, Keysym: azertyZ}, events{{Kind: input.KeyRelease, Key: input.KeyW}}},
		{"plain Enter", keyDown(sdl2.Keysym{Scancode: sdl2.SCANCODE_RETURN}, 0), events{{Kind: input.KeyPress, Key: input.KeyEnter}}},
		{"text goes by layout", typing("zé"), events{{Kind: input.Text, Rune: 'z'}, {Kind: input.Text, Rune: 'é'}}},
		{"click before any resize", click(sdl2.BUTTON_RIGHT, 15, 11), events{{Kind: input.ButtonPress, Button: input.ButtonRight, At: image.Pt(15, 11)}}},
		{"side button", click(sdl2.BUTTON_X1, 0, 0), nil},
		{"motion", &sdl2.MouseMotionEvent{X: 99, Y: 2}, events{{Kind: input.PointerMove, At: image.Pt(15, 2)}}},
		{"wheel", &sdl2.MouseWheelEvent{Y: -2}, events{{Kind: input.Wheel, Scroll: -2}}},
		{"expose", windowEvent(sdl2.WINDOWEVENT_EXPOSED), events{{Kind: input.Expose}}},
		{"device reset", &sdl2.RenderEvent{Type: sdl2.RENDER_DEVICE_RESET}, events{{Kind: input.Expose}}},
		{"minimise", windowEvent(sdl2.WINDOWEVENT_MINIMIZED), events{{Kind: input.Minimise}}},
		{"restore", windowEvent(sdl2.WINDOWEVENT_RESTORED), events{{Kind: input.Restore}}},
		{"focus lost", windowEvent(sdl2.WINDOWEVENT_FOCUS_LOST), events{{Kind: input.FocusLost}}},
		{"quit", &sdl2.QuitEvent{Type: sdl2.QUIT}, events{{Kind: input.Quit}}},
	} {
		w.translate(c.raw)
		if got := drain(w); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %+v, want %+v", c.name, got, c.want)
		}
	}
}

func TestWaitLosesNoEvent(t *testing.T) {
	w := openDummy(t)
	push(t, click(sdl2.BUTTON_LEFT, 1, 0), click(sdl2.BUTTON_LEFT, 2, 0))
	w.Wait(time.Minute)
	w.Wait(time.Minute)
	if got := drain(w); len(got) != 2 || got[0].At.X != 1 || got[1].At.X != 2 {
		t.Errorf("got %+v", got)
	}
}

func TestWakeEndsAWaitWithNoEvent(t *testing.T) {
	w := openDummy(t)
	drain(w)
	time.AfterFunc(10*time.Millisecond, w.Wake)
	w.Wait(time.Hour)
	if got := drain(w); len(got) != 0 {
		t.Errorf("got %+v", got)
	}
	w.Close()
	w.Wake()
}

func TestResizeAndScalingKey(t *testing.T) {
	w := openDummy(t)
	checkPresent(t, w, layout{tiny, tiny, tiny, Integer})

	size := image.Pt(40, 30)
	w.handle.SetSize(int32(size.X), int32(size.Y))
	push(t, click(sdl2.BUTTON_LEFT, 6, 5))
	if got := drain(w); !slices.Contains(got, input.Event{Kind: input.Expose}) || got[len(got)-1].At != image.Pt(1, 1) {
		t.Errorf("resize, then click: got %+v", got)
	}
	checkPresent(t, w, layout{tiny, size, size, Integer})

	f10 := sdl2.Keysym{Scancode: sdl2.SCANCODE_F10}
	for _, scaling := range []Scaling{Fit, Integer} {
		push(t, keyDown(f10, 0), keyDown(f10, 1))
		if got := drain(w); !slices.Equal(got, []input.Event{{Kind: input.Expose}}) {
			t.Errorf("F10: got %+v", got)
		}
		checkPresent(t, w, layout{tiny, size, size, scaling})
	}
}

func TestFullscreenKeysDoNotReachTheGame(t *testing.T) {
	w := openDummy(t)
	for i, key := range []sdl2.Keysym{{Scancode: sdl2.SCANCODE_F11}, {Scancode: sdl2.SCANCODE_RETURN, Mod: sdl2.KMOD_LALT}} {
		push(t, keyDown(key, 0), keyDown(key, 1))
		if slices.ContainsFunc(drain(w), func(e input.Event) bool { return e.Kind == input.KeyPress }) {
			t.Errorf("%+v reached the game", key)
		}
		if got, want := w.handle.GetFlags()&sdl2.WINDOW_FULLSCREEN != 0, i == 0; got != want {
			t.Errorf("after %+v: fullscreen is %v", key, got)
		}
	}
}

func TestWindowOfAnotherFormat(t *testing.T) {
	w, frame := openDummy(t), noise(tiny)
	target, err := sdl2.CreateRGBSurfaceWithFormat(0, int32(tiny.X), int32(tiny.Y), 16, sdl2.PIXELFORMAT_RGB565)
	if err != nil {
		t.Fatal(err)
	}
	defer target.Free()
	if allocs := testing.AllocsPerRun(5, func() { err = w.paint(target, frame, nil) }); allocs != 0 || err != nil {
		t.Fatalf("%v allocations, error %v", allocs, err)
	}
	for y := range tiny.Y {
		got := unsafe.Slice((*uint16)(unsafe.Add(target.Data(), y*int(target.Pitch))), tiny.X)
		if want := frame.Row(frame.Rect.Min.Y + y); !slices.Equal(got, want) {
			t.Fatalf("row %d is %04x, want %04x", y, got, want)
		}
	}
}

func TestPollAndPresentAllocateNothing(t *testing.T) {
	w, frame := openDummy(t), noise(tiny)
	raw := []sdl2.Event{keyDown(sdl2.Keysym{Scancode: sdl2.SCANCODE_W}, 0), click(sdl2.BUTTON_LEFT, 1, 1)}
	text := typing("abc")
	w.toggleScaling()
	for _, size := range []image.Point{tiny, tiny.Mul(2), {27, 25}, {12, 9}} {
		w.handle.SetSize(int32(size.X), int32(size.Y))
		drain(w)
		polled := 0
		allocs := testing.AllocsPerRun(9, func() {
			w.translate(text)
			push(t, raw...)
			for _, ok := w.Poll(); ok; _, ok = w.Poll() {
				polled++
			}
			if err := w.Present(frame); err != nil {
				t.Fatal(err)
			}
		})
		if allocs != 0 || polled != 50 {
			t.Errorf("in %v: %v allocations a frame, %d events", size, allocs, polled)
		}
	}
}
