package main

// The numbers here repeat package rleasm's, whose tests fail if they differ.

// tier is an instruction set.
type tier struct {
	name  string
	bytes int // in its widest vector
}

var (
	sse2, avx2, avx512 = tier{"sse2", 16}, tier{"avx2", 32}, tier{"avx512", 64}
	tiers              = []tier{sse2, avx2, avx512}
)

func (t tier) vex() bool { return t.bytes > 16 }

func (t tier) masks() bool { return t.bytes == 64 }

// variant is a mode on one of the two streams, in one size of pixel: what one span loop draws.
type variant struct {
	mode
	soft bool
	wide bool // 32 bits, premultiplied
}

// variant returns the blend alone, on opaque RGB565.
func (b *blend) variant() variant { return variant{mode: mode{blend: b}} }

// shared returns the variant whose loop draws v.
func (v variant) shared() variant {
	switch {
	case v.onlyMoves():
		v.wide = false
	case !v.wide:
	case v.as32 != nil:
		v.mode = *v.as32
	case v.softOnly:
		v.soft = true
	}
	return v
}

// spanTable offers to write each variant that has a loop of its own, and then declares a kernel's table of those that it took.
func (f *goFile) spanTable(kernel string, write func(function string, v variant) bool) {
	table, functions := "", map[variant]string{}
	for _, wide := range []bool{false, true} {
		table += "{\n"
		for _, m := range modes {
			table += m.name + ": {"
			for _, soft := range []bool{false, true} {
				v := variant{m, soft, wide}.shared()
				if functions[v] == "" {
					if functions[v] = v.function(kernel); !write(functions[v], v) {
						functions[v] = "nil"
					}
				}
				table += functions[v] + ", "
			}
			table += "},\n"
		}
		table += "},\n"
	}
	f.line("\nvar %sSpans = spanTable{\n%s}", kernel, table)
}

func (v variant) function(tier string) string {
	name := tier + v.name
	if v.soft {
		name += "Soft"
	}
	if v.wide {
		name += "32"
	}
	return name
}

// covered reports whether the variant's pixels have covers beside them.
func (v variant) covered() bool { return v.soft && !v.wide }

// firstClass is the smallest that holds a whole pixel.
func (v variant) firstClass() int {
	if v.wide {
		return 1
	}
	return 0
}

func (v variant) onlyMoves() bool { return v.replaces && !v.tinted && !v.soft }

func (v variant) readsSource() bool { return !v.flat || v.soft && v.wide }

func (v variant) readsDest() bool { return !v.replaces || v.soft }

// pieces is, for each size class, the words moved from each end of a span.
var pieces = []int{1, 2, 4, 8, 16}

// fetchesOf returns how many steps of the lookahead a span of a class takes. The longest outgrow a cache line.
func fetchesOf(class int) int { return 1 + class/(len(pieces)-1) }

// The fields of a span, of marks and of an Op.
const (
	spanWord  = 0
	spanX     = 2
	spanY     = 3
	spanN     = 4
	spanBytes = 5

	markBits = 12

	opRed       = 0
	opGreen     = 8
	opBlue      = 16
	opAlpha     = 24
	opColor     = 32
	opFullAlpha = 48

	aheadNext = 0
	aheadStep = 8
)

const (
	spanParams = "(dst unsafe.Pointer, origin, stride int, words, cover, spans unsafe.Pointer, from, to marks, op uint64, ahead *lookahead)"
	clipParams = "(out, spans unsafe.Pointer, bytes, left, right, top, bottom int, ends marks) marks"
	areaParams = "(dst unsafe.Pointer, dstStride int, src unsafe.Pointer, srcStride, width, rows int, table unsafe.Pointer, op uint64)"
)
