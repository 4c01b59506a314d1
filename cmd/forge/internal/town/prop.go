package town

import (
	"image"

	"github.com/sapper-engine/sapper/cmd/forge/internal/studio"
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
	stirring // a loop, built anew for each model.phase
)

type turn struct {
	suffix string
	by     studio.Transform
}

func (p prop) turns() []turn {
	all := []turn{{".s", studio.Identity}, {".e", transposed}, {".n", studio.RotateZ(180)}, {".w", studio.RotateZ(90)}}
	switch {
	case p.traits&fourTurns != 0:
		return all
	case p.traits&twoTurns != 0:
		return all[:2]
	}
	return []turn{{"", studio.Identity}}
}

// newModel starts a model whose random choices depend only on its name.
func newModel(name string, step float64) *model {
	m := &model{step: step}
	for _, letter := range name {
		m.Rand = m.Rand*31 + studio.Rand(letter)
	}
	return m
}

// album collects the clips of one sheet, for each of studio.Views.
type album [2][]asset.Clip

func (a *album) outputs(name string, colors int) (outputs []studio.Output) {
	for i, camera := range studio.Views {
		outputs = append(outputs, studio.Output{Path: camera.Name + "/" + name, Sheet: asset.Sheet{Clips: a[i]}, Colors: colors})
	}
	return outputs
}

func (s propSheet) job() studio.Job {
	return studio.Job{Name: s.name, Run: func() []studio.Output {
		var a album
		for _, p := range s.props {
			if p.traits&stirring != 0 {
				p.film(s.step, &a)
				continue
			}
			m := newModel(p.name, s.step)
			p.build(m)
			m.cloud.Occlude()
			m.firelight()
			p.photograph(m, &a)
		}
		return a.outputs(s.name, 0)
	}}
}

func (p prop) photograph(m *model, a *album) {
	undo := studio.Identity
	for _, t := range p.turns() {
		m.cloud = m.cloud.AppendTransformed(m.cloud[:0], undo.Then(t.by))
		undo = t.by.Inverse()
		name := p.name + t.suffix
		for i, camera := range studio.Views {
			stage := studio.Stage{Camera: camera, NoOutline: p.traits&seamless != 0, HardEdges: p.traits&seamless != 0}
			a[i] = append(a[i], studio.Still(name, stage.Render(m.cloud)))
			if p.traits&unshadowed == 0 {
				a[i] = append(a[i], studio.Still(name+".shadow", studio.GroundShadow(camera, m.cloud)))
			}
			if len(m.fires) > 0 {
				a[i] = append(a[i], m.flameClip(name+".flame", camera, t.by))
			}
			if len(m.flues) > 0 {
				a[i] = append(a[i], smokeClip(name+".smoke", camera, t.by.Point(m.flues[0])))
			}
		}
	}
}

// film makes the loops of a stirring prop, which has no shadow.
func (p prop) film(step float64, a *album) {
	for _, t := range p.turns() {
		for i, camera := range studio.Views {
			a[i] = append(a[i], animate(p.name+t.suffix, 6, 1200, asset.Loop, func(phase float64) *image.NRGBA {
				m := newModel(p.name, step)
				m.phase = phase
				p.build(m)
				return studio.Render(camera, m.cloud.Transform(t.by))
			}))
		}
	}
}
