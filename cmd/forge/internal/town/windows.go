package town

import (
	"image"
	"image/draw"
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/pipeline"
	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
	"github.com/sapper-engine/sapper/engine/asset"
)

const windowScale = 100 // pixels to a unit

// A shapedWindow is a model that faces the viewer, with a content area for the interface to draw on.
type shapedWindow struct {
	name    string
	build   func(*model)
	size    image.Point
	content image.Rectangle
}

var shapedWindows = []shapedWindow{
	{"sack", sackWindow, image.Pt(216, 208), image.Rect(36, 76, 180, 184)},
	{"chest", chestWindow, image.Pt(276, 204), image.Rect(30, 74, 246, 182)},
	{"scroll", scrollWindow, image.Pt(300, 300), image.Rect(40, 52, 260, 252)},
	{"counter", counterWindow, image.Pt(430, 290), image.Rect(28, 50, 402, 274)},
	{"lute", luteWindow, image.Pt(460, 160), image.Rect(28, 74, 138, 90)},
}

func windowClips() (clips []asset.Clip) {
	for _, w := range shapedWindows {
		m := newModel(w.name, .005)
		w.build(m)
		renderer := render3d.Renderer{Camera: render3d.Closeup(0, windowScale), Floating: true}
		picture := image.NewNRGBA(image.Rectangle{Max: w.size})
		draw.Draw(picture, picture.Rect, renderer.Render(m.cloud.Occlude()), image.Point{}, draw.Src)
		clips = append(clips, pipeline.Still(w.name, picture))
	}
	return clips
}

// px is the point at a pixel of a window, some pixels toward the viewer.
func px(x, y, out float64) vec { return v(x, out, -y).Scale(1. / windowScale) }

// pixelOf undoes px.
func pixelOf(p vec) (x, y float64) { return p.X * windowScale, -p.Z * windowScale }

// flatPane is a flat rectangle, which is cheaper to sample than a box.
func flatPane(m *model, left, top, right, bottom, out float64, mat material) {
	m.patch(mat, func(u, w float64) vec { return px(render3d.Lerp(left, right, u), render3d.Lerp(top, bottom, w), out) })
}

// lining is n level planks with faint joints.
func lining(m *model, left, top, right, bottom, out float64, n int, c colour) {
	pitch := (bottom - top) / float64(n)
	for i := range n {
		from := top + pitch*float64(i)
		flatPane(m, left, from, right, from+pitch, out, render3d.Wood(m.vary(c, .15), render3d.X).Stain(colour{}, func(p, _ vec) float64 {
			_, y := pixelOf(p)
			return .6 * render3d.Smoothstep(2, .5, y-from)
		}))
	}
}

func rivet(m *model, x, y, out float64) { m.ball(px(x, y, out), .024, gold) }

func burlap(c colour) material {
	return func(p, _ vec) render3d.Surface {
		weave := render3d.Noise(p.Mul(v(80, 1, 18))) + render3d.Noise(p.Mul(v(18, 1, 80)))
		return render3d.Surface{Albedo: c.Scale(1 + .2*weave + .25*render3d.Fractal(p.Scale(4), 3))}
	}
}

func sackWindow(m *model) {
	const middle = 108
	// Its half width swells from a gathered neck.
	half := func(y float64) float64 {
		shoulder := 30 + 30*render3d.Smoothstep(30, -5, y) + 72*math.Sin(render3d.Clamp((y-27)/62, 0, 1)*math.Pi/2)
		return shoulder * math.Pow(1-math.Pow(render3d.Clamp((y-130)/77, 0, 1), 8), .25)
	}
	mouth := func(x, y float64) float64 {
		return math.Pow(math.Pow(math.Abs(x-middle)/85, 9)+math.Pow(math.Abs(y-130)/63, 9), 1./9)
	}
	m.in(render3d.Identity, func(m *model) {
		m.patch(burlap(render3d.Hex(0xa88c5c)), func(u, w float64) vec {
			sin, cos := math.Sincos(u * math.Pi)
			fold := math.Sin(u*38 + 3*render3d.Noise(v(u*5, w*3, 0)))
			y := render3d.Lerp(4+3*fold, 207, w)
			return px(middle+cos*(half(y)+2*render3d.Noise(v(u, w*9, 4))), y, sin*(18+(1+3.5*render3d.Smoothstep(110, 30, y))*fold))
		})
		m.remove(func(p vec) bool { return mouth(pixelOf(p)) < 1 })
	})
	m.in(render3d.Identity, func(m *model) {
		flatPane(m, 20, 64, 196, 196, 6, burlap(render3d.Hex(0x42321f)))
		m.remove(func(p vec) bool { return mouth(pixelOf(p)) > 1.03 })
	})
	var hem []vec
	spread(65, 0, 2*math.Pi, func(a float64) {
		sin, cos := math.Sincos(a)
		reach := 1/mouth(middle+85*cos, 130+63*sin) + .02 + .015*math.Sin(a*7)
		hem = append(hem, px(middle+85*cos*reach, 130+63*sin*reach, 17))
	})
	m.shape(render3d.Tube(.062, .062, hem...).Displace(.012, func(p vec) float64 { return render3d.Noise(p.Scale(11)) }), burlap(render3d.Hex(0xc4a874)))
	cord := render3d.Plain(render3d.Hex(0x8a3c28)).Stain(render3d.Soot, func(p, _ vec) float64 { return .6 * math.Sin((p.X+p.Z)*110) })
	for _, y := range []float64{26, 32} {
		m.rod(.032, cord, px(77, y-1, 6), px(90, y+1, 22), px(108, y+2, 26), px(126, y+1, 22), px(139, y-1, 6))
	}
	m.ball(px(122, 31, 28), .06, cord)
	m.rod(.028, cord, px(160, 51, 25), px(143, 42, 27), px(122, 31, 28), px(125, 44, 27), px(134, 54, 27))
}

func chestWindow(m *model) {
	oak, band := render3d.Hex(0x8a6038), render3d.Metal(render3d.Hex(0x74767c))
	// The lid is thrown back, and shows its hollow.
	m.in(render3d.Identity, func(m *model) {
		lining(m, 16, 12, 260, 58, -14, 3, oak.Scale(.7))
		m.board(px(10, 6, -14), px(266, 17, 0), oak)
		for _, x := range []float64{10, 255} {
			m.board(px(x, 6, -14), px(x+11, 58, 0), oak)
		}
		for _, x := range []float64{62, 214} {
			m.box(px(x-7, 5, -4), px(x+7, 18, 2), band)
			m.box(px(x-6, 17, -14), px(x+6, 58, -11), band)
			spread(3, 11, 44, func(y float64) { rivet(m, x, y, 2-13*render3d.Smoothstep(15, 20, y)) })
		}
		m.box(px(129, 0, -2), px(147, 24, 4), gold)
		m.box(px(135, 11, 3), px(141, 20, 5), darkness)
		for i := range m.made() {
			p := &m.made()[i].Position
			p.X = 1.38 + (p.X-1.38)*(1.05+.16*p.Z)
		}
	})
	lining(m, 20, 66, 256, 188, -4, 5, render3d.Hex(0x4a3420))
	m.board(px(8, 56, -8), px(268, 70, 8), oak)
	m.board(px(8, 185, -8), px(268, 203, 8), oak)
	for _, side := range sides {
		m.board(px(138+side*113, 56, -8), px(138+side*131, 203, 8), oak)
		m.rod(.04, band, px(138+side*76-11, 57, 8), px(138+side*76+11, 57, 8))
		m.rod(.022, gold, px(138+side*124, 112, 9), px(138+side*135, 117, 9), px(138+side*135, 141, 9), px(138+side*124, 146, 9))
		for _, corner := range [][3]float64{{55, 71, 90}, {204, 184, 168}} {
			m.box(px(138+side*98, corner[0], 0), px(138+side*132, corner[1], 10), band)
			m.box(px(138+side*112, corner[0], 0), px(138+side*132, corner[2], 10), band)
			y := (corner[0] + corner[1]) / 2
			rivet(m, 138+side*105, y, 10)
			rivet(m, 138+side*122, y, 10)
			rivet(m, 138+side*122, render3d.Lerp(y, corner[2], .72), 10)
		}
	}
	m.box(px(124, 184, 0), px(152, 204, 11), gold)
	m.ball(px(138, 191, 10), .035, darkness)
	m.box(px(136.5, 191, 10), px(139.5, 200, 12), darkness)
}

func scrollWindow(m *model) {
	skin := func(p, _ vec) render3d.Surface {
		x, _ := pixelOf(p)
		blotch := render3d.Fractal(p.Scale(2.5), 4)
		c := render3d.Hex(0xf8e8c0).Scale(1.2+.14*blotch).Mix(render3d.Hex(0xa87840), .85*math.Pow(render3d.Smoothstep(100, 136, math.Abs(x-150)+14*blotch), 2))
		return render3d.Surface{Albedo: c}
	}
	curled := material(skin).Stain(render3d.Tan, func(p, _ vec) float64 {
		_, y := pixelOf(p)
		return .75 * render3d.Smoothstep(104, 119, math.Abs(y-149))
	})
	m.patch(curled, func(u, w float64) vec {
		side := 2*u - 1
		tear := 2.5*render3d.Fractal(v(math.Copysign(3, side), w*16, 0), 3) - 3*math.Sin(w*math.Pi)
		return px(150+side*(130+tear*math.Pow(side, 8)), 20+260*w, 2*math.Sin(w*7+u)-9)
	})
	for _, y := range []float64{18, 281} {
		m.in(render3d.RotateY(90).Then(render3d.Move(px(150, y, -12))), func(m *model) {
			m.shape(render3d.Cylinder(.17, -1.31, 1.31, .02), render3d.Plain(vellum))
			for _, side := range sides {
				m.in(render3d.Stretch(v(1, 1, side)), func(m *model) {
					m.lathe(glazed(render3d.Hex(0x6a3c20)), .12, 1.31, .12, 1.345, .045, 1.36, .045, 1.4)
					m.ball(v(0, 0, 1.43), .07, gold)
				})
			}
		})
	}
	for i := range m.made() {
		if s := &m.made()[i]; s.Albedo == vellum {
			s.Surface = skin(s.Position, s.Normal)
			s.Albedo = s.Albedo.Scale(.8)
		}
	}
	m.box(px(236, 263, 0), px(246, 299, 7), render3d.Cloth(poppy))
	m.shape(render3d.Ellipsoid(px(241, 279, 7), v(.14, .04, .135)).Roughen(.012, 14), wax)
	m.shape(render3d.Torus(vec{}, .075, .014).Transform(render3d.RotateX(90)).At(px(241, 279, 10.5)), wax)
}

func counterWindow(m *model) {
	lining(m, 18, 30, 412, 280, -4, 8, render3d.Hex(0x46301e))
	for _, side := range sides {
		m.board(px(215+side*191, 30, -6), px(215+side*207, 290, 4), render3d.Pine)
		spread(3, 70, 250, func(y float64) { rivet(m, 215+side*199, y, 3) })
	}
	m.board(px(0, 276, -6), px(430, 289, 12), render3d.Pine)
	const stripes = 15
	for i := range stripes {
		cloth := render3d.Cloth([]colour{render3d.Hex(0xb03830), render3d.Linen}[i%2])
		across := func(u float64) float64 { return 2*(float64(i)+u)/stripes - 1 }
		m.patch(cloth, func(u, w float64) vec {
			return px(215+across(u)*render3d.Lerp(196, 214, w), 1+28*w, -6+18*w*w-1.5*math.Sin(u*math.Pi))
		})
		m.patch(cloth, func(u, w float64) vec {
			return px(215+across(u)*214, 29+w*(6+11*math.Sqrt(max(1-(2*u-1)*(2*u-1), 0))), 12-8*w+1.5*math.Sin(u*math.Pi))
		})
	}
	m.rod(.014, hemp, px(1, 29, 13), px(429, 29, 13))
}

func luteWindow(m *model) {
	const axis = 81
	rosewood, ivory := glazed(render3d.Hex(0x70341c)), render3d.Plain(render3d.Linen)
	outline := render3d.Blend(.5, render3d.Sphere(px(82, axis, 0), .73), render3d.Capsule(px(125, axis, 0), px(178, axis, 0), .36, .12))
	belly := render3d.Wood(render3d.Hex(0xf0cc88), render3d.X).Stain(render3d.Hex(0xf0cc88), func(_, _ vec) float64 { return .6 })
	flatPane(m, 0, 0, 220, 160, 0, func(p, n vec) render3d.Surface {
		x, y := pixelOf(p)
		dx, dy := x-84, math.Abs(y-axis)-40
		r, a, depth := math.Hypot(dx, dy), math.Atan2(dy, dx), -outline.Distance(p)
		switch {
		case r < 15 && math.Abs(r-9-4*math.Cos(a*6)) > 1.2 && math.Abs(r-9+4*math.Cos(a*6)) > 1.2 && r > 2.5:
			return darkness(p, n)
		case r > 17 && r < 20 && math.Sin(a*16) > -.3, math.Abs(depth-.07) < .007:
			return rosewood(p, n)
		}
		return belly.Stain(render3d.Hex(0xb87030), func(_, _ vec) float64 { return .7 * render3d.Smoothstep(.25, 0, depth) })(p, n)
	})
	m.remove(func(p vec) bool { return outline.Distance(p) > 0 })
	m.shape(render3d.Shape{Bounds: cuboid(px(0, 0, -5), px(220, 160, 5), 0).Bounds, Distance: func(p vec) float64 {
		return math.Hypot(outline.Distance(v(p.X, 0, p.Z)), p.Y) - .035
	}}, rosewood)
	m.board(px(166, axis-20, -4), px(408, axis+20, 5), render3d.Walnut)
	spread(9, 175, 399, func(x float64) { m.rod(.012, gold, px(x, axis-19, 5), px(x, axis+19, 5)) })
	m.shape(cuboid(px(142, axis-25, 0), px(149, axis+25, 6), .03), rosewood)
	m.box(px(404, axis-20, 0), px(409, axis+20, 7), ivory)
	m.in(render3d.RotateY(14).About(px(406, axis, 0)), func(m *model) {
		m.shape(cuboid(px(404, axis-17, -6), px(456, axis+17, 3), .05), rosewood)
		m.box(px(414, axis-9, 2), px(449, axis+9, 3.5), darkness)
		spread(4, 417, 448, func(x float64) {
			m.rod(.016, ivory, px(x, axis-27, 2), px(x, axis+27, 2))
			for _, side := range sides {
				m.lump(px(x, axis+side*29, 2), v(.04, .025, .055), ivory)
			}
		})
	})
	// The strap rises to the middle of the top, where the interface hangs the title.
	m.patch(render3d.Cloth(render3d.Madder), func(u, w float64) vec {
		return px(render3d.Lerp(120, 404, u), render3d.Lerp(24, 66, u)-42*math.Sin(math.Pi*math.Pow(u, .95))+9*w, -6+2*math.Sin(u*20+w))
	})
	spread(4, -12, 12, func(y float64) { m.rod(.006, ivory, px(145, axis+y, 7), px(406, axis+y, 7.5)) })
}
