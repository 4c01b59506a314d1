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
	likeness likeness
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

func portraits() []studio.Output {
	sheet := asset.Sheet{Clips: make([]asset.Clip, len(sitters))}
	studio.Parallel(len(sitters), func(i int) { sheet.Clips[i] = studio.Still(sitters[i].name, sitters[i].portrait()) })
	return []studio.Output{{Path: "ui/portraits/people", Sheet: sheet, Colors: -1}}
}

func (s sitter) portrait() *image.NRGBA {
	const pixelsPerUnit = 158
	b := *s.build
	b.face = s.face
	b.face.gaze += s.turn / 30 // at the viewer
	t := tailor{build: &b, step: 0.004, floor: 1.25}
	model := dyed(merge(body(t), plainHead(t)), studio.Hex(s.skin))
	for _, p := range s.wears {
		model = append(model, dyed(partNamed(p.name).model(t), studio.Hex(p.dye))...)
	}
	s.likeness.cheer = s.face.smile
	model = s.likeness.apply(model).Transform(studio.RotateZ(s.turn).Then(studio.Move(v(0, 0, 0.012-headZ)))).Occlude()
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
