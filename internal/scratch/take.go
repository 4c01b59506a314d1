package scratch

import "unsafe"

// Take returns an empty slice with room for n values, from the front of a block, and leaves the
// rest of the block. It returns nil if the block is too small. T must hold no pointer.
func Take[T any](block *[]uint64, n int) []T {
	var value T
	words := (n*int(unsafe.Sizeof(value)) + 7) / 8
	if words > len(*block) {
		return nil
	}
	first := unsafe.SliceData(*block)
	*block = (*block)[words:]
	return unsafe.Slice((*T)(unsafe.Pointer(first)), n)[:0]
}
