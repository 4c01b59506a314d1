package ui

import "image"

// Box returns the rectangle with a top-left corner and a size.
func Box(x, y, width, height int) image.Rectangle { return image.Rect(x, y, x+width, y+height) }

// Sized is Box at the origin.
func Sized(width, height int) image.Rectangle { return image.Rect(0, 0, width, height) }

// Around returns the square that reaches some way each side of a point.
func Around(at image.Point, reach int) image.Rectangle {
	return image.Rectangle{Min: at, Max: at}.Inset(-reach)
}

// Centre returns the middle of r.
func Centre(r image.Rectangle) image.Point { return r.Min.Add(r.Size().Div(2)) }

// Baseline returns where a line of small text starts, to be at the left of r and halfway down.
func Baseline(r image.Rectangle) image.Point { return image.Pt(r.Min.X, Centre(r).Y+4) }

// Confine returns a rectangle of a size within limit, with its corner as near a point as may be.
// It favours the top left if the size is too large.
func Confine(size, corner image.Point, limit image.Rectangle) image.Rectangle {
	return Box(max(min(corner.X, limit.Max.X-size.X), limit.Min.X), max(min(corner.Y, limit.Max.Y-size.Y), limit.Min.Y), size.X, size.Y)
}

// CutTop takes a strip, and a space after it, from the top of r.
func CutTop(r *image.Rectangle, height, space int) image.Rectangle {
	r.Min.Y += height + space
	return Box(r.Min.X, r.Min.Y-height-space, r.Dx(), height)
}

// CutBottom is CutTop for the bottom.
func CutBottom(r *image.Rectangle, height, space int) image.Rectangle {
	r.Max.Y -= height + space
	return Box(r.Min.X, r.Max.Y+space, r.Dx(), height)
}

// CutLeft is CutTop for the left.
func CutLeft(r *image.Rectangle, width, space int) image.Rectangle {
	r.Min.X += width + space
	return Box(r.Min.X-width-space, r.Min.Y, width, r.Dy())
}

// CutRight is CutTop for the right.
func CutRight(r *image.Rectangle, width, space int) image.Rectangle {
	r.Max.X -= width + space
	return Box(r.Max.X+space, r.Min.Y, width, r.Dy())
}
