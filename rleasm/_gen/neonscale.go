package main

// These loops make one row of XRGB pixels, two lanes to each.

// between is a + (b-a)*weight>>8, for each byte. A negative product wraps, and so does the sum.
func between(a, b, weight vector) vector {
	step := b.Umull(weight).Umlsl(a, weight)
	return step[0].Bytes().Uzp2(step[1]).Add(a)
}

// stretch takes taps in src, and the source row in table. fetch returns the two pixels that each of four taps names.
func (n neon) stretch(fetch func(row scalar, taps address) (first, second vector)) {
	row := n.Argument("table")
	n.eachVector([]plane{n.plane("dst", 16), n.plane("src", 16)}, func(at []address) []vector {
		first, second := fetch(row, at[1])
		return []vector{between(first, second, at[1].Load(16).Tbl(n.table(func(i int) int { return i&^3 + 2 })))}
	})
}

// nearPixels can only enlarge: it picks from the five pixels at the first tap.
func (n neon) nearPixels(row scalar, taps address) (first, second vector) {
	at, indices := row.Plus(taps.Base.Load(taps.Offset, 2), 2), taps.Load(16)
	places := indices.Tbl(n.table(func(i int) int { return i &^ 3 })).Sub(indices.Tbl(n.words(0)))
	places = places.Shl(2).Add(n.Repeat(0x03020100))
	return at.At(0).Load(16).Tbl(places), at.At(4).Load(16).Tbl(places)
}

func (n neon) farPixels(row scalar, taps address) (first, second vector) {
	var pairs []address
	for i := range 4 {
		pairs = append(pairs, row.Plus(taps.Base.Load(taps.Offset+4*i, 2), 2).At(0))
	}
	low, high := gatherNeon(pairs[:2], 8).Lanes(32), gatherNeon(pairs[2:], 8)
	return low.Uzp1(high), low.Uzp2(high)
}

// mixRows finds its second row a stride after src.
func (n neon) mixRows() {
	weight, upper := n.parameter(opColor, 8, 8), n.plane("src", 16)
	lower := plane{upper.row.Plus(upper.stride, 0), upper.stride, 16}
	n.eachVector([]plane{n.plane("dst", 16), upper, lower}, func(at []address) []vector {
		return []vector{between(at[1].Load(16), at[2].Load(16), weight)}
	})
}
