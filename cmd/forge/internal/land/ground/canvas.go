package ground

import (
	"image"
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/pipeline"
	"github.com/sapper-engine/sapper/engine/asset"
)

// canvas is one repeat of a field as a view sees it, at sample resolution.
type canvas struct {
	view
	size   image.Point
	points []point
}

type point struct {
	colour rgb
	height float64
	blade  *blade // if one is seen here
}

func (c *canvas) at(px, py float64) *point {
	x, y := floor(px*samples), floor(py*samples)
	row := mod(y, c.size.Y)
	if c.isometric() {
		x += (y - row) / c.size.Y * c.size.X / 2
	}
	return &c.points[row*c.size.X+mod(x, c.size.X)]
}

func (f *field) canvas(v view) *canvas {
	c := &canvas{view: v, size: v.repeat(f.torus).Size().Mul(samples)}
	c.points = make([]point, c.size.X*c.size.Y)
	lit, highest := f.light(v), math.Inf(-1)
	for _, t := range f.texels {
		highest = max(highest, t.height)
	}
	for i := range c.points {
		px, py := (float64(i%c.size.X)+0.5)/samples, (float64(i/c.size.X)+0.5)/samples
		for z := highest; ; z -= 0.008 {
			if seen := f.index(v.pick(px, py, z)); f.texels[seen].height >= z {
				c.points[i] = point{colour: lit[seen], height: z}
				break
			}
		}
	}
	for i := range f.blades {
		c.stroke(&f.blades[i], f.at(f.blades[i].x, f.blades[i].y).height)
	}
	return c
}

// stroke draws a blade, shaded at the root and sunlit at the tip.
func (c *canvas) stroke(b *blade, base float64) {
	steps := int(b.height*200) + 2
	facing := 1 - 0.5*(b.leanX*c.Sun.X+b.leanY*c.Sun.Y)/b.height
	for i := 0; i <= steps; i++ {
		t := float64(i) / float64(steps)
		z := base + b.height*t*(1.3-0.3*t)
		px, py := c.project(b.x+b.leanX*t*t, b.y+b.leanY*t*t, z)
		colour, width := b.colour.lit(facing*(0.25+1.1*t), 0.55+0.55*t), 3-int(t*1.9)
		if b.flower != (rgb{}) && t > 0.8 {
			colour, width = b.flower, 4
		}
		for across := range width {
			if d := c.at(px+float64(across-1)/samples, py); z >= d.height {
				*d = point{colour, z, b}
			}
		}
	}
}

// clips sharpens the pattern about as much as render3d does its pictures.
func (f *field) clips(v view) []asset.Clip {
	const sharpness = 0.13
	c := f.canvas(v)
	return quantised(patternColours, pipeline.Still("pattern", picture(v.repeat(f.torus), func(x, y float64) paint {
		beside := c.at(x-1, y).colour.plus(c.at(x+1, y).colour).plus(c.at(x, y-1).colour).plus(c.at(x, y+1).colour)
		return c.at(x, y).colour.times(1 + 4*sharpness).plus(beside.times(-sharpness)).at(1)
	})))
}
