package game

import (
	"fmt"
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

// migration returns what an update has taken from the game that has just begun, and given back.
func (p *session) migration() sim.Report {
	r := p.sim().Migration()
	r.SetAside = slices.Concat(r.SetAside, p.game.LookSetAside())
	return r
}

// tellOfMigration stops the game until the player has read it.
func (s *Game) tellOfMigration() {
	r := s.play.migration()
	var text []string
	if len(r.SetAside) > 0 {
		text = append(text, "These are no longer in the game. Your saves keep them, and they will return if the game gets them back.", listed(r.SetAside, "\n"))
	}
	if len(r.Returned) > 0 {
		text = append(text, "These are back in the game.", listed(r.Returned, "\n"))
	}
	if r.HeroMoved {
		text = append(text, "The place where you stood has changed, so you are somewhere else.")
	}
	if len(text) > 0 {
		s.ask("The game has been updated", strings.Join(text, "\n\n"), action{label: "Carry on"})
	}
}

// logMigration is for a maker, whom a dialog at each edit would hinder.
func (s *Game) logMigration() {
	r := s.play.migration()
	if len(r.SetAside) > 0 {
		s.say("Set aside. " + listed(r.SetAside, " "))
	}
	if len(r.Returned) > 0 {
		s.say("Back again. " + listed(r.Returned, " "))
	}
}

// listed returns a sentence for each kind.
func listed(all []migrate.Definition, between string) string {
	var lines []string
	for _, h := range headings {
		var names []string
		for _, d := range all {
			if name := ui.Capitalised(d.Name); d.Kind == h.kind && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
		if len(names) > 0 {
			lines = append(lines, fmt.Sprintf("%s: %s.", h.text, strings.Join(names, ", ")))
		}
	}
	return strings.Join(lines, between)
}
