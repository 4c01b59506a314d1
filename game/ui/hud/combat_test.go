package hud

import (
	"image"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/worldview"
	"github.com/sapper-engine/sapper/internal/alloctest"
)

func (r *rig) wolfBeside(cells int) world.PropID {
	at := r.hero().Pos.Cell()
	return r.hatch("wolf", at.X+cells, at.Y)
}

func TestTheAttackKeyKeepsItsTargetUntilItFalls(t *testing.T) {
	r := newRig(t)
	far, near := r.wolfBeside(3), r.wolfBeside(1)
	r.world.Character(world.Hero).Foe = far
	for _, want := range []world.PropID{far, near} {
		r.Wait(1)
		r.Tap(input.KeySpace)
		if got := r.commands[len(r.commands)-1]; got != (sim.Command{Verb: sim.Attack, Prop: want}) {
			t.Errorf("got %+v, want an attack on %d", got, want)
		}
		r.world.Kill(want)
	}
}

func TestTheDifficultyReachesTheWorldAsOneCommand(t *testing.T) {
	r := newRig(t)
	r.settings.Difficulty = prompt.Hard
	r.Wait(3)
	if !slices.Equal(r.commands, []sim.Command{{Verb: sim.SetDifficulty, N: 1}}) || r.sim.Board.Difficulty != prompt.Hard {
		t.Errorf("the commands are %+v", r.commands)
	}
}

func TestNumbersNeverCoverEachOther(t *testing.T) {
	r := newRig(t)
	for i := range 20 {
		r.sim.Board.Notices = append(r.sim.Board.Notices, prompt.Notice{Kind: prompt.Float, Prop: world.Hero, Text: "-12", Large: i%3 > 0})
		r.Wait(i % 2)
	}
	floats := r.overhead.floats
	for i, f := range floats {
		if len(floats) != 20 || slices.ContainsFunc(floats[:i], func(other float) bool { return other.area.Overlaps(f.area) }) {
			t.Fatalf("float %d of %d covers another", i, len(floats))
		}
	}
}

func TestAFoeAStateAndAZoneEachShowAndAreDrawnWithoutAllocating(t *testing.T) {
	for p := range view.Projection(view.Projections) {
		t.Run(p.String(), func(t *testing.T) { testCombatShows(t, p) })
	}
}

func testCombatShows(t *testing.T, p view.Projection) {
	r := newRig(t)
	r.Fault(r.view.display.Change(worldview.Settings{View: p}))
	wolf, board, now := r.wolfBeside(2), &r.sim.Board, r.world.Ticks
	for name, show := range map[string]func(){
		"foe": func() { r.world.Character(world.Hero).Foe = wolf },
		"state": func() {
			board.States = []prompt.State{{Who: world.Hero, Name: "Poisoned", Colour: world.RGB(0, 255, 0), Start: now, End: now + 99}}
		},
		"zone": func() {
			board.Zones = []prompt.Zone{{Owner: wolf, From: r.hero().Pos, Size: world.CellSize, Colour: world.RGB(255, 0, 0), Start: now, Full: now + 30}}
		},
	} {
		before := r.picture()
		show()
		r.combat.update()
		if slices.Equal(r.picture(), before) {
			t.Errorf("the %s does not show", name)
		}
	}
	r.draw()
	if n := alloctest.Count(func() { r.drawInterface(view.Now) }); n != 0 {
		t.Errorf("%d allocations", n)
	}
}

func TestAClickToDodgePassesThroughTheHero(t *testing.T) {
	r := newRig(t)
	head, wolf := r.on(world.Hero), r.wolfBeside(2)
	r.sim.Board.Zones = []prompt.Zone{{Owner: wolf, From: r.hero().Pos, Size: world.CellSize, Start: r.world.Ticks, Full: r.world.Ticks + 30}}
	r.Send(input.Event{Kind: input.ButtonPress, Button: input.ButtonLeft, At: head})
	if !r.left.Click || r.InventoryIsOpen() || r.pointer.pick(r.on(wolf)) != wolf {
		t.Error("the click is not left for walking")
	}
}

func TestInAFightANearMissIsForTheAttackerAndTheHeroOpensNothing(t *testing.T) {
	r := newRig(t)
	head, chest := r.on(world.Hero), r.named("chest")
	wolf := r.wolfBeside(4)
	r.world.Character(wolf).Foe = world.Hero
	body := r.view.body(wolf, view.Now)
	beside := body.Max.Add(image.Pt(propSlack/2, 0))
	for name, c := range map[string]struct {
		under, want world.PropID
		at          image.Point
	}{
		"the hero":            {world.Hero, world.NoProp, head},
		"furniture beside it": {chest, wolf, beside},
		"furniture far off":   {chest, chest, head},
		"ground at its feet":  {world.NoProp, wolf, body.Max},
		"ground beside it":    {world.NoProp, world.NoProp, beside},
	} {
		if got := r.pointer.meantInFight(c.under, c.at); got != c.want {
			t.Errorf("a click on %s is for %d, want %d", name, got, c.want)
		}
	}
	r.sim.Board.Zones = []prompt.Zone{{Owner: wolf, From: r.hero().Pos, Size: world.CellSize, Start: r.world.Ticks, Full: r.world.Ticks + 30}}
	if r.pointer.meantInFight(world.NoProp, body.Max) != world.NoProp {
		t.Error("a dodge toward the attacker is taken for an attack")
	}
	r.sim.Board.Zones = nil
	r.world.Kill(wolf)
	if r.pointer.pick(head) != world.Hero {
		t.Error("the hero cannot be clicked after the fight")
	}
}

func TestANumberRisesFromAboveItsPropsSpeech(t *testing.T) {
	r := newRig(t)
	wolf := r.wolfBeside(2)
	r.overhead.addBark(wolf, "Grr")
	r.overhead.addFloat(prompt.Notice{Prop: wolf, Text: "11"})
	r.overhead.addFloat(prompt.Notice{Prop: world.Hero, Text: "-2"})
	if speaker, other := r.overhead.lift(r.overhead.floats[0]), r.overhead.lift(r.overhead.floats[1]); speaker < ui.SmallPitch || other != 0 {
		t.Errorf("the speaker's number is lifted by %d, and another's by %d", speaker, other)
	}
}
