package studio

import (
	"image"
	"image/color"
)

// supersample is how many samples a pixel has along each side.
const supersample = 3

// Stage takes pictures. Only Camera need be set. A stage reuses its buffers,
// so keep it for a run of frames; it is not safe for concurrent use.
type Stage struct {
	Camera Camera
	// HardEdges makes every pixel opaque or blank, which is the quickest to draw.
	HardEdges bool
	// NoOutline leaves out the dark edge, for things that glow or tile.
	NoOutline bool
	// Afloat leaves out the darkening near z = 0, for what does not stand on the ground.
	Afloat bool
	// Slack is how far behind a hold-out a surface may lie and still be drawn.
	Slack float64

	held, heldSun, seen, sun depthMap
	shaded, samples          []color.NRGBA
}

// Render takes one picture of the clouds with a default stage.
func Render(camera Camera, clouds ...Cloud) *image.NRGBA {
	stage := Stage{Camera: camera}
	if len(clouds) == 1 {
		return stage.Render(clouds[0])
	}
	return stage.Render(Merge(clouds...))
}

// HoldOut sets the clouds that hide and shadow later pictures without being
// drawn. A picture has a hard edge where it meets them, and laps over them slightly.
func (s *Stage) HoldOut(clouds ...Cloud) {
	s.held.reset(s.Camera.Zoom(supersample), supersample, clouds...)
	for _, cloud := range clouds {
		s.held.drawDiscs(cloud)
	}
	s.heldSun.drawFromSun(s.Camera, clouds...)
}

// Render lights and draws cloud. The picture has straight alpha, and its Rect
// is relative to the origin; it may have a blank border.
func (s *Stage) Render(cloud Cloud) *image.NRGBA {
	s.seen.reset(s.Camera.Zoom(supersample), supersample, cloud)
	s.seen.drawDiscs(cloud)
	s.sun.drawFromSun(s.Camera, cloud)
	s.shadeSamples(cloud)
	return s.filter()
}

// heldOut marks a sample in which a hold-out is the nearest thing.
var heldOut = color.NRGBA{A: 1}

func (s *Stage) shadeSamples(cloud Cloud) {
	s.shaded = append(s.shaded[:0], make([]color.NRGBA, len(cloud))...)
	s.samples = append(s.samples[:0], make([]color.NRGBA, len(s.seen.near))...)
	r, i := s.seen.rect, -1
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			i++
			near := s.seen.near[i]
			if held := s.held.at(x, y); held != nothing && held > near+float32(s.Slack) {
				s.samples[i] = heldOut
			} else if near != nothing {
				k := s.seen.surfel[i]
				if s.shaded[k].A == 0 {
					s.shaded[k] = s.shade(&cloud[k])
				}
				s.samples[i] = s.shaded[k]
				if !s.NoOutline && cloud[k].Glow == (Color{}) {
					s.outline(&s.samples[i], x, y, near)
				}
			}
		}
	}
}

func (s *Stage) shade(surfel *Surfel) color.NRGBA {
	p, n, occlusion := surfel.Position, surfel.Normal, surfel.Occlusion
	if surfel.TwoSided && n.Dot(s.Camera.Toward) < 0 {
		n = n.Scale(-1)
	}
	if !s.Afloat {
		occlusion = Lerp(occlusion, 1, 0.4*Smoothstep(0.3, 0, p.Z)*Clamp(1-n.Z, 0, 1))
	}
	sunlight := 0.0
	if n.Dot(s.Camera.Sun) > -0.1 {
		sunlight = min(s.sun.sunlight(p, n), s.heldSun.sunlight(p.Add(n.Scale(s.Slack)), n))
	}
	return s.Camera.Shade(surfel.Finish, n, sunlight, occlusion).Display()
}

// outline darkens a sample that lies on the rim of a form, so that forms read against each other.
func (s *Stage) outline(c *color.NRGBA, x, y int, near float32) {
	const reach, drop = 2, 0.13
	for _, d := range [...]image.Point{{reach, 0}, {0, reach}, {-1, 0}, {0, -1}} {
		if s.seen.at(x+d.X, y+d.Y) < near-drop && s.held.at(x+d.X, y+d.Y) < near-drop {
			c.R, c.G, c.B = uint8(int(c.R)*150>>8), uint8(int(c.G)*150>>8), uint8(int(c.B)*162>>8)
			return
		}
	}
}
