package render3d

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
func (r *Renderer) filter() *image.NRGBA {
	rect := r.seen.rect
	return sharpened(Paint(image.Rectangle{rect.Min.Div(supersample), rect.Max.Div(supersample)}, func(x, y int) color.NRGBA {
		return r.pixel(r.seen.index(x*supersample, y*supersample))
	}))
}

// pixel filters the samples whose top left one is first.
func (r *Renderer) pixel(first int) color.NRGBA {
	var red, green, blue, total, drawn, held int
	for k, weight := range sampleWeights {
		switch c := r.samples[first+k/supersample*r.seen.rect.Dx()+k%supersample]; c.A {
		case heldOut.A:
			held++
		case 255:
			red, green, blue = red+weight*int(c.R), green+weight*int(c.G), blue+weight*int(c.B)
			total += weight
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
	return color.NRGBA{uint8(red / total), uint8(green / total), uint8(blue / total), alpha}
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
