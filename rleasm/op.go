package rleasm

import "github.com/sapper-engine/sapper/framebuf"

// Mode is how a sprite's pixel s is combined with the pixel d beneath it.
//
// The formulas beside the modes are for each channel of RGB565, with alpha in
// 32nds; shifts round down. A soft pixel with cover c then gives d + (result-d)*c>>5.
// docs/sprites.md has those for 32 bits, where pixels are premultiplied.
type Mode uint8

// The modes. Those from Silhouette on take a colour or a tint from the Op, and
// the code tells them by their number, so add any other before it. tint(s) is s*factor>>7, at most the channel's maximum.
const (
	Copy       Mode = iota // s
	Half                   // (s+d)>>1
	Alpha                  // d + (s-d)*alpha>>5
	Add                    // s+d, at most the maximum
	Subtract               // d-s, at least 0
	Multiply               // d*(s+1)>>bits
	Silhouette             // Alpha, with one colour in place of s
	Tint                   // tint(s)
	TintAlpha              // Alpha of tint(s)
	TintAdd                // Add of tint(s), with each factor first scaled by alpha
	modeCount
)

func (m Mode) orCopy() Mode {
	if m >= modeCount {
		return Copy
	}
	return m
}

// Op is a Mode and its parameters, packed to travel in one register. The zero Op is Copy.
type Op struct{ bits uint64 }

// Where the fields of an Op lie. The generator has the same numbers.
const (
	opRed       = 0
	opGreen     = 8
	opBlue      = 16
	opAlpha     = 24 // in 32nds
	opColor     = 32
	opFullAlpha = 48
	opMode      = 56
)

// neutral is the tint factor that changes nothing.
const neutral = 128

// NewOp returns an Op; a mode ignores the parameters that its formula lacks.
// An unknown mode counts as Copy, and alpha runs from 0 to 255. tint holds
// the factors as 0xBBGGRR, with 0x80 for no change.
func NewOp(mode Mode, alpha uint8, tint uint32, c framebuf.Color) Op {
	if mode == Half {
		alpha = 128 // 32-bit pixels have no loop of their own for it
	}
	if mode == TintAdd && alpha < 255 {
		tint = scaled(uint8(tint), alpha) | scaled(uint8(tint>>8), alpha)<<8 | scaled(uint8(tint>>16), alpha)<<16
	}
	return Op{uint64(mode.orCopy())<<opMode | uint64(alpha)<<opFullAlpha | uint64(c)<<opColor |
		uint64(thirtySeconds(alpha))<<opAlpha | uint64(tint&0xffffff)}
}

func scaled(factor, alpha uint8) uint32 { return (uint32(factor)*uint32(alpha) + 127) / 255 }

// thirtySeconds returns an alpha in the steps that RGB565 has.
func thirtySeconds(alpha uint8) uint8 { return uint8((uint(alpha) + 1) >> 3) }

func (op Op) mode() Mode { return Mode(op.bits >> opMode) }

// in returns op as a format's loops take it. For 32-bit pixels, its low four
// bytes are the tint's factors or the silhouette's colour, in a pixel's order.
func (op Op) in(format framebuf.Format) Op {
	if format == framebuf.RGB565 || op.mode() < Silhouette {
		return op
	}
	return op.widened(format)
}

func (op Op) widened(format framebuf.Format) Op {
	r, g, b, a := uint8(op.bits>>opRed), uint8(op.bits>>opGreen), uint8(op.bits>>opBlue), uint32(neutral)
	switch op.mode() {
	case Silhouette:
		r, g, b = framebuf.Color(op.bits >> opColor).RGB()
		a = 255
	case TintAdd:
		a = scaled(neutral, uint8(op.bits>>opFullAlpha))
	}
	if format == framebuf.XRGB8888 {
		r, b = b, r
	}
	return Op{op.bits>>32<<32 | uint64(a)<<24 | uint64(b)<<16 | uint64(g)<<8 | uint64(r)}
}
