// Package settings holds the player's choices, and keeps them in a file. See docs/settings.md.
package settings

import (
	"image"

	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/lighting"
	"github.com/sapper-engine/sapper/vram"
)

// The limits of a resolution.
var (
	SmallestSize = image.Pt(640, 480)
	LargestSize  = image.Pt(1920, 1080)
)

// The limits of the numbers. A frame cap may also be 0, for none.
const (
	MinFrameCap, MaxFrameCap     = 10, 1000 // below this the loop would drop ticks
	MinBrightness, MaxBrightness = 50, 150
	NormalBrightness             = 100
	MaxVolume                    = 100
)

// Settings is everything that the player can set. It is comparable.
type Settings struct {
	Machine
	Fit        bool // the picture fills the window, and is not held to whole multiples
	Fullscreen bool
	FrameCap   int
	Brightness int // in percent
	View       view.Projection
	Light      lighting.Mode
	Volumes    Volumes
	Hints      bool
	Gamepad    bool
	Bindings   Bindings
}

// Machine is what a preset sets.
type Machine struct {
	Size   image.Point
	VRAM   vram.Size // zero means the default for the size
	Kernel string    // blank means the best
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
