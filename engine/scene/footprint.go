package scene

import "image"

const columnWidth = 16

// Footprint is the isometric rectangle of ground that a static stands on, given
// by its leftmost and rightmost corners relative to the anchor. No single base
// line sorts an oblong one, so its art is cut into columns with a base line each.
// The zero value keeps the art whole, on the anchor's base line.
type Footprint struct {
	Left, Right image.Point
}

// CellFootprint returns the footprint of across by down isometric cells, for an
// anchor at the centre of the topmost one. Across runs to the lower right of the
// screen and down to the lower left.
func CellFootprint(across, down int) Footprint {
	half := IsometricBlock.Div(2)
	return Footprint{
		Left:  image.Pt(-down*half.X, (down-1)*half.Y),
		Right: image.Pt(across*half.X, (across-1)*half.Y),
	}
}

func (f Footprint) valid() bool {
	span := f.Right.Sub(f.Left)
	return within(f.Left, maxCoordinate) && within(f.Right, maxCoordinate) && 2*abs(span.Y) <= span.X
}

// baseLine returns the y midway between the far and near edges at x. Whatever
// stands outside the footprint is then on the correct side of it. The line is
// level with each corner, and follows the slope of the long sides in between.
func (f Footprint) baseLine(x int) int {
	drop := f.Right.Y - f.Left.Y
	slopeStart := (f.Left.X+f.Right.X)/2 - abs(drop)
	along := min(max((x-slopeStart)/2, 0), abs(drop))
	if drop < 0 {
		return f.Left.Y - along
	}
	return f.Left.Y + along
}

// column is a range of x, and its base line, relative to the anchor.
type column struct {
	left, right, base int
}

// columns divides the range from left to right wherever the base line changes.
func (f Footprint) columns(left, right int) []column {
	var columns []column
	start := f.Left.X + floorDiv(left-f.Left.X, columnWidth)*columnWidth
	for x := start; x < right; x += columnWidth {
		next := column{left: max(x, left), right: min(x+columnWidth, right), base: f.baseLine(x + columnWidth/2)}
		if last := len(columns) - 1; last >= 0 && columns[last].base == next.base {
			columns[last].right = next.right
		} else {
			columns = append(columns, next)
		}
	}
	return columns
}

func abs(n int) int { return max(n, -n) }
