package figure

import (
	"image"
	"math"
	"strings"

	"github.com/sapper-engine/sapper/cmd/forge/internal/pipeline"
	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
	"github.com/sapper-engine/sapper/engine/asset"
)

const iconSide = 32

func icons() (clips []asset.Clip) {
	for _, p := range allParts {
		if !p.base {
			clips = append(clips, pipeline.Still(p.name, icon(p)))
		}
	}
	return clips
}

// icon shows a part by itself, as large as fits.
func icon(p part) *image.NRGBA {
	r := rigger{bodyType: &humanMale, step: 0.0075, floor: -1}
	if !r.wears(p.name) {
		r.bodyType = &humanFemale
	}
	model := p.model(r)
	if strings.HasPrefix(p.name, "hair") || strings.HasPrefix(p.name, "beard") || p.name == "moustache" {
		model = merge(model, r.onHead(r.face.shape().Of(render3d.Plain(undyed.Scale(0.16))))) // on a wig stand
	}
	model = displayed(p, r.bodyType, model)
	for i := range model {
		model[i].TwoSided = true // with nobody in it, its lining shows
	}
	bounds := model.Bounds()
	size := bounds.Max.Sub(bounds.Min)
	scale := (iconSide - 3) / max(size.X, size.Z)
	model = model.Transform(render3d.Move(bounds.Min.Lerp(bounds.Max, 0.5).Scale(-1))).Occlude()
	renderer := render3d.Renderer{Camera: render3d.Closeup(0, scale), Floating: true, MarkTrim: true}
	return render3d.Crop(renderer.Render(model), iconSide, iconSide)
}

// displayed turns a model so that it shows best from the south.
func displayed(p part, b *bodyType, model cloud) cloud {
	threeQuarters := render3d.RotateZ(25).Then(render3d.RotateX(-20))
	switch bone := int(model[0].Bones[0]); {
	case bone == bowBone || bone == nockBone:
		model = model.Filter(func(s *render3d.Surfel) bool { return s.Bones[0] != arrowBone })
		fallthrough
	case bone == bladeBone:
		return model.Transform(render3d.RotateZ(80).Then(render3d.RotateY(45)))
	case bone == poleBone:
		// Half a pole is enough to know it by.
		end := math.Copysign(1, model.Bounds().Max.Z-0.6)
		return model.Filter(func(s *render3d.Surfel) bool { return s.Position.Z*end > 0.1 }).Transform(render3d.RotateZ(40).Then(render3d.RotateY(45)))
	case bone == cupBone:
		return model.Transform(render3d.RotateZ(80).Then(render3d.RotateX(-18)))
	case p.loose && bone < bladeBone:
		return model.Transform(render3d.RotateZ(180).Then(threeQuarters))
	case bone == forearmBone:
		// A pair is brought together.
		for i := range model {
			model[i].Position.X -= math.Copysign(b.shoulder-0.075, model[i].Position.X)
		}
	case bone < bladeBone:
		model = model.AppendPosed(nil, onDisplay.bones(b), render3d.Identity)
	}
	return model.Transform(threeQuarters)
}

var onDisplay = pose{
	left: v(0.38, 0.06, 0.84), right: v(-0.38, 0.06, 0.84), nod: 9, blade: render3d.Z, guard: render3d.Y,
	leftFoot: footing{at: v(0.09, 0, 0)}, rightFoot: footing{at: v(-0.09, 0, 0), out: 10},
}
