package town

import (
	"github.com/sapper-engine/sapper/cmd/forge/internal/studio"
	"github.com/sapper-engine/sapper/engine/asset"
)

// propStep samples most furniture: fine enough for a mug's handle, at half the cost of studio.Fine.
const propStep = .015

// Jobs lists the sheets in the package comment.
func Jobs() []studio.Job {
	house := func(name string, build func(*model)) studio.Job {
		return propJob("buildings/"+name, studio.Coarse, prop{"house", build, twoTurns})
	}
	effect := func(name string, clips func(studio.Camera) []asset.Clip) studio.Job {
		return studio.BothViews("effects/"+name, func() func(studio.Camera) []asset.Clip { return clips })
	}
	jobs := []studio.Job{
		house("cottage", cottage), house("inn", inn), house("manor", manor),
		house("shop", shop), house("barn", barn), house("chapel", chapel),
		propJob("buildings/street", propStep, streetProps...),
		propJob("furniture/tavern", propStep, tavernProps...), propJob("furniture/smithy", propStep, smithyProps...),
		propJob("furniture/bakery", propStep, bakeryProps...), propJob("furniture/crypt", propStep, cryptProps...),
		propJob("furniture/goods", studio.Fine, goodsProps...), propJob("furniture/lights", studio.Fine, lightProps...),
		effect("spells", spellClips), effect("glows", glowClips),
		{Name: "frames/frames", Run: func() []studio.Output {
			return []studio.Output{{Path: "ui/frames/frames", Sheet: frameSheet(), Colors: -1}}
		}},
	}
	for _, kind := range wallKinds {
		jobs = append(jobs, kind.job())
	}
	return jobs
}
