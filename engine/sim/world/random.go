package world

import "math/bits"

// RNG is the world's random generator: SplitMix64, whose whole state is one word.
type RNG struct{ randomState uint64 }

// Random returns a number from 0 to n-1 and advances the generator. It panics unless n is positive.
func (g *RNG) Random(n int) int {
	if n <= 0 {
		panic("world: Random needs a positive bound")
	}
	g.randomState += 0x9e3779b97f4a7c15
	scaled, _ := bits.Mul64(scramble(g.randomState), uint64(n))
	return int(scaled)
}

// scramble is a bijection in which every input bit affects every output bit.
func scramble(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

func (g *RNG) chance(percent int) bool { return percent >= 100 || g.Random(100) < percent }
