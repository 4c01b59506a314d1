package town

import (
	"image"
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
	"github.com/sapper-engine/sapper/engine/asset"
)

// A fire is a flame that stands on a point.
type fire struct {
	at             vec
	radius, height float64
}

func (m *model) burn(at vec, radius, height float64) {
	m.fires = append(m.fires, fire{at, radius, height})
}

// firelight warms the surfaces near each fire.
func firelight(m *model) {
	for _, f := range m.fires {
		heart, reach := f.at.Add(v(0, 0, f.height*.4)), .15+1.5*f.height
		for i := range m.cloud {
			s := &m.cloud[i]
			to := heart.Sub(s.Position)
			if near := 1 - to.Len()/reach; near > 0 {
				s.Glow = s.Glow.Add(s.Albedo.Mul(render3d.Flame).Scale(2.6 * near * near * max(s.Normal.Dot(to.Unit()), 0)))
			}
		}
	}
}

// flameClip animates the model's fires, which are turned by t as its cloud has
// been. The model hides whatever part of them is behind it.
func flameClip(m *model, name string, camera render3d.Camera, t render3d.Transform) asset.Clip {
	renderer := render3d.Renderer{Camera: camera, NoOutline: true, HoldOutBias: .04}
	renderer.HoldOut(m.cloud)
	return animate(name, 8, 720, asset.Loop, func(phase float64) *image.NRGBA {
		var flames render3d.Cloud
		for i, f := range m.fires {
			f.at = t.Point(f.at)
			flames = f.appendFlame(flames, camera, render3d.Wrap(phase+.37*float64(i), 1))
		}
		return renderer.Render(flames)
	})
}

// appendFlame adds an upright sheet of glowing surfels that faces the camera.
func (f fire) appendFlame(cloud render3d.Cloud, camera render3d.Camera, phase float64) render3d.Cloud {
	const step = .008
	across := render3d.X.Scale(camera.Right.X).Add(render3d.Y.Scale(camera.Right.Y)).Unit()
	tall := f.height * math.Sqrt(render3d.Iso.Down.Z/camera.Down.Z) // the top view foreshortens too much
	for z := 0.0; z < tall*1.2; z += step {
		for x := -f.radius * 1.4; x < f.radius*1.4; x += step {
			up := z / tall
			lick := drifting(v(x*(10+.5/f.radius), up*2, f.at.X*7), v(0, -4.5, 0), phase)
			sway := .5 * up * drifting(v(5, up*1.5, f.at.Y*7), v(0, -3, 0), phase)
			off := x/f.radius + sway
			heat := 1 - up*.95 - off*off*(.8+1.6*up) + lick*(.25+.75*min(up, .7)) - 2*max(.14-up, 0)
			if heat > .05 {
				glow := render3d.Ember.Scale(.8).Mix(render3d.Flame.Scale(1.5), heat*2.2-.2).Mix(render3d.Hex(0xffe9a0).Scale(2), heat*2.2-1.25)
				p := f.at.Add(across.Scale(x)).Add(v(0, 0, z))
				cloud = append(cloud, render3d.Surfel{Position: p, Normal: camera.Toward, Radius: step, Surface: render3d.Surface{Glow: glow}})
			}
		}
	}
	return cloud
}

// drifting is noise that moves by travel as phase goes from 0 to 1, and ends as it began.
func drifting(p, travel vec, phase float64) float64 {
	now, before := render3d.Noise(p.Add(travel.Scale(phase))), render3d.Noise(p.Add(travel.Scale(phase-1)))
	return render3d.Lerp(now, before, phase) / math.Hypot(phase, 1-phase)
}

// coals is a glowing heap about the origin.
func coals(m *model, radius float64) {
	for range int(12 + 900*radius*radius) {
		out := math.Sqrt(m.Float())
		p := polar(m.Range(0, 7), out*radius, (1-out*out)*radius*.25)
		mat := render3d.Stone(render3d.Soot)
		if m.Float() > out*.85 {
			mat = render3d.Glowing(render3d.Ember.Mix(render3d.Flame, m.Float()-out).Scale(m.Range(.25, 1.3)))
		}
		m.ball(p, m.Range(.025, .045), mat)
	}
}

// logFire burns about the origin.
func logFire(m *model, radius float64) {
	coals(m, radius*.8)
	m.in(render3d.Identity, func(m *model) {
		m.around(5, func(m *model) { roundLog(m, v(radius*1.1, 0, .04), v(.03, .04, radius*.6), .045) })
		m.stain(render3d.Soot, func(p, _ vec) float64 { return 1.3 - math.Hypot(p.X, p.Y)/radius })
	})
	m.burn(v(.04, .04, .08), radius*.85, radius*2.4)
}
