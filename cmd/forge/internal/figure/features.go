package figure

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

// The features of a face in close-up. Unless its comment says otherwise, a measure runs from about -1 to 1, and 0 is ordinary.

// nose is in the units of a head.
type nose struct {
	reach, drop float64 // where its tip is, forward and down
	tip, wings  float64 // the radius of the tip, and half the width at the nostrils
	hump        float64 // how far the bridge stands out from a straight line
}

var (
	straightNose = nose{0.122, 0.034, 0.01, 0.019, 0}
	fineNose     = nose{0.117, 0.032, 0.007, 0.014, 0}
	buttonNose   = nose{0.112, 0.026, 0.009, 0.015, -0.007}
	pointedNose  = nose{0.147, 0.032, 0.006, 0.016, -0.004}
	hookedNose   = nose{0.136, 0.046, 0.008, 0.019, 0.015}
	romanNose    = nose{0.126, 0.038, 0.01, 0.021, 0.01}
	longNose     = nose{0.126, 0.047, 0.012, 0.019, 0}
	bulbousNose  = nose{0.122, 0.034, 0.02, 0.029, -0.003}
	broadNose    = nose{0.11, 0.034, 0.014, 0.032, 0}
)

// shapes returns the ridge and the left nostril.
func (n nose) shapes() (ridge, nostril shape) {
	root, tip := v(0, 0.09, 0.014), v(0, n.reach, -n.drop)
	middle, girth := root.Lerp(tip, 0.5).Add(v(0, n.hump, 0.3*n.hump)), 0.004+0.4*n.tip
	return union(capsule(root, middle, 0.007, girth), capsule(middle, tip, girth, n.tip)),
		sphere(v(0.58*n.wings, 0.102, -min(n.drop+0.004, 0.043)), 0.42*n.wings)
}

type eyes struct {
	iris        render3d.Color // zero is dark brown
	stare, lids float64        // opened wide; hooded from above
	squint      float64        // narrowed from below
	slant       float64        // the outer corners, up
	gaze        float64        // toward its left
	shut, wink  bool           // both, or the left
}

type brows struct {
	colour       render3d.Color // zero is dark brown
	weight       float64
	frown        float64 // negative is worried
	raised, arch float64 // both; the left alone
	bushy        bool
}

type mouth struct {
	smile, smirk float64
	open         float64 // from 0 to 1
	full, rouge  float64 // the lips
	gapToothed   bool
}

// marks are what life has done to the skin. The numbers run from 0 to 1.
type marks struct {
	age, tired, ruddy       float64
	sooty, floury           float64
	freckled, scarred, woad bool
}

// inside is 1 where a distance is negative, with an edge about half a pixel wide.
func inside(distance float64) float64 { return smoothstep(0.0012, -0.0012, distance) }

var teeth = render3d.Hex(0xf4ecdc)

// paintFeatures paints over the colour c of the skin, whose blood has the colour flush.
func (f face) paintFeatures(p vec, c, flush render3d.Color) render3d.Color {
	if p.Y < 0.03 {
		return c
	}
	c = f.marks.paint(p, c, flush)
	c = f.mouth.paint(p, c, flush)
	c = f.paintEyes(p, c, flush)
	x := math.Abs(p.X)
	half := (0.0048 + 0.003*f.brows.weight) * (1 - 0.55*smoothstep(0.04, 0.07, x))
	return c.Mix(orBrown(f.brows.colour), 0.95*inside(max(math.Abs(p.Z-f.brows.line(p.X))-half, math.Abs(x-0.041)-0.026-0.004*f.brows.weight)))
}

// line returns the height of the brows at a place across the face.
func (b brows) line(across float64) float64 {
	x := math.Abs(across)
	return 0.028 + 0.011*b.raised - (10+8*b.raised)*(x-0.046)*(x-0.046) + 0.3*b.frown*(x-0.052) + 0.014*b.arch*smoothstep(0, 0.04, across)
}

// tufts are brows that stand out from the face.
func (b brows) tufts() piece {
	tuft := func(side float64) shape {
		at := func(x, y float64) vec { return v(side*x, y, b.line(side*x)) }
		return tube(0.008, 0.006, at(0.017, 0.101), at(0.044, 0.096), at(0.074, 0.078))
	}
	return union(tuft(1), tuft(-1)).Roughen(0.003, 110).Of(render3d.Fur(orBrown(b.colour), render3d.X))
}

func (f face) paintEyes(p vec, c, flush render3d.Color) render3d.Color {
	const half = 0.0195
	e, along := f.eyes, (math.Abs(p.X)-eyeX)/half
	c = c.Mix(flush.Scale(0.5), (0.25+0.3*e.lids)*blot(p, eyeX, eyeZ+0.006, 0.026, 0.014))
	if math.Abs(along) > 1.2 {
		return c
	}
	round, z := math.Sqrt(max(1-along*along, 0)), p.Z-eyeZ-0.0045*e.slant*along
	if e.shut || e.wink && p.X > 0 {
		return c.Mix(render3d.Soot, inside(math.Abs(z+0.004-0.008*round*round)-0.0032))
	}
	top := min((0.0075+0.004*e.stare)*round, 0.0105-0.0095*e.lids+0.004*f.brows.frown*min(along, 0.3))
	bottom := -(0.007 + 0.003*e.stare - 0.005*e.squint) * round
	lash := 0.003
	if f.soft {
		lash = 0.0042 + 0.0012*along
	}
	c = c.Mix(render3d.Soot, inside(max(z-top-lash, bottom-z)))
	fromPupil := math.Hypot(p.X-math.Copysign(eyeX-0.001, p.X)-0.005*e.gaze, p.Z-eyeZ-0.0005)
	eye := teeth.Mix(orBrown(e.iris), inside(fromPupil-0.0088)).Mix(render3d.Color{}, inside(fromPupil-0.004))
	return c.Mix(eye, inside(max(z-top, bottom-z, (math.Abs(along)-0.95)*half)))
}

func (m mouth) paint(p vec, c, flush render3d.Color) render3d.Color {
	half := 0.026 + 0.007*max(m.smile, 0)
	along := p.X / half
	round := max(1-along*along, 0)
	z := p.Z - mouthZ - 0.009*m.smile*(along*along-0.3) - 0.007*m.smirk*along*math.Abs(along+m.smirk)/2 - 0.003*m.open
	top, bottom := 0.0014, -0.0014-0.021*m.open*math.Sqrt(round)
	lip, beyond := (0.0055+0.004*m.full)*math.Sqrt(round), math.Abs(p.X)-half
	c = c.Mix(flush.Scale(0.8).Mix(render3d.Madder, m.rouge), 0.85*inside(max(z-top-0.7*lip, bottom-lip-z, beyond)))
	c = c.Mix(flush.Mul(render3d.Color{R: 0.16, G: 0.07, B: 0.07}), inside(max(z-top, bottom-z, beyond)))
	if m.open > 0 && !(m.gapToothed && math.Abs(p.X-0.004) < 0.004) {
		c = c.Mix(teeth, inside(max(z, -0.007-z, bottom+0.002-z, beyond+0.006)))
	}
	return c
}

func (m marks) paint(p vec, c, flush render3d.Color) render3d.Color {
	c = c.Mix(flush.Mul(render3d.Color{R: 1, G: 0.6, B: 0.65}), 0.7*m.ruddy*(blot(p, 0.054, -0.032, 0.026, 0.02)+blot(p, 0, -0.032, 0.022, 0.02)))
	furrow := 0.003 * math.Cos(p.X*55)
	lines := blot(p, 0, 0.054+furrow, 0.06, 0.003) + blot(p, 0, 0.068+furrow, 0.05, 0.003) +
		blot(p, 0.032-(p.Z+0.05)*0.4, -0.062, 0.004, 0.028) + blot(p, 0.068, -0.006, 0.01, 0.003) + 0.6*blot(p, 0.062, -0.055, 0.004, 0.024)
	bags := blot(p, eyeX+0.002, -0.018+18*(math.Abs(p.X)-eyeX)*(math.Abs(p.X)-eyeX), 0.021, 0.0035)
	c = c.Scale(1-0.5*m.age*min(lines+bags, 1)).Mix(render3d.Hex(0x4a3448), 0.6*m.tired*blot(p, eyeX, -0.011, 0.024, 0.013))
	smear := smoothstep(0.05, 0.45, render3d.Noise(p.Mul(v(22, 22, 40))))
	c = c.Mix(render3d.Soot, 0.6*m.sooty*smear).Mix(teeth, 0.6*m.floury*smear)
	if m.freckled {
		c = c.Mix(flush.Scale(0.35), 0.75*blot(p, 0.035, -0.026, 0.045, 0.017)*smoothstep(0.15, 0.4, render3d.Noise(p.Scale(150))))
	}
	if m.scarred && p.X < 0 {
		c = c.Mix(flush.Scale(0.45), blot(p, 0.046-0.25*p.Z, 0, 0.005, 0.066))
	}
	if m.woad {
		c = c.Mix(render3d.Woad, 0.85*inside(math.Abs(p.Z+0.004)-0.021+0.004*render3d.Noise(p.Scale(60))))
	}
	return c
}
