//go:build !(mips || mips64 || ppc64 || s390x)

package rleasm

// laneFlip turns the number of a lane in a word into that of its pixel in memory, by exclusive or.
const laneFlip = 0
