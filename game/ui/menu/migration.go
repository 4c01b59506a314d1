package menu

import (
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/world/migrate"
	"github.com/sapper-engine/sapper/engine/ui"
)

// headings are in the order in which the player is told.
var headings = []struct {
	kind migrate.IDKind
	text string
}{
	{migrate.LevelKind, "Places"}, {migrate.PersonKind, "People"}, {migrate.SpeciesKind, "Creatures"}, {migrate.ObjectKind, "Things"},
	{migrate.ItemKind, "Your look"}, {migrate.ScheduleKind, "Routines"}, {migrate.ScriptKind, "Events"},
}

// ShowMigration tells what an update has changed in a saved game, if anything, and waits until the player has read it.
func (m *Menus) ShowMigration(r sim.Report) {
	var text []string
	t := m.Translation()
	if len(r.SetAside) > 0 {
		text = append(text, t.Text("These are no longer in the game. Your saves keep them, and they will return if the game gets them back."), listed(m.Translation(), r.SetAside, "\n"))
	}
	if len(r.Returned) > 0 {
		text = append(text, t.Text("These are back in the game."), listed(m.Translation(), r.Returned, "\n"))
	}
	if r.HeroMoved {
		text = append(text, t.Text("The place where you stood has changed, so you are somewhere else."))
	}
	if len(text) > 0 {
		m.Ask("The game has been updated", strings.Join(text, "\n\n"), ui.Action{Label: "Carry on"})
	}
}

// LogMigration is for a maker, whom a dialog at each edit would hinder.
func (m *Menus) LogMigration(r sim.Report) {
	if len(r.SetAside) > 0 {
		m.Sayf("Set aside. %s", listed(m.Translation(), r.SetAside, " "))
	}
	if len(r.Returned) > 0 {
		m.Sayf("Back again. %s", listed(m.Translation(), r.Returned, " "))
	}
}

// listed returns a sentence for each kind.
func listed(t ui.Translation, all []migrate.Definition, between string) string {
	var lines []string
	for _, h := range headings {
		var names []string
		for _, d := range all {
			if name := ui.Capitalised(d.Name); d.Kind == h.kind && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
		if len(names) > 0 {
			lines = append(lines, t.Sprintf("%s: %s.", h.text, strings.Join(names, ", ")))
		}
	}
	return strings.Join(lines, between)
}
