package bench

import (
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/framebuf"
)

// The pictures that contenders must draw before they are timed, worked out a
// channel at a time with no code in common with the kernels.

// levels is the red, green and blue of a pixel, in its own 5, 6 and 5 bits.
type levels [3]int

var topLevels = levels{31, 63, 31}

func levelsOf(p uint16) levels { return levels{int(p >> 11), int(p >> 5 & 63), int(p & 31)} }

func (l levels) pixel() uint16 { return uint16(l[0]<<11 | l[1]<<5 | l[2]) }

func mix(s, d, alpha int) int { return (s*alpha + d*(32-alpha)) / 32 }

func (m mode) combine(channel, s, d int) int {
	top := topLevels[channel]
	if m.style.Tint == benchTint {
		s = s * levels{tintRed, tintGreen, tintBlue}[channel] / 128
	}
	switch m.style.Mode {
	case blitter.Half:
		return (s + d) / 2
	case blitter.Alpha:
		return mix(s, d, int(m.style.Alpha)/8)
	case blitter.Add:
		return min(s+d, top)
	case blitter.Subtract:
		return max(d-s, 0)
	case blitter.Multiply:
		return d * (s + 1) / (top + 1)
	case blitter.Silhouette:
		return mix(levelsOf(uint16(m.style.Color))[channel], d, int(m.style.Alpha)/8)
	default:
		return s
	}
}

func (m mode) paint(dst *framebuf.Surface, frame *image.NRGBA, at image.Point) {
	seen := frame.Rect.Add(at).Intersect(dst.Rect)
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		for x := seen.Min.X; x < seen.Max.X; x++ {
			c := frame.NRGBAAt(x-at.X, y-at.Y)
			if c.A == 0 {
				continue
			}
			s, d := levelsOf(uint16(framebuf.RGB(c.R, c.G, c.B))), levelsOf(dst.Pix[dst.Offset(x, y)])
			for channel := range d {
				d[channel] = mix(m.combine(channel, s[channel], d[channel]), d[channel], (int(c.A)*32+127)/255)
			}
			dst.Pix[dst.Offset(x, y)] = d.pixel()
		}
	}
}

// meanError returns how far got is from want, in 5-bit levels a channel, over
// the pixels that either has changed from the background.
func meanError(got, want, background []uint16) float64 {
	sum, changed := 0.0, 0
	for i := range want {
		if got[i] == background[i] && want[i] == background[i] {
			continue
		}
		changed++
		a, b := levelsOf(got[i]), levelsOf(want[i])
		for channel := range a {
			sum += float64(max(a[channel]-b[channel], b[channel]-a[channel])) * 31 / float64(topLevels[channel])
		}
	}
	return sum / float64(3*max(changed, 1))
}
