package render3d

import (
	"image/color"
	"math"
)

// A warm afternoon.
var (
	sunColor    = Color{1.22, 1.05, 0.80}
	skyColor    = Color{0.30, 0.36, 0.48}
	bounceColor = Color{0.20, 0.16, 0.12}
	rimColor    = Color{0.30, 0.38, 0.52}
)

// shade lights a point whose unit normal is n. sunlight is 1 in the open and 0
// in shadow; occlusion is 0 in the open and 1 in a deep crack.
func (c Camera) shade(f Surface, n Vec, sunlight, occlusion float64) Color {
	open := 1 - 0.85*occlusion
	facing := n.Dot(c.Toward)
	direct := Clamp((n.Dot(c.Sun)+0.08)/1.08, 0, 1) * sunlight * (1 - 0.35*occlusion)
	light := sunColor.Scale(direct).Add(bounceColor.Mix(skyColor, 0.55+0.45*n.Z).Scale(open * (0.8 + 0.25*math.Abs(facing))))
	grazing := Clamp(1-facing, 0, 1)
	light = light.Add(rimColor.Scale(grazing * grazing * open * Clamp(n.Y*c.Sun.Y*-1-n.X*c.Sun.X, 0, 1) * 1.6))
	out := f.Albedo.Mul(light).Scale(1 - 0.7*f.Metal).Add(f.Glow)
	if f.Metal > 0 {
		mirrored := n.Scale(2 * facing).Sub(c.Toward)
		scenery := bounceColor.Scale(0.55).Mix(skyColor.Scale(1.5), Smoothstep(-0.35, 0.25, mirrored.Z))
		scenery = scenery.Add(sunColor.Scale(0.8 * Smoothstep(0.1, 1, mirrored.Dot(c.Sun)) * (0.3 + 0.7*sunlight)))
		out = out.Add(f.Albedo.Mul(scenery).Scale(f.Metal * open * 0.8))
	}
	if f.Gloss > 0 && direct > 0 {
		// Schlick's stand-in for raising the cosine to the power sharpness.
		cosine, sharpness := Clamp(n.Dot(c.Sun.Add(c.Toward).Unit()), 0, 1), 8+70*f.Gloss*f.Gloss
		spot := cosine / (sharpness - sharpness*cosine + cosine)
		tint := Color{0.3, 0.3, 0.3}.Mix(f.Albedo.Scale(2.2), f.Metal)
		out = out.Add(tint.Mul(sunColor).Scale(spot * spot * f.Gloss * sunlight * open))
	}
	return out
}

const toneSteps, brightest = 1024, 4.0

// toneCurve maps the square root of light to a display level. It is linear in
// the middle and rolls off toward white.
var toneCurve = func() (curve [toneSteps + 1]uint8) {
	const knee = 0.55
	for i := range curve {
		v := brightest * float64(i*i) / (toneSteps * toneSteps)
		if v > knee {
			v = knee + (1-knee)*math.Tanh((v-knee)/(1-knee)*0.85)
		}
		curve[i] = uint8(255*math.Pow(v, 1/gamma) + 0.5)
	}
	return curve
}()

// Display tone-maps light to an opaque sRGB pixel.
func (c Color) Display() color.NRGBA {
	tone := func(v float64) uint8 { return toneCurve[int(math.Sqrt(Clamp(v/brightest, 0, 1))*toneSteps)] }
	return color.NRGBA{tone(c.R), tone(c.G), tone(c.B), 255}
}
