// Package sdl is the SDL2 window, an engine.Platform. It is the only cgo in
// the product; without cgo it still builds, and Open says what is missing.
//
// SDL wants the main thread: call Open and the window's methods from the
// goroutine that runs main, and have one window open at a time.
package sdl

import (
	"errors"
	"fmt"
	"image"
)

// ErrNoDisplay is wrapped by Open's error when no window can be shown at all:
// there is no display, or the program was built without SDL2.
var ErrNoDisplay = errors.New("no display")

// Config describes a window.
type Config struct {
	Title      string
	Class      string      // by which a Linux desktop tells programs apart; blank means the program's name
	Size       image.Point // of the frames, and of the window at first; required
	Smaller    image.Point // takes the place of a Size that the display has no room for; may be zero
	Scaling    Scaling     // the zero value is Integer
	Fullscreen bool
	Kernel     string // that scales and converts the frames; blank means the best
}

// Scaling is how a frame is sized to a window. Both kinds keep its shape.
type Scaling uint8

const (
	// Integer takes the largest whole multiple that fits. In a window smaller
	// than the frame there is none, and it acts as Fit.
	Integer Scaling = iota
	// Fit takes the largest size that fits.
	Fit
)

// ParseScaling reads "integer" or "fit".
func ParseScaling(name string) (Scaling, error) {
	for _, s := range []Scaling{Integer, Fit} {
		if name == s.String() {
			return s, nil
		}
	}
	return Integer, fmt.Errorf("unknown scaling %q: use %v or %v", name, Integer, Fit)
}

// String returns the name that ParseScaling reads.
func (s Scaling) String() string {
	if s == Fit {
		return "fit"
	}
	return "integer"
}
