package main

import (
	"fmt"
	"strings"
)

// goSpans writes the go kernel's span loops. They are generated because Go
// inlines neither a function value nor a method of a type parameter, and the
// arithmetic of swar.go is only fast when it is inlined.
func goSpans() *goFile {
	f := newGoFile("")
	f.line("var goSpans = [modeCount][streamCount]spanLoop{")
	for _, m := range modes {
		f.line("%s: {%s, %s},", m.name, variant{m, false}.function("go"), variant{m, true}.function("go"))
	}
	f.line("}")
	for _, m := range modes {
		goLoop{f, variant{m, false}}.write()
		goLoop{f, variant{m, true}}.write()
	}
	return f
}

type goLoop struct {
	*goFile
	variant
}

func (g goLoop) write() {
	g.line("\nfunc %s%s {", g.function("go"), spanParams)
	if g.tinted {
		g.line("red, green, blue := opField(op, opRed), opField(op, opGreen), opField(op, opBlue)")
	}
	if g.usesAlpha() {
		g.line("alpha := opField(op, opAlpha)")
	}
	if !g.readsSource() {
		g.line("colors := opColors(op)")
	}
	for class, piece := range pieces {
		g.line("for at, end := from.of(%d)*spanBytes, to.of(%[1]d)*spanBytes; at < end; at += spanBytes {", class)
		g.line("sp := (*span)(unsafe.Add(spans, at))")
		g.line("dp := unsafe.Add(dst, origin+int(sp.y)*stride+2*int(sp.x))")
		if g.readsSource() {
			g.line("wp := unsafe.Add(words, 2*sp.source())")
		}
		if g.soft {
			g.line("cp := unsafe.Add(cover, sp.source())")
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

func (g goLoop) move(piece int) {
	if piece == 1 {
		g.line("store16(dp, 0, load16(wp, 0))")
		return
	}
	g.line("tail := 2*int(sp.n) - %d", 2*piece)
	for _, at := range []string{"0", "tail"} {
		if piece <= 4 {
			g.line("store%d(dp, %s, load%[1]d(wp, %[2]s))", 16*piece, at)
			continue
		}
		g.line("move128(dp, wp, %s)", at)
		if piece == 16 {
			g.line("move128(dp, wp, %s+16)", at)
		}
	}
}

// blendSpan works out the pixels at the tail before it stores any at the head,
// which may overlap them.
func (g goLoop) blendSpan(piece int) {
	switch piece {
	case 1:
		g.blend("v", 1, "0")
		g.line("store16(dp, 0, v)")
	case 2:
		g.line("tail := int(sp.n) - 2")
		g.blend("v", 2, "0", "tail")
		g.line("store32(dp, 0, v)\nstore32(dp, 2*tail, v>>32)")
	default:
		g.line("tail := int(sp.n) - 4")
		g.blend("last", 4, "tail")
		if piece == 4 {
			g.blend("v", 4, "0")
			g.line("store64(dp, 0, v)")
		} else {
			g.line("for x := 0; x < tail; x += 4 {")
			g.blend("v", 4, "x")
			g.line("store64(dp, 2*x, v)\n}")
		}
		g.line("store64(dp, 2*tail, last)")
	}
}

// blend declares result as the new value of the pieces that start at the given pixels.
func (g goLoop) blend(result string, piece int, starts ...string) {
	load := func(pointer string, bytesEach int) string {
		var terms []string
		for i, start := range starts {
			if bytesEach == 2 && start != "0" {
				start = "2*" + start
			}
			term := fmt.Sprintf("load%d(%s, %s)", 8*piece*bytesEach, pointer, start)
			if i > 0 {
				term += fmt.Sprintf("<<%d", 8*piece*bytesEach)
			}
			terms = append(terms, term)
		}
		return strings.Join(terms, " | ")
	}
	s, d, c := result, result+"Under", result+"Cover"
	if g.readsSource() {
		g.line("%s := %s", s, load("wp", 2))
	} else {
		g.line("%s := colors", s)
	}
	if g.readsDest() {
		g.line("%s := %s", d, load("dp", 2))
	}
	if g.tinted {
		g.line("%s = clamp5(reds(%[1]s)*red)<<11 | clamp6(greens(%[1]s)*green)<<5 | clamp5(blues(%[1]s)*blue)", s)
	}
	single := piece == 1
	switch g.combine {
	case "Half":
		g.line("%s = average(%[1]s, %s)", s, d)
	case "Alpha", "Silhouette":
		g.line("%s = lerp(%[1]s, %s, alpha)", s, d)
	case "Add":
		g.line("%s = addClamped(%[1]s, %s)", s, d)
	case "Subtract":
		g.line("%s = ^addClamped(%[1]s, ^%s)", s, d)
	case "Multiply":
		lanes := "multiplyPixel(%[1]s, %[2]s)"
		for shift := 16; shift < 64 && !single; shift += 16 {
			lanes += fmt.Sprintf(" | multiplyPixel(%%[1]s>>%d, %%[2]s>>%[1]d)<<%[1]d", shift)
		}
		g.line("%[1]s = "+lanes, s, d)
	}
	if g.soft {
		g.line("%s := %s", c, load("cp", 1))
		pairs := "gather(lerpPair(spread(%[1]s), spread(%[2]s), %[3]s))"
		if !single {
			pairs += " | gather(lerpPair(spread(%[1]s>>16), spread(%[2]s>>16), %[3]s>>8))<<16"
		}
		g.line("%[1]s = "+pairs, s, d, c)
	}
}
