package figure

import (
	"image"
	"image/color"
	"math"

	"github.com/sapper-engine/sapper/cmd/forge/internal/pipeline"
	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
	"github.com/sapper-engine/sapper/engine/asset"
)

const portraitWidth, portraitHeight = 64, 72

// portraitSpec describes the person in a portrait.
type portraitSpec struct {
	name      string
	bodyType  *bodyType
	face      face
	headShape headShape
	turn      float64 // degrees from facing the viewer
	backdrop  uint32
	skin      uint32 // a dye; like the others, 0xRRGGBB
	wears     []dyedPart
}

type dyedPart struct {
	name string
	dye  uint32
}

const noDye = 0xffffff

func portraits() []asset.Clip {
	clips := make([]asset.Clip, len(portraitSpecs))
	pipeline.Parallel(len(portraitSpecs), func(i int) { clips[i] = pipeline.Still(portraitSpecs[i].name, portraitSpecs[i].portrait()) })
	return clips
}

func (s portraitSpec) portrait() *image.NRGBA {
	const pixelsPerUnit = 158
	b := *s.bodyType
	b.face = s.face
	b.face.gaze += s.turn / 30 // at the viewer
	r := rigger{bodyType: &b, step: 0.004, floor: 1.25}
	model := dyed(merge(body(r), plainHead(r)), render3d.Hex(s.skin))
	for _, p := range s.wears {
		model = append(model, dyed(partNamed(p.name).model(r), render3d.Hex(p.dye))...)
	}
	s.headShape.cheer = s.face.smile
	model = s.headShape.apply(model).Transform(render3d.RotateZ(s.turn).Then(render3d.Move(v(0, 0, 0.012-headZ)))).Occlude()
	renderer := render3d.Renderer{Camera: render3d.Closeup(3, pixelsPerUnit), Floating: true}
	picture := render3d.Over(backdrop(render3d.Hex(s.backdrop)), render3d.Crop(renderer.Render(model), portraitWidth, portraitHeight))
	pipeline.Quantise(128, picture) // a palette each: faces band when they share one
	return picture
}

// backdrop is a mottled wall, lit behind the shaded side of the face.
func backdrop(c render3d.Color) *image.NRGBA {
	return render3d.Paint(image.Rect(0, 0, portraitWidth, portraitHeight), func(x, y int) color.NRGBA {
		p := v(float64(x), float64(y), 0)
		light := 0.2 + 1.1*smoothstep(52, 8, math.Hypot(p.X-44, p.Y-32))
		return c.Scale(light * (1 + 0.35*render3d.Fractal(p.Scale(0.16), 3))).Display()
	})
}
