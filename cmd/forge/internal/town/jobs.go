package town

import (
	"github.com/sapper-engine/sapper/cmd/forge/internal/studio"
	"github.com/sapper-engine/sapper/engine/asset"
)

// A propSheet is props that share a palette, sampled step apart.
type propSheet struct {
	name  string
	step  float64
	props []prop
}

// middling samples finely enough for a mug's handle, at half the cost of studio.Fine.
const middling = .015

var propSheets = []propSheet{
	house("cottage", cottage), house("inn", inn), house("manor", manor),
	house("shop", shop), house("barn", barn), house("chapel", chapel),
	{"buildings/street", middling, streetProps},
	{"furniture/tavern", middling, tavernProps},
	{"furniture/smithy", middling, smithyProps},
	{"furniture/bakery", middling, bakeryProps},
	{"furniture/crypt", middling, cryptProps},
	{"furniture/goods", studio.Fine, goodsProps},
	{"furniture/lights", studio.Fine, lightProps},
	{"furniture/wares", .008, wareProps},
	{"furniture/works", middling, worksProps},
}

func house(name string, build func(*model)) propSheet {
	return propSheet{"buildings/" + name, studio.Coarse, []prop{{"house", build, twoTurns}}}
}

// Jobs lists the sheets in the package comment.
func Jobs() []studio.Job {
	var jobs []studio.Job
	for _, sheet := range propSheets {
		jobs = append(jobs, sheet.job())
	}
	for _, kind := range wallKinds {
		jobs = append(jobs, kind.job())
	}
	return append(jobs,
		studio.BothViews("effects/spells", func() func(studio.Camera) []asset.Clip { return spellClips }),
		studio.BothViews("effects/glows", func() func(studio.Camera) []asset.Clip { return glowClips }),
		studio.Job{Name: "icons/goods", Run: goodsIcons},
		studio.Job{Name: "windows/windows", Run: windowSheet},
		studio.Job{Name: "title/title", Run: titleSheet},
		studio.Job{Name: "title/victory", Run: victorySheet},
		studio.Job{Name: "frames/frames", Run: func() []studio.Output {
			return []studio.Output{{Path: "ui/frames/frames", Sheet: frameSheet(), Colors: -1}}
		}},
	)
}
