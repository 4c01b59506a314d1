package world

import "math/bits"

// Random returns a number from 0 to n-1 and advances the world's generator
// (SplitMix64, whose whole state is one word). It panics unless n is positive.
func (w *World) Random(n int) int {
	if n <= 0 {
		panic("world: Random needs a positive bound")
	}
	w.random += 0x9e3779b97f4a7c15
	scaled, _ := bits.Mul64(scramble(w.random), uint64(n))
	return int(scaled)
}

// scramble is a bijection in which every input bit affects every output bit.
func scramble(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
