package town

import (
	"image"
	"math"
	"slices"

	"github.com/sapper-engine/sapper/cmd/forge/internal/pipeline"
	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
	"github.com/sapper-engine/sapper/engine/asset"
)

const (
	iconSide = 32
	iconStep = .005
)

// An iconView is how a model is turned for its icon, and how far above it the camera is.
type iconView struct{ turn, pitch float64 }

var (
	standing = iconView{-15, 20}
	heaped   = iconView{-25, 40}
	lying    = iconView{-42, 65}
)

// wareIconViews names the wares that have icons. Gear has those of package figure.
var wareIconViews = []struct {
	iconView
	names []string
}{
	{standing, []string{"pouch", "empty_bucket", "apple", "red_potion", "blue_potion", "gem", "heartstone", "saltpetre", "powder_keg", "ring", "seal"}},
	{heaped, []string{"coins", "bundle", "flour", "raw_loaf", "loaf", "stew", "firewood", "ingot", "charcoal", "sulphur"}},
	{iconView{-18, 58}, []string{"scroll", "book", "ledger", "meat"}},
	{lying, []string{"lockpick", "roast", "fish", "grilled_fish", "pelt", "herb", "rod"}},
}

type iconModel struct {
	name  string
	build func(*model)
	iconView
}

func iconModels() []iconModel {
	models := []iconModel{
		{"key", key, lying}, {"lute", lute, iconView{-20, 70}}, {"flour_sack", flourSack, standing}, {"bucket", bucket, iconView{-15, 32}},
		{"dough", dough, heaped}, {"rolling_pin", rollingPin, lying}, {"ale", mug, standing}, {"mug", emptyMug, standing},
		{"bottle", wine, standing}, {"plate", plate, heaped}, {"tongs", tongs, lying}, {"vase", vase, standing}, {"pot", pot, standing},
		{"cooking", cauldron, standing}, {"haggling", balance, iconView{0, 15}}, {"searching", lens, iconView{45, 80}},
	}
	for _, group := range wareIconViews {
		for _, name := range group.names {
			ware := wareProps[slices.IndexFunc(wareProps, func(p prop) bool { return p.name == name })]
			models = append(models, iconModel{name, ware.build, group.iconView})
		}
	}
	return models
}

func goodsIcons() []asset.Clip {
	models := iconModels()
	clips := make([]asset.Clip, len(models))
	pipeline.Parallel(len(models), func(i int) { clips[i] = pipeline.Still(models[i].name, models[i].picture()) })
	return append(clips, spellIcons()...)
}

// picture shows the model as large as fits.
func (icon iconModel) picture() *image.NRGBA {
	m := newModel(icon.name, iconStep)
	icon.build(m)
	cloud := m.cloud.Occlude().Transform(render3d.RotateZ(icon.turn))
	bounds := cloud.Transform(render3d.RotateX(-icon.pitch)).Bounds()
	size, centre := bounds.Max.Sub(bounds.Min), render3d.RotateX(icon.pitch).Point(bounds.Min.Lerp(bounds.Max, .5))
	renderer := render3d.Renderer{Camera: render3d.Closeup(icon.pitch, min((iconSide-3)/max(size.X, size.Z), 100)), Floating: true}
	return render3d.Crop(renderer.Render(cloud.Transform(render3d.Move(centre.Scale(-1)))), iconSide, iconSide)
}

func flourSack(m *model) {
	m.shape(render3d.Lathe(.16, .03, .19, .15, .16, .34).Grow(.03).Roughen(.02, 8), render3d.Banded(render3d.Cloth(render3d.Sand), render3d.Cloth(render3d.Woad), .14, .19))
	m.ring(.35, .17, .035, render3d.Cloth(render3d.Sand.Scale(1.2)))
	m.scaled(.75, v(0, 0, .36), powder(flour))
}

func emptyMug(m *model) {
	vessel(m, pewter, .065, 0, .06, .17)
	m.rod(.014, pewter, v(.06, 0, .14), v(.12, 0, .13), v(.115, 0, .05), v(.06, 0, .04))
}

func wine(m *model) {
	m.lathe(render3d.Banded(translucent(render3d.Hex(0x6c2850), .1), render3d.Plain(vellum), .05, .11), .055, 0, .062, .04, .06, .15, .022, .21, .022, .28)
	m.ball(v(0, 0, .29), .022, wax)
}

func cauldron(m *model) {
	m.lathe(render3d.Metal(render3d.Copper), .1, .04, .19, .1, .21, .18, .17, .27)
	m.ring(.275, .175, .02, brass)
	m.lump(v(0, 0, .27), v(.16, .16, .012), glazed(render3d.Ochre))
	m.around(3, func(m *model) { m.rod(.02, iron, v(.12, 0, .08), v(.17, 0, -.02)) })
	m.pole(v(.03, 0, .26), v(.2, -.03, .44), .018, sapwood)
}

func balance(m *model) {
	m.lathe(gold, .1, 0, .02, .04, .014, .44)
	m.rod(.014, gold, v(-.17, 0, .36), v(.17, 0, .42))
	for _, side := range sides {
		m.at(side*.17, 0, .15+side*.03, func(m *model) {
			m.lathe(gold, .03, -.04, .085, 0)
			m.rod(.006, burnished, v(-.075, 0, 0), v(0, 0, .24), v(.075, 0, 0))
		})
	}
}

func lens(m *model) {
	m.ring(0, .13, .02, gold)
	m.lump(vec{}, v(.125, .125, .03), translucent(render3d.Hex(0x6c9cb8), .15).Stain(render3d.White, func(p, _ vec) float64 {
		return render3d.Smoothstep(.02, .008, math.Abs(math.Hypot(p.X, p.Y)-.075)) * render3d.Smoothstep(-.03, -.06, p.X)
	}))
	m.shape(render3d.Capsule(v(.16, 0, 0), v(.35, 0, 0), .02, .03), glazed(render3d.Hex(0x8a4c28)))
}

// spellIcons shows each spell on a medallion, to tell it from things.
func spellIcons() []asset.Clip {
	camera := render3d.Closeup(90, 20)
	icon := func(name string, enamel uint32, emblem *image.NRGBA) asset.Clip {
		m := newModel(name, .02)
		m.ring(0, .72, .05, gold)
		m.shape(render3d.Cylinder(.72, -.1, -.02, 0), render3d.Plain(render3d.Hex(enamel)))
		return pipeline.Still(name, render3d.Crop(render3d.Over(render3d.Render(camera, m.cloud), emblem), iconSide, iconSide))
	}
	glowing := func(r ramp, draw func(canvas)) *image.NRGBA {
		c := newCanvas(camera)
		draw(c)
		return c.picture(r)
	}
	rock := newModel("stoneshot", .02)
	rock.scaled(1.7, v(.1, -.1, 0), boulder)
	return []asset.Clip{
		icon("fireball", 0x401410, glowing(fiery, func(c canvas) {
			spread(5, -.2, .2, func(off float64) {
				c.streak(v(.15+off, off-.15, 0), v(off*1.6-.42, off*1.6+.42, 0).Scale(1-math.Abs(off)), 2.4, .7, .15)
			})
			c.blot(v(.16, -.16, 0), 8, 1.5)
		})),
		icon("frostbolt", 0x142448, glowing(frosty, func(c canvas) {
			for i := range 6 {
				a := (float64(i) + .5) * math.Pi / 3
				c.streak(vec{}, polar(a, .6, 0), 1.5, 1, 1)
				for _, side := range sides {
					c.streak(polar(a, .3, 0), polar(a+side*.33, .5, 0), 1.1, .9, .7)
				}
			}
		})),
		icon("lightning", 0x281c48, glowing(stormy, func(c canvas) {
			path := []vec{v(.22, -.55, 0), v(-.22, .04, 0), v(.22, -.04, 0), v(-.2, .58, 0)}
			for i := range 3 {
				c.streak(path[i], path[i+1], 2.2-.25*float64(i), 1.8, 1.8)
				c.streak(path[i], path[i+1], 5, .2, .2)
			}
		})),
		icon("heal", 0x143018, glowing(verdant, func(c canvas) {
			c.streak(v(-.42, 0, 0), v(.42, 0, 0), 3.4, 1.2, 1.2)
			c.streak(v(0, -.42, 0), v(0, .42, 0), 3.4, 1.2, 1.2)
			c.star(v(.33, -.33, 0), 3, .9)
		})),
		icon("stoneshot", 0x382818, render3d.Over(glowing(dusty, func(c canvas) {
			spread(3, -.17, .17, func(off float64) { c.streak(v(off, off, 0), v(off-.42, off+.42, 0), 1.5, 1.6, .5) })
		}), render3d.Render(camera, rock.cloud))),
	}
}
