package light

import "fmt"

// Mode is a way of lighting.
type Mode uint8

// The modes.
const (
	ModeBaked Mode = iota // lit copies of the scenery, tinted characters and shadows
	ModeGrid              // one darkening pass over the unlit picture

	Modes = 2 // how many there are
)

// String returns the name that ParseMode takes.
func (m Mode) String() string { return [...]string{"baked", "grid"}[m] }

// ParseMode is the inverse of String.
func ParseMode(name string) (Mode, error) {
	for m := range Mode(Modes) {
		if m.String() == name {
			return m, nil
		}
	}
	return ModeBaked, fmt.Errorf("unknown lighting %q: the kinds are %s, %s", name, ModeBaked, ModeGrid)
}
