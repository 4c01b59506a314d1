package town

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

var cryptProps = []prop{
	{"sarcophagus", sarcophagus, twoTurns}, {"coffin", coffin, twoTurns}, {"altar", altar, twoTurns},
	{"pillar", pillar, 0}, {"brokenpillar", brokenPillar, 0}, {"urn", urn, 0}, {"bones", bones, 0},
	{"statue", statue, twoTurns}, {"ladder", ladder, twoTurns | unshadowed}, {"stairs", stairs, twoTurns},
}

var (
	limestone = render3d.Hex(0x9a9a90)
	carved    = render3d.Stone(limestone)
	bone      = render3d.Skin(render3d.Hex(0xcfc4a4))
)

// arcaded is a stone box with a row of blind arches in its south and east sides.
func arcaded(halfX, halfY, bottom, top float64) render3d.Shape {
	body := cuboid(v(-halfX, -halfY, bottom), v(halfX, halfY, top), .015)
	return render3d.Shape{Bounds: body.Bounds, Distance: func(p vec) float64 {
		along, half := p.X, halfX
		if p.X-halfX > p.Y-halfY {
			along, half = p.Y, halfY
		}
		bay := 2 * half / math.Round(half/.17)
		arch := max(math.Hypot(render3d.Wrap(along+half, bay)-bay/2, max(p.Z-top+.2, 0))-bay*.33, bottom+.07-p.Z)
		d := body.Distance(p)
		return max(d, -max(arch, -d-.05))
	}}
}

// robed is a hooded figure 1.6 high that holds a sword point down.
func robed(m *model) {
	folds := func(p vec) float64 {
		return math.Sin(math.Atan2(p.Y, p.X)*11+2*render3d.Noise(p.Scale(2.5))) * render3d.Smoothstep(1.35, .5, p.Z)
	}
	robe := render3d.Lathe(.27, 0, .22, .5, .17, .98, .2, 1.22, .08, 1.36).Transform(render3d.Stretch(v(1, .78, 1))).Displace(.022, folds)
	sleeve := render3d.Tube(.075, .05, v(.2, 0, 1.23), v(.25, .07, .98), v(.04, .22, .98)).Mirror()
	hood := render3d.Blend(.08, render3d.Ellipsoid(v(0, .01, 1.46), v(.135, .145, .16)), render3d.Ellipsoid(v(0, 0, 1.28), v(.24, .16, .09))).
		Subtract(render3d.Ellipsoid(v(0, .14, 1.44), v(.085, .11, .11)), .02)
	m.shape(render3d.Blend(.03, robe, sleeve, hood), carved)
	m.lump(v(0, .04, 1.44), v(.07, .075, .09), carved)
	pale := render3d.Stone(limestone.Scale(1.3))
	m.shape(render3d.Prism(.02, 0, .02, .045, .15, .05, .84, -.05, .84, -.045, .15).At(v(0, .25, 0)), pale)
	m.rod(.026, pale, v(-.15, .25, .86), v(.15, .25, .86))
	m.rod(.028, pale, v(0, .25, .86), v(0, .25, 1.08))
}

func sarcophagus(m *model) {
	m.block(v(-.47, -.96, 0), v(.47, .96, .12), cryptTrim)
	m.shape(arcaded(.39, .88, .12, .62), render3d.Stone(cryptTrim))
	m.block(v(-.45, -.94, .62), v(.45, .94, .73), cryptTrim.Scale(1.1))
	m.block(v(-.24, -.85, .72), v(.24, -.52, .8), limestone)
	m.in(render3d.Stretch(v(1, .8, 1)).Then(render3d.RotateX(90)).Then(render3d.Move(v(0, .78, .78))), robed)
	growMoss(m, .35)
}

func coffin(m *model) {
	outline := render3d.Prism(1, -.17, -.88, .17, -.88, .33, .42, .2, .88, -.2, .88, -.33, .42).Transform(render3d.RotateX(90))
	planks := render3d.Wood(render3d.Hex(0x60462e), render3d.Y).Stain(render3d.Soot, func(p, _ vec) float64 { return .8 * render3d.Smoothstep(.16, .06, render3d.Wrap((p.X+p.Z)*7, 1)) })
	m.shape(cuboid(v(-.4, -.95, 0), v(.4, .95, .34), 0).Intersect(outline, .01), planks.Where(func(p vec) bool { return p.Z > .33 }, darkness))
	m.turned(7, v(.03, 0, .34), func(m *model) {
		m.shape(cuboid(v(-.4, -.95, 0), v(.4, .95, .06), 0).Intersect(outline.Grow(.025), .02), planks)
		m.box(v(-.025, -.62, .05), v(.025, .15, .08), brass)
		m.box(v(-.16, -.42, .05), v(.16, -.37, .08), brass)
	})
}

func altar(m *model) {
	m.block(v(-.92, -.46, 0), v(.92, .46, .12), cryptTrim)
	m.shape(arcaded(.76, .3, .12, .74), render3d.Stone(cryptTrim))
	m.block(v(-.88, -.4, .74), v(.88, .4, .87), limestone)
	hem := func(p vec) bool { return math.Abs(p.X) > .21 || p.Z < .4 || math.Abs(p.X)+math.Abs(p.Z-.62) < .1 }
	m.shape(cuboid(v(-.26, -.42, .34), v(.26, .425, .89), .03), render3d.Cloth(render3d.Hex(0x7a2030)).Where(hem, render3d.Cloth(render3d.Gold)))
	m.at(0, 0, .89, func(m *model) {
		vessel(m, render3d.Metal(render3d.Gold), .07, 0, .02, .04, .02, .12, .08, .17, .09, .26)
	})
	for _, side := range sides {
		m.at(side*.62, -.05, .87, candle)
	}
}

// shaft is a fluted column on its base.
func shaft(m *model, height float64, top func(vec) float64) {
	m.block(v(-.36, -.36, 0), v(.36, .36, .16), cryptTrim)
	m.ring(.21, .26, .06, carved)
	column := render3d.Cylinder(.23, .16, height, 0).Displace(.012, func(p vec) float64 { return math.Sin(math.Atan2(p.Y, p.X) * 14) })
	m.shape(render3d.Shape{Bounds: column.Bounds, Distance: func(p vec) float64 { return max(column.Distance(p), p.Z-top(p)) }},
		carved.Stain(render3d.Soot, func(p, _ vec) float64 { return .7 * render3d.Smoothstep(.03, .01, render3d.Wrap(p.Z, .48)) }))
}

func pillar(m *model) {
	shaft(m, 1.9, func(vec) float64 { return 1.9 })
	m.ring(1.84, .24, .035, carved)
	m.lathe(carved, .23, 1.86, .26, 1.96, .35, 2.06)
	m.block(v(-.36, -.36, 2.06), v(.36, .36, wallHeight), cryptTrim)
	weathering(m)
}

func brokenPillar(m *model) {
	shaft(m, 1.3, func(p vec) float64 { return .95 - .5*p.X - .4*p.Y + .1*render3d.Noise(p.Scale(8)) })
	for range 5 {
		m.in(render3d.Rotate(m.Direction().Scale(40)).Then(render3d.Move(polar(m.Range(-.5, 2.2), .44, .05))), func(m *model) {
			m.block(vec{}, v(m.Range(.08, .16), .1, .09), limestone)
		})
	}
	growMoss(m, .6)
}

func urn(m *model) {
	clay := render3d.Banded(render3d.Stone(render3d.Hex(0x6f7468)), brass, .4, .46)
	m.lathe(clay, .15, 0, .15, .04, .07, .1, .17, .24, .23, .42, .2, .52, .11, .6, .16, .65, .05, .72, .03, .8)
	m.shape(render3d.Tube(.02, .02, v(.21, 0, .45), v(.3, 0, .54), v(.26, 0, .63), v(.13, 0, .61)).Mirror(), brass)
}

func skull(m *model) {
	head := render3d.Blend(.04, render3d.Sphere(v(0, 0, .13), .105), cuboid(v(-.055, 0, 0), v(.055, .1, .1), .025))
	sockets := render3d.Union(render3d.Sphere(v(.043, .095, .125), .034).Mirror(), render3d.Sphere(v(0, .108, .075), .016))
	m.shape(head.Subtract(sockets, 0), bone.Where(func(p vec) bool { return sockets.Distance(p) < .004 }, darkness))
}

func bones(m *model) {
	m.in(render3d.RotateX(20).Then(render3d.RotateZ(-30)).Then(render3d.Move(v(-.22, -.2, 0))), skull)
	m.turned(35, vec{}, func(m *model) {
		m.rod(.018, bone, v(-.12, 0, .02), v(.25, 0, .02))
		spread(4, -.08, .16, func(x float64) {
			for _, side := range sides {
				m.rod(.013, bone, v(x, 0, .02), v(x, side*.12, .04), v(x+.02, side*.13, .11), v(x+.03, side*.05, .16))
			}
		})
	})
	for _, at := range []vec{v(-.2, .25, 0), v(.25, -.22, 0), v(.05, .34, 0), v(.36, .08, 0)} {
		m.turned(m.Range(0, 180), at, func(m *model) {
			m.rod(.016, bone, v(-.13, 0, .025), v(.13, 0, .025))
			for _, side := range sides {
				m.lump(v(side*.14, 0, .028), v(.026, .038, .026), bone)
			}
		})
	}
}

func statue(m *model) {
	m.block(v(-.42, -.42, 0), v(.42, .42, .14), cryptTrim)
	m.shape(arcaded(.33, .33, .14, .55), render3d.Stone(cryptTrim))
	m.block(v(-.39, -.39, .55), v(.39, .39, .64), cryptTrim)
	m.at(0, -.02, .64, robed)
	growMoss(m, .45)
	weathering(m)
}

// ladder leans on the south face of a wall in its own cell.
func ladder(m *model) {
	at := func(x, t float64) vec { return v(x, render3d.Lerp(.52, .25, t), 2.35*t) }
	for _, side := range sides {
		m.beam(at(side*.22, 0), at(side*.22, 1), .06, .06, warmOak)
	}
	spread(8, .1, .92, func(t float64) { m.pole(at(-.26, t), at(.26, t), .024, render3d.Pine) })
}

// stairs climb to the north.
func stairs(m *model) {
	const steps, tread, riser = 7, .28, .2
	for i := range steps {
		y, z := .98-tread*float64(i), riser*float64(i+1)
		m.block(v(-.48, y-tread-.02, z-.1), v(.48, y+.02, z), cryptTrim.Scale(1.15))
		m.block(v(-.44, y-.1, z-riser), v(.44, y-.02, z-.1), basalt.colors[0])
		m.in(transposed, func(m *model) { basalt.lay(m, v(-.98, -.45, z-riser-.09*min(float64(i), 1)), v(y-.06, .45, z-.09)) })
	}
}
