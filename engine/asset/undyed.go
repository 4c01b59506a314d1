package asset

import (
	"encoding/binary"
	"fmt"
	"image"
	"math/bits"
	"slices"
)

const maxUndyed = 256

// Undyed lists the colours of a sheet that take no dye, each as 0xRRGGBB.
type Undyed []uint32

// Factors scale red, green and blue, in 128ths.
type Factors [3]uint8

// dye takes and returns RGBA with red in the low byte. A listed colour is spared at any opacity.
func (u Undyed) dye(colour uint32, by Factors) uint32 {
	if slices.Contains(u, bits.ReverseBytes32(colour)>>8) {
		return colour
	}
	dyed := colour & 0xff000000
	for i, factor := range by {
		dyed |= min((colour>>(8*i)&0xff)*uint32(factor)>>7, 255) << (8 * i)
	}
	return dyed
}

// Dye changes every pixel of img whose colour is not listed.
func (u Undyed) Dye(img *image.NRGBA, by Factors) {
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for p := rowOf(img, y); len(p) >= 4; p = p[4:] {
			binary.LittleEndian.PutUint32(p, u.dye(binary.LittleEndian.Uint32(p), by))
		}
	}
}

// PaintDyed is Paint and then Dye, for a blank dst. If the sheet has a palette, only that is dyed, which is quicker.
func (f Frames) PaintDyed(dst *image.NRGBA, frame int, u Undyed, by Factors) {
	var room [maxPalette]uint32
	dyed := store{palette: room[:len(f.store.palette)], bits: f.store.bits}
	for i, colour := range f.store.palette {
		dyed.palette[i] = u.dye(colour, by)
	}
	f.paintWith(&dyed, dst, frame)
	if len(dyed.palette) == 0 {
		u.Dye(dst, by)
	}
}

func (r *sheetReader) readUndyed() error {
	if len(r.file.Undyed) > maxUndyed {
		return r.doc.Errorf("undyed", "undyed has %d colours, which is over the limit of %d", len(r.file.Undyed), maxUndyed)
	}
	for i, written := range r.file.Undyed {
		c, isColour := ParseColour(Fold(written))
		if !isColour {
			return r.doc.Errorf(fmt.Sprint("undyed.", i), "undyed has %q; write a colour as #rrggbb", written)
		}
		r.Undyed = append(r.Undyed, uint32(c.R)<<16|uint32(c.G)<<8|uint32(c.B))
	}
	return nil
}

// appendKey appends the list as a key of a sheet's file, unless it is empty.
func (u Undyed) appendKey(text []byte) []byte {
	if len(u) == 0 {
		return text
	}
	text = append(text, "undyed = ["...)
	for _, colour := range u {
		text = fmt.Appendf(text, `"#%06x",`, colour)
	}
	return append(text, "]\n"...)
}
