package figure

import (
	"image"
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/studio"
	"github.com/sapper-engine/sapper/engine/asset"
)

const portraitWidth, portraitHeight = 64, 72

// sitter is someone who has a portrait.
type sitter struct {
	name     string
	build    *build
	face     face
	turn     float64 // degrees from facing the viewer
	backdrop uint32
	skin     uint32 // a dye; like the others, 0xRRGGBB
	wears    []dyedPart
}

type dyedPart struct {
	name string
	dye  uint32
}

const asIs = 0xffffff

var (
	blueEyes  = studio.Hex(0x4a7ca8)
	greenEyes = studio.Hex(0x4f8048)
	greyBrows = studio.Hex(0x9a968e)
)

var sitters = []sitter{
	{"hero", &humanMale, face{jaw: 1.04, nose: 1, brow: 1, stubbled: true, smile: 0.3, iris: blueEyes}, -20, 0x4a5a68, asIs,
		[]dyedPart{{"mail", asIs}, {"mantle", 0xb04038}, {"hair_shaggy", 0x7a5232}}},
	{"guard", &humanMale, face{jaw: 1.1, nose: 1.1, brow: 1.3, smile: -0.6}, 18, 0x5a5448, 0xe8dccc,
		[]dyedPart{{"mail", asIs}, {"tabard", asIs}, {"moustache", 0x7a5232}, {"kettle_helm", asIs}}},
	{"smith", &humanMale, face{jaw: 1.18, nose: 1.25, brow: 1.5, smile: -0.2}, -16, 0x7a4424, 0xc8b8a4,
		[]dyedPart{{"shirt", 0xb8a890}, {"smith_apron", asIs}, {"beard_short", 0x463a34}}},
	{"baker", &humanMale, face{jaw: 1.22, nose: 1.2, brow: 0.7, smile: 1}, 16, 0x7a6238, asIs,
		[]dyedPart{{"shirt", 0xd8b878}, {"apron", asIs}, {"moustache", 0xc07038}, {"bakers_cap", asIs}}},
	{"innkeeper", &humanMale, face{jaw: 1.15, nose: 1.35, brow: 1, smile: 0.8, iris: greenEyes}, -22, 0x644428, 0xe8dccc,
		[]dyedPart{{"tunic", 0x6a8450}, {"apron", 0xe8dcc0}, {"beard_short", 0x7a5232}, {"hair_short", 0x7a5232}}},
	{"waitress", &humanFemale, face{jaw: 0.86, nose: 0.7, brow: 0.2, soft: true, smile: 1, iris: greenEyes}, 18, 0x5a5030, asIs,
		[]dyedPart{{"dress", 0x90a070}, {"bodice", 0x8a5a3c}, {"hair_long", 0xc07038}}},
	{"monk", &humanMale, face{jaw: 0.95, nose: 1.25, brow: 1, aged: true, smile: 0.3, brows: greyBrows}, -14, 0x485058, 0xe8dccc,
		[]dyedPart{{"robe", 0x8a6a4c}, {"hood", 0x8a6a4c}}},
	{"mage", &humanMale, face{jaw: 0.95, nose: 1.4, brow: 1.4, aged: true, iris: blueEyes, brows: greyBrows}, 20, 0x40385c, asIs,
		[]dyedPart{{"robe", 0x5060a0}, {"beard_long", asIs}, {"hair_shaggy", asIs}, {"wizard_hat", 0x5060a0}}},
	{"lord", &humanMale, face{jaw: 0.98, nose: 1.15, brow: 0.9, smile: -0.4}, -24, 0x3c5048, asIs,
		[]dyedPart{{"doublet", 0x80507c}, {"moustache", 0x463a34}, {"hair_shaggy", 0x463a34}, {"feathered_cap", 0x80507c}}},
	{"lady", &humanFemale, face{jaw: 0.82, nose: 0.75, brow: 0.2, soft: true, smile: 0.2, iris: blueEyes}, -18, 0x38485c, asIs,
		[]dyedPart{{"gown", 0xa03848}, {"hair_long", 0x463a34}, {"circlet", asIs}}},
	{"farmer", &humanMale, face{jaw: 1.05, nose: 1.2, brow: 1.1, stubbled: true, aged: true, smile: 0.6}, 22, 0x58683c, 0xc8b8a4,
		[]dyedPart{{"shirt", 0xe8dcc0}, {"hair_short", 0x7a5232}, {"straw_hat", asIs}}},
	{"ranger", &humanFemale, face{jaw: 0.9, nose: 0.85, brow: 0.5, soft: true, smile: -0.2}, 20, 0x4c4c38, 0x9c8c80,
		[]dyedPart{{"tunic", 0x8a6a4c}, {"hood", 0x4c704e}}},
	{"elf", &elf, face{jaw: 0.82, nose: 0.8, brow: 0.4, pointedEars: true, smile: 0.2, iris: greenEyes, brows: studio.Straw}, -20, 0x305444, asIs,
		[]dyedPart{{"tunic", 0x6a8450}, {"jerkin", asIs}, {"hair_long", 0xf8dc98}, {"circlet", asIs}}},
	{"torrow", &torrow, face{jaw: 1.3, nose: 1.3, brow: 2, pointedEars: true, tusks: true, smile: -1, iris: studio.Ochre}, 18, 0x584038, asIs,
		[]dyedPart{{"fur_mantle", asIs}, {"hair_topknot", 0x463a34}}},
	{"bandit", &humanMale, face{jaw: 1.12, nose: 1.1, brow: 1.4, stubbled: true, eyepatch: true, smile: -0.9}, -12, 0x443c40, 0xe8dccc,
		[]dyedPart{{"shirt", 0x68646a}, {"jerkin", asIs}, {"hair_shaggy", 0x463a34}}},
	{"goodwife", &humanFemale, face{jaw: 0.98, nose: 0.95, brow: 0.4, soft: true, aged: true, smile: 0.7, brows: greyBrows}, -18, 0x605040, 0xe8dccc,
		[]dyedPart{{"dress", 0x6888b0}, {"mantle", 0x8a6a4c}, {"hair_bun", 0xb0aca8}, {"coif", asIs}}},
}

func portraits() []studio.Output {
	var sheet asset.Sheet
	for _, s := range sitters {
		sheet.Clips = append(sheet.Clips, studio.Still(s.name, s.portrait()))
	}
	return []studio.Output{{Path: "ui/portraits/people", Sheet: sheet, Colors: -1}}
}

func (s sitter) portrait() *image.NRGBA {
	const pixelsPerUnit = 158
	b := *s.build
	b.face = s.face
	t := tailor{build: &b, step: 0.004, floor: 1.25}
	model := dyed(merge(body(t), plainHead(t)), studio.Hex(s.skin))
	for _, p := range s.wears {
		model = append(model, dyed(partNamed(p.name).model(t), studio.Hex(p.dye))...)
	}
	model = model.Transform(studio.RotateZ(s.turn).Then(studio.Move(v(0, 0, 0.012-headZ)))).Occlude()
	stage := studio.Stage{Camera: studio.Closeup(3, pixelsPerUnit), Afloat: true}
	picture := studio.Over(backdrop(studio.Hex(s.backdrop)), framed(stage.Render(model), portraitWidth, portraitHeight))
	studio.Quantise(128, picture) // a palette each: faces band when they share one
	return picture
}

// backdrop is a mottled wall, lit behind the shaded side of the face.
func backdrop(c studio.Color) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, portraitWidth, portraitHeight))
	for y := range portraitHeight {
		for x := range portraitWidth {
			p := v(float64(x), float64(y), 0)
			light := 0.2 + 1.1*smoothstep(52, 8, math.Hypot(p.X-44, p.Y-32))
			picture.SetNRGBA(x, y, c.Scale(light*(1+0.35*studio.Fractal(p.Scale(0.16), 3))).Display())
		}
	}
	return picture
}
