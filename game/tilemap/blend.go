package tilemap

import (
	"image"
	"math"

	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/game/internal/foreign"
)

// blends gives each mode's result where both the source and the backdrop are
// opaque, as SVG 1.2 defines it. Channels run from 0 to 255.
var blends = [...]func(s, d int) int{
	tiled.Multiply:   func(s, d int) int { return s * d / 255 },
	tiled.Screen:     func(s, d int) int { return s + d - s*d/255 },
	tiled.Overlay:    func(s, d int) int { return hardLight(d, s) },
	tiled.Darken:     func(s, d int) int { return min(s, d) },
	tiled.Lighten:    func(s, d int) int { return max(s, d) },
	tiled.ColorDodge: func(s, d int) int { return min(255, d*255/max(255-s, 1)) },
	tiled.ColorBurn:  func(s, d int) int { return max(0, 255-(255-d)*255/max(s, 1)) },
	tiled.HardLight:  hardLight,
	tiled.SoftLight:  softLight,
	tiled.Difference: func(s, d int) int { return max(s-d, d-s) },
	tiled.Exclusion:  func(s, d int) int { return s + d - 2*s*d/255 },
}

func hardLight(s, d int) int {
	if s < 128 {
		return 2 * s * d / 255
	}
	return 255 - 2*(255-s)*(255-d)/255
}

func softLight(s, d int) int {
	if s < 128 {
		return d - (255-2*s)*d*(255-d)/(255*255)
	}
	lifted := int(math.Sqrt(float64(255 * d)))
	if d < 64 {
		lifted = ((16*d-12*255)*d/255 + 4*255) * d / 255
	}
	return d + (2*s-255)*(lifted-d)/255
}

// blend is draw.Draw in a mode other than the normal one.
func blend(dst *image.RGBA, r image.Rectangle, src *image.NRGBA, from image.Point, mode tiled.Blend) {
	for at := range foreign.Points(r.Intersect(dst.Rect)) {
		p := at.Sub(r.Min).Add(from)
		if !p.In(src.Rect) {
			continue
		}
		s, d := src.Pix[src.PixOffset(p.X, p.Y):][:4], dst.Pix[dst.PixOffset(at.X, at.Y):][:4]
		over, under := int(s[3]), int(d[3])
		for c := range 3 {
			source, backdrop := int(s[c]), int(d[c]) // only the backdrop is premultiplied
			sum := 255 * (source*over + backdrop*255)
			if mode != tiled.Add {
				both := blends[mode](source, min(255, backdrop*255/max(under, 1)))
				sum = over*(source*(255-under)+both*under) + 255*backdrop*(255-over)
			}
			d[c] = uint8(min(255, (sum+255*255/2)/(255*255)))
		}
		if d[3] = uint8(over + under - over*under/255); mode == tiled.Add {
			d[3] = uint8(min(255, over+under))
		}
	}
}
