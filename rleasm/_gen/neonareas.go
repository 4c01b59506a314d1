package main

import "fmt"

// These write an rleasm.areaLoop of 8 lanes for each pass.

// plane is a rectangle that a pass walks.
type plane struct {
	row, stride scalar
	step        int // bytes for 8 lanes
}

func (n neon) plane(name string, step int) plane {
	return plane{n.Argument(name), n.Argument(name + "Stride"), step}
}

// eachVector emits loops over rows and columns. Given the address of 8 lanes in
// each plane, body returns what to store in the first. Four vectors go together
// while they can, since an in-order CPU has nothing else to do while one waits.
func (n neon) eachVector(planes []plane, body func(at []address) []vector) {
	rows, zero := n.Argument("rows"), n.Number(0)
	width := n.Argument("width")
	counts := []scalar{width.Field(5, 32), width.Field(3, 2)}
	n.Label("row")
	var next []scalar
	for _, p := range planes {
		next = append(next, p.row.Offset(0))
		p.row.Set(p.row.Plus(p.stride, 0))
	}
	for i, together := range []int{4, 1} {
		loop := fmt.Sprint("by", 8*together)
		left := counts[i].Offset(0)
		left.Compare(zero)
		n.Branch("BEQ", loop+"Done")
		n.Label(loop)
		var results []vector
		for v := range together {
			var at []address
			for j, p := range planes {
				at = append(at, next[j].At(v*p.step))
			}
			results = append(results, body(at)...)
		}
		for v, result := range results {
			next[0].At(16*v).Store(result, 16, 0)
		}
		for j, p := range planes {
			next[j].Set(next[j].Offset(together * p.step))
		}
		left.CountDown()
		n.Branch("BNE", loop)
		n.Label(loop + "Done")
	}
	rows.CountDown()
	n.Branch("BNE", "row")
}

// eachPair is eachVector for a source and a destination with lanes of the same size.
func (n neon) eachPair(formula func(s, d vector) vector) {
	n.eachVector([]plane{n.plane("dst", 16), n.plane("src", 16)}, func(at []address) []vector {
		return []vector{formula(at[1].Load(16), at[0].Load(16))}
	})
}

func (n neon) fill() {
	color := n.parameter(opColor, 16, 16)
	n.eachPair(func(_, _ vector) vector { return color })
}

// tile takes any width from one vector up, since the last of a row may overlap the one before.
func (n neon) tile() {
	n.eachPair(func(s, _ vector) vector { return s })
	dst, src, rows := n.plane("dst", 16), n.plane("src", 16), n.Argument("rows")
	width := n.Argument("width")
	width.Field(0, 3).Compare(n.Number(0))
	n.Branch("BEQ", "done")
	to, from := dst.row.Plus(width, 1), src.row.Plus(width, 1)
	n.Label("last")
	to.At(-16).Store(from.At(-16).Load(16), 16, 0)
	to.Set(to.Plus(dst.stride, 0))
	from.Set(from.Plus(src.stride, 0))
	rows.CountDown()
	n.Branch("BNE", "last")
	n.Label("done")
}

func (n neon) mix(b *blend) {
	formula := n.formula565(b.variant())
	n.eachPair(func(s, d vector) vector { return formula(s, d, vector{}) })
}

func (n neon) keyed() {
	key := n.parameter(opColor, 16, 16)
	n.eachPair(func(s, d vector) vector { return s.Bit(d, s.Cmeq(key)) })
}

func (n neon) greyArea() { n.eachPair(func(_, d vector) vector { return n.grey(n.unpack(d)) }) }

// blend finds the alphas in table, with half the stride of src.
func (n neon) blend() {
	src := n.plane("src", 16)
	alphas := plane{n.Argument("table"), src.stride.Field(1, 63), 8}
	n.eachVector([]plane{n.plane("dst", 16), src, alphas}, func(at []address) []vector {
		cover := at[2].Load(8).Ushll(2).Add(n.words(4)).And(n.words(63 << 5))
		return []vector{n.fade(n.unpack(at[1].Load(16)), n.unpack(at[0].Load(16)), cover)}
	})
}

func (n neon) brighten() {
	strength := n.parameter(opColor, 16, 16)
	n.eachPair(func(s, d vector) vector {
		return s.And(n.words(0xff)).Mul(strength).Bytes().Trn2(s.Ushr(8).Mul(strength)).Uqadd(d)
	})
}

func (n neon) convert(swapped bool) {
	n.eachVector([]plane{n.plane("dst", 32), n.plane("src", 16)}, func(at []address) []vector {
		return n.widen(at[1].Load(16), swapped)
	})
}

// light takes two cells at a time, in all four of their rows. If there are fewer,
// it takes the last again: all are loaded before any is stored.
func (n neon) light() {
	const lightCell = 4
	dst, cells, left, x := n.plane("dst", 16), n.Argument("src"), n.Argument("width").Field(3, 32), n.Number(0)
	last, rows := n.Argument("rows").Offset(-1), []address{{Base: dst.row, Index: x}}
	for y := 1; y < lightCell; y++ {
		rows = append(rows, address{Base: dst.row.PlusProduct(n.Number(y).Min(last), dst.stride), Index: x})
	}
	n.Label("column")
	levels := cells.At(0).Load(8).Ushll(3).Add(n.words(8))
	factor := func(channel int) vector {
		return levels.Tbl(n.table(func(i int) int { return i&8 + 2*channel + i&1 }))
	}
	var results []vector
	for _, row := range rows {
		results = append(results, darken565(n.unpack(row.Load(16)), factor(0), factor(1), factor(2)))
	}
	for y, row := range rows {
		row.Store(results[y], 16, 0)
	}
	x.Set(x.Offset(16))
	cells.Set(cells.Offset(8))
	left.CountDown()
	n.Branch("BNE", "column")
}
