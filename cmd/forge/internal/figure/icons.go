package figure

import (
	"image"
	"image/draw"
	"math"
	"strings"

	"github.com/sapper-engine/sapper/cmd/forge/internal/studio"
	"github.com/sapper-engine/sapper/engine/asset"
)

const iconSide = 32

func icons() []studio.Output {
	var sheet asset.Sheet
	for _, p := range catalogue {
		if !p.inborn {
			sheet.Clips = append(sheet.Clips, studio.Still(p.name, icon(p)))
		}
	}
	return []studio.Output{{Path: "ui/icons/items", Sheet: sheet}}
}

// icon shows a part by itself, as large as fits.
func icon(p part) *image.NRGBA {
	t := tailor{build: &humanMale, step: 0.0075, floor: -1}
	if !t.wears(p.name) {
		t.build = &humanFemale
	}
	model := p.model(t)
	if strings.HasPrefix(p.name, "hair") || strings.HasPrefix(p.name, "beard") || p.name == "moustache" {
		model = merge(model, t.onHead(t.face.shape().Of(studio.Plain(undyed.Scale(0.16))))) // on a wig stand
	}
	model = displayed(p, t.build, model)
	for i := range model {
		model[i].TwoSided = true // with nobody in it, its lining shows
	}
	bounds := model.Bounds()
	size := bounds.Max.Sub(bounds.Min)
	scale := (iconSide - 3) / max(size.X, size.Z)
	model = model.Transform(studio.Move(bounds.Min.Lerp(bounds.Max, 0.5).Scale(-1))).Occlude()
	stage := studio.Stage{Camera: studio.Closeup(0, scale), Afloat: true}
	return framed(stage.Render(model), iconSide, iconSide)
}

// displayed turns a model so that it shows best from the south.
func displayed(p part, b *build, model cloud) cloud {
	threeQuarters := studio.RotateZ(25).Then(studio.RotateX(-20))
	switch bone := int(model[0].Bones[0]); {
	case bone == bowBone || bone == nockBone:
		model = model.Filter(func(s *studio.Surfel) bool { return s.Bones[0] != arrowBone })
		fallthrough
	case bone == bladeBone:
		return model.Transform(studio.RotateZ(80).Then(studio.RotateY(45)))
	case bone == poleBone:
		// Half a pole is enough to know it by.
		end := math.Copysign(1, model.Bounds().Max.Z-0.6)
		return model.Filter(func(s *studio.Surfel) bool { return s.Position.Z*end > 0.1 }).Transform(studio.RotateZ(40).Then(studio.RotateY(45)))
	case bone == cupBone:
		return model.Transform(studio.RotateZ(80).Then(studio.RotateX(-18)))
	case p.loose && bone < bladeBone:
		return model.Transform(studio.RotateZ(180).Then(threeQuarters))
	case bone == forearmBone:
		// A pair is brought together.
		for i := range model {
			model[i].Position.X -= math.Copysign(b.shoulder-0.075, model[i].Position.X)
		}
	case bone < bladeBone:
		model = model.AppendPosed(nil, onDisplay.bones(b), studio.Identity)
	}
	return model.Transform(threeQuarters)
}

var onDisplay = pose{
	left: v(0.38, 0.06, 0.84), right: v(-0.38, 0.06, 0.84), nod: 9, blade: studio.Z, guard: studio.Y,
	leftFoot: footing{at: v(0.09, 0, 0)}, rightFoot: footing{at: v(-0.09, 0, 0), out: 10},
}

// framed crops or pads a picture to a size about its origin, and anchors it at the top left corner.
func framed(picture *image.NRGBA, width, height int) *image.NRGBA {
	out := image.NewNRGBA(image.Rect(0, 0, width, height))
	draw.Draw(out, out.Rect, picture, image.Pt(-width/2, -height/2), draw.Src)
	return out
}
