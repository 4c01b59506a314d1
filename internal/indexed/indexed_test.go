package indexed

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func varied(count, colours int) []uint16 {
	dice, values := rand.New(rand.NewPCG(uint64(count), uint64(colours))), make([]uint16, count)
	for i := range values {
		values[i] = 0xFFFF - 131*uint16(i%colours)
	}
	dice.Shuffle(count, func(i, j int) { values[i], values[j] = values[j], values[i] })
	return values
}

func TestListsComeBackOneAfterAnother(t *testing.T) {
	for _, count := range []int{0, 1, 7, 8, 9, 64, 1001} {
		for _, colours := range []int{1, 2, 3, 5, 16, 17, 33, 65, 129, 256, 257, 500} {
			want, covers := varied(count, colours), []uint8{32, 1, 32}
			got, gotCovers := make([]uint16, count), make([]uint8, len(covers))
			rest := Decode(gotCovers, Decode(got, slices.Clip(Append(Append(nil, want), covers))))
			if !slices.Equal(got, want) || !slices.Equal(gotCovers, covers) || len(rest) != 0 {
				t.Errorf("%d values of %d colours: got %x, then %v, with %d bytes left", count, colours, got, gotCovers, len(rest))
			}
		}
	}
}

func TestAnIndexHasAsFewBitsAsThePaletteNeeds(t *testing.T) {
	const count = 8000
	for colours, bits := range map[int]int{1: 0, 2: 1, 16: 4, 17: 5, 256: 8, 257: 16} {
		if extra := len(Append(nil, varied(count, colours))) - count*bits/8; extra < 0 || extra > 2*colours+10 {
			t.Errorf("%d colours take %d bytes more than %d bits each", colours, extra, bits)
		}
	}
}
