package arm64

import "math/bits"

// usable has a bit for each register of a bank. Go keeps R18, and R27 up, for itself.
var usable = [...]uint32{general: (1<<27 - 1) &^ (1 << 18), vectors: 1<<32 - 1}

// lifetimes returns the instructions in order, and for each value the place of the last that needs it.
func lifetimes(blocks []*block) (code []*instruction, ends map[*value]int) {
	starts, labels := map[*value]int{}, map[string]int{}
	ends = map[*value]int{}
	for _, b := range blocks {
		labels[b.label] = len(code)
		for _, i := range b.ordered {
			if _, ok := starts[i.out]; !ok {
				starts[i.out] = len(code)
			}
			for _, v := range i.in {
				ends[v] = len(code)
			}
			ends[i.out] = len(code) + 1
			code = append(code, i)
		}
		// What a loop takes from before it, it needs every time round.
		if top, ok := labels[b.target]; ok && b.branch != "" {
			for v, end := range ends {
				if starts[v] < top && end >= top {
					ends[v] = len(code)
				}
			}
		}
	}
	return code, ends
}

// allocate numbers each value's register, or returns the first instruction for which none is left.
func allocate(blocks []*block) (registers map[*value]int, failed *instruction) {
	code, ends := lifetimes(blocks)
	registers, live := map[*value]int{}, map[*value]bool{}
	for at, i := range code {
		if _, done := registers[i.out]; done || i.out.bank == state {
			continue
		}
		free := usable[i.out.bank]
		for v := range live {
			if ends[v] <= at {
				delete(live, v)
			} else if v.bank == i.out.bank {
				free &^= 1 << registers[v]
			}
		}
		if i.tied {
			free &= 1 << registers[i.in[0]]
		}
		if free == 0 {
			return nil, i
		}
		registers[i.out], live[i.out] = bits.TrailingZeros32(free), true
	}
	return registers, nil
}
