package town

import (
	"image"
	"image/color"
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/pipeline"
	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
	"github.com/sapper-engine/sapper/engine/asset"
)

// animate makes a clip by drawing at evenly spaced phases from 0 up to 1.
func animate(name string, frames, millis int, playback asset.Playback, draw func(phase float64) *image.NRGBA) asset.Clip {
	pictures := pipeline.Frames(frames, func(i int) *image.NRGBA { return draw(float64(i) / float64(frames)) })
	return asset.Clip{Name: name, Facings: 1, Millis: millis, Playback: playback, Frames: pictures}
}

// A canvas gathers the strength of an effect at each pixel about the anchor.
type canvas struct {
	camera   render3d.Camera
	strength map[image.Point]float64
}

func newCanvas(camera render3d.Camera) canvas { return canvas{camera, map[image.Point]float64{}} }

// blot adds a soft disc about p, whose radius is in pixels.
func (c canvas) blot(p vec, radius, strength float64) {
	cx, cy := c.camera.Project(p)
	for y := math.Floor(cy - radius); y < cy+radius; y++ {
		for x := math.Floor(cx - radius); x < cx+radius; x++ {
			dx, dy := x+.5-cx, y+.5-cy
			if near := 1 - (dx*dx+dy*dy)/(radius*radius); near > 0 {
				c.strength[image.Pt(int(x), int(y))] += strength * near * near
			}
		}
	}
}

// streak is a line whose strength goes from sa at a to sb at b.
func (c canvas) streak(a, b vec, radius, sa, sb float64) {
	length := math.Hypot(c.camera.Project(b.Sub(a)))
	n := math.Ceil(2*length/radius + .01)
	for i := .5; i < n; i++ {
		c.blot(a.Lerp(b, i/n), radius, render3d.Lerp(sa, sb, i/n)*max(length/n/radius, .2))
	}
}

// star is a glint with four rays, of some reach in pixels.
func (c canvas) star(p vec, reach, strength float64) {
	c.blot(p, reach*.7, strength*.5)
	for _, side := range sides {
		c.streak(p, p.Add(c.camera.Ground(side*reach, 0)), 1, strength, 0)
		c.streak(p, p.Add(c.camera.Ground(0, side*reach)), 1, strength, 0)
	}
}

// roughen varies the strength by noise from -1 to 1, given for each pixel.
func (c canvas) roughen(amount float64, noise func(p vec) float64) {
	for p, s := range c.strength {
		c.strength[p] = s * (1 + amount*noise(v(float64(p.X), float64(p.Y), 0)))
	}
}

// A ramp is colours, as 0xRRGGBBAA, from no strength to the greatest.
type ramp []uint32

func (r ramp) at(strength float64) color.NRGBA {
	const levels = 24
	place := math.Round(math.Tanh(max(strength, 0))*levels) / levels * float64(len(r)-1)
	i := min(int(place), len(r)-2)
	channel := func(shift int) uint8 {
		return uint8(render3d.Lerp(float64(r[i]>>shift&255), float64(r[i+1]>>shift&255), place-float64(i)))
	}
	return color.NRGBA{R: channel(24), G: channel(16), B: channel(8), A: channel(0)}
}

func (c canvas) picture(r ramp) *image.NRGBA {
	var bounds image.Rectangle
	for p := range c.strength {
		bounds = bounds.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
	}
	img := image.NewNRGBA(bounds)
	for p, s := range c.strength {
		if pixel := r.at(s); pixel.A > 0 {
			img.SetNRGBA(p.X, p.Y, pixel)
		}
	}
	return img
}
