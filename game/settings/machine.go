package settings

import (
	"image"
	"slices"

	"github.com/sapper-engine/sapper/rleasm"
	"github.com/sapper-engine/sapper/vram"
)

// Machine is what a preset sets.
type Machine struct {
	Size   image.Point
	VRAM   vram.Size // zero means the default for the size
	Kernel string    // blank means the best
}

// Preset is a machine with a name.
type Preset struct {
	Name, About string
	Machine
}

var presets = [...]Preset{
	{"Period machine", "A PC of 1999: a 4 MiB card, and sprites copied by rep movsw.", Machine{image.Pt(800, 600), 4 * vram.MiB, "repmovsw"}},
	{"Weak machine", "The least work and memory.", Machine{SmallestSize, 2 * vram.MiB, ""}},
	{"Standard", "What the game was drawn for.", Machine{Size: image.Pt(800, 600)}},
	{"Laptop", "A wider view.", Machine{image.Pt(1280, 720), 8 * vram.MiB, ""}},
	{"Desktop", "The widest view, for the most work and memory.", Machine{LargestSize, 32 * vram.MiB, ""}},
}

// Presets returns those whose kernel this CPU can run.
func Presets() []Preset {
	return slices.DeleteFunc(slices.Clone(presets[:]), func(p Preset) bool { return !runs(p.Kernel) })
}

func runs(kernel string) bool { return kernel == "" || slices.Contains(rleasm.Available(), kernel) }

// LeastVRAM returns a budget, in whole MiB, that is sure to hold the map buffer of a screen.
func LeastVRAM(screen image.Point) vram.Size {
	const margin = 128 // no block of ground is larger
	return (2*vram.Size(screen.X+margin)*vram.Size(screen.Y+margin) + vram.MiB - 1) / vram.MiB * vram.MiB
}

// Sufficient returns the machine with the default VRAM if its own is too little for its size.
func (m Machine) Sufficient() Machine {
	if m.VRAM < LeastVRAM(m.Size) {
		m.VRAM = 0
	}
	return m
}
