package game

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/sim/world/migrate"
	"github.com/sapper-engine/sapper/game/scenario"
)

// deliver gives the game an update, and a tick in which to take it.
func (r *rig) deliver(u scenario.Update) {
	r.t.Helper()
	updates := make(chan scenario.Update, 1)
	updates <- u
	r.reloader.updates = updates
	r.want(!r.Still(), "an update to wake the loop")
	r.Wait(1)
}

// revised returns a copy of the scenario that shares no definitions' table with it.
func (r *rig) revised() *scenario.Scenario {
	sc, content, defs := *r.config.Scenario, *r.config.Scenario.Content, *r.config.Scenario.Content.Defs
	defs.Objects, content.Defs, sc.Content = maps.Clone(defs.Objects), &defs, &content
	return &sc
}

func (r *rig) runs(sc *scenario.Scenario) bool {
	return r.config.Scenario == sc && r.world().Defs == sc.Content.Defs
}

func TestAReloadKeepsTheWorldAsItStands(t *testing.T) {
	r := playing(t)
	r.Tap(input.KeyEscape)
	hash, next := r.session.sim.Hash(), r.revised()
	r.deliver(scenario.Update{Scenario: next, Changed: []string{"scripts/a.star"}})
	r.want(r.runs(next) && r.session.sim.Hash() == hash && r.shows("Resume") && r.menus.Note == "Reloaded scripts/a.star." && r.Still(), "the same world, still paused")
}

func TestAReloadWaitsForAConversation(t *testing.T) {
	r := playing(t)
	r.talk()
	before, next := r.config.Scenario, r.revised()
	r.deliver(scenario.Update{Scenario: next})
	r.want(r.runs(before) && r.session.sim.Modal() && !r.reloader.due(r.session), "it to wait, and idly")
	r.session.sim.Do(sim.Command{Verb: sim.Cancel})
	r.Wait(2)
	r.want(r.runs(next) && len(r.warnings) == 0, "the new version")
}

func TestAProblemIsShownUntilItIsMended(t *testing.T) {
	r := playing(t)
	r.Tap(input.KeyEscape)
	before, corner := r.config.Scenario, r.frame().Pix[0]
	r.deliver(scenario.Update{Problems: []scenario.Problem{{File: "a.star", Line: 3, Message: strings.Repeat("wrong ", 900)}}})
	r.want(r.runs(before) && r.frame().Pix[0] != corner && strings.HasPrefix(r.warnings[0].Error(), "a.star:3: wrong"), "a banner over the old version")
	r.want(r.reloader.banner.Rect.Dy() < 200, "a banner that leaves room to play")
	r.deliver(scenario.Update{Scenario: r.revised()})
	r.want(r.frame() != nil && r.reloader.banner == nil, "no banner")
}

// withoutPerson returns content that has lost someone.
func (r *rig) withoutPerson(id string) *scenario.Scenario {
	next := r.revised()
	next.Digest = "without " + id
	next.Content.Defs.People = slices.DeleteFunc(slices.Clone(next.Content.Defs.People), func(p *world.Person) bool { return p.ID == id })
	return next
}

func TestAReloadSetsAsideWhatIsGone(t *testing.T) {
	r := playing(t)
	before, next, cook := r.config.Scenario, r.withoutPerson("cook"), r.world().Named("cook")
	r.deliver(scenario.Update{Scenario: next})
	r.want(r.runs(next) && r.world().Prop(cook) == nil && r.menus.Top() == nil && len(r.warnings) == 0, "the game to go on without the cook")
	r.deliver(scenario.Update{Scenario: before})
	r.want(r.runs(before) && r.world().Named("cook") == cook, "the cook back")
}

func TestThePlayerIsToldOnceOfWhatIsSetAside(t *testing.T) {
	r := playing(t)
	name := r.world().Character(r.world().Named("cook")).Name
	r.Tap(input.KeyF5)
	r.config.Scenario = r.withoutPerson("cook")
	r.Tap(input.KeyF9)
	aside := r.session.migration().SetAside
	r.want(len(aside) == 1 && aside[0].Kind == migrate.PersonKind && aside[0].Name == name, "the cook named")
	r.choose("Carry on")
	r.Tap(input.KeyF5, input.KeyF9)
	r.want(r.menus.Top() == nil && len(r.warnings) == 0, "no second telling")
}

func TestContentThatCannotBePlayedWaitsForANewGame(t *testing.T) {
	r := playing(t)
	before, next := r.config.Scenario, r.revised()
	next.Content.Defs.People = nil
	r.deliver(scenario.Update{Scenario: next})
	r.Wait(3)
	r.want(r.runs(before) && len(r.reloader.problems) == 1 && len(r.warnings) == 1, "one problem")
	r.showTitle()
	r.Wait(1)
	r.want(r.config.Scenario == next && len(r.reloader.problems) == 0, "the title screen to take it")

	other := r.revised()
	other.ID = "other"
	r.deliver(scenario.Update{Scenario: other})
	r.want(r.config.Scenario == next && len(r.reloader.problems) == 1 && !r.reloader.due(r.session), "another game to be refused")
}
