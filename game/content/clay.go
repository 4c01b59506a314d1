package content

import (
	"image"
	"math"

	"github.com/sapper-engine/sapper/engine/paint"
)

// Models are measured in quarter pixels, and sampled at every half pixel.
const (
	unitsPerPixel  = 4
	unitsPerSample = 2
	samples        = unitsPerPixel / unitsPerSample // along a pixel's side
	nothing        = math.MinInt32                  // the depth of an empty sample
)

const (
	towardViewer = 3 // the facing
	shadowAlpha  = 88
)

var shadowColour = paint.Hex(0x081010)

// point is a place in a model: to its right, ahead of it, and above the ground.
type point struct{ x, y, z int }

func (p point) plus(q point) point { return point{p.x + q.x, p.y + q.y, p.z + q.z} }

// headings are where each facing points along the ground, in 256ths right and toward the viewer.
var headings = [8]image.Point{{181, -181}, {256, 0}, {181, 181}, {0, 256}, {-181, 181}, {-256, 0}, {-181, -181}, {0, -256}}

// clay renders models made of lit balls, seen from 30 degrees above the ground.
type clay struct {
	bounds  image.Rectangle // in samples, about the model's feet
	used    image.Rectangle
	heading image.Point
	depth   []int // greater is nearer
	colour  []paint.Color
}

// newClay takes bounds in pixels.
func newClay(bounds image.Rectangle) *clay {
	c := &clay{bounds: image.Rectangle{Min: bounds.Min.Mul(samples), Max: bounds.Max.Mul(samples)}}
	c.depth = make([]int, c.bounds.Dx()*c.bounds.Dy())
	c.colour = make([]paint.Color, len(c.depth))
	c.used = c.bounds
	c.reset(towardViewer)
	return c
}

// reset empties the picture and turns the next model to a facing.
func (c *clay) reset(facing int) {
	for y := c.used.Min.Y; y < c.used.Max.Y; y++ {
		for x := c.used.Min.X; x < c.used.Max.X; x++ {
			c.depth[c.index(x, y)] = nothing
		}
	}
	c.used, c.heading = image.Rectangle{}, headings[facing]
}

func (c *clay) index(x, y int) int { return (y-c.bounds.Min.Y)*c.bounds.Dx() + x - c.bounds.Min.X }

func (c *clay) ball(centre point, radius int, colour paint.Color) {
	const cos30 = 222
	right := (centre.y*c.heading.X - centre.x*c.heading.Y) / 256
	near := (centre.y*c.heading.Y + centre.x*c.heading.X) / 256
	down, depth := near/2-centre.z*cos30/256, near*cos30/256+centre.z/2
	area := image.Rect((right-radius)>>1, (down-radius)>>1, (right+radius)>>1+1, (down+radius)>>1+1).Intersect(c.bounds)
	c.used = c.used.Union(area)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			dx, dy, i := x*unitsPerSample+1-right, y*unitsPerSample+1-down, c.index(x, y)
			square := radius*radius - dx*dx - dy*dy
			if square <= 0 || depth+radius <= c.depth[i] {
				continue
			}
			if dz := paint.Sqrt(square); depth+dz > c.depth[i] {
				sun := max(-115*dx-135*dy+130*dz, 0) / radius
				c.depth[i], c.colour[i] = depth+dz, colour.Lit(100+sun*7/8)
			}
		}
	}
}

// limb joins two balls with a smooth taper.
func (c *clay) limb(from, to point, fromRadius, toRadius int, colour paint.Color) {
	d := point{to.x - from.x, to.y - from.y, to.z - from.z}
	steps := paint.Sqrt(d.x*d.x+d.y*d.y+d.z*d.z)*4/(fromRadius+toRadius+2) + 1
	for i := range steps + 1 {
		centre := from.plus(point{d.x * i / steps, d.y * i / steps, d.z * i / steps})
		c.ball(centre, fromRadius+(toRadius-fromRadius)*i/steps, colour)
	}
}

// picture averages the samples into pixels, with bounds about the model's feet.
// What lies behind the model in holdout, if one is given, is left out.
func (c *clay) picture(holdout *clay) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(c.used.Min.X>>1, c.used.Min.Y>>1, (c.used.Max.X+1)>>1, (c.used.Max.Y+1)>>1))
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			var mean paint.Color
			seen := 0
			for sample := range samples * samples {
				i := c.index(x*samples+sample%samples, y*samples+sample/samples)
				if c.depth[i] != nothing && (holdout == nil || c.depth[i] >= holdout.depth[i]) {
					seen++
					mean = mean.Mix(c.colour[i], 256/seen)
				}
			}
			if seen > 0 {
				img.SetNRGBA(x, y, mean.Alpha(seen*255/(samples*samples)))
			}
		}
	}
	return img
}

// shadow returns a soft dark ellipse.
func shadow(centre, radii image.Point) *image.NRGBA {
	img := image.NewNRGBA(image.Rectangle{Min: centre.Sub(radii), Max: centre.Add(radii)})
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			dx, dy := (2*(x-centre.X)+1)*128/radii.X, (2*(y-centre.Y)+1)*128/radii.Y
			img.SetNRGBA(x, y, shadowColour.Alpha(min(256-(dx*dx+dy*dy)/256, shadowAlpha)))
		}
	}
	return img
}
