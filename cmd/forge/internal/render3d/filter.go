package render3d

import (
	"image"
	"image/color"
	"slices"
)

// Each pixel weighs its own samples toward the middle, which is crisper than their mean.
var (
	sampleWeights = [supersample * supersample]int{2, 3, 2, 3, 6, 3, 2, 3, 2}
	coverageAlpha = [supersample*supersample + 1]uint8{0, 0, 0, 96, 160, 160, 255, 255, 255, 255}
)

// trimMark is taken from the alpha of a sample or a pixel of trim.
const trimMark = 1

// Unmark restores the alpha of a pixel that was rendered with MarkTrim, and reports whether it is trim.
func Unmark(alpha *uint8) (trim bool) {
	if trim = !slices.Contains(coverageAlpha[:], *alpha); trim {
		*alpha += trimMark
	}
	return trim
}

// filter reduces the samples to pixels.
func (r *Renderer) filter() *image.NRGBA {
	rect := r.seen.rect
	return sharpened(Paint(image.Rectangle{rect.Min.Div(supersample), rect.Max.Div(supersample)}, func(x, y int) color.NRGBA {
		return r.pixel(r.seen.index(x*supersample, y*supersample))
	}))
}

// pixel filters the samples whose top left one is first.
func (r *Renderer) pixel(first int) color.NRGBA {
	var sums [trimMark + 1]struct{ red, green, blue, total int } // by mark
	var drawn, held int
	for k, weight := range sampleWeights {
		switch c := r.samples[first+k/supersample*r.seen.rect.Dx()+k%supersample]; c.A {
		case heldOut.A:
			held++
		case 255, 255 - trimMark:
			s := &sums[255-c.A]
			s.red, s.green, s.blue = s.red+weight*int(c.R), s.green+weight*int(c.G), s.blue+weight*int(c.B)
			s.total += weight
			drawn++
		}
	}
	alpha := coverageAlpha[drawn]
	switch {
	case alpha == 0, r.HardEdges && drawn < 4 && held < 2:
		return color.NRGBA{}
	case r.HardEdges, drawn+held > 6:
		alpha = 255
	}
	s := sums[0]
	if trim := sums[trimMark]; 3*trim.total > 2*s.total { // trim is narrow, so it wins a near tie
		s, alpha = trim, alpha-trimMark
	}
	return color.NRGBA{uint8(s.red / s.total), uint8(s.green / s.total), uint8(s.blue / s.total), alpha}
}

// sharpened pushes each pixel a little away from its opaque neighbours.
func sharpened(src *image.NRGBA) *image.NRGBA {
	const amount = 22 // of 256, for each neighbour
	dst := image.NewNRGBA(src.Rect)
	copy(dst.Pix, src.Pix)
	for i := 0; i < len(src.Pix); i += 4 {
		if src.Pix[i+3] != 255 {
			continue
		}
		var push [3]int
		for _, j := range [...]int{i - 4, i + 4, i - src.Stride, i + src.Stride} {
			if j >= 0 && j < len(src.Pix) && src.Pix[j+3] == 255 {
				for k := range push {
					push[k] += int(src.Pix[i+k]) - int(src.Pix[j+k])
				}
			}
		}
		for k := range push {
			dst.Pix[i+k] = uint8(min(max(int(src.Pix[i+k])+push[k]*amount/256, 0), 255))
		}
	}
	return dst
}
