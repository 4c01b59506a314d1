package town

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

// stall is a counter under a striped awning. It calls stock on top of the counter.
func stall(stripe colour, stock func(*model)) func(*model) {
	const halfX, back, front = 1.38, -.9, .62
	canvasAt := func(x, t float64) vec {
		sag := .13 * math.Sin(t*math.Pi) * (1 - .7*x*x/(halfX*halfX))
		return v(x, render3d.Lerp(back, front, t), render3d.Lerp(2.5, 2.02, t)-sag+.014*math.Sin(x*17+3*t)+.03*math.Sin(t*math.Pi)*render3d.Noise(v(x*3, t*5, 0)))
	}
	return func(m *model) {
		for _, side := range sides {
			x := side * (halfX - .08)
			m.beam(v(x, back+.05, 0), v(x, back+.05, 2.56), .08, .08, greyOak)
			m.beam(v(x, front-.05, 0), v(x, front-.05, 2.12), .08, .08, greyOak)
			m.pole(v(x, back, 2.42), v(x, front, 1.92), .028, greyOak)
		}
		striped := render3d.Cloth(render3d.Ivory).Where(func(p vec) bool { return render3d.Wrap((p.X+halfX)/halfX*5.5, 2) < 1 }, render3d.Cloth(stripe.Mix(render3d.Sand, .06).Scale(.8))).
			Stain(render3d.Earth, func(p, _ vec) float64 { return .14 + .6*render3d.Fractal(p.Mul(v(4, 2, 2)), 3) })
		m.patch(striped, func(u, w float64) vec { return canvasAt((2*u-1)*halfX, w) })
		m.patch(striped, func(u, w float64) vec {
			return canvasAt((2*u-1)*halfX, 1).Add(v(0, .03*w, -w*(.1+.09*math.Abs(math.Sin(u*11*math.Pi)))))
		})
		m.boards(v(-1.25, .2, .08), v(1.25, .82, .7), render3d.Z, 4, greyOak)
		spread(3, -1.22, 1.22, func(x float64) { m.board(v(x-.05, .18, 0), v(x+.05, .85, .7), tarredOak) })
		m.boards(v(-1.33, .1, .7), v(1.33, .95, .76), render3d.Y, 4, warmOak)
		m.at(0, .6, .76, stock)
		m.scaled(.9, v(.85, -.45, 0), barrel)
		m.scaled(.85, v(-.8, -.45, 0), crate)
	}
}

func fruit(m *model) {
	for i, c := range []colour{poppy, render3d.Hex(0x7c9044), render3d.Hex(0xc4842f), render3d.Hex(0x58344f)} {
		m.at(-.93+.62*float64(i), .04, 0, func(m *model) {
			basket(m, .27, .14)
			m.at(0, 0, .14, func(m *model) { heap(m, .26, .055+.025*float64(i%2*(3-i)/2), c) })
		})
	}
}

func bolts(m *model) {
	dyes := []colour{render3d.Madder, render3d.Ochre, render3d.Woad, render3d.Linen, greenPaint, render3d.Hex(0x623e5c)}
	for i, c := range dyes {
		x := -1.05 + .22*float64(i)
		m.shape(render3d.Cylinder(.1, -.3, .3, .02).Transform(render3d.RotateX(90)).At(v(x, m.Range(-.04, .04), .1)), render3d.Cloth(c))
		m.turned(m.Range(-9, 9), v(.45+.5*float64(i%2), 0, .07*float64(i/2)), func(m *model) {
			m.shape(cuboid(v(-.2, -.22, 0), v(.2, .22, .07), .03), render3d.Cloth(c))
		})
	}
	m.shape(cuboid(v(.25, .1, -.5), v(.7, .38, .015), .02).Roughen(.012, 9), render3d.Cloth(render3d.Madder))
}

func bread(m *model) {
	spread(5, -1.1, -.25, func(x float64) { m.turned(m.Range(70, 100), v(x, .1, 0), loaf) })
	m.at(.25, .03, 0, func(m *model) {
		basket(m, .3, .13)
		m.around(3, func(m *model) { m.at(.14, 0, .1, cob) })
	})
	for i, at := range []vec{v(.9, .05, 0), v(.87, .02, .12)} {
		m.shape(render3d.Cylinder(.23-.05*float64(i), 0, .12, .04).At(at), render3d.Skin(render3d.Hex(0xdcb04c)))
	}
}

func cart(m *model) {
	const floor = .62
	m.at(-.45, 0, 0, func(m *model) {
		for _, side := range sides {
			m.at(0, side*.66, .52, func(m *model) { wheel(m, .52) })
			m.boards(v(-.9, side*.52-.025, floor), v(.9, side*.52+.025, floor+.4), render3d.Z, 3, warmOak)
			m.boards(v(side*.88-.025, -.5, floor), v(side*.88+.025, .5, floor+.28), render3d.Z, 2, warmOak)
			spread(4, -.86, .86, func(x float64) { m.beam(v(x, side*.56, floor-.1), v(x, side*.57, floor+.5), .06, .05, tarredOak) })
			m.beam(v(-.9, side*.42, floor-.08), v(1.9, side*.33, floor-.2), .08, .07, greyOak)
		}
		m.boards(v(-.9, -.52, floor-.05), v(.9, .52, floor), render3d.Y, 5, greyOak)
		m.pole(v(0, -.7, .52), v(0, .7, .52), .045, tarredOak)
		m.pole(v(1.3, .35, .45), v(1.35, .38, 0), .03, greyOak)
		m.scaled(.85, v(-.52, -.15, floor), barrel)
		m.turned(30, v(-.05, .22, floor), sack)
		m.turned(80, v(.1, -.22, floor), sack)
		m.at(.55, .12, floor, func(m *model) {
			basket(m, .28, .34)
			m.at(0, 0, .34, func(m *model) { heap(m, .27, .055, poppy) })
		})
	})
}

func haystack(m *model) {
	stack := render3d.Blend(.3, render3d.Lathe(.68, 0, .8, .45, .7, .9, .38, 1.4, .05, 1.72), render3d.Sphere(v(0, 0, .7), .72)).Roughen(.06, 2)
	thatch(m, stack, .42, hay)
	m.pole(v(0, 0, 1.6), v(.03, 0, 2.1), .035, greyOak)
	for range 260 {
		strawBlade(m, polar(m.Range(0, 7), m.Range(.65, .92), .03), render3d.Z.Add(m.Direction().Scale(.12)).Unit(), m.pick(hay, .3))
	}
	m.pole(v(.45, .9, 0), v(.3, .62, 1.25), .02, render3d.Pine)
	spread(3, -.08, .08, func(x float64) { m.rod(.012, iron, v(.3, .62, 1.25), v(.29+x, .6, 1.32), v(.26+x, .56, 1.55)) })
}

func bale(m *model) {
	straw := cuboid(v(-.4, -.26, 0), v(.4, .26, .42), .08)
	m.shape(straw.Roughen(.025, 12), render3d.Fur(hay[0], render3d.X).Where(func(p vec) bool { return math.Abs(math.Abs(p.X)-.2) < .018 }, render3d.Plain(render3d.Hide)))
	for range 60 {
		strawBlade(m, polar(m.Range(0, 7), m.Range(.3, .42), .02), render3d.Z.Add(m.Direction().Scale(.12)).Unit(), m.pick(hay, .3))
	}
}
