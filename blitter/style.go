package blitter

import (
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

// Mode is how a sprite is combined with what is beneath it. Partly transparent
// pixels take part in proportion. rleasm.Mode gives the exact arithmetic.
type Mode uint8

// The modes. Any other value counts as Copy.
const (
	Copy       Mode = iota
	Half            // the average of the two
	Alpha           // a mix by Style.Alpha
	Add             // lightens, for fire and glows; an Alpha of 0 means unset, and adds in full
	Subtract        // darkens by the sprite
	Multiply        // filters through the sprite
	Silhouette      // Alpha, with Style.Color in place of the sprite's colours
)

// Opaque is the alpha that hides what is beneath; 0 is invisible. On RGB565 an alpha counts in steps of 8.
const Opaque = 255

// Style is a way to draw a sprite. The zero Style copies it.
type Style struct {
	Mode  Mode
	Alpha uint8          // for Alpha, Silhouette and Add: from 0, invisible, to Opaque
	Tint  Tint           // recolours the sprite for Copy, Half, Alpha and Add
	Color framebuf.Color // for Silhouette
}

// Tint scales a sprite's channels. The zero Tint changes nothing.
type Tint struct{ change uint32 }

const neutral = 0x808080

// NewTint returns the tint with the given factors, in 128ths: less darkens, and
// more brightens up to white.
func NewTint(r, g, b uint8) Tint {
	return Tint{(uint32(r) | uint32(g)<<8 | uint32(b)<<16) ^ neutral}
}

func (t Tint) factors() uint32 { return t.change ^ neutral }

var kernelModes = [...]struct{ plain, tinted rleasm.Mode }{
	Copy:       {rleasm.Copy, rleasm.Tint},
	Half:       {rleasm.Half, rleasm.TintAlpha},
	Alpha:      {rleasm.Alpha, rleasm.TintAlpha},
	Add:        {rleasm.Add, rleasm.TintAdd},
	Subtract:   {rleasm.Subtract, rleasm.Subtract},
	Multiply:   {rleasm.Multiply, rleasm.Multiply},
	Silhouette: {rleasm.Silhouette, rleasm.Silhouette},
}

func (s Style) kernelMode() rleasm.Mode {
	if int(s.Mode) >= len(kernelModes) {
		s.Mode = Copy
	}
	if s.Tint.change == 0 && (s.Mode != Add || s.Alpha-1 >= Opaque-1) {
		return kernelModes[s.Mode].plain
	}
	return kernelModes[s.Mode].tinted
}

func (s *Style) op() rleasm.Op {
	if s.Mode == Copy && s.Tint.change == 0 {
		return rleasm.Op{}
	}
	return s.blend()
}

func (s Style) blend() rleasm.Op {
	switch {
	case s.Mode == Half:
		s.Alpha = 128 // a tinted Half runs as Alpha, which rounds the same way
	case s.Mode == Add && s.Alpha == 0:
		s.Alpha = Opaque
	}
	return rleasm.NewOp(s.kernelMode(), s.Alpha, s.Tint.factors(), s.Color)
}
