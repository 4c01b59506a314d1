package figure

import (
	"image"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
	"github.com/sapper-engine/sapper/engine/asset"
)

const (
	spriteStep = 0.0135
	// holdOutBias lets a garment show through flesh that pokes out of it at a bent joint.
	holdOutBias = 0.022
	// Figures are a little brighter than scenery, so that they stand out from it.
	exposure, shadowDepth = 1.22, 0.75
)

// partRenderer renders parts on one body type in one view.
type partRenderer struct {
	rigger
	renderers      [byNothing + 1]render3d.Renderer
	top, legs, hem cloud // the hold-outs
	posed          [4]cloud
}

func newPartRenderer(b *bodyType, view render3d.Camera) *partRenderer {
	f := &partRenderer{rigger: rigger{bodyType: b, step: spriteStep, floor: -1}}
	for i := range f.renderers {
		f.renderers[i] = render3d.Renderer{Camera: view.ForFigures(), HoldOutBias: holdOutBias, MarkTrim: true}
	}
	whole := merge(body(f.rigger), plainHead(f.rigger))
	isLeg := func(s *render3d.Surfel) bool {
		bone := s.Bones[0]
		return bone >= thighBone && bone <= footBone || bone >= rightThighBone
	}
	f.legs, f.top = whole.Filter(isLeg), whole.Filter(func(s *render3d.Surfel) bool { return !isLeg(s) })
	f.hem = f.onSkirt(b.skirt(0.012, 0.3, 0.06).Of(wool))
	return f
}

// sample returns a part's model, with the occlusion that it has on someone standing.
func (f *partRenderer) sample(p part) cloud {
	model, standing := p.model(f.rigger), restPose.bones(f.bodyType)
	wearer := f.top.AppendPosed(nil, standing, render3d.Identity)
	for i, s := range model.AppendPosed(nil, standing, render3d.Identity).Occlude(wearer) {
		model[i].Occlusion = s.Occlusion * shadowDepth
		model[i].Albedo = s.Albedo.Scale(exposure)
	}
	return model
}

// frames renders each part, whose model is sampled, in one pose and facing.
func (f *partRenderer) frames(parts []part, models []cloud, p pose, facing int) []asset.SheetFrame {
	bones, place := p.bones(f.bodyType), render3d.Stretch(f.size).Then(render3d.Face(facing))
	posed := func(buffer int, c cloud) cloud {
		f.posed[buffer] = c.AppendPosed(f.posed[buffer][:0], bones, place)
		for i := range f.posed[buffer] {
			if at := &f.posed[buffer][i].Position; at.Z < 0 {
				at.Z = 0 // cloth spreads on the ground
			}
		}
		return f.posed[buffer]
	}
	top, legs := posed(0, f.top), posed(1, f.legs)
	f.renderers[byBody].HoldOut(top, legs)
	if p.upright() {
		legs = nil
	}
	f.renderers[byTop].HoldOut(top, legs)
	f.renderers[bySkirt].HoldOut(top, posed(2, f.hem))
	knees := bones[thighBone].Point(v(f.stance, 0, kneeZ)).Lerp(bones[rightThighBone].Point(v(-f.stance, 0, kneeZ)), 0.5)
	knees, neck := place.Point(knees), place.Point(bones[chestBone].Point(v(0, 0, neckZ)))

	frames := make([]asset.SheetFrame, len(parts))
	for i, part := range parts {
		renderer, model := &f.renderers[part.hidden], posed(3, models[i])
		if part.name == shadowPart {
			frames[i].Image = contactShadow(renderer.Camera, f.posed[0], f.posed[1])
			continue
		}
		renderer.HardEdges = !part.thin
		frames[i] = asset.SheetFrame{Image: renderer.Render(model), Behind: part.loose && isBehind(renderer.Camera, model, knees, neck)}
	}
	return frames
}

func contactShadow(camera render3d.Camera, clouds ...cloud) *image.NRGBA {
	const alphaStep = 32 // few levels, which pack well
	picture := render3d.Shadow{Length: 0.3, Opacity: 0.42}.Render(camera, clouds...)
	for i := 3; i < len(picture.Pix); i += 4 {
		picture.Pix[i] = picture.Pix[i] / alphaStep * alphaStep
	}
	return picture
}

// isBehind reports whether c, where it overlaps the figure whose axis runs from a to b, is mostly on its far side.
func isBehind(camera render3d.Camera, c cloud, a, b vec) bool {
	flat := func(p vec) vec { return p.Sub(camera.Toward.Scale(p.Dot(camera.Toward))) }
	axis, nearness := flat(b.Sub(a)), 0.0
	for i := 0; i < len(c); i += 7 {
		p := c[i].Position.Sub(a)
		off := p.Sub(b.Sub(a).Scale(render3d.Clamp(flat(p).Dot(axis)/axis.Dot(axis), -0.4, 1.2)))
		nearness += (off.Dot(camera.Toward) + 0.04) * smoothstep(0.6, 0.1, flat(off).Len())
	}
	return nearness < 0
}

// sheets renders the actions for each part.
func (f *partRenderer) sheets(parts []part, actions []action) []asset.Sheet {
	models, sheets := make([]cloud, len(parts)), make([]asset.Sheet, len(parts))
	for i, p := range parts {
		models[i] = f.sample(p)
	}
	for k, a := range actions {
		for i := range sheets {
			sheets[i].Clips = append(sheets[i].Clips, asset.Clip{Name: a.name, Facings: 8, Millis: a.millis, Playback: a.playback})
		}
		for n := range 8 * len(a.frames) {
			for i, frame := range f.frames(parts, models, a.frames[n/8], n%8) {
				sheets[i].Clips[k].Frames = append(sheets[i].Clips[k].Frames, frame)
			}
		}
	}
	return sheets
}
