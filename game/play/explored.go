package play

import (
	"encoding/json"
	"fmt"

	"github.com/sapper-engine/sapper/engine/sim/world/migrate"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/scenario"
)

// exploredSection is the extra of a save that holds what the map shows of each level, by the level's id.
const exploredSection = "explored"

// restoreExplored takes a game that has been played, but has no usable record, to have seen what it probably has.
func (g *Game) restoreExplored(sc *scenario.Scenario) error {
	data, found := g.opt.Extras[exploredSection]
	if !found {
		if g.sim.World.Ticks > 0 {
			g.hud.AssumeExplored()
		}
		return nil
	}
	var saved map[string]*level.Explored
	if err := json.Unmarshal(data, &saved); err != nil {
		g.hud.AssumeExplored()
		return fmt.Errorf("the saved map cannot be used: %w", err)
	}
	renamed := map[string]*level.Explored{}
	for id, explored := range saved {
		renamed[sc.Rename(migrate.LevelKind, id)] = explored
	}
	g.hud.SetExplored(renamed)
	return nil
}
