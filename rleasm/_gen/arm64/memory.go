package arm64

import (
	"fmt"
	"math/bits"
)

// Stores keep their order, and no load passes one: so write a block's loads first.

// Address is Base + Index + Offset, where Index may be missing.
type Address struct {
	Base, Index Scalar
	Offset      int
}

// At returns the address that is some bytes past s.
func (s Scalar) At(offset int) Address { return Address{Base: s, Offset: offset} }

// Plus returns the address that is some bytes further on.
func (a Address) Plus(offset int) Address { return Address{a.Base, a.Index, a.Offset + offset} }

// folded returns the same address without an index.
func (a Address) folded() Address {
	if a.Index.value == nil {
		return a
	}
	f := a.Base.f
	key := fmt.Sprintf("%p %p %p", f.last(), a.Base.value, a.Index.value)
	if f.known[key] == nil {
		f.known[key] = a.Base.Plus(a.Index, 0).value
	}
	return Scalar{f.known[key]}.At(a.Offset)
}

var moves = map[int]string{1: "MOVBU", 2: "MOVHU", 4: "MOVWU", 8: "MOVD"}

// Load reads an unsigned number of some bytes, from memory that no store in the block changes first.
func (s Scalar) Load(offset, bytes int) Scalar {
	return s.f.scalar(loadStore, loadLatency, fmt.Sprintf("%s %d(R{1}), R{0}", moves[bytes], offset), s.value)
}

// Store writes all of t at an offset from s.
func (s Scalar) Store(offset int, t Scalar) {
	s.f.emit(instruction{text: fmt.Sprintf("MOVD R{2}, %d(R{1})", offset), out: s.f.memory, in: []*value{s.value, t.value}, unit: loadStore})
}

// Prefetch asks for the cache line at s.
func (s Scalar) Prefetch() {
	s.f.emit(instruction{text: "PRFM (R{1}), PLDL1KEEP", out: s.f.value(state), in: []*value{s.value}, unit: loadStore})
}

// access encodes a store of a vector's low bytes, which is operand number v. The address's registers follow it.
func (a Address) access(opcode string, bytes, v int) (text string, word uint32, in []*value) {
	if a.Offset != 0 {
		a = a.folded()
	}
	size := bits.TrailingZeros(uint(bytes))
	word = uint32(0x3c000000 | size&3<<30 | size>>2<<23)
	operands := fmt.Sprintf("%c{%d}, [x{%d}", "bhsdq"[size], v, v+1)
	switch {
	case a.Index.value != nil:
		return fmt.Sprintf("%sr %s, x{%d}]", opcode, operands, v+2), word | 0x00206800, []*value{a.Base.value, a.Index.value}
	case a.Offset < 0 || a.Offset%bytes != 0:
		opcode, word = opcode+"u", word|uint32(a.Offset&0x1ff<<12)
	default:
		word |= uint32(1<<24 | a.Offset/bytes<<10)
	}
	return fmt.Sprintf("%sr %s, #%d]", opcode, operands, a.Offset), word, []*value{a.Base.value}
}

// Load reads some bytes into the low end of a vector, and clears the rest.
func (a Address) Load(bytes int) Vector {
	f := a.Base.f
	text, word, in := a.access("ld", bytes, 0)
	return Vector{f.emit(instruction{
		text: text, word: word | 1<<22, fields: []int{0, 5, 16}[:1+len(in)],
		out: f.value(vectors), in: append(in, f.memory), unit: loadStore, latency: loadLatency,
	}), halfwords, bytes < 16}
}

// Store writes one lane of v, taking it to have lanes of some bytes.
func (a Address) Store(v Vector, bytes, lane int) {
	i := instruction{out: v.f.memory, unit: loadStore}
	if lane == 0 {
		i.text, i.word, i.in = a.access("st", bytes, 1)
		i.fields = []int{0, 0, 5, 16}[:2+len(i.in)]
	} else {
		if a = a.folded(); a.Offset != 0 {
			a.Base = a.Base.Offset(a.Offset)
		}
		i.text, i.in = fmt.Sprintf("VST1 V{1}.%c[%d], (R{2})", "BHSD"[bits.TrailingZeros(uint(bytes))], lane), []*value{a.Base.value}
	}
	i.in = append([]*value{v.value}, i.in...)
	v.f.emit(i)
}
