package sim

import (
	"errors"
	"fmt"
	"runtime"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/sim/world/worldtest"
)

const askingRules = `
def look(self, who):
    return ask(self.label + " 1", ["a", "b"]), ask_number(self.label + " 2", 5, 9)

def wonder(who):
    print(who.label, who.send("look", who))

def after(who):
    print(who.label, "goes on")

def start():
    for name in ["ann", "bob"]:
        named(name).queue("wonder", [signal(wonder), signal(after)])
`

func TestWaitingScriptsTakeTurns(t *testing.T) {
	r := withRules(t, askingRules)
	r.run(5)
	same(t, "steps", r.Steps, 1)
	if _, err := r.Snapshot(); !errors.Is(err, ErrModal) {
		t.Errorf("a snapshot gave the error %v", err)
	}
	for _, step := range []struct {
		question string
		command  Command
	}{
		{"ann 1", Command{Verb: Answer, N: 2}},
		{"ann 1", Command{Verb: Steer}},
		{"ann 1", Command{Verb: Answer, N: 1}},
		{"ann 2", Command{Verb: Answer, N: 4}},
		{"ann 2", Command{Verb: Answer, N: 9}},
		{"bob 1", Command{Verb: Cancel}},
		{"bob 2", Command{Verb: Answer, N: 5}},
	} {
		same(t, "the question", r.Board.Question.Text, step.question)
		r.Do(step.command)
	}
	r.run(2)
	r.wantLog("ann (1, 9)", "bob (None, 5)", "ann goes on", "bob goes on")
}

func TestAQuestionAtTheStartLeavesLaterOnesFitToSave(t *testing.T) {
	s, err := New(contentOf(t, inn(), map[string]string{"rules": `
def later():
    ask("Again?", ["Yes"])
def start():
    ask("Ready?", ["Yes"])
    after(2, later)
`}), 1)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	s.KeepCheckpoints()
	s.Do(Command{Verb: Answer})
	s.tickUntil(5)
	if saved, err := s.Snapshot(); err != nil || len(saved.Dialog.Inputs) != 1 {
		t.Errorf("the snapshot has %+v: %v", saved.Dialog, err)
	}
}

func TestUnattendedCancels(t *testing.T) {
	r := withRules(t, askingRules+"def talk(self, who, word): say('Hello.')")
	r.Unattended = true
	r.use("ann")
	r.run(200)
	same(t, "steps", r.Steps, 200)
	r.wantLog("ann (None, None)", "bob (None, None)", "ann goes on", "bob goes on")
}

func TestCloseLeavesNoGoroutine(t *testing.T) {
	before := runtime.NumGoroutine()
	r := withRules(t, askingRules)
	r.Tick()
	same(t, "scripts are waiting", runtime.NumGoroutine() > before, true)
	r.Close()
	r.Do(Command{Verb: Look, Prop: world.Hero})
	same(t, "goroutines are left", runtime.NumGoroutine() > before, false)
	r.wantLog()
}

// Go ends the process if a coroutine outlives a change of its thread's lock.
func TestThreadMayBeLockedBetweenTicks(t *testing.T) {
	r := withRules(t, "def minute(self): self.stats['minutes'] += 1")
	r.run(int(world.Minute))
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	r.run(int(world.Minute))
	same(t, "minutes", r.World.Character(world.Hero).Stats["minutes"], 2)
}

func TestConversation(t *testing.T) {
	r := withRules(t, `
def talk(self, who, word):
    if word == "":
        say("Hello.")
    elif word == "job":
        say("I keep the [Old Inn].")
        say("And a [cat].")
        offer("ale", "cat")
    elif word == "secret":
        say("Hush.")
        say(str(ask("Swear?", ["Yes"])))
    elif word == "bob":
        converse(named("bob"))
    elif word == "shop":
        end_talk()
    else:
        say("Eh, %s?" % word)
`)
	say := func(word, reply string) {
		t.Helper()
		r.Do(Command{Verb: Say, Text: word})
		same(t, "the reply", r.Board.Conversation.Speech, reply)
	}
	r.World.Teleport(heroActor, worldtest.Spot(0, 5, 3).Pos)
	r.use("ann")
	same(t, "the greeting", r.Board.Conversation.Speech, "Hello.")
	actor, _ := r.named("ann").Actor()
	same(t, "her facing", r.World.Actors[actor].Facing, world.West)
	same(t, "the hero's", r.World.Actors[heroActor].Facing, world.East)
	say(" JOB ", "I keep the [Old Inn]. And a [cat].")
	say("old  INN", "Eh, old inn?")
	say("secret", "Hush.")
	say("cat", "Hush.") // the question comes first
	r.Do(Command{Verb: Answer})
	same(t, "the reply", r.Board.Conversation.Speech, "Hush. 0")
	say("Bye", "Eh, bye?")
	same(t, "it is over", r.Board.Conversation.Over, true)
	r.Do(Command{Verb: Steer})

	r = r.reloaded()
	r.use("ann")
	r.finish()
	same(t, "the words", fmt.Sprint(r.Board.Conversation.Words), "[{name false} {job true} {old inn true} {cat false} {ale false} {bye false}]")
	say("bob", "Hello.")
	same(t, "the other", r.Board.Conversation.With, r.named("bob"))
	same(t, "his words", len(r.Board.Conversation.Words), 3)
	r.Do(Command{Verb: Say, Text: "shop"})
	same(t, "modal", r.Modal(), false)
}

func TestConversationsCannotNestForEver(t *testing.T) {
	r := withRules(t, "def talk(self, who, word): converse(self)")
	r.use("ann")
	r.finish()
	r.wantFault("too deeply")
}

func TestNobodyAnswers(t *testing.T) {
	r := withRules(t, "")
	r.use("ann")
	r.finish()
	same(t, "modal", r.Modal(), false)
	r.wantLog(r.World.Character(r.named("ann")).Name + " does not answer.")
}
