// Package land models the ground and what grows or lies on it.
//
// Package ground describes the sheets of the group ground. Those of the group
// nature hold numbered variants, such as oak1 to oak3, each with a shadow in
// CLIP.shadow unless it lies flat. The anchor is the middle of the footprint,
// which is one cell, or 2×2 for a ledge or a cliff, or 4×4 for a mountain.
// Cliffs and mountains overlap their neighbours, and so join into ranges.
package land

import (
	"fmt"

	"github.com/sapper-engine/sapper/cmd/forge/internal/land/ground"
	"github.com/sapper-engine/sapper/cmd/forge/internal/pipeline"
	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
	"github.com/sapper-engine/sapper/engine/asset"
)

type (
	vec    = render3d.Vec
	cloud  = render3d.Cloud
	colour = render3d.Color
	random = render3d.Rand
)

// model is one kind of thing, grown afresh for each variant.
type model struct {
	name     string
	variants int
	grow     func(*plant)
}

// sheet is some models that are rendered alike.
type sheet struct {
	name    string
	models  []model
	colours int
	outline bool
	shadow  render3d.Shadow // none if zero
	// topScale shrinks tall things in the top view, where they would hide too much.
	topScale float64
}

var (
	solidShadow = render3d.Shadow{Length: 0.6, Opacity: 0.42}
	plantShadow = render3d.Shadow{Length: 0.6, Opacity: 0.2}
)

func treeSheet(name string, models ...model) sheet {
	return sheet{name: name, models: models, colours: 64, shadow: solidShadow, topScale: 0.5}
}

var sheets = []sheet{
	treeSheet("oak", model{"oak", 3, oak.grow}, model{"young", 2, youngOak.grow}, model{"autumn", 1, autumnOak.grow}),
	treeSheet("birch", model{"birch", 3, birch.grow}),
	treeSheet("pine", model{"pine", 3, pine(5.8)}, model{"young", 2, pine(3.2)}),
	treeSheet("willow", model{"willow", 2, willow.grow}),
	treeSheet("fruit", model{"apple", 2, apple.grow}, model{"blossom", 1, blossom.grow}),
	treeSheet("dead", model{"dead", 2, deadTree.grow}),
	{name: "bushes", colours: 160, shadow: solidShadow, models: []model{
		{"bush", 3, bush(0)}, {"berry", 1, bush(0x942C28)}, {"rose", 1, bush(0xC88890)}, {"gorse", 1, bush(0xC4A43C)}, {"fern", 3, fern},
	}},
	{name: "plants", shadow: plantShadow, models: []model{
		{"tuft", 4, tuft}, {"reeds", 3, reeds}, {"dock", 2, dock}, {"daisies", 2, flowers(0xDCD8C4)}, {"poppies", 2, flowers(0xAC382A)},
		{"buttercups", 2, flowers(0xCCAC3C)}, {"lupins", 2, lupins}, {"mushrooms", 2, mushrooms},
		{"wheat", 3, wheat}, {"cabbages", 2, cabbages}, {"pumpkins", 2, pumpkins},
	}},
	{name: "litter", colours: 128, models: []model{{"leaves", 3, fallenLeaves}, {"straw", 2, straw}, {"lilies", 4, lilies}}},
	{name: "rocks", colours: 160, outline: true, shadow: solidShadow, models: []model{
		{"pebbles", 3, rocks(0.11, 5)}, {"rock", 4, rocks(0.34, 3)}, {"boulder", 3, rocks(0.66, 3)}, {"menhir", 2, menhir},
		{"stalagmite", 3, stalagmites}, {"stump", 2, stump}, {"log", 2, fallenLog},
	}},
	{name: "cliffs", colours: 64, outline: true, shadow: solidShadow, models: []model{
		{"ledge", 3, cliff(1.2, true)}, {"cliff", 4, cliff(3, true)}, {"crag", 3, cliff(3.2, false)},
	}},
	{name: "mountains", colours: 64, outline: true, shadow: solidShadow, topScale: 0.8, models: []model{{"mountain", 3, mountain}}},
}

// Jobs lists the sheets of this package.
func Jobs() []pipeline.Job {
	jobs := ground.Jobs()
	for _, s := range sheets {
		jobs = append(jobs, s.job())
	}
	return jobs
}

func (s sheet) job() pipeline.Job {
	return pipeline.BothViews("nature/"+s.name, s.colours, func(sheets *pipeline.Sheets) {
		for _, m := range s.models {
			for n := 1; n <= m.variants; n++ {
				name := fmt.Sprint(m.name, n)
				p := &plant{random: new(seeded(name))}
				m.grow(p)
				grown := deepened(p.Occlude())
				sheets.Add(func(camera render3d.Camera) []asset.Clip { return s.render(name, camera, grown) })
			}
		}
	})
}

func (s sheet) render(name string, camera render3d.Camera, c cloud) []asset.Clip {
	if camera.Name == render3d.Top.Name && s.topScale != 0 {
		camera = camera.Zoom(s.topScale)
	}
	renderer := render3d.Renderer{Camera: camera, NoOutline: !s.outline, Floating: !s.outline}
	clips := []asset.Clip{pipeline.Still(name, renderer.Render(c))}
	if s.shadow.Opacity > 0 {
		clips = append(clips, pipeline.Still(name+".shadow", s.shadow.Render(camera, c)))
	}
	return clips
}

// deepened darkens hollows further than the light does, so that masses of leaf or rock keep their form at a distance.
func deepened(c cloud) cloud {
	for i := range c {
		c[i].Albedo = c[i].Albedo.Scale(1.2 - 0.75*render3d.Smoothstep(0.15, 0.9, c[i].Occlusion))
	}
	return c
}

func seeded(name string) (r random) {
	for _, c := range name {
		r = r*131 + random(c)
	}
	return r
}
