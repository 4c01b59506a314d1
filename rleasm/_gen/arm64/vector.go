//nolint:revive // ARM's manual describes the methods that have an instruction's name
package arm64

import (
	"encoding/binary"
	"fmt"
	"slices"
)

// Go's assembler lacks most of these instructions, so all are encoded here, and
// have ARM's names. A result has the lanes of the receiver unless it says otherwise.

// The sizes of a lane, as instructions number them.
const (
	bytes = iota
	halfwords
	words
	doublewords
)

// Vector is a NEON register, seen as lanes of one size.
type Vector struct {
	*value
	size int
	half bool // only the low 64 bits matter, and an A53 can do two such operations at once
}

// Lanes returns v as lanes of 8, 16, 32 or 64 bits.
func (v Vector) Lanes(bits int) Vector {
	v.size = slices.Index([]int{8, 16, 32, 64}, bits)
	return v
}

// Bytes and Halfwords are Lanes for the usual sizes.
func (v Vector) Bytes() Vector     { return v.Lanes(8) }
func (v Vector) Halfwords() Vector { return v.Lanes(16) }

// Whole returns v as 128 bits, though fewer were loaded.
func (v Vector) Whole() Vector { return Vector{v.value, v.size, false} }

func arrangement(size int, half bool) string {
	if half {
		return []string{"8b", "4h", "2s"}[size]
	}
	return []string{"16b", "8h", "4s", "2d"}[size]
}

// pure emits an instruction unless its result is known: in the first block, if its inputs are from there.
func (f *Function) pure(i instruction) *value {
	b := f.blocks[0]
	if slices.ContainsFunc(i.in, func(v *value) bool { return v.bank == vectors && !v.invariant }) {
		b = f.last()
	}
	key := fmt.Sprintf("%p %s %v", b, i.text, i.in)
	if f.known[key] == nil {
		i.out, i.unit, i.latency = &value{f, vectors, b == f.blocks[0]}, neon, neonLatency
		b.code, f.known[key] = append(b.code, &i), i.out
	}
	return f.known[key]
}

// Table returns a constant.
func (f *Function) Table(b [16]byte) Vector {
	text := fmt.Sprintf("VMOVQ $0x%016x, $0x%016x, V{0}", binary.LittleEndian.Uint64(b[:]), binary.LittleEndian.Uint64(b[8:]))
	return Vector{f.pure(instruction{text: text}), bytes, false}
}

// Repeat returns a constant with the same 32 bits throughout, as halfwords.
func (f *Function) Repeat(word uint32) Vector {
	key := fmt.Sprint(word)
	if f.known[key] == nil {
		number := &instruction{text: fmt.Sprintf("MOVW $0x%08x, R{0}", word), out: f.value(general), latency: integerLatency}
		f.blocks[0].code = append(f.blocks[0].code, number)
		f.known[key] = Scalar{number.out}.Dup(32).value
	}
	return Vector{f.known[key], halfwords, false}
}

// Dup puts the low bits of s, which the first block made, in every lane.
func (s Scalar) Dup(bits int) Vector {
	text := fmt.Sprintf("VDUP R{1}, V{0}.%s", map[int]string{8: "B16", 16: "H8", 32: "S4"}[bits])
	return Vector{value: s.f.pure(instruction{text: text, in: []*value{s.value}})}.Lanes(bits)
}

func copyOf(v *value) *instruction {
	return &instruction{text: "VMOV V{1}.B16, V{0}.B16", out: v.f.value(vectors), in: []*value{v}, unit: neon, latency: neonLatency}
}

// encode emits an instruction with some inputs, each after its arrangement. If it is tied, the first is not written out.
func encode(name string, word uint32, tied, half bool, arrangements []string, suffix string, in ...Vector) *value {
	i := instruction{text: name + " v{0}." + arrangements[0], word: word, fields: []int{0}, tied: tied}
	if !half {
		i.word |= 1 << 30
	}
	if tied {
		i.in, i.fields, in = []*value{in[0].value}, []int{0, 0}, in[1:]
	}
	for n, v := range in {
		i.in, i.fields = append(i.in, v.value), append(i.fields, []int{5, 16}[n])
		operand := fmt.Sprintf("v{%d}.%s", len(i.in), arrangements[min(n+1, len(arrangements)-1)])
		if name == "tbl" && n == 0 {
			operand = "{" + operand + "}"
		}
		i.text += ", " + operand
	}
	i.text += suffix
	return in[0].f.pure(i)
}

func anyHalf(in []Vector) bool { return slices.ContainsFunc(in, func(v Vector) bool { return v.half }) }

// same is for instructions whose operands are all alike. One with three inputs is tied.
func same(name string, word uint32, in ...Vector) Vector {
	size, half := in[0].size, anyHalf(in)
	return Vector{encode(name, word|uint32(size)<<22, len(in) == 3, half, []string{arrangement(size, half)}, "", in...), size, half}
}

func bitwise(name string, word uint32, v Vector, others ...Vector) Vector {
	return same(name, word, append([]Vector{v.Bytes()}, others...)...).Lanes(8 << v.size)
}

func (v Vector) Add(w Vector) Vector      { return same("add", 0x0e208400, v, w) }
func (v Vector) Sub(w Vector) Vector      { return same("sub", 0x2e208400, v, w) }
func (v Vector) Mul(w Vector) Vector      { return same("mul", 0x0e209c00, v, w) }
func (v Vector) Mla(a, b Vector) Vector   { return same("mla", 0x0e209400, v, a, b) }
func (v Vector) Sqdmulh(w Vector) Vector  { return same("sqdmulh", 0x0e20b400, v, w) }
func (v Vector) Sqrdmulh(w Vector) Vector { return same("sqrdmulh", 0x2e20b400, v, w) }
func (v Vector) Uqadd(w Vector) Vector    { return same("uqadd", 0x2e200c00, v, w) }
func (v Vector) Uqsub(w Vector) Vector    { return same("uqsub", 0x2e202c00, v, w) }
func (v Vector) Umin(w Vector) Vector     { return same("umin", 0x2e206c00, v, w) }
func (v Vector) Uhsub(w Vector) Vector    { return same("uhsub", 0x2e202400, v, w) }
func (v Vector) Cmeq(w Vector) Vector     { return same("cmeq", 0x2e208c00, v, w) }
func (v Vector) Uzp1(w Vector) Vector     { return same("uzp1", 0x0e001800, v, w) }
func (v Vector) Uzp2(w Vector) Vector     { return same("uzp2", 0x0e005800, v, w) }
func (v Vector) Trn1(w Vector) Vector     { return same("trn1", 0x0e002800, v, w) }
func (v Vector) Trn2(w Vector) Vector     { return same("trn2", 0x0e006800, v, w) }
func (v Vector) Zip1(w Vector) Vector     { return same("zip1", 0x0e003800, v, w) }
func (v Vector) Zip2(w Vector) Vector     { return same("zip2", 0x0e007800, v, w) }

func (v Vector) And(w Vector) Vector       { return bitwise("and", 0x0e201c00, v, w) }
func (v Vector) Orr(w Vector) Vector       { return bitwise("orr", 0x0ea01c00, v, w) }
func (v Vector) Eor(w Vector) Vector       { return bitwise("eor", 0x2e201c00, v, w) }
func (v Vector) Bit(w, mask Vector) Vector { return bitwise("bit", 0x2ea01c00, v, w, mask) }
func (v Vector) Mvn() Vector               { return bitwise("mvn", 0x2e205800, v) }

// Tbl picks bytes of v, or 0 for an index past 15.
func (v Vector) Tbl(indices Vector) Vector {
	return Vector{encode("tbl", 0x0e000000, false, false, []string{"16b"}, "", v, indices), bytes, false}
}

// shift takes a count that is negative to the right. One with two inputs is tied.
func shift(name string, word uint32, count int, in ...Vector) Vector {
	size, half := in[0].size, anyHalf(in)
	word |= uint32(8<<size|count&(8<<size-1)) << 16
	return Vector{encode(name, word, len(in) == 2, half, []string{arrangement(size, half)}, fmt.Sprint(", #", max(count, -count)), in...), size, half}
}

func (v Vector) Shl(n int) Vector            { return shift("shl", 0x0f005400, n, v) }
func (v Vector) Uqshl(n int) Vector          { return shift("uqshl", 0x2f007400, n, v) }
func (v Vector) Ushr(n int) Vector           { return shift("ushr", 0x2f000400, -n, v) }
func (v Vector) Sshr(n int) Vector           { return shift("sshr", 0x0f000400, -n, v) }
func (v Vector) Urshr(n int) Vector          { return shift("urshr", 0x2f002400, -n, v) }
func (v Vector) Sli(w Vector, n int) Vector  { return shift("sli", 0x2f005400, n, v, w) }
func (v Vector) Sri(w Vector, n int) Vector  { return shift("sri", 0x2f004400, -n, v, w) }
func (v Vector) Usra(w Vector, n int) Vector { return shift("usra", 0x2f001400, -n, v, w) }
func (v Vector) Ssra(w Vector, n int) Vector { return shift("ssra", 0x0f001400, -n, v, w) }

// Ushll widens the low eight bytes of v to halfwords, and shifts them left.
func (v Vector) Ushll(n int) Vector {
	return Vector{encode("ushll", 0x2f08a400|uint32(n)<<16, false, true, []string{"8h", "8b"}, fmt.Sprint(", #", n), v), halfwords, false}
}

// Long is the 16 bytes of a vector, widened to halfwords.
type Long [2]Vector

// long multiplies bytes. Unless sum is nil, the instruction is tied to it.
func long(name string, word uint32, sum *Long, a, b Vector) (result Long) {
	for i, suffix := range []string{"", "2"} {
		in := []Vector{a, b}
		if sum != nil {
			in = []Vector{sum[i], a, b}
		}
		result[i] = Vector{encode(name+suffix, word, sum != nil, i == 0, []string{"8h", arrangement(bytes, i == 0)}, "", in...), halfwords, false}
	}
	return result
}

func (v Vector) Umull(w Vector) Long  { return long("umull", 0x2e20c000, nil, v, w) }
func (l Long) Umlal(a, b Vector) Long { return long("umlal", 0x2e208000, &l, a, b) }
func (l Long) Umlsl(a, b Vector) Long { return long("umlsl", 0x2e20a000, &l, a, b) }

// narrow makes bytes of the inputs for each half.
func narrow(name string, word uint32, suffix string, low, high []Vector) Vector {
	v := Vector{value: encode(name, word, false, true, []string{"8b", "8h"}, suffix, low...)}
	return Vector{value: encode(name+"2", word, true, false, []string{"16b", "8h"}, suffix, append([]Vector{v}, high...)...)}
}

func (l Long) Raddhn(m Long) Vector {
	return narrow("raddhn", 0x2e204000, "", []Vector{l[0], m[0]}, []Vector{l[1], m[1]})
}

func (l Long) Uqshrn(n int) Vector {
	return narrow("uqshrn", 0x2f009400|uint32(16-n)<<16, fmt.Sprint(", #", n), l[:1], l[1:])
}
