package paperdoll

import (
	"slices"
	"testing"
)

func TestFourDirectionsHoldAlongADiagonal(t *testing.T) {
	const up, right, downRight, down = 0, 2, 3, 4
	doll := New(&Template{Timings: []Timing{{Frames: 1, Drawn: 0b01010101}}})
	var shown []uint8
	for _, facing := range []uint8{down, downRight, down, downRight, right, downRight, up, downRight} {
		shown = append(shown, doll.Pose(0, facing, 0).Facing)
	}
	if want := []uint8{down, down, down, down, right, right, up, downRight}; !slices.Equal(shown, want) {
		t.Errorf("got %v, want %v", shown, want)
	}
}
