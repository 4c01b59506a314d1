package main

import (
	"github.com/spf13/cobra"

	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/game/worldview"
)

// lookFlags choose the view, the lighting and the time of day.
type lookFlags struct {
	view  parsed[view.Projection]
	light parsed[light.Mode]
	hour  parsed[world.Time]
}

func (f *lookFlags) register(cmd *cobra.Command) {
	f.view.register(cmd, "view", "name", "iso", view.ParseProjection, "iso, or top for top-down")
	f.light.register(cmd, "light", "name", "baked", light.ParseMode, "baked into the scenery, or grid for one darkening pass")
	f.hour.register(cmd, "hour", "H[:MM]", "", scenario.ParseTime,
		"the time of day to begin at, such as 21 or 19:30 (default the game's own start; 15:00 on a map, and 19:20 in crowd and water)")
}

func (f *lookFlags) settings() worldview.Settings {
	return worldview.Settings{View: f.view.value, Light: f.light.value}
}

// apply sets a level's clock, and checks that it has the view. With no --view, it takes the one that the level has.
func (f *lookFlags) apply(l *level.Level) error {
	if !l.Has(view.Iso) && f.view.given && f.view.value != view.Top {
		return usagef("--view %s: %s is top-down only", f.view.value, l.Title)
	} else if !l.Has(view.Iso) {
		f.view.value = view.Top
	}
	if !l.Has(f.view.value) {
		return usagef("--view %s: %s has no top-down art; it is isometric only", f.view.value, l.Title)
	}
	if f.hour.given {
		l.World.Clock, l.Ambient = f.hour.value, nil
	}
	return nil
}
