package town

import (
	"image"
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/pipeline"
	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
	"github.com/sapper-engine/sapper/engine/asset"
)

func lamplight(p, _ vec) render3d.Surface {
	return render3d.Surface{Glow: render3d.Hex(0xffa050).Scale(1.25 + .45*render3d.Noise(p.Scale(2)))}
}

// atDusk builds a model with its lamps lit, and dims the renderer's daylight on it.
func atDusk(name string, step float64, build func(*model)) render3d.Cloud {
	m := newModel(name, step)
	m.lamplit = true
	build(m)
	m.cloud.Occlude()
	firelight(m)
	for i := range m.cloud {
		s := &m.cloud[i]
		s.Albedo, s.Gloss = s.Albedo.Mul(colour{R: .27, G: .2, B: .3}), 0
	}
	return m.cloud
}

// A placement is where a model is in the title, in pixels, and how it is seen.
type placement struct {
	x, y        int
	scale, turn float64
}

// render draws a cloud upright if up is 1, and its reflection if up is -1.
func (s placement) render(cloud render3d.Cloud, up float64) *image.NRGBA {
	camera := render3d.Closeup(3+max(float64(s.y-shoreY), 0)*.07, s.scale)
	camera.Sun = v(-.9, .12, .35*up).Unit()
	renderer := render3d.Renderer{Camera: camera, Floating: true, NoOutline: true}
	return renderer.Render(cloud.Transform(render3d.RotateZ(s.turn).Then(render3d.Stretch(v(1, 1, up)))))
}

func (pic backdrop) stand(cloud render3d.Cloud, s placement, haze float64) {
	pic.lay(s.render(cloud, 1), image.Pt(s.x, s.y), haze, false)
}

// standInLake stands something in the lake, over its reflection.
func (pic backdrop) standInLake(cloud render3d.Cloud, s placement) {
	pic.lay(s.render(cloud, -1), image.Pt(s.x, s.y), 0, true)
	pic.stand(cloud, s, 0)
}

func titleClips(name string, u eruption) []asset.Clip {
	pic := make(backdrop, titleWidth*titleHeight)
	pic.paint(u.duskSky)
	pic.mountains(u)
	pic.stand(atDusk("keep", .05, u.ruinedKeep), placement{summitX, summitY - 3, 9, 20}, .05)
	pic.village()
	pic.lake()
	pic.standInLake(atDusk("landing", .02, landing), placement{62, 542, 42, -18})
	pic.standInLake(atDusk("headland", .025, headland), placement{790, 560, 52, 0})
	pic.bloom()
	pic.paint(func(x, y float64, c colour) colour {
		return c.Scale(1 - .5*render3d.Smoothstep(300, 560, math.Hypot(x-titleWidth/2, y-titleHeight/2)))
	})
	return []asset.Clip{pipeline.Still(name, pic.picture())}
}

// village lines the far shore.
func (pic backdrop) village() {
	builds := []func(*model){cottage, inn, manor, shop, chapel}
	houses := make([]render3d.Cloud, len(builds))
	pipeline.Parallel(len(builds), func(i int) {
		// Mirrored, a house turns its finished side to the sunset.
		houses[i] = atDusk("house", .04, builds[i]).Transform(render3d.Stretch(v(-1, 1, 1)))
	})
	tree, r := atDusk("fir", .06, fir), render3d.Rand(4)
	woods := func(n, y int, scale, haze float64) {
		for range n {
			pic.stand(tree, placement{int(r.Range(0, titleWidth)), y - int(r.Range(0, 6)), scale * r.Range(.6, 1.25), r.Range(0, 360)}, haze)
		}
	}
	type plot struct {
		house int
		placement
	}
	street := func(haze float64, plots ...plot) {
		for _, p := range plots {
			pic.stand(houses[p.house], p.placement, haze)
		}
	}
	woods(150, shoreY-20, 4, .3)
	street(.18, plot{0, placement{118, 372, 8, -25}}, plot{2, placement{330, 368, 8.5, -30}}, plot{3, placement{425, 372, 8, -20}},
		plot{0, placement{505, 370, 7, -15}}, plot{0, placement{585, 374, 7, -30}})
	woods(55, shoreY-10, 6.5, .14)
	street(.06, plot{4, placement{236, 382, 12, -42}}, plot{2, placement{62, 386, 12.5, -28}}, plot{0, placement{158, 388, 12, -18}},
		plot{3, placement{302, 387, 11.5, -20}}, plot{1, placement{378, 388, 12, -24}}, plot{0, placement{468, 388, 10.5, -35}},
		plot{3, placement{540, 388, 9.5, -40}}, plot{0, placement{640, 388, 9, -20}})
	woods(60, shoreY+2, 1.6, .04)
}

// fir is five units tall.
func fir(m *model) {
	m.shape(render3d.Capsule(vec{}, v(0, 0, 4.9), .12, .02), render3d.Fur(bark, render3d.Z))
	for range 170 {
		up, bearing := m.Float(), m.Range(0, 7)
		reach, c := (1.03-up)*m.Range(.8, 1.45), m.vary(render3d.Hex(0x38543c), .4)
		for range int(reach*.6/m.step/m.step*.5) + 4 {
			t := m.Float()
			p := polar(bearing, reach*t, .8+4.1*up-.35*reach*math.Sin(t*2)).Add(m.Direction().Scale(m.Float() * (.04 + .13*reach*math.Sin(t*3))))
			m.speck(p, m.Direction().Add(render3d.Z).Unit(), m.step*.6, c)
		}
	}
}

func (u eruption) ruinedKeep(m *model) {
	walls := render3d.Stone(render3d.Hex(0x6c6468))
	tower := func(x, y, half, height, fall float64) {
		m.at(x, y, 0, func(m *model) {
			m.shape(cuboid(v(-half, -half, -1), v(half, half, height), .05).Subtract(cuboid(v(.25-half, .25-half, 1), v(half-.25, half-.25, 99), 0), 0), walls)
			m.remove(func(p vec) bool {
				broken := fall * max(p.X/half+.2+render3d.Noise(v(math.Floor(p.X*3), math.Floor(p.Y*3), .5)), 0)
				return p.Z > height-broken || p.Z > height-.35 && render3d.Wrap(p.X+p.Y, .7) < .3
			})
			for z := 1.6; z < height-fall-.9; z += 1.5 {
				m.box(v(-.13, half-.1, z), v(.13, half+.03, z+.65), render3d.Glowing(render3d.Hex(0xff4018).Scale(2*float64(u))))
			}
		})
	}
	tower(0, 0, 1.25, 6.8, 1.5)
	tower(-2.9, .9, .7, 4.6, .1)
	tower(2.9, -.3, .75, 3.8, 1.1)
	m.in(render3d.Identity, func(m *model) {
		m.box(v(-3, 1.3, -1), v(3.2, 1.6, 2.2), walls)
		m.remove(func(p vec) bool {
			return p.Z > 2.2-.35*math.Floor(render3d.Wrap(p.X*3, 2))-1.6*render3d.Smoothstep(1.2, 0, math.Abs(p.X-1.7))
		})
	})
	spread(13, -4, 4.2, func(x float64) {
		chippedRock(m, v(x, 2, -.9-.04*x*x), v(.9, .8, m.Range(.6, 1.3)), render3d.Hex(0xa87878))
	})
	m.shape(render3d.Prism(.05, -.9, -.2, -.1, -.2, -.1, .8, -.5, 1.2, -.9, .8).At(v(0, 1.62, 0)), render3d.Glowing(render3d.Hex(0xff5820).Scale(2*float64(u))))
}

// landing is a jetty with a lamp, and a boat tied to it.
func landing(m *model) {
	m.boards(v(-2.4, -.55, .42), v(2, .55, .5), render3d.X, 20, greyOak)
	spread(4, -2, 1.9, func(x float64) {
		for _, side := range sides {
			roundLog(m, v(x, side*.58, 0), v(x, side*.58, m.Range(.7, .85)), .08)
		}
	})
	m.at(-.6, -.2, .5, barrel)
	m.turned(20, v(-1.25, -.1, .5), crate)
	m.beam(v(1.4, -.3, .5), v(1.4, -.3, 2.6), .1, .1, tarredOak)
	m.beam(v(1.3, -.3, 2.5), v(1.95, -.3, 2.5), .07, .07, tarredOak)
	m.at(1.85, -.3, 2, func(m *model) {
		m.lathe(lamplight, .07, 0, .1, .24)
		m.lathe(iron, .15, .24, .02, .36, .012, .5)
		m.around(4, func(m *model) { m.rod(.014, iron, v(0, 0, -.03), v(.08, 0, 0), v(.11, 0, .24)) })
	})
	m.burn(v(1.85, -.1, 1.4), 0, 1.9)
	m.turned(8, v(.7, 1.7, 0), boat)
	cutAtGround(m)
}

// headland frames the right of the picture.
func headland(m *model) {
	for range 14 {
		chippedRock(m, v(m.Range(-1.7, .5), m.Range(-.8, .8), 0), v(1.3, 1, .8).Scale(m.Range(.25, .55)), render3d.Slate)
	}
	m.scaled(1.25, v(.15, -.3, .1), fir)
	m.scaled(.68, v(-.95, -.2, .1), fir)
	for range 70 {
		foot, lean, height := v(m.Range(-2.7, -1.2), m.Range(0, 1.6), 0), m.Range(-.3, .15), m.Range(.4, 1)
		m.patch(render3d.Plain(render3d.Grass), func(u, w float64) vec { return foot.Add(v(lean*w*w+.025*u*(1-w), 0, height*w)) })
	}
	m.stain(colour{}, func(_, _ vec) float64 { return .45 })
	cutAtGround(m)
}
