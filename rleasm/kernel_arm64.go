//go:build !noasm

package rleasm

import "unsafe"

// Every arm64 CPU has NEON, and the loops use nothing past ARMv8.0.
var assemblyTiers = []*tier{{name: "neon", base: &goTier, supported: true, prefetches: true, lanes: 8, spans: neonSpans, areas: neonAreas}}

// prefetch asks for the cache lines that hold some bytes, and at least one. It cannot fault.
//
//go:noescape
func prefetch(start unsafe.Pointer, bytes int)
