package worldview

import (
	"image"

	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/level"
)

const openingTicks = 8 // from shut to wide open

var (
	chest = world.Pos{Z: 9 * world.CellSize / 8}
	head  = world.Pos{Z: 7 * world.CellSize / 4}
)

// opening is the oval through which the hero is seen behind tall scenery.
type opening struct {
	size   int
	finder scene.Finder
}

// ease widens it if that is forced or while scenery covers the chest or head of whom the camera follows, and otherwise narrows it.
func (o *opening) ease(camera *view.View, shown *scene.Scene, forced bool) {
	p := camera.Projection
	feet := camera.Mapping().Project(camera.Eye().Pos)
	key, change, switches := keyAt(feet, uint32(level.Hero)), -scene.FullOpening/openingTicks, camera.Switches()
	covers := func(part world.Pos) bool { return o.finder.Hides(shown, key, feet.Add(p.Project(part)), switches) }
	if forced || camera.Eye().OnActor && (covers(chest) || covers(head)) {
		change = -change
	}
	o.size = min(max(o.size+change, 0), scene.FullOpening)
}

func (o *opening) at(feet image.Point, p view.Projection) scene.Opening {
	return scene.Opening{Centre: feet.Add(p.Project(chest)), Behind: keyAt(feet, uint32(level.Hero)), Size: o.size}
}
