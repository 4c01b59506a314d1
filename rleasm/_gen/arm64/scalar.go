package arm64

import "fmt"

// Scalar is a general register.
type Scalar struct{ *value }

func (f *Function) scalar(u unit, latency int, text string, in ...*value) Scalar {
	return Scalar{f.emit(instruction{text: text, out: f.value(general), in: in, unit: u, latency: latency})}
}

func (s Scalar) op(text string, others ...*value) Scalar {
	return s.f.scalar(integer, integerLatency, text, append([]*value{s.value}, others...)...)
}

// Argument loads one of the function's.
func (f *Function) Argument(name string) Scalar {
	return f.scalar(loadStore, loadLatency, fmt.Sprintf("MOVD %s+%d(FP), R{0}", name, f.offsets[name]))
}

// Number returns a constant.
func (f *Function) Number(n int) Scalar {
	return f.scalar(integer, integerLatency, fmt.Sprintf("MOVD $%d, R{0}", n))
}

// Set makes the instruction just written, which gave result, write to s instead.
func (s Scalar) Set(result Scalar) {
	code := s.f.last().code
	if code[len(code)-1].out != result.value {
		panic("arm64: Set takes the latest result")
	}
	code[len(code)-1].out = s.value
}

// Offset is s + n.
func (s Scalar) Offset(n int) Scalar { return s.op(fmt.Sprintf("ADD $%d, R{1}, R{0}", n)) }

// Plus is s + t<<shift.
func (s Scalar) Plus(t Scalar, shift int) Scalar {
	if shift == 0 { // a shift, even by 0, takes a cycle
		return s.op("ADD R{2}, R{1}, R{0}", t.value)
	}
	return s.op(fmt.Sprintf("ADD R{2}<<%d, R{1}, R{0}", shift), t.value)
}

// PlusHalfword is Plus for the low 16 bits of t.
func (s Scalar) PlusHalfword(t Scalar, shift int) Scalar {
	return s.op(fmt.Sprintf("ADD R{2}.UXTH<<%d, R{1}, R{0}", shift), t.value)
}

// PlusProduct is s + a*b.
func (s Scalar) PlusProduct(a, b Scalar) Scalar {
	return s.f.scalar(multiplier, multiplyLatency, "MADD R{3}, R{1}, R{2}, R{0}", s.value, a.value, b.value)
}

// Field is the count bits of s from the given one up.
func (s Scalar) Field(low, count int) Scalar {
	return s.op(fmt.Sprintf("UBFX $%d, R{1}, $%d, R{0}", low, count))
}

// Compare sets the flags by s - t.
func (s Scalar) Compare(t Scalar) {
	s.f.emit(instruction{text: "CMP R{2}, R{1}", out: s.f.flags, in: []*value{s.value, t.value}, latency: 1})
}

// Min is the less of two unsigned numbers. It changes the flags.
func (s Scalar) Min(t Scalar) Scalar {
	s.Compare(t)
	return s.op("CSEL LO, R{1}, R{2}, R{0}", t.value, s.f.flags)
}

// CountDown takes 1 from s, and sets the flags.
func (s Scalar) CountDown() {
	s.Set(s.Offset(-1))
	s.f.emit(instruction{text: "CMP $0, R{1}", out: s.f.flags, in: []*value{s.value}, latency: 1})
}
