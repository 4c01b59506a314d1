package tiled

// Fixed is a number in 65536ths. Those that are read lie within ±2³¹, and are
// the same on every architecture.
type Fixed int64

// One is 1 as a Fixed.
const One Fixed = 1 << fractionBits

const fractionBits = 16

// Point is a position or a size.
type Point struct{ X, Y Fixed }

// Add returns p + q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p − q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Floor rounds down to a whole number.
func (f Fixed) Floor() int { return int(f >> fractionBits) }

// Round returns the nearest whole number; halves go up.
func (f Fixed) Round() int { return (f + One/2).Floor() }

// Scale returns f × mul ÷ div as the nearest whole number; halves go up. With
// 256 units to a cell of 32 pixels, x.Scale(256, 32) is in units. The size of
// mul must be below 2¹⁵, and div must be positive.
func (f Fixed) Scale(mul, div int) int {
	n, d := int64(f)*int64(mul), int64(div)<<fractionBits
	n += d / 2
	if n < 0 {
		n -= d - 1
	}
	return int(n / d)
}

func (f Fixed) times(g Fixed) Fixed { return (f*g + One/2) >> fractionBits }
