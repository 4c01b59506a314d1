//go:build !noasm

package rleasm

import (
	"unsafe"

	"github.com/klauspost/cpuid/v2"
)

var (
	repmovswTier = tier{name: "repmovsw", base: &goTier, supported: true, stream: copyStream}

	sse2Tier = tier{name: "sse2", base: &goTier, supported: true, prefetches: true, lanes: 8, spans: sse2Spans, areas: sse2Areas}

	avx2Tier = tier{
		name: "avx2", base: &sse2Tier, prefetches: true, lanes: 16, spans: avx2Spans, areas: avx2Areas,
		supported: cpuid.CPU.Supports(cpuid.AVX, cpuid.AVX2),
	}

	avx512Tier = tier{
		name: "avx512", base: &avx2Tier, prefetches: true, lanes: 32, spans: avx512Spans, areas: avx512Areas,
		shiftedLight: avx512ShiftedLight,
		supported:    avx2Tier.supported && cpuid.CPU.Supports(cpuid.AVX512F, cpuid.AVX512BW, cpuid.AVX512VL, cpuid.BMI1, cpuid.BMI2),
		// CPUs from before VBMI2 lower their clock for 512-bit multiplies, which slows the whole game.
		avoided: !cpuid.CPU.Supports(cpuid.AVX512VBMI2),
	}

	assemblyTiers = []*tier{&repmovswTier, &sse2Tier, &avx2Tier, &avx512Tier}
)

func init() {
	if cpuid.CPU.Supports(cpuid.AVX512VBMI) {
		avx512Tier.clip, avx512Tier.clipCopy = avx512Clip, avx512ClipMasked
	}
}

// copyStream is the Siege Engine's loop: a streamLoop.
//
//go:noescape
func copyStream(dst unsafe.Pointer, stride int, words, table unsafe.Pointer, rows, left, width int)

// prefetch asks for the cache lines that hold some bytes, and at least one. It cannot fault.
//
//go:noescape
func prefetch(start unsafe.Pointer, bytes int)
