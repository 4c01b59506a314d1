package main

import "fmt"

// What the blends share in Go, on up to four pixels in the uint64s s and
// d. Each leaves its result in s. The constants are in rleasm's swar.go.

func (g goLoop) parameters() {
	if g.tinted {
		g.line("red, green, blue := op>>opRed&0xff, op>>opGreen&0xff, op>>opBlue&0xff")
	}
	if g.usesAlpha {
		g.line("alpha := op >> opAlpha & 0xff")
	}
	if g.soft {
		g.line("twice := held.twice")
	} else if g.usesAlpha {
		g.line("firstChannels, secondChannels := held.firstChannels, held.secondChannels")
	}
	if g.flat {
		g.line("colors := op >> opColor & 0xffff * each")
	}
}

const (
	goAverage = "s&d + (s^d)&^lowBits>>1"
	// Sets every bit of the channels whose top bit is set in over.
	goFillOver = "(over<<1 - (over>>4&(0x0801*each) | over>>5&(0x0020*each)))"
)

func (g goLoop) combineLanes(lanes int) {
	if g.tinted {
		g.line("r, g, b := s>>11&(31*each)*red, s>>5&(63*each)*green, s&(31*each)*blue")
		g.line("s = r<<4&(0xf800*each) | g>>2&(0x07e0*each) | b>>7&(31*each)")
		// Most tints only darken, and so cannot overflow.
		g.line("if op&0x808080 != 0 {")
		g.line("over := r<<3&(0x8000*each) | g>>3&(0x0400*each) | b>>8&(0x0010*each)")
		g.line("s |= %s\n}", goFillOver)
	}
	g.go565(g, lanes)
}

// lerp lets a negative difference borrow from the channel above, and adding d pays it back.
func (g goLoop) lerp(int) {
	g.line("d1, d2 := d&firstChannels, d>>5&secondChannels")
	g.line("s = (d1+(s&firstChannels-d1)*alpha>>5)&firstChannels | (d2+(s>>5&secondChannels-d2)*alpha>>5)&secondChannels<<5")
}

// addLanes finds the channels that overflow from the top bits of the average.
func (g goLoop) addLanes() {
	g.line("over := (%s) & topBits", goAverage)
	g.line("s = (s + d - over<<1) | %s", goFillOver)
}

// fade declares result as the pixel d moved toward s by a cover. Repeating a pixel in
// the top half of 32 bits lets one mask give its channels room to be multiplied together.
func (g goLoop) fade(result, s, d, cover string) {
	g.line("under%s := uint32(%s) * twice & apart", result, d)
	g.line("%s := uint16((under%[1]s + (uint32(%s)*twice&apart-under%[1]s)*uint32(%[3]s)>>5) & apart * twice >> 16)", result, s, cover)
}

// fadeLanes moves each lane of d toward s by its own cover.
func (g goLoop) fadeLanes(covers []string) {
	faded := "0"
	for i, cover := range covers {
		lane := fmt.Sprint("lane", i)
		g.fade(lane, fmt.Sprintf("uint16(s>>%d)", 16*i), fmt.Sprintf("uint16(d>>%d)", 16*i), cover)
		faded += fmt.Sprintf(" | uint64(%s)<<%d", lane, 16*i)
	}
	g.line("s = %s", faded)
}
