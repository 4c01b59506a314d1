package figure

import (
	"cmp"
	"image"

	"github.com/sapper-engine/sapper/cmd/forge/internal/pipeline"
	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
	"github.com/sapper-engine/sapper/engine/asset"
)

const portraitWidth, portraitHeight = 64, 72

// portraitSpec describes the person in a portrait.
type portraitSpec struct {
	name      string
	bodyType  *bodyType
	skin      uint32 // a dye; like the others, 0xRRGGBB
	face      face
	headShape headShape
	shot      shot
	wears     []dyedPart
}

// shot is how a portrait is taken.
type shot struct {
	turn     float64 // degrees from facing the viewer, to the left of the picture
	zoom     float64 // 0 means 1
	headroom float64 // pixels that the head is moved down, to show a hat
	sun      vec     // toward the light; zero is high on the left
	spectral bool    // pale, and fading away below the chin
	backdrop backdrop
}

var (
	fromRight = v(0.6, 0.62, 0.45)
	fromFront = v(-0.2, 0.85, 0.42)
	fromBelow = v(0.35, 0.75, -0.3)
)

type dyedPart struct {
	model func(rigger) cloud
	dye   uint32
}

const noDye = 0xffffff

func portraits() []asset.Clip {
	clips := make([]asset.Clip, len(portraitSpecs))
	pipeline.Parallel(len(portraitSpecs), func(i int) { clips[i] = pipeline.Still(portraitSpecs[i].name, portraitSpecs[i].portrait()) })
	return clips
}

func (s portraitSpec) portrait() *image.NRGBA {
	b := *s.bodyType
	b.face = s.face
	b.skin = b.skin.Mul(render3d.Hex(s.skin))
	b.face.eyes.gaze += s.shot.turn / 30 // at the viewer
	r := rigger{bodyType: &b, step: 0.0034, floor: 1.28}
	model := merge(body(r), plainHead(r))
	for _, p := range s.wears {
		model = append(model, dyed(p.model(r), render3d.Hex(p.dye))...)
	}
	picture := s.shot.take(s.headShape.apply(model))
	pipeline.Quantise(128, picture) // a palette each: faces band when they share one
	return picture
}

// take renders the head and shoulders of a standing figure.
func (s shot) take(model cloud) *image.NRGBA {
	scale := 182 * cmp.Or(s.zoom, 1)
	aside := s.turn * 0.0005 // so that the face, and not the skull, is in the middle
	model = model.Transform(render3d.RotateZ(s.turn).Then(render3d.Move(v(aside, 0, 0.012-headZ-s.headroom/scale)))).Occlude()
	renderer := render3d.Renderer{Camera: render3d.Closeup(3, scale), Floating: true}
	if s.sun != (vec{}) {
		renderer.Camera.Sun = s.sun.Unit()
	}
	person := render3d.Crop(renderer.Render(model), portraitWidth, portraitHeight)
	for i := 0; s.spectral && i < len(person.Pix); i += 4 {
		p := person.Pix[i : i+4]
		grey := (int(p[0]) + 2*int(p[1]) + int(p[2])) / 4
		p[0], p[1], p[2] = uint8(grey*7/8), uint8(min(grey+8, 255)), uint8(min(grey+28, 255))
		p[3] = uint8(float64(p[3]) * smoothstep(portraitHeight+6, 44, float64(i/person.Stride)))
	}
	return render3d.Over(s.backdrop.picture(), person)
}
