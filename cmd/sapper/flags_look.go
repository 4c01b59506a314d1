package main

import (
	"fmt"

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
	view  choice[view.Projection]
	light choice[light.Mode]
	hour  timeOfDay
}

func (f *lookFlags) register(cmd *cobra.Command) {
	f.view.parse, f.light.parse = view.ParseProjection, light.ParseMode
	flags := cmd.Flags()
	flags.Var(&f.view, "view", "iso, or top for top-down")
	flags.Var(&f.light, "light", "baked into the scenery, or grid for one darkening pass")
	flags.Var(&f.hour, "hour", "the time of day to begin at, such as 21 or 19:30 (default the game's own start; 15:00 on a map, and 19:20 in crowd and water)")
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
	if f.hour.text != "" {
		l.World.Clock, l.Ambient = f.hour.time, nil
	}
	return nil
}

// choice is a flag that names one of a few values.
type choice[T fmt.Stringer] struct {
	value T
	given bool
	parse func(string) (T, error)
}

func (c *choice[T]) String() string { return c.value.String() }

func (*choice[T]) Type() string { return "name" }

func (c *choice[T]) Set(text string) (err error) {
	c.given = true
	c.value, err = c.parse(text)
	return err
}

// timeOfDay is a flag such as 21 or 19:30.
type timeOfDay struct {
	text string // empty until it is set
	time world.Time
}

func (t *timeOfDay) String() string { return t.text }

func (*timeOfDay) Type() string { return "H[:MM]" }

func (t *timeOfDay) Set(text string) (err error) {
	t.text = text
	t.time, err = scenario.ParseTime(text)
	return err
}
