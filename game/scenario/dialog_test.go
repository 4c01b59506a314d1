package scenario

import (
	"errors"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// haggling takes payment before it asks, and treats no answer as a refusal that is never forgotten.
var haggling = edit{life, `    say("Fine [weather].")`, `    say("Fine [weather].")
    if word == "weather":
        who.find("coin").destroy(2)
        if ask("A bet?", ["No", "Yes"]) != 1:
            vars["refused"] = True
            return
        create("coin", who, count = ask_number("How much?", 1, 9) + random(5))
        say("Done.")`}

func TestASaveInAConversationOrAQuestionGoesOnFromThere(t *testing.T) {
	sc := open(t, haggling)
	s := begin(t, sc, 0)
	s.KeepCheckpoints()
	for range 5000 { // past a checkpoint
		s.Do(sim.Command{Verb: sim.Steer, N: s.Steps / 50 % 8})
		s.Tick()
	}
	games := []*sim.Sim{s}
	for i, c := range []sim.Command{
		{Verb: sim.Use, Prop: s.World.Named("bo")}, {Verb: sim.Say, Text: "weather"}, {Verb: sim.Answer, N: 7}, {Verb: sim.Answer, N: 1},
		{Verb: sim.Answer, N: 6}, {Verb: sim.Cancel}, {Verb: sim.Use, Prop: s.World.Named("bell")}, {Verb: sim.Answer},
	} {
		for _, each := range games {
			each.Do(c)
			run(each, 600)
		}
		if s.Modal() == (i == 5 || i == 7) {
			t.Fatalf("after command %d, the board is %+v", i, s.Board)
		}
		loaded := carry(t, games[len(games)-1], sc, sc)
		loaded.KeepCheckpoints()
		games = append(games, loaded)
		for _, each := range games {
			sameGame(t, each, s)
			if a, b := each.Board, s.Board; (a.Question == nil) != (b.Question == nil) || a.Question != nil && a.Question.Text != b.Question.Text ||
				(a.Conversation == nil) != (b.Conversation == nil) || a.Conversation != nil && !slices.Equal(a.Conversation.Words, b.Conversation.Words) {
				t.Fatalf("after command %d, the board is %+v, and not %+v", i, a, b)
			}
		}
	}
	if _, refused := s.World.Globals["refused"]; refused || s.World.Globals["rung"].Kind != world.IntValue {
		t.Error(s.World.Globals)
	}
}

func TestAChangedQuestionIsAskedAgain(t *testing.T) {
	sc, next := open(t, haggling), open(t, haggling, edit{life, `["No", "Yes"]`, `["Yes", "No"]`})
	s := begin(t, sc, 0)
	s.KeepCheckpoints()
	s.Do(sim.Command{Verb: sim.Use, Prop: s.World.Named("bo")})
	run(s, 100).Do(sim.Command{Verb: sim.Say, Text: "weather"})
	s.Do(sim.Command{Verb: sim.Answer, N: 1})
	if q := carry(t, s, sc, next).Board.Question; q == nil || q.Text != "A bet?" {
		t.Errorf("the question is %+v", q)
	}
	if carry(t, s, sc, without(t, "bo")).Modal() {
		t.Error("someone who is gone is still talking")
	}
	s.World.Random(2)
	if _, err := s.Snapshot(); !errors.Is(err, sim.ErrModal) {
		t.Errorf("after a change that no command made: %v", err)
	}
}
