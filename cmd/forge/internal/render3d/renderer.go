package render3d

import (
	"image"
	"image/color"
)

// supersample is how many samples a pixel has along each side.
const supersample = 3

// Renderer lights and draws clouds. Only Camera need be set. It reuses its buffers,
// so keep it for a run of frames; it is not safe for concurrent use.
type Renderer struct {
	Camera Camera
	// HardEdges makes every pixel opaque or blank, which is the quickest to draw.
	HardEdges bool
	// NoOutline leaves out the dark edge, for things that glow or tile.
	NoOutline bool
	// Floating leaves out the darkening near z = 0, for what does not stand on the ground.
	Floating bool
	// HoldOutBias is how far behind a hold-out a surface may lie and still be drawn.
	HoldOutBias float64
	// MarkTrim makes each pixel all trim or none, and marks the trim in its alpha, for Unmark to read.
	MarkTrim bool

	held, heldSun, seen, sun depthMap
	shaded, samples          []color.NRGBA
}

// Render takes one picture with a default renderer.
func Render(camera Camera, cloud Cloud) *image.NRGBA {
	return (&Renderer{Camera: camera}).Render(cloud)
}

// HoldOut sets the clouds that hide and shadow later pictures without being
// drawn. A picture has a hard edge where it meets them, and laps over them slightly.
func (r *Renderer) HoldOut(clouds ...Cloud) {
	r.held.reset(r.Camera.Zoom(supersample), supersample, clouds...)
	for _, cloud := range clouds {
		r.held.drawDiscs(cloud)
	}
	r.heldSun.drawFromSun(r.Camera, clouds...)
}

// Render lights and draws cloud. The picture has straight alpha, and its Rect
// is relative to the origin; it may have a blank border.
func (r *Renderer) Render(cloud Cloud) *image.NRGBA {
	r.seen.reset(r.Camera.Zoom(supersample), supersample, cloud)
	r.seen.drawDiscs(cloud)
	r.sun.drawFromSun(r.Camera, cloud)
	r.shadeSamples(cloud)
	return r.filter()
}

// heldOut marks a sample in which a hold-out is the nearest thing.
var heldOut = color.NRGBA{A: 1}

func (r *Renderer) shadeSamples(cloud Cloud) {
	r.shaded = append(r.shaded[:0], make([]color.NRGBA, len(cloud))...)
	r.samples = append(r.samples[:0], make([]color.NRGBA, len(r.seen.near))...)
	rect, i := r.seen.rect, -1
	for y := rect.Min.Y; y < rect.Max.Y; y++ {
		for x := rect.Min.X; x < rect.Max.X; x++ {
			i++
			near := r.seen.near[i]
			if held := r.held.at(x, y); held != nothing && held > near+float32(r.HoldOutBias) {
				r.samples[i] = heldOut
			} else if near != nothing {
				k := r.seen.surfel[i]
				if r.shaded[k].A == 0 {
					r.shaded[k] = r.shade(&cloud[k])
				}
				r.samples[i] = r.shaded[k]
				if !r.NoOutline && cloud[k].Glow == (Color{}) {
					r.outline(&r.samples[i], x, y, near)
				}
			}
		}
	}
}

func (r *Renderer) shade(surfel *Surfel) color.NRGBA {
	p, n, occlusion := surfel.Position, surfel.Normal, surfel.Occlusion
	if surfel.TwoSided && n.Dot(r.Camera.Toward) < 0 {
		n = n.Scale(-1)
	}
	if !r.Floating {
		occlusion = Lerp(occlusion, 1, 0.4*Smoothstep(0.3, 0, p.Z)*Clamp(1-n.Z, 0, 1))
	}
	sunlight := 0.0
	if n.Dot(r.Camera.Sun) > -0.1 {
		sunlight = min(r.sun.sunlight(p, n), r.heldSun.sunlight(p.Add(n.Scale(r.HoldOutBias)), n))
	}
	c := r.Camera.shade(surfel.Surface, n, sunlight, occlusion).Display()
	if r.MarkTrim && surfel.Trim {
		c.A -= trimMark
	}
	return c
}

// outline darkens a sample that lies on the rim of a form, so that forms read against each other.
func (r *Renderer) outline(c *color.NRGBA, x, y int, near float32) {
	const reach, drop = 2, 0.13
	for _, d := range [...]image.Point{{reach, 0}, {0, reach}, {-1, 0}, {0, -1}} {
		if r.seen.at(x+d.X, y+d.Y) < near-drop && r.held.at(x+d.X, y+d.Y) < near-drop {
			c.R, c.G, c.B = uint8(int(c.R)*150>>8), uint8(int(c.G)*150>>8), uint8(int(c.B)*162>>8)
			return
		}
	}
}
