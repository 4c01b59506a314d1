package scratch

import (
	"slices"
	"testing"
)

func TestWhatIsTakenIsNotTakenAgain(t *testing.T) {
	whole := make([]uint64, 4)
	block := whole
	first, second := append(Take[uint16](&block, 5), 1, 1, 1, 1, 1), append(Take[[4]uint8](&block, 2), [4]uint8{2, 2, 2, 2})
	if !slices.Equal(first, []uint16{1, 1, 1, 1, 1}) || cap(second) != 2 || whole[0] == 0 || whole[2] == 0 || len(block) != 1 {
		t.Errorf("the block is %x, with %d words left", whole, len(block))
	}
	if Take[uint8](&block, 9) != nil || len(block) != 1 {
		t.Error("more was taken than there is")
	}
}
