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

// easeOpening widens the opening while scenery covers the hero's chest or head, and otherwise narrows it.
func (d *Display) easeOpening() {
	p := d.View.Projection
	feet := p.Project(d.level.World.Actors[level.Hero].Pos)
	key, change := keyAt(feet, uint32(level.Hero)), -scene.FullOpening/openingTicks
	switches := d.View.Switches()
	if d.settings.XRay || d.atHero.Hides(d.loaded, key, feet.Add(p.Project(chest)), switches) || d.atHero.Hides(d.loaded, key, feet.Add(p.Project(head)), switches) {
		change = -change
	}
	d.opening = min(max(d.opening+change, 0), scene.FullOpening)
}

func openingAt(feet image.Point, p view.Projection, size int) scene.Opening {
	return scene.Opening{Centre: feet.Add(p.Project(chest)), Behind: keyAt(feet, uint32(level.Hero)), Size: size}
}
