// Package web is a canvas in a web page, an engine.Window for GOOS=js. See docs/browser.md.
//
// Go shares one thread with the page, which runs only while every goroutine is blocked. So the
// window is also the loop's engine.Clock, and lets the page run at least once for each frame.
//
// Start at window_js.go. The files without that ending need no browser, and are tested without one.
package web

import (
	"image"
	"math"
)

// layout says where a frame goes in the page. No size in it is zero.
type layout struct {
	frame image.Point // in framebuffer pixels
	room  image.Point // in screen pixels
	fit   bool        // the picture is not held to whole multiples
}

// picture returns the part of the room that shows the frame. It is centred and never empty.
func (l layout) picture() image.Rectangle {
	scale := min(float64(l.room.X)/float64(l.frame.X), float64(l.room.Y)/float64(l.frame.Y))
	if !l.fit && scale >= 1 {
		scale = math.Floor(scale)
	}
	scaled := func(side int) int { return max(1, int(math.Round(float64(side)*scale))) }
	size := image.Pt(scaled(l.frame.X), scaled(l.frame.Y))
	return image.Rectangle{Max: size}.Add(l.room.Sub(size).Div(2))
}

// sharpening returns how many times the canvas must be larger than the frame, and whether the browser should then
// smooth it. Repeating pixels at a small uneven scale makes strokes uneven, and smoothing the frame itself blurs them.
func (l layout) sharpening() (multiple int, smooth bool) {
	const evenEnough = 3
	width := l.picture().Dx()
	if width%l.frame.X == 0 || width > evenEnough*l.frame.X {
		return 1, false
	}
	return width/l.frame.X + 1, true
}

// framePixel returns the framebuffer pixel under a screen pixel of the room, or else the nearest.
func (l layout) framePixel(p image.Point) image.Point {
	picture := l.picture()
	p = p.Sub(picture.Min)
	along := func(at, length, frame int) int { return min(max((2*at+1)*frame/(2*length), 0), frame-1) }
	return image.Pt(along(p.X, picture.Dx(), l.frame.X), along(p.Y, picture.Dy(), l.frame.Y))
}
