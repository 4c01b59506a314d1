package alloctest_test

import (
	"testing"

	"github.com/sapper-engine/sapper/internal/alloctest"
)

var kept []byte

func TestCountsEvenOneSmallAllocation(t *testing.T) {
	for _, size := range []int{1, 100, 1 << 20} {
		if n := alloctest.Count(func() { kept = make([]byte, size) }); n != 1 {
			t.Errorf("%d allocations of %d bytes", n, size)
		}
	}
}

func TestLeavesOutTheFirstCall(t *testing.T) {
	kept = nil
	if n := alloctest.Count(func() { kept = append(kept[:0], 1, 2, 3) }); n != 0 {
		t.Errorf("%d allocations", n)
	}
}
