package scratch

import (
	"sync/atomic"
	"unsafe"
)

// block is resident only as far as it has been used.
var (
	block [4 << 20 / 8]uint64
	taken atomic.Int64
)

// Lasting returns zeroed bytes, aligned for any number, that are never freed. So it is for what is made
// once in a process. They are outside the heap, where they would cost twice their size since the
// collector lets garbage grow as large as what is live. Beyond 4 MiB in all it allocates.
func Lasting(bytes int) []byte {
	words := (bytes + 7) / 8
	var memory []uint64
	if end := taken.Add(int64(words)); end <= int64(len(block)) {
		memory = block[end-int64(words) : end]
	} else {
		memory = make([]uint64, words)
	}
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(memory))), bytes)
}
