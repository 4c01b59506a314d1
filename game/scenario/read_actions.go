package scenario

import (
	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const actionsFolder = "actions"

type actionEntry struct {
	Borrows string  `toml:"borrows"`
	Part    []int64 `toml:"part"`
	Stretch bool    `toml:"stretch"`
}

// readActions adds to those that every game has, or changes them.
func (r *reader) readActions() {
	var file struct {
		asset.Versioned
		Actions map[string]actionEntry `toml:"actions"`
	}
	r.defs.Actions = world.BuiltinActions()
	eachDefinition(r, actionsFolder, "action", &file, &file.Actions, func(loc location, id string, e actionEntry) {
		def := world.ActionDef{ID: id, Borrows: r.refer(loc.at("borrows"), "action", asset.Fold(e.Borrows)), Stretch: e.Stretch}
		def.From, def.To = loc.part(e)
		if action, builtin := r.defs.ActionNamed(id); builtin {
			r.defs.Actions[action] = def
		} else if len(r.defs.Actions) == world.MaxActions {
			loc.failf("there can be only %d actions", world.MaxActions)
		} else {
			r.defs.Actions = append(r.defs.Actions, def)
		}
	})
}

func (loc location) part(e actionEntry) (from, to int) {
	switch {
	case e.Part == nil:
	case asset.Fold(e.Borrows) == "":
		loc.at("part").failf("part is of the clip that the action borrows, and it borrows none")
	case len(e.Part) != 2 || e.Part[0] < 0 || e.Part[0] > e.Part[1] || e.Part[1] > 100:
		loc.at("part").failf("part must be two percentages from 0 to 100, the lesser first, such as [0, 40]")
	default:
		return int(e.Part[0]), int(e.Part[1])
	}
	return 0, 100
}
