package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/ir"
	. "github.com/mmcloughlin/avo/operand" //nolint:revive // reads as assembly
	"github.com/mmcloughlin/avo/reg"
)

// emitter writes one tier's assembly. It hides the difference between SSE2's
// two-operand instructions and the later three-operand ones.
type emitter struct {
	*build.Context
	tier
	stubs     *goFile
	constants map[pattern]bool
}

func (e *emitter) begin(name, params string) {
	e.stubs.declare(name, params)
	e.Function(name)
	e.Attributes(attr.NOSPLIT)
	e.SignatureExpr("func" + strings.NewReplacer("unsafe.Pointer", "uintptr", "*lookahead", "uintptr", "marks", "uint64").Replace(params))
}

func (e *emitter) end() {
	if e.vex() {
		e.VZEROUPPER()
	}
	e.RET()
}

// argument returns a parameter where it lies on the stack.
func (e *emitter) argument(name string) Mem {
	basic, err := e.Param(name).Resolve()
	check(err)
	return basic.Addr
}

func (e *emitter) load(name string) reg.GPVirtual {
	r := e.GP64()
	e.MOVQ(e.argument(name), r)
	return r
}

// vector returns a new register that holds at least the given number of bytes.
func (e *emitter) vector(bytes int) reg.VecVirtual {
	switch bytes {
	case 64:
		return e.ZMM()
	case 32:
		return e.YMM()
	default:
		return e.XMM()
	}
}

// narrowed returns the low part of v that holds the given number of bytes.
func narrowed(v reg.VecVirtual, bytes int) reg.Register {
	switch bytes {
	case 64:
		return v.AsZ()
	case 32:
		return v.AsY()
	default:
		return v.AsX()
	}
}

// raw emits an instruction whose last operand is its result. With merges, it reads that operand too.
func (e *emitter) raw(opcode string, merges bool, operands ...Op) {
	last := len(operands) - 1
	inputs := operands[:last]
	if merges {
		inputs = operands
	}
	e.Instruction(&ir.Instruction{Opcode: opcode, Operands: operands, Inputs: inputs, Outputs: operands[last:]})
}

// unary emits an instruction that has the same operands in every tier, by its SSE2 name.
func (e *emitter) unary(opcode string, operands ...Op) {
	if e.vex() {
		opcode = vexName(opcode, operands)
	}
	e.raw(opcode, false, operands...)
}

// binary emits result = a OP b, by its SSE2 name. There, a should be result.
func (e *emitter) binary(opcode string, a, b, result Op, immediate ...Op) {
	if e.vex() {
		operands := append(immediate, b, a, result) //nolint:gocritic // a new list
		e.raw(vexName(opcode, operands), false, operands...)
		return
	}
	if a != result {
		e.raw("MOVO", false, a, result)
	}
	e.raw(opcode, true, append(immediate, b, result)...)
}

// The later tiers put a V before SSE2's names, except for these.
var (
	vexNames = map[string]string{
		"MOVOU": "VMOVDQU", "MOVL": "VMOVD", "PSRLL": "VPSRLD", "PSLLL": "VPSLLD",
		"PUNPCKLWL": "VPUNPCKLWD", "PUNPCKHWL": "VPUNPCKHWD", "PUNPCKLLQ": "VPUNPCKLDQ",
	}
	zmmNames = map[string]string{"MOVOU": "VMOVDQU64", "PAND": "VPANDD", "POR": "VPORD", "PXOR": "VPXORD"}
)

func vexName(opcode string, operands []Op) string {
	if name, ok := zmmNames[opcode]; ok && slices.ContainsFunc(operands, IsZMM) {
		return name
	}
	return cmp.Or(vexNames[opcode], "V"+opcode)
}

// pattern is 16 bytes that a constant repeats.
type pattern [2]uint64

func pixelPattern(pixel uint32) pattern {
	return pattern{uint64(pixel) * (1<<32 + 1), uint64(pixel) * (1<<32 + 1)}
}

// constant returns memory that holds word in every lane.
func (e *emitter) constant(word uint16) Mem { return e.repeated(pixelPattern(uint32(word) * 0x10001)) }

// repeated returns a vector's worth of p. The linker aligns it
// to its size, up to 32, as SSE2's memory operands need.
func (e *emitter) repeated(p pattern) Mem {
	name := fmt.Sprintf("pattern%08x", uint32(p[0]))
	if !e.constants[p] {
		e.constants[p] = true
		e.StaticGlobal(name)
		e.DataAttributes(attr.RODATA | attr.NOPTR)
		for at := 0; at < e.bytes; at += 8 {
			e.AddDatum(at, U64(p[at/8%2]))
		}
	}
	return NewDataAddr(NewStaticSymbol(name), 0)
}

// opPixel returns the low four bytes of the op argument in every 32-bit pixel.
func (e *emitter) opPixel() reg.VecVirtual {
	v := e.vector(e.bytes)
	e.unary("MOVQ", e.argument("op"), v.AsX())
	if e.vex() {
		e.VPBROADCASTD(v.AsX(), v)
	} else {
		e.PSHUFD(U8(0), v, v)
	}
	return v
}

// parameter returns a field of the op argument, shifted left, in every lane.
func (e *emitter) parameter(field, shiftLeft int) *term {
	r, v := e.load("op"), e.vector(e.bytes)
	if field > 0 {
		e.SHRQ(U8(field), r)
	}
	if field != opColor {
		e.MOVBLZX(r.As8(), r.As32())
	}
	if shiftLeft > 0 {
		e.SHLL(U8(shiftLeft), r.As32())
	}
	e.unary("MOVQ", r, v.AsX())
	if e.vex() {
		e.VPBROADCASTW(v.AsX(), v)
	} else {
		e.PSHUFLW(U8(0), v, v)
		e.PUNPCKLQDQ(v, v)
	}
	return invariant(v)
}
