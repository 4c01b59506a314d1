package town

import (
	"github.com/sapper-engine/sapper/cmd/forge/internal/pipeline"
	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
	"github.com/sapper-engine/sapper/engine/asset"
)

// A propSheet is props that share a palette, sampled step apart.
type propSheet struct {
	name  string
	step  float64
	props []prop
}

// mediumStep samples finely enough for a mug's handle, at half the cost of render3d.Fine.
const mediumStep = .015

var propSheets = []propSheet{
	house("cottage", cottage), house("inn", inn), house("manor", manor),
	house("shop", shop), house("barn", barn), house("chapel", chapel),
	{"buildings/street", mediumStep, streetProps},
	{"furniture/tavern", mediumStep, tavernProps},
	{"furniture/smithy", mediumStep, smithyProps},
	{"furniture/bakery", mediumStep, bakeryProps},
	{"furniture/crypt", mediumStep, cryptProps},
	{"furniture/goods", render3d.Fine, goodsProps},
	{"furniture/lights", render3d.Fine, lightProps},
	{"furniture/wares", .008, wareProps},
	{"furniture/works", mediumStep, fixtureProps},
}

func house(name string, build func(*model)) propSheet {
	return propSheet{"buildings/" + name, render3d.Coarse, []prop{{"house", build, twoTurns}}}
}

// Jobs lists the sheets in the package comment.
func Jobs() (jobs []pipeline.Job) {
	for _, sheet := range propSheets {
		jobs = append(jobs, pipeline.BothViews(sheet.name, 0, sheet.render))
	}
	for _, kind := range wallKinds {
		jobs = append(jobs, pipeline.BothViews("walls/"+kind.name, 128, kind.render))
	}
	return append(jobs,
		pipeline.BothViews("effects/spells", 0, func(sheets *pipeline.Sheets) { sheets.Add(spellClips) }),
		pipeline.BothViews("effects/glows", 0, func(sheets *pipeline.Sheets) { sheets.Add(glowClips) }),
		pipeline.UI("icons/goods", 0, goodsIcons),
		pipeline.UI("windows/windows", 0, windowClips),
		pipeline.UI("title/title", 0, func() []asset.Clip { return titleClips("title", 1) }),
		pipeline.UI("title/victory", 0, func() []asset.Clip { return titleClips("victory", 0) }),
	)
}
