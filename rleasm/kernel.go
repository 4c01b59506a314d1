package rleasm

import (
	"fmt"
	"slices"
	"strings"
	"unsafe"

	"github.com/sapper-engine/sapper/framebuf"
)

// spanLoop draws spans[from.of(c):to.of(c)] for every class c. Word (x, y) of
// the panel is at dst+origin+y*stride+2*x, in bytes. The origin is separate
// because a clipped panel's corner lies outside the surface, where Go allows no pointer.
type spanLoop func(dst unsafe.Pointer, origin, stride int, words, cover, spans unsafe.Pointer, from, to marks, op uint64, ahead *lookahead)

// clipLoop cuts some bytes of spans to a box in their panel, and sorts what is left into classes again.
// Each goes to out at its class's mark in ends. It returns the marks, and may write clipSlack spans past them.
type clipLoop func(out, spans unsafe.Pointer, bytes, left, right, top, bottom int, ends marks) marks

// streamLoop copies rows of an opaque stream, leaving out the first left
// words of each and all after the next width. dst is the first pixel kept.
type streamLoop func(dst unsafe.Pointer, stride int, words, table unsafe.Pointer, rows, left, width int)

// areaLoop works on a rectangle. Strides are in bytes, and width is a positive
// multiple of the tier's lanes, or for TilePass no less than them. What src, table
// and op mean depends on the pass.
type areaLoop func(dst unsafe.Pointer, dstStride int, src unsafe.Pointer, srcStride, width, rows int, table unsafe.Pointer, op uint64)

// spanTable finds a loop by wordShift, mode and stream.
type spanTable [2][modeCount][streamCount]spanLoop

// tier is the loops written for one instruction set. A nil loop is inherited from base.
type tier struct {
	name       string
	base       *tier
	supported  bool
	avoided    bool       // runs here, but the tier below is the better choice
	prefetches bool       // its span loops follow a lookahead
	lanes      int        // pixels that an areaLoop takes at a time: a power of two
	stream     streamLoop // for every opaque copy
	spans      spanTable
	// clip is for any span loop, and clipCopy for the tier's own opaque Copy. They are not inherited.
	clip, clipCopy clipLoop
	areas          [passCount]areaLoop
	// shiftedLight is a LightPass that may start inside a cell. It is not inherited.
	shiftedLight areaLoop
}

var goTier = tier{name: "go", supported: true, lanes: 1, spans: goSpans, areas: goAreas}

// tiers lists every kernel of this build, slowest first.
var tiers = append([]*tier{&goTier}, assemblyTiers...)

// kernelNames includes those that this build lacks, to tell them from typing errors.
var kernelNames = []string{"go", "repmovsw", "sse2", "avx2", "avx512", "neon"}

// Available returns the names of the kernels that this build can run on this CPU.
func Available() []string {
	var names []string
	for _, t := range tiers {
		if t.supported {
			names = append(names, t.name)
		}
	}
	return names
}

// Best returns the name of the kernel to use on this CPU.
func Best() string {
	best := &goTier
	for _, t := range tiers {
		if t.supported && !t.avoided {
			best = t
		}
	}
	return best.name
}

// Kernel is a complete set of pixel loops. It holds scratch space, so each
// goroutine needs its own. Its methods do not allocate, except to grow that space for
// a flipped or enlarged sprite, or for a source that shares memory with its destination.
type Kernel struct {
	tier        *tier
	stream      streamLoop
	streamsFrom uint16 // the least mean run of a sprite that stream copies
	spans       spanTable
	areas       [passCount]*tier
	clipped     [classCount * classRoom]span
	source      []byte // see unshared
	ahead       lookahead
	fetched     byte // keeps the compiler from dropping the loads of fetchGroup
	mirrored    *mirrored
	widened     *widened
}

// NewKernel returns the named kernel, or the best one for "".
func NewKernel(name string) (*Kernel, error) {
	wanted := strings.ToLower(strings.TrimSpace(name))
	if wanted == "" {
		wanted = Best()
	}
	for _, t := range tiers {
		if t.name == wanted && t.supported {
			return assemble(t), nil
		}
	}
	valid := strings.Join(Available(), ", ")
	if slices.Contains(kernelNames, wanted) {
		return nil, fmt.Errorf("kernel %q cannot run on this CPU or in this build; the valid kernels are %s", name, valid)
	}
	return nil, fmt.Errorf("unknown kernel %q; the valid kernels are %s", name, valid)
}

func assemble(t *tier) *Kernel {
	k := &Kernel{tier: t, stream: goStream, streamsFrom: leastLongRun}
	if k.fetchNothing(); t.stream != nil {
		k.stream, k.streamsFrom = t.stream, 0
	} else if t.lanes > 1 {
		k.streamsFrom = longVectorRun
	}
	for shift := range uint(len(k.spans)) {
		for mode := range modeCount {
			for which := range streamCount {
				k.spans[shift][mode][which] = t.spanOwner(shift, mode, which).spans[shift][mode][which]
			}
		}
	}
	for pass := range passCount {
		owner := t
		for owner.areas[pass] == nil {
			owner = owner.base
		}
		k.areas[pass] = owner
	}
	return k
}

func (t *tier) spanOwner(shift uint, mode Mode, which int) *tier {
	for t.spans[shift][mode][which] == nil {
		t = t.base
	}
	return t
}

// Sibling returns a new Kernel with the same loops, for another goroutine.
func (k *Kernel) Sibling() *Kernel { return assemble(k.tier) }

// Name returns the kernel's name.
func (k *Kernel) Name() string { return k.tier.name }

// ModeCode names the kernel whose code draws the opaque or the soft pixels of
// a sprite in a mode: this one, or one that it inherits from.
func (k *Kernel) ModeCode(format framebuf.Format, mode Mode, soft bool) string {
	switch mode = mode.orCopy(); {
	case soft:
		return k.tier.spanOwner(wordShift(format), mode, softStream).name
	case mode == Copy && k.tier.stream != nil:
		return k.tier.name
	default:
		return k.tier.spanOwner(wordShift(format), mode, opaqueStream).name
	}
}

// PassCode is ModeCode for a pass.
func (k *Kernel) PassCode(pass Pass) string { return k.areas[pass].name }
