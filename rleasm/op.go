package rleasm

import "github.com/sapper-engine/sapper/framebuf"

// Mode is how a sprite's pixel s is combined with the pixel d beneath it. The
// formulas apply to each channel, of 5 or 6 bits, and shifts round down. A soft
// pixel with cover c then gives d + (result-d)*c>>5.
type Mode uint8

// The modes. tint(s) is s*factor>>7, at most the channel's maximum.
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
	TintAdd                // Add of tint(s)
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
	opRed   = 0
	opGreen = 8
	opBlue  = 16
	opAlpha = 24
	opColor = 32
	opMode  = 56
)

// NewOp returns an Op; a mode ignores the parameters that its formula lacks.
// An unknown mode counts as Copy, and alpha runs from 0 to 255. tint holds
// the factors as 0xBBGGRR, with 0x80 for no change.
func NewOp(mode Mode, alpha uint8, tint uint32, c framebuf.Color) Op {
	return Op{uint64(mode.orCopy())<<opMode | uint64(c)<<opColor | uint64(thirtySeconds(alpha))<<opAlpha | uint64(tint&0xffffff)}
}

// thirtySeconds returns an alpha in the steps that RGB565 has.
func thirtySeconds(alpha uint8) uint8 { return uint8((uint(alpha) + 1) >> 3) }

func (op Op) mode() Mode { return Mode(op.bits >> opMode) }
