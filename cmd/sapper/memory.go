package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/framebuf"
)

const (
	// gcPercent bounds the garbage of loading. Art holds no pointers, so collections are cheap.
	gcPercent = 35
	// slack is how far the heap may grow between two trims.
	slack = 2 << 20
)

// tuneCollector leaves a GOGC in the environment alone.
func tuneCollector() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
}

// thrifty gives memory back to the system after a frame that has loaded something.
// Play makes so little garbage that nothing else would collect it for minutes.
type thrifty struct {
	engine.Platform
	allocated [1]metrics.Sample
	trimmedAt uint64 // bytes allocated
	trimming  atomic.Bool
}

func newThrifty(p engine.Platform) *thrifty {
	return &thrifty{Platform: p, allocated: [1]metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}}
}

func (t *thrifty) Present(frame *framebuf.Surface) error {
	err := t.Platform.Present(frame)
	metrics.Read(t.allocated[:])
	now := t.allocated[0].Value.Uint64()
	if grown := now - t.trimmedAt; grown > slack && t.trimming.CompareAndSwap(false, true) {
		t.trimmedAt = now
		go t.trim(grown)
	}
	return err
}

func (t *thrifty) trim(grown uint64) {
	defer t.trimming.Store(false)
	if grown > 3*slack {
		runtime.GC() // the decoders' pools outlive one collection
	}
	debug.FreeOSMemory()
}
