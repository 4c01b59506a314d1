package studio

import (
	"image"
	"image/color"
)

// Each pixel weighs its own samples toward the middle, which is crisper than their mean.
var (
	sampleWeights = [supersample * supersample]int{2, 3, 2, 3, 6, 3, 2, 3, 2}
	coverageAlpha = [supersample*supersample + 1]uint8{0, 0, 0, 96, 160, 160, 255, 255, 255, 255}
)

// filter reduces the samples to pixels.
func (s *Stage) filter() *image.NRGBA {
	r := s.seen.rect
	picture := image.NewNRGBA(image.Rectangle{r.Min.Div(supersample), r.Max.Div(supersample)})
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			if c := s.pixel(s.seen.index(x*supersample, y*supersample)); c.A != 0 {
				picture.SetNRGBA(x, y, c)
			}
		}
	}
	return sharpened(picture)
}

// pixel filters the samples whose top left one is first.
func (s *Stage) pixel(first int) color.NRGBA {
	var r, g, b, total, drawn, held int
	for k, weight := range sampleWeights {
		switch c := s.samples[first+k/supersample*s.seen.rect.Dx()+k%supersample]; c.A {
		case heldOut.A:
			held++
		case 255:
			r, g, b = r+weight*int(c.R), g+weight*int(c.G), b+weight*int(c.B)
			total += weight
			drawn++
		}
	}
	alpha := coverageAlpha[drawn]
	switch {
	case alpha == 0, s.HardEdges && drawn < 4 && held < 2:
		return color.NRGBA{}
	case s.HardEdges, drawn+held > 6:
		alpha = 255
	}
	return color.NRGBA{uint8(r / total), uint8(g / total), uint8(b / total), alpha}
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
