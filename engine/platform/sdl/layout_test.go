package sdl

import (
	"image"
	"testing"
)

var svga = image.Pt(800, 600)

func TestPicture(t *testing.T) {
	for _, c := range []struct {
		drawable     image.Point
		integer, fit image.Rectangle
	}{
		{svga, image.Rect(0, 0, 800, 600), image.Rect(0, 0, 800, 600)},
		{image.Pt(1920, 1080), image.Rect(560, 240, 1360, 840), image.Rect(240, 0, 1680, 1080)},
		{image.Pt(2560, 1440), image.Rect(480, 120, 2080, 1320), image.Rect(320, 0, 2240, 1440)},
		{image.Pt(1000, 1000), image.Rect(100, 200, 900, 800), image.Rect(0, 125, 1000, 875)},
		{image.Pt(1024, 480), image.Rect(192, 0, 832, 480), image.Rect(192, 0, 832, 480)},
		{image.Pt(1, 1), image.Rect(0, 0, 1, 1), image.Rect(0, 0, 1, 1)},
	} {
		for scaling, want := range map[Scaling]image.Rectangle{Integer: c.integer, Fit: c.fit} {
			if got := (layout{frame: svga, drawable: c.drawable, scaling: scaling}).picture(); got != want {
				t.Errorf("%v in %v: got %v, want %v", scaling, c.drawable, got, want)
			}
		}
	}
}

func TestFramePixel(t *testing.T) {
	pt := image.Pt
	for _, c := range []struct {
		name             string
		window, drawable image.Point
		scaling          Scaling
		point, want      image.Point
	}{
		{"same size", svga, svga, Integer, pt(123, 456), pt(123, 456)},
		{"density 2", svga, pt(1600, 1200), Integer, pt(123, 456), pt(123, 456)},
		{"density 1.5, fit", svga, pt(1200, 900), Fit, pt(123, 456), pt(123, 456)},
		{"density 1.5, integer", svga, pt(1200, 900), Integer, pt(200, 200), pt(100, 150)},
		{"bars, first pixel", pt(1920, 1080), pt(1920, 1080), Integer, pt(560, 240), pt(0, 0)},
		{"bars, second pixel", pt(1920, 1080), pt(1920, 1080), Integer, pt(561, 241), pt(1, 1)},
		{"bars, last but one", pt(1920, 1080), pt(1920, 1080), Integer, pt(1358, 838), pt(798, 598)},
		{"bars, density 2", pt(1000, 600), pt(2000, 1200), Fit, pt(101, 1), pt(1, 1)},
		{"half size", pt(400, 300), pt(400, 300), Integer, pt(100, 100), pt(201, 201)},
		{"dragged outside", svga, svga, Fit, pt(-50, 9000), pt(0, 599)},
	} {
		if got := (layout{svga, c.window, c.drawable, c.scaling}).framePixel(c.point); got != c.want {
			t.Errorf("%s: %v gave %v, want %v", c.name, c.point, got, c.want)
		}
	}
}

func TestWindowCornersAreFrameCorners(t *testing.T) {
	for _, window := range []image.Point{svga, {1000, 600}, {800, 900}, {1366, 768}, {1920, 1080}} {
		for _, halves := range []int{2, 3, 4} {
			for _, scaling := range []Scaling{Integer, Fit} {
				l := layout{svga, window, window.Mul(halves).Div(2), scaling}
				for _, corner := range []image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
					got := l.framePixel(image.Pt(corner.X*(window.X-1), corner.Y*(window.Y-1)))
					if want := image.Pt(corner.X*799, corner.Y*599); got != want {
						t.Errorf("%+v: corner %v gave %v, want %v", l, corner, got, want)
					}
				}
			}
		}
	}
}
