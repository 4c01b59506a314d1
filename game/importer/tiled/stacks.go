package tiled

import (
	"image"
	"slices"
)

// topping is a picture, placed from a block's corner, on top of a stack.
type topping struct{ below, picture, x, y int32 }

func (t topping) at() image.Point { return image.Pt(int(t.x), int(t.y)) }

// stack is the stamps of a block. Its runs are each one picture. A run ends
// where an animation cannot keep time with those beneath it.
type stack struct {
	topping
	rhythm    *rhythm // of its last run
	startsRun bool
	raised    bool // its last run is not its first
}

// pile numbers the different stacks. Its hash table holds only their numbers,
// so that it is small, and a map with too many is refused quickly.
type pile struct {
	stacks []stack // number 0 is empty
	slots  []int32 // at most half are taken
}

func newPile() pile { return pile{stacks: make([]stack, 1), slots: make([]int32, 1<<10)} }

// slot returns where the number of a topping is kept. It holds 0 for a new one.
func (p *pile) slot(t topping) *int32 {
	const odd = 0x9E3779B97F4A7C15
	hash := (uint64(t.below)<<32 | uint64(t.picture)) * odd
	hash = (hash ^ hash>>32 ^ uint64(t.x)<<32 ^ uint64(uint32(t.y))) * odd
	for i := uint32(hash >> 32); ; i++ {
		if slot := &p.slots[i&uint32(len(p.slots)-1)]; *slot == 0 || p.stacks[*slot].topping == t {
			return slot
		}
	}
}

// add returns the number of a new stack.
func (p *pile) add(s stack) int32 {
	n := len(p.stacks)
	if 2*n > len(p.slots) {
		p.slots = make([]int32, 4*len(p.slots))
		p.stacks = slices.Grow(p.stacks, min(len(p.slots)/2, maxStacks)+1-n)
		for i := 1; i < n; i++ {
			*p.slot(p.stacks[i].topping) = int32(i)
		}
	}
	p.stacks = append(p.stacks, s)
	*p.slot(s.topping) = int32(n)
	return int32(n)
}
