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
	f.line("\nvar goSpans = spanTable%s", eachVariant(func(v variant) string {
		goLoop{f, v}.write()
		return v.function("go")
	}))
	return f
}

type goLoop struct {
	*goFile
	variant
}

func (g goLoop) write() {
	g.line("\nfunc %s%s {", g.function("go"), strings.Replace(spanParams, "ahead", "_", 1))
	if g.wide {
		g.parameters32()
	} else {
		g.parameters()
	}
	// An array stays in memory, which leaves two more registers for the loops.
	g.line("bounds := [2]marks{from, to}")
	for class := g.firstClass(); class < len(pieces); class++ {
		piece := pieces[class]
		bound := func(i int) string {
			return fmt.Sprintf("unsafe.Add(spans, int(bounds[%d]>>%d&markMask)*spanBytes)", i, class*markBits)
		}
		g.line("for next, end := %s, %s; next != end; next = unsafe.Add(next, spanBytes) {", bound(0), bound(1))
		g.line("sp := (*span)(next)")
		g.line("dp := unsafe.Add(dst, origin+int(sp.y)*stride+2*int(sp.x))")
		const word = "int(uint16(sp.word[0])|uint16(sp.word[1])<<8)"
		if g.readsSource() {
			g.line("wp := unsafe.Add(words, 2*%s)", word)
		}
		if g.covered() {
			g.line("cp := unsafe.Add(cover, %s)", word)
		}
		if piece > 1 {
			g.line("n := int(sp.n)")
		}
		if g.onlyMoves() {
			g.move(piece)
		} else {
			g.blendSpan(piece)
		}
		g.line("}")
	}
	g.line("}")
}

// wordsAt is the unsigned integer, of any alignment, that holds count words from x on.
func wordsAt(pointer, x string, count int) string {
	if x != "0" {
		pointer = fmt.Sprintf("unsafe.Add(%s, 2*(%s))", pointer, x)
	}
	if count > 4 {
		return fmt.Sprintf("*(*[%d]uint16)(%s)", count, pointer)
	}
	return fmt.Sprintf("*(*uint%d)(%s)", 16*count, pointer)
}

func (g goLoop) move(piece int) {
	starts := []string{"0", fmt.Sprint("n-", piece)}
	switch piece {
	case 1:
		starts = starts[:1]
	case 16: // a wider assignment would call memmove
		starts, piece = []string{"0", "8", "n-16", "n-8"}, 8
	}
	for _, x := range starts {
		g.line("%s = %s", wordsAt("dp", x, piece), wordsAt("wp", x, piece))
	}
}

// blendSpan works out the pixels at the tail before it stores any at the head,
// which may overlap them.
func (g goLoop) blendSpan(piece int) {
	store := func(x string, count int, value string) {
		g.line("%s = uint%d(%s)", wordsAt("dp", x, count), 16*count, value)
	}
	if piece == 1 {
		g.blend("v", 1, "0")
		store("0", 1, "v")
		return
	}
	step := min(piece, 4)
	if g.soft && g.name == "Copy" || g.wide && g.onePixelAtATime() {
		step = 2 // for RGB565, fading is all there is to do, and it goes by pairs
	} else if piece == 2 {
		g.blend("v", 2, "0", "n-2")
		store("0", 2, "v")
		store("n-2", 2, "v>>32")
		return
	}
	tail := fmt.Sprint("n-", step)
	g.blend("last", step, tail)
	if piece == step {
		g.blend("v", step, "0")
		store("0", step, "v")
	} else {
		g.line("for x := 0; x < %s; x += %d {", tail, step)
		g.blend("v", step, "x")
		store("x", step, "v")
		g.line("}")
	}
	store(tail, step, "last")
}

// blend declares result as the new value of count words from each of the starts.
func (g goLoop) blend(result string, count int, starts ...string) {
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
				covers = append(covers, fmt.Sprintf("uint64(*(*uint8)(unsafe.Add(cp, %s+(%s))))", start, lane))
			}
		}
		g.fadeLanes(covers)
	}
	g.line("%s = s\n}", result)
}
