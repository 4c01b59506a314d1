package render3d

import (
	"image"
	"image/color"
	"math"
)

// GroundShadow is the soft shadow that the clouds cast on z = 0, darkest where they touch it.
func GroundShadow(camera Camera, clouds ...Cloud) *image.NRGBA {
	return Shadow{Length: 0.75, Opacity: 0.45}.Render(camera, clouds...)
}

// Shadow describes a shadow on the ground.
type Shadow struct {
	Length  float64 // 1 is true to the sun; 0 lies straight below
	Opacity float64
}

// Render draws the shadow of the clouds, with a Rect relative to the origin.
func (sh Shadow) Render(camera Camera, clouds ...Cloud) *image.NRGBA {
	const touching, alphaStep = 0.12, 16
	const castBlur, contactBlur = 1, 2 // in pixels
	slant := camera.Sun.Scale(-sh.Length / camera.Sun.Z)
	camera.Right.Z = slant.X*camera.Right.X + slant.Y*camera.Right.Y
	camera.Down.Z = slant.X*camera.Down.X + slant.Y*camera.Down.Y
	var m depthMap
	m.reset(camera, 1, clouds...)
	m.rect = m.rect.Inset(-2 * contactBlur)
	width := m.rect.Dx()
	cast, contact := make([]float64, width*m.rect.Dy()), make([]float64, width*m.rect.Dy())
	for _, cloud := range clouds {
		for i := range cloud {
			x, y := camera.Project(cloud[i].Position)
			j := m.index(floor(x), floor(y))
			cast[j] = 1
			if cloud[i].Position.Z < touching {
				contact[j] = 1
			}
		}
	}
	cast, contact = blur(cast, width, castBlur), blur(contact, width, contactBlur)
	return Paint(m.rect, func(x, y int) color.NRGBA {
		i := m.index(x, y)
		dark := 1 - (1-sh.Opacity*cast[i])*(1-sh.Opacity*min(1, 1.5*contact[i]))
		if alpha := min(255, math.Floor(dark*255/alphaStep+0.3)*alphaStep); alpha > 0 {
			return color.NRGBA{8, 12, 24, uint8(alpha)}
		}
		return color.NRGBA{}
	})
}

// blur applies a tent filter to a field whose border is blank.
func blur(field []float64, width, radius int) []float64 {
	for _, stride := range []int{1, width} {
		out := make([]float64, len(field))
		for i, v := range field {
			if v == 0 {
				continue
			}
			for d := -radius; d <= radius; d++ {
				out[i+d*stride] += v * float64(radius+1-max(d, -d)) / float64((radius+1)*(radius+1))
			}
		}
		field = out
	}
	return field
}
