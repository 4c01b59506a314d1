package main

// The numbers here repeat package rleasm's, whose tests fail if they differ.

// tier is an instruction set.
type tier struct {
	name  string
	bytes int // in its widest vector
}

var tiers = []tier{{"sse2", 16}, {"avx2", 32}, {"avx512", 64}}

func (t tier) vex() bool { return t.bytes > 16 }

func (t tier) masks() bool { return t.bytes == 64 }

// mode is an rleasm.Mode: an optional tint of the source, then a way to combine it.
type mode struct {
	name    string
	tinted  bool
	combine string // the name of the untinted mode
}

var modes = []mode{
	{"Copy", false, "Copy"},
	{"Half", false, "Half"},
	{"Alpha", false, "Alpha"},
	{"Add", false, "Add"},
	{"Subtract", false, "Subtract"},
	{"Multiply", false, "Multiply"},
	{"Silhouette", false, "Silhouette"},
	{"Tint", true, "Copy"},
	{"TintAlpha", true, "Alpha"},
	{"TintAdd", true, "Add"},
}

// variant is a mode on one of the two streams: what one span loop draws.
type variant struct {
	mode
	soft bool
}

func (v variant) function(tier string) string {
	if v.soft {
		return tier + v.name + "Soft"
	}
	return tier + v.name
}

func (v variant) onlyMoves() bool { return v.name == "Copy" && !v.soft }

func (v variant) readsSource() bool { return v.combine != "Silhouette" }

func (v variant) readsDest() bool { return v.combine != "Copy" || v.soft }

func (v variant) usesAlpha() bool { return v.combine == "Alpha" || v.combine == "Silhouette" }

// pieces is, for each size class, the pixels moved from each end of a span.
var pieces = []int{1, 2, 4, 8, 16}

// The fields of a span, of marks and of an Op.
const (
	spanWord  = 0
	spanX     = 2
	spanY     = 3
	spanN     = 4
	spanBytes = 5

	markBits = 12

	opRed   = 0
	opGreen = 8
	opBlue  = 16
	opAlpha = 24
	opColor = 32
)

const (
	spanParams = "(dst unsafe.Pointer, origin, stride int, words, cover, spans unsafe.Pointer, from, to marks, op uint64)"
	cutParams  = "(dst unsafe.Pointer, origin, stride int, words, cover, spans unsafe.Pointer, from, to marks, op uint64, left, right unsafe.Pointer)"
	areaParams = "(dst unsafe.Pointer, dstStride int, src unsafe.Pointer, srcStride, width, rows int, table unsafe.Pointer, op uint64)"
)
