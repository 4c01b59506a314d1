package main

import (
	"fmt"
	"strings"
)

// goSpans writes the go kernel's span loops, with their arithmetic spelt out.
// Written by hand they would call helpers, and even an inlined call leaves a
// no-op behind: a fifth of the instructions in loops as short as these.
func goSpans() *goFile {
	f := newGoFile("")
	f.spanTable("go", func(name string, v variant) bool {
		goLoop{f, v}.write(name)
		return true
	})
	return f
}

type goLoop struct {
	*goFile
	variant
}

func (g goLoop) write(name string) {
	g.line("\nfunc %s%s {", name, strings.Replace(spanParams, "ahead", "_", 1))
	if g.wide {
		g.parameters32()
	} else {
		g.parameters()
	}
	// An array or a struct this large stays in memory, which leaves the registers to the pixels.
	g.line("bounds := [2]marks{from, to}")
	in := ""
	if !g.onlyMoves() {
		g.line("in := spanArguments{dst, words, cover, spans, origin, stride}")
		in = "in."
	}
	for class := g.firstClass(); class < len(pieces); class++ {
		piece := pieces[class]
		bound := func(i int) string {
			return fmt.Sprintf("unsafe.Add(%sspans, int(bounds[%d]>>%d&markMask)*spanBytes)", in, i, class*markBits)
		}
		g.line("for next, end := %s, %s; next != end; next = unsafe.Add(next, spanBytes) {", bound(0), bound(1))
		g.line("sp := (*span)(next)")
		g.line("dp := unsafe.Add(%sdst, %[1]sorigin+int(sp.y)*%[1]sstride+2*int(sp.x))", in)
		const word = "int(uint16(sp.word[0])|uint16(sp.word[1])<<8)"
		if g.readsSource() {
			g.line("wp := unsafe.Add(%swords, 2*%s)", in, word)
		}
		if g.covered() {
			g.line("cp := unsafe.Add(in.cover, %s)", word)
		}
		switch {
		case g.onlyMoves():
			g.move(piece)
		case g.covered() && g.replaces && !g.tinted:
			g.fadeSpan(piece)
		default:
			g.blendSpan(piece)
		}
		g.line("}")
	}
	g.line("}")
}

// The loops count bytes, in 8-bit arithmetic. The compiler then cannot see a scale or
// move a constant, which would lead it to work out addresses that an operand can hold.

// wordsAt is the unsigned integer, of any alignment, that holds count words from a byte on.
func wordsAt(pointer, at string, count int) string {
	if at != "0" {
		pointer = fmt.Sprintf("unsafe.Add(%s, %s)", pointer, at)
	}
	if count > 4 {
		return fmt.Sprintf("*(*[%d]uint16)(%s)", count, pointer)
	}
	return fmt.Sprintf("*(*uint%d)(%s)", 16*count, pointer)
}

func (g goLoop) move(piece int) {
	starts := []string{"0"}
	switch piece {
	case 1:
	case 16: // a wider assignment would call memmove
		g.line("tail := int(2*sp.n - 32)")
		starts, piece = []string{"0", "16", "tail", "tail+16"}, 8
	default:
		g.line("tail := int(2*sp.n - %d)", 2*piece)
		starts = append(starts, "tail")
	}
	for _, at := range starts {
		g.line("%s = %s", wordsAt("dp", at, piece), wordsAt("wp", at, piece))
	}
}

// fadeSpan is blendSpan for RGB565's soft copy. Fading is all there is to do, so it goes pixel by pixel.
func (g goLoop) fadeSpan(piece int) {
	fade := func(result, x string) {
		at := "2*(" + x + ")"
		g.fade(result, wordsAt("wp", at, 1), wordsAt("dp", at, 1), fmt.Sprintf("*(*uint8)(unsafe.Add(cp, %s))", x))
	}
	g.line("last := int(sp.n) - 1")
	fade("odd", "last")
	if piece > 1 {
		g.line("for x := 0; x < last; x += 2 {")
		fade("first", "x")
		fade("second", "x+1")
		g.line("%s, %s = first, second\n}", wordsAt("dp", "2*x", 1), wordsAt("dp", "2*x+2", 1))
	}
	g.line("%s = odd", wordsAt("dp", "2*last", 1))
}

// blendSpan works out the pixels at the tail before it stores any at the head,
// which may overlap them.
func (g goLoop) blendSpan(piece int) {
	store := func(x string, count int, value string) {
		g.line("%s = uint%d(%s)", wordsAt("dp", x, count), 16*count, value)
	}
	if piece == 1 {
		g.blendWords("v", 1, "0")
		store("0", 1, "v")
		return
	}
	step := min(piece, 4)
	if g.onePixelAtATime() {
		step = 2
	}
	const tail = "tail"
	if g.line("tail := int(2*sp.n - %d)", 2*step); piece == 2 && !g.onePixelAtATime() {
		g.blendWords("v", 2, "0", tail)
		store("0", 2, "v")
		store(tail, 2, "v>>32")
		return
	}
	g.blendWords("last", step, tail)
	if piece == step {
		g.blendWords("v", step, "0")
		store("0", step, "v")
	} else {
		g.line("for x := 0; x < %s; x += %d {", tail, 2*step)
		g.blendWords("v", step, "x")
		store("x", step, "v")
		g.line("}")
	}
	store(tail, step, "last")
}

// blendWords declares result as the new value of count words from each of the starts.
func (g goLoop) blendWords(result string, count int, starts ...string) {
	load := func(pointer string) string {
		word := fmt.Sprintf("uint64(%s)", wordsAt(pointer, starts[0], count))
		if len(starts) > 1 {
			word += fmt.Sprintf(" | uint64(%s)<<32", wordsAt(pointer, starts[1], count))
		}
		return word
	}
	g.line("var %s uint64\n{", result)
	if g.readsSource() {
		g.line("s := %s", load("wp"))
	} else {
		g.line("s := colors")
	}
	if g.readsDest() {
		g.line("d := %s", load("dp"))
	}
	if g.wide {
		g.combine32()
	} else {
		g.combineLanes(count * len(starts))
	}
	if g.covered() {
		var covers []string
		for _, start := range starts {
			for i := range count {
				lane := fmt.Sprint(i)
				if count > 1 {
					lane = fmt.Sprintf("%d^laneFlip&%d", i, count-1)
				}
				covers = append(covers, fmt.Sprintf("*(*uint8)(unsafe.Add(cp, %s>>1+(%s)))", start, lane))
			}
		}
		g.fadeLanes(covers)
	}
	g.line("%s = s\n}", result)
}
