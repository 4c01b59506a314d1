package main

import (
	. "github.com/mmcloughlin/avo/operand" //nolint:revive // reads as assembly
	"github.com/mmcloughlin/avo/reg"
)

// term is a node in a formula over vectors of 16-bit lanes.
type term struct {
	opcode string // "" for a leaf
	a, b   *term

	register  reg.VecVirtual // a leaf, or a node that has been emitted
	invariant bool           // the register outlives the formula
	constant  *pattern
	count     *uint8 // of a shift

	uses int // that are still to be emitted
}

// value is a register that the formula may overwrite; invariant is one that it may not.
func value(r reg.VecVirtual) *term     { return &term{register: r} }
func invariant(r reg.VecVirtual) *term { return &term{register: r, invariant: true} }
func words(w uint16) *term             { return pixels(uint32(w) * 0x10001) }

func pixels(pixel uint32) *term {
	p := pixelPattern(pixel)
	return &term{constant: &p}
}

func (t *term) op(opcode string, b *term) *term { return &term{opcode: opcode, a: t, b: b} }

func (t *term) and(b *term) *term         { return t.op("PAND", b) }
func (t *term) mask(bits uint16) *term    { return t.and(words(bits)) }
func (t *term) or(b *term) *term          { return t.op("POR", b) }
func (t *term) xor(b *term) *term         { return t.op("PXOR", b) }
func (t *term) plus(b *term) *term        { return t.op("PADDW", b) }
func (t *term) minus(b *term) *term       { return t.op("PSUBW", b) }
func (t *term) times(b *term) *term       { return t.op("PMULLW", b) }
func (t *term) timesHigh(b *term) *term   { return t.op("PMULHUW", b) }
func (t *term) atMost(limit uint16) *term { return t.op("PMINSW", words(limit)) }
func (t *term) left(n uint8) *term        { return t.op("PSLLW", &term{count: &n}) }
func (t *term) right(n uint8) *term       { return t.op("PSRLW", &term{count: &n}) }
func (t *term) rightSigned(n uint8) *term { return t.op("PSRAW", &term{count: &n}) }

func (t *term) countUses() {
	t.uses++
	if t.uses == 1 && t.opcode != "" {
		t.a.countUses()
		t.b.countUses()
	}
}

// evaluate emits formulas on vectors of the given size, and returns their results.
func (e *emitter) evaluate(bytes int, formulas ...*term) []reg.VecVirtual {
	for _, t := range formulas {
		t.countUses()
	}
	var results []reg.VecVirtual
	for _, t := range formulas {
		e.operand(t, bytes)
		results = append(results, t.register)
	}
	return results
}

// hold is evaluate for results that later formulas share.
func (e *emitter) hold(bytes int, formulas ...*term) (results []*term) {
	for _, r := range e.evaluate(bytes, formulas...) {
		results = append(results, invariant(r))
	}
	return results
}

// operand emits t if that is still to do. An instruction writes over its left
// input when nothing else needs it, which saves SSE2 a move.
func (e *emitter) operand(t *term, bytes int) Op {
	switch {
	case t.constant != nil:
		return e.repeated(*t.constant)
	case t.count != nil:
		return U8(*t.count)
	case t.register == nil:
		a, b := e.operand(t.a, bytes), e.operand(t.b, bytes)
		t.a.uses--
		t.b.uses--
		if t.register = t.a.register; t.a.uses > 0 || t.a.invariant {
			t.register = e.vector(bytes)
		}
		e.binary(t.opcode, a, b, narrowed(t.register, bytes))
	}
	return narrowed(t.register, bytes)
}
