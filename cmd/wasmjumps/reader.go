package main

import (
	"encoding/binary"
	"math"
)

// Opcodes.
const (
	opUnreachable  = 0x00
	opNop          = 0x01
	opBlock        = 0x02
	opLoop         = 0x03
	opIf           = 0x04
	opElse         = 0x05
	opEnd          = 0x0b
	opBr           = 0x0c
	opBrIf         = 0x0d
	opBrTable      = 0x0e
	opReturn       = 0x0f
	opCall         = 0x10
	opCallIndirect = 0x11
	opDrop         = 0x1a
	opSelect       = 0x1b
	opLocalGet     = 0x20
	opLocalSet     = 0x21
	opGlobalSet    = 0x24
	opFirstLoad    = 0x28
	opLastStore    = 0x3e
	opMemorySize   = 0x3f
	opI32Const     = 0x41
	opI64Const     = 0x42
	opF32Const     = 0x43
	opF64Const     = 0x44
	opLastNumeric  = 0xc4
	opExtended     = 0xfc

	noResult = 0x40 // the type of a block
)

// reader returns zeros once it has failed.
type reader struct {
	data   []byte
	failed bool
}

func (r *reader) take(n int) (taken []byte) {
	if r.failed = r.failed || n > len(r.data); r.failed {
		r.data = nil
		return nil
	}
	taken, r.data = r.data[:n], r.data[n:]
	return taken
}

func (r *reader) byte() byte {
	if taken := r.take(1); taken != nil {
		return taken[0]
	}
	return 0
}

// number reads a LEB128 as unsigned. That is right for a signed one too, unless it is negative.
func (r *reader) number() (n int) {
	for shift := 0; ; shift += 7 {
		b := r.byte()
		if n |= int(b&0x7f) << shift; b < 0x80 {
			return n & math.MaxInt
		}
	}
}

// instruction is one that has been read. Its operand is the first, if it has any.
type instruction struct {
	op      byte
	operand int
	code    []byte
}

// instruction fails at any that Go does not write.
func (r *reader) instruction() instruction {
	const lastTruncation, memoryCopy, memoryFill = 7, 10, 11
	start := r.data
	in := instruction{op: r.byte()}
	switch op := in.op; {
	case op == opF32Const:
		r.take(4)
	case op == opF64Const:
		r.take(8)
	case op == opBrTable:
		for labels := r.number(); labels >= 0 && !r.failed; labels-- {
			r.number()
		}
	case op == opCallIndirect, op >= opFirstLoad && op <= opLastStore:
		in.operand = r.number()
		r.number()
	case op >= opBlock && op <= opIf, op == opBr, op == opBrIf, op == opCall, op >= opLocalGet && op <= opGlobalSet, op >= opMemorySize && op <= opI64Const:
		in.operand = r.number()
	case op == opExtended:
		switch kind := r.number(); {
		case kind == memoryCopy:
			r.take(2)
		case kind == memoryFill:
			r.take(1)
		case kind > lastTruncation:
			r.failed = true
		}
	case op <= opNop, op == opElse, op == opEnd, op == opReturn, op == opDrop, op == opSelect, op > opF64Const && op <= opLastNumeric:
	default:
		r.failed = true
	}
	in.code = start[:len(start)-len(r.data)]
	return in
}

func appendOp(out []byte, op byte, operand int) []byte {
	return binary.AppendUvarint(append(out, op), uint64(operand))
}
