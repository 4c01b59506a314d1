package figure

import (
	"image"
	"image/color"
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

// backdrop gives the colour behind a portrait, at a pixel. It shows where the person belongs, without much detail.
type backdrop func(p vec) render3d.Color

// picture darkens toward the corners.
func (b backdrop) picture() *image.NRGBA {
	return render3d.Paint(image.Rect(0, 0, portraitWidth, portraitHeight), func(x, y int) color.NRGBA {
		p := v(float64(x), float64(y), 0)
		light := 0.5 + 0.6*smoothstep(54, 22, math.Hypot(p.X-portraitWidth/2, p.Y-30))
		return b(p).Scale(light * (1 + 0.25*render3d.Fractal(p.Scale(0.16), 3))).Display()
	})
}

// glow shades from one colour at the top to another at the bottom.
func glow(top, bottom uint32) backdrop {
	return func(p vec) render3d.Color { return render3d.Hex(top).Mix(render3d.Hex(bottom), smoothstep(0, 62, p.Y)) }
}

func flames(dark, bright uint32) backdrop {
	return func(p vec) render3d.Color {
		return glow(dark, bright)(p.Add(v(0, 34*render3d.Noise(p.Mul(v(0.17, 0.05, 0)))-6, 0)))
	}
}

func masonry(c uint32) backdrop {
	return func(p vec) render3d.Color {
		row := int(p.Y) / 9
		x := int(p.X) + 8*row
		if int(p.Y)%9 == 0 || x%17 == 0 {
			return render3d.Hex(c).Scale(0.5)
		}
		return render3d.Hex(c).Scale(0.75 + 0.5*render3d.Hash(x/17, row, 0))
	}
}

func panelling(c uint32) backdrop {
	return func(p vec) render3d.Color {
		if int(p.X)%11 == 5 {
			return render3d.Hex(c).Scale(0.4)
		}
		return render3d.Hex(c).Scale(1 + 0.5*render3d.Noise(p.Mul(v(0.6, 0.05, 0))))
	}
}

// drapes hang in stripes of two colours.
func drapes(a, b uint32) backdrop {
	return func(p vec) render3d.Color {
		return render3d.Hex([]uint32{a, b}[int(p.X)/8%2]).Scale(0.85 + 0.3*math.Sin(p.X*0.785+p.Y*0.02))
	}
}

func foliage(shade, leaf uint32) backdrop {
	return func(p vec) render3d.Color {
		return render3d.Hex(shade).Mix(render3d.Hex(leaf), smoothstep(-0.2, 0.5, render3d.Fractal(p.Scale(0.15), 2)))
	}
}

// landscape is a cloudy sky over some ground, with hills of a height in pixels.
func landscape(sky, ground uint32, hills float64) backdrop {
	return func(p vec) render3d.Color {
		if p.Y > 40+hills*render3d.Noise(v(p.X*0.06, 0.5, 0.5)) {
			return render3d.Hex(ground).Scale(1 + 0.4*render3d.Noise(p.Mul(v(0.1, 0.6, 0))))
		}
		return render3d.Hex(sky).Mix(render3d.Linen, 0.7*smoothstep(0.1, 0.8, p.Y/90+render3d.Noise(p.Mul(v(0.05, 0.16, 0)))))
	}
}

func starry(top, bottom uint32) backdrop {
	return func(p vec) render3d.Color {
		if render3d.Hash(int(p.X), int(p.Y), 1) > 0.985 {
			return render3d.Linen
		}
		return glow(top, bottom)(p)
	}
}

func stainedGlass(p vec) render3d.Color {
	_, edge, id := render3d.Cells(p.Scale(0.1))
	if edge < 0.1 {
		return render3d.Soot
	}
	return []render3d.Color{render3d.Woad, render3d.Woad, render3d.Madder, render3d.Ochre, render3d.Water}[int(id*5)]
}
