// Package alloctest counts the allocations that this module's code makes.
package alloctest

import (
	"runtime"
	"strings"
)

const module = "github.com/sapper-engine/sapper/"

// Count calls f twice, and returns how often the second call allocated.
//
// testing.AllocsPerRun counts the whole process, where the runtime allocates now
// and then, so it cannot prove that one call made none. This reads the heap
// profile instead, which says who allocated. No other test may run meanwhile.
func Count(f func()) int {
	f()
	before := profiled()
	rate := runtime.MemProfileRate
	runtime.MemProfileRate = 1
	f()
	runtime.MemProfileRate = rate
	return int(profiled() - before)
}

// profiled returns how many of the module's allocations the profile holds.
func profiled() (total int64) {
	runtime.GC() // publishes the profile
	n, _ := runtime.MemProfile(nil, true)
	var records []runtime.MemProfileRecord
	for ok := false; !ok; n, ok = runtime.MemProfile(records, true) {
		records = make([]runtime.MemProfileRecord, n+64)
	}
	for i := range records[:n] {
		if isOurs(records[i].Stack()) {
			total += records[i].AllocObjects
		}
	}
	return total
}

func isOurs(stack []uintptr) bool {
	for frames := runtime.CallersFrames(stack); ; {
		frame, more := frames.Next()
		switch name := frame.Function; {
		case name == "runtime.typeAssert", name == "runtime.interfaceSwitch": // they fill their caches at random
			return false
		case strings.HasPrefix(name, module):
			return !strings.HasPrefix(name, module+"internal/alloctest.")
		case !more:
			return false
		}
	}
}
