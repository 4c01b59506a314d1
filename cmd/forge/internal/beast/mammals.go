package beast

import (
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

// pelt is fur that is darker along the back and paler beneath.
func pelt(back, flank, belly uint32, backFrom float64) render3d.Material {
	return render3d.Fur(render3d.Hex(flank), render3d.Y).
		Stain(render3d.Hex(back), func(p, n render3d.Vec) float64 {
			return 0.85 * render3d.Smoothstep(0.1, 0.9, n.Z+0.5*render3d.Noise(p.Scale(16))) * render3d.Smoothstep(backFrom-0.1, backFrom, p.Z)
		}).
		Stain(render3d.Hex(belly), func(_, n render3d.Vec) float64 { return render3d.Smoothstep(0.05, -0.6, n.Z) })
}

func wolf() *creature {
	b := quadruped{
		withers: v(0, 0.3, 0.66), poll: v(0, 0.55, 0.77), nose: v(0, 0.87, 0.7), rump: v(0, -0.46, 0.66), tailTip: v(0, -0.84, 0.36),
		fore:  limb{[4]render3d.Vec{v(0.09, 0.28, 0.6), v(0.105, 0.22, 0.39), v(0.095, 0.24, 0.16), v(0.095, 0.26, 0.035)}, [4]float64{0.085, 0.052, 0.032, 0.034}},
		hind:  limb{[4]render3d.Vec{v(0.08, -0.36, 0.6), v(0.11, -0.27, 0.39), v(0.105, -0.45, 0.21), v(0.105, -0.42, 0.035)}, [4]float64{0.105, 0.062, 0.03, 0.033}},
		girth: 0.17, swing: 27,
	}
	coat, pale := pelt(0x34302e, 0x8d8272, 0xd2c8b4, 0.62), render3d.Fur(render3d.Hex(0xcdc3ae), render3d.Y)
	c := b.creature(coat, pale)
	c.add(0.12, []int{trunk, neck}, render3d.Blend(0.07,
		render3d.Ellipsoid(v(0, 0.16, 0.57), v(0.145, 0.27, 0.2)),
		render3d.Capsule(v(0, 0, 0.6), v(0, -0.36, 0.62), 0.125, 0.115),
		render3d.Capsule(v(0, 0.3, 0.64), b.poll, 0.15, 0.105),
	).Of(coat))
	c.add(0, []int{tail}, render3d.Blend(0.03,
		render3d.Capsule(b.rump, v(0, -0.66, 0.52), 0.03, 0.062), render3d.Capsule(v(0, -0.66, 0.52), b.tailTip, 0.062, 0.025),
	).Of(coat.Stain(render3d.Soot, func(p, _ render3d.Vec) float64 { return render3d.Smoothstep(-0.72, -0.8, p.Y) })))
	c.growHair(v(0, -1, -0.35), func(p, _ render3d.Vec) float64 {
		ruff, brush := 0.08*render3d.Smoothstep(0.15, 0.35, p.Y), 0.04*render3d.Smoothstep(-0.5, -0.6, p.Y)
		return (0.04 + ruff + brush) * render3d.Smoothstep(0.32, 0.45, p.Z)
	})
	cheeks := func(p, _ render3d.Vec) float64 { return render3d.Smoothstep(0.76, 0.72, p.Z+0.15*(p.Y-0.65)) }
	c.addHead(render3d.Capsule(v(0, 0.64, 0.69), v(0, 0.82, 0.655), 0.04, 0.022).Of(pale),
		render3d.Blend(0.04,
			render3d.Ellipsoid(v(0, 0.6, 0.78), v(0.11, 0.115, 0.095)), render3d.Capsule(v(0, 0.66, 0.755), v(0, 0.84, 0.705), 0.055, 0.034),
		).Of(render3d.Fur(render3d.Hex(0x80766a), render3d.Y).Stain(render3d.Hex(0xe0d8c6), cheeks)),
		ear(v(0.062, 0.56, 0.84), v(0.09, 0.56, 0.97), 0.042).Of(render3d.Fur(render3d.Hex(0x4a423c), render3d.Z)),
		render3d.Sphere(b.nose.Add(v(0, 0, 0.012)), 0.024).Of(eyeMaterial),
		eyes(v(0.056, 0.683, 0.805), 0.017).Of(render3d.Glowing(render3d.Hex(0xe8b830))),
		render3d.Capsule(v(0.024, 0.82, 0.68), v(0.024, 0.825, 0.645), 0.01, 0.006).Mirror().Of(render3d.Plain(render3d.White)))
	c.attack = keyed(
		b.withLegs(joints{trunk: {Turn: v(-4, 0, 0), Shift: v(0, -0.1, -0.07)}, neck: pitch(-18), jaw: pitch(-15)}, 10, 18, 0.35),
		b.withLegs(joints{trunk: {Turn: v(16, 0, 0), Shift: v(0, 0.16, 0.08)}, neck: pitch(-12), head: pitch(10), jaw: pitch(-48), tail: pitch(-35)}, 40, -42, 0.3),
		b.withLegs(joints{trunk: {Turn: v(3, 0, 0), Shift: v(0, 0.34, 0.03)}, neck: pitch(-22), head: pitch(12), jaw: pitch(-40), tail: pitch(-45)}, 32, -38, 0),
		b.withLegs(joints{trunk: {Turn: v(-5, 0, 0), Shift: v(0, 0.2, -0.03)}, neck: {Turn: v(-22, 15, 10)}, tail: pitch(-20)}, 2, -10, 0.1),
		joints{})
	c.stride = 520
	return c
}

func boar() *creature {
	b := quadruped{
		withers: v(0, 0.25, 0.52), poll: v(0, 0.42, 0.52), nose: v(0, 0.84, 0.33), rump: v(0, -0.52, 0.54), tailTip: v(0, -0.62, 0.3),
		fore:  limb{[4]render3d.Vec{v(0.13, 0.22, 0.48), v(0.14, 0.18, 0.28), v(0.125, 0.2, 0.13), v(0.12, 0.22, 0.03)}, [4]float64{0.11, 0.068, 0.036, 0.03}},
		hind:  limb{[4]render3d.Vec{v(0.1, -0.36, 0.47), v(0.13, -0.3, 0.29), v(0.12, -0.42, 0.16), v(0.12, -0.39, 0.03)}, [4]float64{0.13, 0.075, 0.034, 0.03}},
		girth: 0.23, swing: 26,
	}
	coat := pelt(0x30261f, 0x6e5440, 0x5b4636, 0.68)
	c := b.creature(coat, render3d.Leather(render3d.Soot))
	c.add(0.14, []int{trunk, neck}, render3d.Blend(0.1,
		render3d.Ellipsoid(v(0, 0.14, 0.52), v(0.205, 0.3, 0.27)), render3d.Ellipsoid(v(0, -0.24, 0.48), v(0.18, 0.28, 0.2)),
	).Of(coat))
	c.add(0, []int{tail}, render3d.Tube(0.016, 0.024, b.rump, v(0, -0.6, 0.46), b.tailTip).Of(coat))
	c.growHair(v(0, -0.55, 0), func(p, n render3d.Vec) float64 {
		crest := render3d.Smoothstep(0.08, 0.02, math.Abs(p.X)) * max(n.Z, 0) * render3d.Smoothstep(-0.45, 0.1, p.Y)
		return 0.04*render3d.Smoothstep(0.2, 0.3, p.Z) + 0.15*crest
	})
	grizzled := render3d.Fur(render3d.Hex(0x7d6a58), render3d.Y)
	c.addHead(render3d.Capsule(v(0, 0.52, 0.37), v(0, 0.76, 0.28), 0.08, 0.035).Of(grizzled),
		render3d.Blend(0.06,
			render3d.Ellipsoid(v(0, 0.47, 0.5), v(0.15, 0.17, 0.19)), render3d.Capsule(v(0, 0.55, 0.46), v(0, 0.79, 0.35), 0.105, 0.055),
		).Of(grizzled),
		render3d.Ellipsoid(b.nose.Add(v(0, -0.005, 0.005)), v(0.056, 0.025, 0.05)).Of(render3d.Skin(render3d.Hex(0x9a7468))),
		ear(v(0.1, 0.44, 0.63), v(0.19, 0.43, 0.78), 0.052).Of(render3d.Fur(render3d.Hex(0x3a2e26), render3d.Z)),
		eyes(v(0.098, 0.59, 0.535), 0.019).Of(eyeMaterial),
		render3d.Tube(0.022, 0.009, v(0.05, 0.72, 0.31), v(0.11, 0.76, 0.34), v(0.135, 0.76, 0.41), v(0.125, 0.73, 0.47)).Mirror().Of(render3d.Plain(render3d.Hex(0xf2ead2))))
	c.attack, c.stride = b.butt(18), 440
	return c
}

func deer() *creature {
	b := quadruped{
		withers: v(0, 0.3, 0.92), poll: v(0, 0.55, 1.32), nose: v(0, 0.84, 1.23), rump: v(0, -0.5, 0.95), tailTip: v(0, -0.6, 0.82),
		fore:  limb{[4]render3d.Vec{v(0.095, 0.28, 0.86), v(0.105, 0.22, 0.62), v(0.09, 0.24, 0.34), v(0.085, 0.25, 0.03)}, [4]float64{0.09, 0.052, 0.026, 0.023}},
		hind:  limb{[4]render3d.Vec{v(0.08, -0.37, 0.86), v(0.115, -0.28, 0.62), v(0.1, -0.48, 0.4), v(0.1, -0.43, 0.03)}, [4]float64{0.125, 0.07, 0.028, 0.023}},
		girth: 0.18, swing: 20,
	}
	coat := pelt(0x6a4428, 0xa5703f, 0xdccbac, 0.95).
		Stain(render3d.Hex(0xe8dcc2), func(p, _ render3d.Vec) float64 {
			middle, _, _ := render3d.Cells(p.Scale(11))
			dapple := render3d.Smoothstep(0.34, 0.22, middle) * render3d.Smoothstep(0.84, 0.9, p.Z) * render3d.Smoothstep(0.25, 0.15, p.Y)
			return max(0.8*dapple, render3d.Smoothstep(-0.46, -0.5, p.Y)*render3d.Smoothstep(0.62, 0.7, p.Z))
		}).
		Stain(render3d.Hex(0x58402c), func(p, _ render3d.Vec) float64 { return 0.7 * render3d.Smoothstep(0.5, 0.15, p.Z) })
	c := b.creature(coat, render3d.Leather(render3d.Soot))
	c.add(0.14, []int{trunk, neck}, render3d.Blend(0.07,
		render3d.Ellipsoid(v(0, 0.13, 0.83), v(0.155, 0.28, 0.2)),
		render3d.Capsule(v(0, -0.05, 0.83), v(0, -0.36, 0.87), 0.16, 0.135),
		render3d.Tube(0.125, 0.062, v(0, 0.3, 0.9), v(0, 0.46, 1.08), b.poll),
	).Of(coat))
	c.add(0, []int{tail}, render3d.Capsule(b.rump, b.tailTip, 0.04, 0.025).Of(render3d.Fur(render3d.Linen, render3d.Z)))
	c.growHair(v(0, 0, -1.2), func(p, n render3d.Vec) float64 {
		return 0.08 * render3d.Smoothstep(0.36, 0.45, p.Y) * render3d.Smoothstep(1.25, 1.15, p.Z) * max(n.Y, 0)
	})
	face := render3d.Fur(render3d.Hex(0x96704a), render3d.Y)
	c.addHead(render3d.Capsule(v(0, 0.62, 1.26), v(0, 0.8, 1.2), 0.036, 0.02).Of(render3d.Fur(render3d.Linen, render3d.Y)),
		render3d.Blend(0.03, render3d.Ellipsoid(v(0, 0.59, 1.33), v(0.075, 0.1, 0.075)), render3d.Capsule(v(0, 0.63, 1.31), v(0, 0.81, 1.24), 0.052, 0.031)).Of(face),
		ear(v(0.06, 0.54, 1.37), v(0.2, 0.52, 1.45), 0.036).Of(face),
		render3d.Sphere(b.nose.Add(v(0, -0.005, 0.008)), 0.023).Of(eyeMaterial), eyes(v(0.06, 0.645, 1.345), 0.018).Of(eyeMaterial),
		antlers(v(0.04, 0.57, 1.39)).Of(render3d.Wood(render3d.Hex(0xcdb890), render3d.Z)))
	c.attack, c.stride = b.butt(55), 680
	return c
}

func antlers(root render3d.Vec) render3d.Shape {
	beam := []render3d.Vec{root, root.Add(v(0.07, -0.04, 0.1)), root.Add(v(0.17, -0.11, 0.22)), root.Add(v(0.21, -0.12, 0.36)), root.Add(v(0.16, -0.07, 0.5))}
	shapes := []render3d.Shape{render3d.Tube(0.021, 0.011, beam...)}
	for i, tine := range []render3d.Vec{v(0.02, 0.16, 0.07), v(0.05, 0.14, 0.1), v(0.08, -0.06, 0.12)} {
		shapes = append(shapes, render3d.Capsule(beam[i+1], beam[i+1].Add(tine), 0.016, 0.009))
	}
	return render3d.Union(shapes...).Mirror()
}

// growHair adds locks that stand out from the skin and sweep along lie, so that
// the outline is shaggy. length gives theirs at each point; 0 leaves it bare.
func (c *creature) growHair(lie render3d.Vec, length func(p, n render3d.Vec) float64) {
	const spacing = 0.009
	random := render3d.Rand(11)
	for _, root := range c.cloud {
		reach := length(root.Position, root.Normal) * random.Range(0.5, 1.2)
		if reach < spacing || random.Float() > 0.05 {
			continue
		}
		along := root.Normal.Scale(0.7).Add(lie).Add(random.Direction().Scale(0.25)).Unit()
		shade := random.Range(0.6, 1.5)
		for at := spacing; at < reach; at += spacing {
			lock := root
			lock.Position = root.Position.Add(along.Scale(at))
			lock.Radius = render3d.Lerp(0.016, 0.007, at/reach)
			lock.Albedo, lock.TwoSided = root.Albedo.Scale(render3d.Lerp(1, shade, at/reach)), true
			c.cloud = append(c.cloud, lock)
		}
	}
}
