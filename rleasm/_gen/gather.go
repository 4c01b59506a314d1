package main

import (
	. "github.com/mmcloughlin/avo/operand" //nolint:revive // reads as assembly
	"github.com/mmcloughlin/avo/reg"
)

// gather loads pieces of the same size side by side. It reads no other byte.
func (e *emitter) gather(from []Mem, bytesEach int) reg.VecVirtual {
	total := len(from) * bytesEach
	v, half := e.vector(total), len(from)/2
	switch {
	case len(from) == 1 && bytesEach >= 4:
		e.unary(moves[bytesEach], from[0], v)
	case total > 16:
		low := e.gather(from[:half], bytesEach)
		var high Op = from[1]
		if half > 1 {
			high = e.gather(from[half:], bytesEach)
		}
		e.raw(map[int]string{32: "VINSERTI128", 64: "VINSERTI64X4"}[total], false, U8(1), high, narrowed(low, total), v)
	case bytesEach == 8:
		e.unary("MOVQ", from[0], v)
		e.binary("MOVHPS", v, from[1], v)
	case bytesEach == 4:
		// Whole loads and shuffles leave the load units and the shuffle units one job each.
		low, high := e.gather(from[:half], 4), e.gather(from[half:], 4)
		e.binary(map[int]string{8: "PUNPCKLLQ", 16: "PUNPCKLQDQ"}[total], low, high, low)
		return low
	default:
		first := e.GP32()
		e.MOVWLZX(from[0], first)
		e.unary("MOVL", first, v)
		for i, m := range from[1:] {
			e.binary("PINSRW", v, m, v, U8(i+1))
		}
	}
	return v
}

// scatter undoes gather.
func (e *emitter) scatter(v reg.VecVirtual, to []Mem, bytesEach int) {
	total, half := len(to)*bytesEach, len(to)/2
	switch {
	case len(to) == 1 && bytesEach >= 4:
		e.unary(moves[bytesEach], narrowed(v, total), to[0])
	case total > 16:
		e.scatter(v, to[:half], bytesEach)
		extract := map[int]string{32: "VEXTRACTI128", 64: "VEXTRACTI64X4"}[total]
		if half == 1 {
			e.raw(extract, false, U8(1), narrowed(v, total), to[1])
			return
		}
		high := e.vector(total / 2)
		e.raw(extract, false, U8(1), narrowed(v, total), high)
		e.scatter(high, to[half:], bytesEach)
	case bytesEach == 8:
		e.unary("MOVQ", v.AsX(), to[0])
		e.unary("MOVHPS", v.AsX(), to[1])
	case bytesEach == 4:
		e.unary("MOVL", v.AsX(), to[0])
		for i, m := range to[1:] {
			lane := e.XMM()
			e.unary("PSHUFD", U8(i+1), v.AsX(), lane)
			e.unary("MOVL", lane, m)
		}
	default:
		lanes := e.GP64()
		e.unary("MOVQ", v.AsX(), lanes)
		for i, m := range to {
			if i > 0 {
				e.SHRQ(U8(16), lanes)
			}
			e.MOVW(lanes.As16(), m)
		}
	}
}

// moves has the instruction that loads or stores each number of bytes.
var moves = map[int]string{4: "MOVL", 8: "MOVQ", 16: "MOVOU", 32: "MOVOU", 64: "MOVOU"}

// gatherCovers loads a byte for each pixel of the pieces, and widens it to a lane.
func (e *emitter) gatherCovers(from []Mem, piece int) reg.VecVirtual {
	if piece == 1 {
		// SSE2 cannot insert one byte, so this takes two and drops the second.
		v := e.gather(from, 2)
		e.binary("PAND", v, e.constant(0x00ff), v)
		return v
	}
	if !e.vex() {
		v := e.gather(from, piece)
		e.PUNPCKLBW(e.constant(0), v)
		return v
	}
	wide := e.vector(2 * piece * len(from))
	if len(from) == 1 {
		e.VPMOVZXBW(from[0], wide)
	} else {
		e.VPMOVZXBW(e.gather(from, piece), wide)
	}
	return wide
}
