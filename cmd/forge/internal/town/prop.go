package town

import (
	"image"

	"github.com/sapper-engine/sapper/cmd/forge/internal/pipeline"
	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
	"github.com/sapper-engine/sapper/engine/asset"
)

// A prop is a model and the ways in which it is pictured.
type prop struct {
	name   string
	build  func(*model)
	traits trait
}

type trait uint8

const (
	twoTurns  trait = 1 << iota // NAME.s and NAME.e
	fourTurns                   // and NAME.n and NAME.w
	unshadowed
	seamless // meets others of its kind, so it has no outline
	animated // a loop, built anew for each model.phase
)

type turn struct {
	suffix string
	by     render3d.Transform
}

func (p prop) turns() []turn {
	all := []turn{{".s", render3d.Identity}, {".e", transposed}, {".n", render3d.RotateZ(180)}, {".w", render3d.RotateZ(90)}}
	switch {
	case p.traits&fourTurns != 0:
		return all
	case p.traits&twoTurns != 0:
		return all[:2]
	}
	return []turn{{"", render3d.Identity}}
}

// newModel starts a model whose random choices depend only on its name.
func newModel(name string, step float64) *model {
	m := &model{step: step}
	for _, letter := range name {
		m.Rand = m.Rand*31 + render3d.Rand(letter)
	}
	return m
}

func (s propSheet) render(sheets *pipeline.Sheets) {
	for _, p := range s.props {
		if p.traits&animated != 0 {
			p.renderLoops(s.step, sheets)
		} else {
			p.renderStills(s.step, sheets)
		}
	}
}

func (p prop) renderStills(step float64, sheets *pipeline.Sheets) {
	m := newModel(p.name, step)
	p.build(m)
	m.cloud.Occlude()
	firelight(m)
	undo := render3d.Identity
	for _, t := range p.turns() {
		m.cloud = m.cloud.AppendTransformed(m.cloud[:0], undo.Then(t.by))
		undo = t.by.Inverse()
		name := p.name + t.suffix
		sheets.Add(func(camera render3d.Camera) []asset.Clip {
			renderer := render3d.Renderer{Camera: camera, NoOutline: p.traits&seamless != 0, HardEdges: p.traits&seamless != 0}
			clips := []asset.Clip{pipeline.Still(name, renderer.Render(m.cloud))}
			if p.traits&unshadowed == 0 {
				clips = append(clips, pipeline.Still(name+".shadow", render3d.GroundShadow(camera, m.cloud)))
			}
			if len(m.fires) > 0 {
				clips = append(clips, flameClip(m, name+".flame", camera, t.by))
			}
			if len(m.smokeSources) > 0 {
				clips = append(clips, smokeClip(name+".smoke", camera, t.by.Point(m.smokeSources[0])))
			}
			return clips
		})
	}
}

// renderLoops is for an animated prop, which has no shadow.
func (p prop) renderLoops(step float64, sheets *pipeline.Sheets) {
	for _, t := range p.turns() {
		sheets.Add(func(camera render3d.Camera) []asset.Clip {
			return []asset.Clip{animate(p.name+t.suffix, 6, 1200, asset.Loop, func(phase float64) *image.NRGBA {
				m := newModel(p.name, step)
				m.phase = phase
				p.build(m)
				return render3d.Render(camera, m.cloud.Transform(t.by))
			})}
		})
	}
}
