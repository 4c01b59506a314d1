package main

// These loops make one row of XRGB pixels, two lanes to each.

// between is a + (b-a)*weight>>8, for each byte. A negative product wraps, and so does the sum.
func between(a, b, weight vector) vector {
	step := b.Umull(weight).Umlsl(a, weight)
	return step[0].Bytes().Uzp2(step[1]).Add(a)
}

// stretch takes taps in src, and the source row in table. To enlarge, it
// could pick from one load with TBL, but that is modelled as no faster.
func (n neon) stretch() {
	row := n.Argument("table")
	n.eachVector([]plane{n.plane("dst", 16), n.plane("src", 16)}, func(at []address) []vector {
		var pairs []address
		for tap := range 4 {
			pairs = append(pairs, row.Plus(at[1].Base.Load(at[1].Offset+4*tap, 2), 2).At(0))
		}
		low, high := gatherNeon(pairs[:2], 8).Lanes(32), gatherNeon(pairs[2:], 8)
		return []vector{between(low.Uzp1(high), low.Uzp2(high), n.spread(at[1].Load(16), 2))}
	})
}

// mixRows finds its second row a stride after src.
func (n neon) mixRows() {
	weight, upper := n.parameter(opColor, 8, 8), n.plane("src", 16)
	lower := plane{upper.row.Plus(upper.stride, 0), upper.stride, 16}
	n.eachVector([]plane{n.plane("dst", 16), upper, lower}, func(at []address) []vector {
		return []vector{between(at[1].Load(16), at[2].Load(16), weight)}
	})
}
