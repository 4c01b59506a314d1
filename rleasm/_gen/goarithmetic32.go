package main

import "fmt"

// What the blends share in Go, on one or two 32-bit pixels in the uint64s s and d.

// onePixelAtATime reports whether each pixel has a multiplier of its own. Its
// four channels are then spread over a word, and multiplied together.
func (g goLoop) onePixelAtATime() bool { return g.wide && g.soft && !g.saturates }

func (g goLoop) parameters32() {
	if g.tinted {
		g.line("tint0, tint1, tint2, tint3 := op&0xff, op>>8&0xff, op>>16&0xff, op>>24&0xff")
	}
	if g.usesAlpha {
		g.line("alpha := op >> opFullAlpha & 0xff")
	}
	if g.usesAlpha || g.onePixelAtATime() {
		g.line("evenBytes, halfLevels := held.evenBytes, held.halfLevels")
	}
	if g.flat {
		g.line("colors := op&0xffffffff | op<<32")
	}
}

// goSpread gives a lone pixel's bytes a lane each: the first, third, second and alpha.
func goSpread(pixel string) string { return fmt.Sprintf("(%s|%[1]s<<24)&evenBytes", pixel) }

// over255 declares name as each lane of an expression divided by 255, to the nearest.
func (g goLoop) over255(name, lanes string) {
	g.line("%s := %s + halfLevels", name, lanes)
	g.line("%s = (%[1]s + %[1]s>>8&evenBytes) >> 8 & evenBytes", name)
}

// swapOnBigEndian turns words as they were loaded into little-endian pixels, or back.
func (g goLoop) swapOnBigEndian(name string) {
	g.line("if laneFlip != 0 {\n%s = swapPixels(%[1]s)\n}", name)
}

func (g goLoop) combine32() {
	if g.readsSource() {
		g.swapOnBigEndian("s")
	}
	if g.readsDest() {
		g.swapOnBigEndian("d")
	}
	if g.tinted {
		g.tint32()
	}
	g.go32(g)
	g.swapOnBigEndian("s")
}

func (g goLoop) tint32() {
	g.line("const first, third = 0x000000ff_000000ff, 0x00ff0000_00ff0000")
	g.line("low, high := (s&first*tint0|s&third*tint2)>>7&(0x01ff*each), (s>>8&first*tint1|s>>8&third*tint3)>>7&(0x01ff*each)")
	// Most tints only darken, and so cannot take a colour above its alpha.
	g.line("if max(tint0, tint1, tint2) > tint3 {")
	g.line("limit := high & third\nlimit |= limit >> 16")
	for _, half := range []string{"low", "high"} {
		g.line("{\nover := %s | 0x8000*each - limit", half)
		g.line("%s -= over & (over >> 15 & each * 0x7fff)\n}", half)
	}
	g.line("}\ns = low | high<<8")
}

// addBytes adds each byte of d to that of s, stopping at 255.
func (g goLoop) addBytes() {
	g.line("const top = 0x8080 * each")
	g.line("sum, either := d&^top+s&^top, (d|s)&top")
	g.line("carry := (d&s | sum) & either")
	g.line("s = sum | either | (carry - carry>>7)")
}

// onePixel divides the four lanes of an expression by 255, and ends an assignment with their pixel.
func (g goLoop) onePixel(assignment, lanes string) {
	g.over255("lanes", lanes)
	g.line("%s lanes | lanes>>24", assignment)
}

// mix32 lays s, or the op's colour, over d by the op's alpha.
func (g goLoop) mix32() {
	if !g.soft {
		g.over255("even", "s&evenBytes*alpha + d&evenBytes*(255-alpha)")
		g.over255("odd", "s>>8&evenBytes*alpha + d>>8&evenBytes*(255-alpha)")
		g.line("s = even | odd<<8")
		return
	}
	g.line("cover := (s>>24*alpha + 128) * 257 >> 16")
	over := goSpread("s") + "*alpha"
	if g.flat {
		g.line("color := colors & 0xffffffff")
		over = goSpread("color") + "*cover"
	}
	g.onePixel("s =", over+" + "+goSpread("d")+"*(255-cover)")
}
