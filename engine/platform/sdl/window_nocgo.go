//go:build !cgo

package sdl

import (
	"fmt"
	"image"
	"time"

	"github.com/sapper-engine/sapper/engine/audio"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/framebuf"
)

var errNoSDL = fmt.Errorf("%w: this program was built without cgo, and so without SDL2; "+
	"a window needs a C compiler, SDL2's headers and CGO_ENABLED=1, which `make build` sets up", ErrNoDisplay)

// Window cannot be opened in this build. Its methods exist so that callers compile.
type Window struct{}

// Open returns an error that says what this build lacks.
func Open(Config) (*Window, error) { return nil, errNoSDL }

// Close does nothing.
func (*Window) Close() {}

// Describe says that there is no SDL2.
func (*Window) Describe() string { return "built without SDL2" }

// KeyName knows no keys.
func (*Window) KeyName(input.Key) string { return "" }

// Poll has no events.
func (*Window) Poll() (input.Event, bool) { return input.Event{}, false }

// Wait returns at once.
func (*Window) Wait(time.Duration) {}

// Wake does nothing.
func (*Window) Wake() {}

// Present returns Open's error.
func (*Window) Present(*framebuf.Surface) error { return errNoSDL }

// PresentRects returns Open's error.
func (*Window) PresentRects(*framebuf.Surface, []image.Rectangle) error { return errNoSDL }

// SetKernel returns Open's error.
func (*Window) SetKernel(string) error { return errNoSDL }

// SetIcon returns Open's error.
func (*Window) SetIcon(image.Image) error { return errNoSDL }

// SetGamma does nothing.
func (*Window) SetGamma(float64) {}

// SetTextInput does nothing.
func (*Window) SetTextInput(bool) {}

// AllowScreenSaver does nothing.
func (*Window) AllowScreenSaver(bool) {}

// Scaling returns Integer.
func (*Window) Scaling() Scaling { return Integer }

// SetScaling does nothing.
func (*Window) SetScaling(Scaling) {}

// Fullscreen reports false.
func (*Window) Fullscreen() bool { return false }

// SetFullscreen returns Open's error.
func (*Window) SetFullscreen(bool) error { return errNoSDL }

// FrameSize is zero.
func (*Window) FrameSize() image.Point { return image.Point{} }

// SetFrameSize returns Open's error.
func (*Window) SetFrameSize(image.Point) error { return errNoSDL }

// OpenSpeaker returns Open's error.
func OpenSpeaker(int) (audio.Device, error) { return nil, errNoSDL }
