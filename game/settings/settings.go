// Package settings holds the player's choices, and keeps them in a file. See docs/settings.md.
//
// A new setting goes in settings.go, parse.go and store.go's encode; a new control goes in the table of controls.go.
package settings

import (
	"image"
	"reflect"

	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/view"
)

// The limits of a resolution.
var (
	SmallestSize = image.Pt(640, 480)
	LargestSize  = image.Pt(1920, 1080)
)

// The limits of the numbers. A frame cap may also be 0, for none.
const (
	MinFrameCap      = 10 // below this the loop would drop ticks
	MaxFrameCap      = 1000
	MinBrightness    = 50
	MaxBrightness    = 150
	NormalBrightness = 100
	MaxVolume        = 100
)

// Settings is everything that the player can set. It is comparable.
type Settings struct {
	Machine
	Fit        bool // the picture fills the window, and is not held to whole multiples
	Fullscreen bool
	FrameCap   int
	Brightness int // in percent
	View       view.Projection
	Light      light.Mode
	Steady     bool // the picture never shakes
	Volumes    Volumes
	Difficulty prompt.Difficulty
	Hints      bool
	Gamepad    bool
	Bindings   Bindings
	Absent     ControlSet // the controls that this game does not have; it is not stored
}

// Volumes are in percent.
type Volumes struct{ Master, Effects, Music int }

// Default returns the settings of a new installation.
func Default() Settings {
	return Settings{
		Machine:    Machine{Size: image.Pt(800, 600)},
		FrameCap:   60,
		Brightness: NormalBrightness,
		Volumes:    Volumes{Master: 80, Effects: 100, Music: 70},
		Hints:      true,
		Gamepad:    true,
		Bindings:   DefaultBindings(),
	}
}

// with returns s with the changes that lead from before to after.
func (s Settings) with(before, after Settings) Settings {
	carry(reflect.ValueOf(&s).Elem(), reflect.ValueOf(before), reflect.ValueOf(after))
	s.Machine = s.Sufficient()
	return s
}

// carry goes field by field. A resolution is one setting, and so are all the bindings.
func carry(into, before, after reflect.Value) {
	if into.Kind() == reflect.Struct && into.Type() != reflect.TypeFor[image.Point]() {
		for i := range into.NumField() {
			carry(into.Field(i), before.Field(i), after.Field(i))
		}
	} else if !before.Equal(after) {
		into.Set(after)
	}
}
