//go:build mips || mips64 || ppc64 || s390x

package rleasm

// A big-endian word has its first pixel in its last lane.
const laneFlip = 3
