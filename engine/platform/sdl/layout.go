package sdl

import "image"

// layout says where a frame goes in a window. No size in it is zero.
type layout struct {
	frame    image.Point // in framebuffer pixels
	window   image.Point // in points, the unit of mouse events
	drawable image.Point // in screen pixels; larger than window on a HiDPI display
	scaling  Scaling
}

// picture returns the part of the drawable that shows the frame. It is centred and never empty.
func (l layout) picture() image.Rectangle {
	var size image.Point
	switch multiple := min(l.drawable.X/l.frame.X, l.drawable.Y/l.frame.Y); {
	case l.scaling == Integer && multiple > 0:
		size = l.frame.Mul(multiple)
	case l.drawable.X*l.frame.Y <= l.drawable.Y*l.frame.X:
		size = image.Pt(l.drawable.X, max(1, l.frame.Y*l.drawable.X/l.frame.X))
	default:
		size = image.Pt(max(1, l.frame.X*l.drawable.Y/l.frame.Y), l.drawable.Y)
	}
	return image.Rectangle{Max: size}.Add(l.drawable.Sub(size).Div(2))
}

// framePixel returns the framebuffer pixel under the centre of a window point.
// A point in the letterbox or outside the window gives the nearest edge pixel.
func (l layout) framePixel(p image.Point) image.Point {
	picture := l.picture()
	along := func(point, window, drawable, start, length, frame int) int {
		// The unit is 1/(2*window) of a screen pixel, which makes the centre exact.
		offset := int64(2*point+1)*int64(drawable) - int64(2*window)*int64(start)
		pixel := offset * int64(frame) / (int64(2*window) * int64(length))
		return min(max(int(pixel), 0), frame-1)
	}
	return image.Pt(
		along(p.X, l.window.X, l.drawable.X, picture.Min.X, picture.Dx(), l.frame.X),
		along(p.Y, l.window.Y, l.drawable.Y, picture.Min.Y, picture.Dy(), l.frame.Y),
	)
}
