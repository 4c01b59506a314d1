package vram

import (
	"fmt"
	"image"
	"math"
	"strconv"
	"strings"
)

// Size is a number of bytes. A *Size serves as a command-line flag.
type Size int64

// The units of a Size.
const (
	KiB Size = 1 << (10 * (iota + 1))
	MiB
	GiB
)

// MaxBudget is the largest pool that New makes.
const MaxBudget = GiB

var units = []struct {
	name string
	size Size
}{{"GiB", GiB}, {"MiB", MiB}, {"KiB", KiB}, {"B", 1}}

// DefaultBudget returns 4 MiB for a screen of up to 800x600, and more in
// proportion to the area of a larger one, in whole MiB.
func DefaultBudget(screen image.Point) Size {
	mebibytes := math.Ceil(4 * float64(screen.X) * float64(screen.Y) / (800 * 600))
	return Size(min(max(mebibytes, 4), float64(MaxBudget/MiB))) * MiB
}

// ParseSize reads a positive size such as "4MiB", "1.5 mib", "512K" or "65536".
// Every unit is binary, so "MB" and "M" mean MiB. Parts of a byte are dropped.
func ParseSize(text string) (Size, error) {
	trimmed := strings.TrimSpace(text)
	suffix := strings.TrimLeft(trimmed, "0123456789.")
	number, err := strconv.ParseFloat(strings.TrimSuffix(trimmed, suffix), 64)
	unit, known := parseUnit(strings.TrimSpace(suffix))
	if err != nil || !known {
		return 0, fmt.Errorf("size %q: want a number and B, KiB, MiB or GiB, such as 4MiB", text)
	}
	const exactLimit = 1 << 53
	bytes := number * float64(unit)
	if bytes < 1 || bytes >= exactLimit {
		return 0, fmt.Errorf("size %q is out of range", text)
	}
	return Size(bytes), nil
}

func parseUnit(text string) (Size, bool) {
	for _, unit := range units {
		letter := strings.TrimRight(unit.name, "iB")
		if strings.EqualFold(text, unit.name) || strings.EqualFold(text, letter) || strings.EqualFold(text, letter+"B") {
			return unit.size, true
		}
	}
	return 0, false
}

// String gives the size in the largest unit that divides it, so ParseSize reads it back exactly.
func (s Size) String() string {
	for _, unit := range units {
		if s != 0 && s%unit.size == 0 {
			return fmt.Sprintf("%d%s", s/unit.size, unit.name)
		}
	}
	return "0"
}

// Set implements flag.Value.
func (s *Size) Set(text string) error {
	size, err := ParseSize(text)
	if err == nil {
		*s = size
	}
	return err
}

// Type names the flag's argument in help text.
func (*Size) Type() string { return "size" }
