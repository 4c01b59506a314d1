package figure

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

// face is a set of features. The numbers are sizes against an ordinary man's.
type face struct {
	jaw, nose, brow    float64
	soft               bool // full lips, dark lashes and fine brows
	pointedEars, tusks bool
	stubbled           bool
	balding, eyepatch  bool

	// These are for a close-up.
	profile      nose    // in place of the plain one, unless it is zero
	ears, dewlap float64 // how far they stick out; a second chin
	eyes         eyes
	brows        brows
	mouth        mouth
	marks        marks
}

const eyeX, eyeZ, mouthZ = 0.039, 0.002, -0.069

func skull() shape { return ellipsoid(v(0, -0.008, 0.024), v(0.094, 0.11, 0.106)) }

func (f face) jawbone() shape {
	return blend(0.03,
		ellipsoid(v(0, 0.022, -0.04), v(0.076*math.Sqrt(f.jaw), 0.078, 0.08)),
		capsule(v(0.056*f.jaw, 0.005, -0.062), v(0.012*f.jaw*f.jaw, 0.07, -0.1-0.004*f.jaw), 0.016*f.jaw, 0.017*f.jaw).Mirror(),
	)
}

func (f face) shape() shape {
	mass := blend(0.018, skull(), f.jawbone(),
		sphere(v(0.048, 0.06, -0.024), 0.027),
		capsule(v(0.012, 0.088, 0.026), v(0.052, 0.074, 0.029), 0.007+0.005*f.brow, 0.006+0.004*f.brow),
	).Subtract(ellipsoid(v(eyeX, 0.108, eyeZ+0.002), v(0.026, 0.02, 0.014)), 0.014)
	ear := ellipsoid(v(0.093, -0.004, -0.012), v(0.011, 0.018, 0.028))
	if f.pointedEars {
		ear = capsule(v(0.09, 0, -0.018), v(0.15, -0.045, 0.05), 0.021, 0.004)
	}
	if f.ears > 0 {
		ear = ellipsoid(v(0.093+0.014*f.ears, 0.008, -0.008), v(0.012+0.012*f.ears, 0.011, 0.028+0.005*f.ears))
	}
	if f.dewlap > 0 {
		mass = blend(0.006, mass, ellipsoid(v(0, 0.022, -0.1), v(0.072, 0.058, 0.042).Scale(f.dewlap)))
	}
	bridge := capsule(v(0, 0.09, 0.012), v(0, 0.102+0.015*f.nose, -0.034), 0.007, 0.006+0.006*f.nose)
	nostril := sphere(v(0.012*f.nose, 0.104, -0.04), 0.004+0.005*f.nose)
	if f.profile != (nose{}) {
		bridge, nostril = f.profile.shapes()
	}
	return blend(0.008, mass, ear, bridge, nostril,
		sphere(v(eyeX, 0.072, eyeZ), 0.019),
		ellipsoid(v(0, 0.091, mouthZ), v(0.024, 0.012, 0.012)),
	).Mirror()
}

// blot is 1 in the middle of an ellipse on the face and fades to 0 at its rim.
func blot(p vec, x, z, wide, tall float64) float64 {
	return smoothstep(1.15, 0.7, math.Hypot((math.Abs(p.X)-x)/wide, (p.Z-z)/tall)) * smoothstep(0.02, 0.04, p.Y)
}

// fillLight keeps the features of a close-up readable on the shaded side.
const fillLight = 0.07

var darkBrown = render3d.Hex(0x3a2618)

func orBrown(c render3d.Color) render3d.Color {
	if c == (render3d.Color{}) {
		return darkBrown
	}
	return c
}

// complexion paints the face. At a distance the eyes are bold dark marks.
func (f face) complexion(skin render3d.Color, closeup bool) material {
	base, flush := render3d.Skin(skin), skin.Mul(render3d.Color{R: 0.9, G: 0.5, B: 0.48})
	return func(p, n vec) render3d.Surface {
		finish := base(p, n)
		c := finish.Albedo.Mix(flush, 0.3*blot(p, 0.052, -0.032, 0.03, 0.024)+0.25*blot(p, 0, -0.034, 0.018, 0.014))
		if f.stubbled {
			c = c.Mix(darkBrown, (0.42+0.2*render3d.Noise(p.Scale(300)))*smoothstep(0.008, -0.008, beardLine(p)))
		}
		if closeup {
			c = f.paintFeatures(p, c, flush)
		} else {
			c = c.Mix(render3d.Soot, 0.93*blot(p, eyeX+0.002, eyeZ+0.004, 0.02, 0.017)).Mix(flush.Scale(0.5), 0.8*blot(p, 0, mouthZ, 0.028, 0.011))
		}
		if f.eyepatch && (p.X > 0 && blot(p, eyeX, eyeZ, 0.028, 0.024) > 0.4 || math.Abs(p.Z-0.034+0.55*p.X) < 0.005) {
			c = render3d.Soot
		}
		finish.Albedo = c
		if closeup {
			finish.Glow = c.Scale(fillLight)
		}
		return finish
	}
}

func (r rigger) head(f face) cloud {
	pieces := []piece{f.shape().Of(f.complexion(r.skin, r.closeup()))}
	if f.brows.bushy {
		pieces = append(pieces, f.brows.tufts())
	}
	if f.tusks {
		pieces = append(pieces, tube(0.011, 0.004, v(0.028, 0.092, -0.082), v(0.038, 0.114, -0.06), v(0.042, 0.116, -0.032)).Mirror().Of(ivory))
	}
	if f.balding {
		fringe := between(r.scalp(0.012), -0.08, 0.045)
		return merge(r.onHead(pieces...), r.onHead(fringe.Of(render3d.Fur(render3d.Hex(0xb5b2ac), render3d.Z))))
	}
	return r.onHead(pieces...)
}

func plainHead(r rigger) cloud { return r.head(r.face) }

func oldHead(r rigger) cloud {
	f := r.face
	f.marks.age, f.balding, f.nose, f.brows.colour = 1, r.bust == 0, 1.3, paleHair.Scale(0.6)
	return r.head(f)
}

func scarredHead(r rigger) cloud {
	f := r.face
	if f.eyepatch = true; r.bust == 0 {
		f.jaw, f.stubbled = max(f.jaw, 1.12), true
	}
	return r.head(f)
}
