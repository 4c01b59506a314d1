package sim

import (
	"testing"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/sim/world/worldtest"
)

const tellingRules = `
def teller(verb):
    return lambda self, who, *more: print(verb, self.kind, who.within(self), *more)
use_on, use_at, look, take, drop, put, wear, remove, attack = [
    teller(verb) for verb in "use_on use_at look take drop put wear remove attack".split()]

def picked(owner, who, prop, word): print(word, prop.kind)

def use(self, who):
    if self.kind == "chair":
        who.queue("sit", [rest(self, "sit", HOUR)])
    elif self.kind == "axe":
        request_target(self, "Where?", on = False, at = True)
    else:
        window(self, "", [contents((0, 0, 9, 9), self), item_list((0, 9, 9, 9), [(who.find("axe"), "")], picked, "sell")])

def hail(self, who): return True
`

func TestOrdersWalkFirstAndOthersDoNot(t *testing.T) {
	r := withRules(t, tellingRules)
	for _, verb := range []Verb{Look, Attack, Take} {
		r.Do(Command{Verb: verb, Prop: r.named("pantry")})
	}
	r.wantLog("look table False", "attack table False")
	r.run(10)
	r = r.reloaded()
	r.finish()
	r.wantLog("take table True")
}

func TestWhatCannotBeReached(t *testing.T) {
	r := withRules(t, tellingRules)
	axe := r.held(world.Hero, "axe")
	r.World.SetHidden(r.named("apple"), true)
	for _, c := range []Command{
		{Verb: Take, Prop: r.named("prize")},
		{Verb: Take, Prop: r.named("apple")},
		{Verb: Take, Prop: r.named("a")},
		{Verb: Take, Prop: r.held(r.named("chest"), "key")},
		{Verb: Take, Prop: 9999},
		{Verb: Drop, Prop: axe, Pos: world.Pos{X: -1}},
		{Verb: Drop, Prop: r.held(world.Hero, "cooking"), Pos: worldtest.Spot(0, 1, 1).Pos},
		{Verb: UseOn, Prop: axe, Target: r.named("prize")},
		{Verb: Remove, Prop: axe},
	} {
		r.Do(c)
		r.finish()
		r.wantLog(cannotReach)
	}
	r.Do(Command{Verb: Take, Prop: r.named("pantry")})
	r.World.Destroy(r.named("pantry"))
	r.finish()
	r.wantLog(cannotReach)
}

func TestRangedThingsNeedNoWalk(t *testing.T) {
	b := inn()
	b.Objects["axe"].Traits = world.Store{"ranged": {Kind: world.BoolValue, Int: 1}}
	r := begin(t, contentOf(t, b, map[string]string{"rules": tellingRules}))
	r.Do(Command{Verb: UseAt, Prop: r.held(world.Hero, "axe"), Pos: worldtest.Spot(0, 18, 1).Pos})
	r.wantLog(`use_at axe True spot("inn", 18, 1)`)
}

func TestWindowsGiveAccessUntilLeftBehind(t *testing.T) {
	r := withRules(t, tellingRules)
	chest, axe := r.named("chest"), r.held(world.Hero, "axe")
	r.use("chest")
	r.finish()
	r.Do(Command{Verb: Use, Prop: axe})
	r = r.reloaded()
	same(t, "the request", *r.Board.Target, prompt.Target{Prop: axe, Text: "Where?", At: true})
	r.Do(Command{Verb: Take, Prop: r.held(chest, "key")})
	r.Do(Command{Verb: Press, Prop: chest, N: 1, Target: axe})
	r.Do(Command{Verb: Press, Prop: chest, N: 1, Target: chest})
	r.Do(Command{Verb: Press, Prop: chest, N: 2})
	r.wantLog("take key True", "sell axe")
	r.Do(Command{Verb: WalkTo, Pos: worldtest.Spot(0, 1, 1).Pos})
	r.until("the window to close", func() bool { return len(r.Board.Windows) == 0 })
	same(t, "the hero's column", r.World.Locate(world.Hero).Cell().X, 10-windowCells-1)

	r.Do(Command{Verb: Use, Prop: r.held(world.Hero, "coin")})
	same(t, "windows", len(r.Board.Windows), 1)
	r.World.Destroy(r.held(world.Hero, "coin"))
	r.Tick()
	same(t, "windows", len(r.Board.Windows), 0)
}

func TestWhatGetsTheHeroOffASeat(t *testing.T) {
	for verb, stays := range map[Verb]bool{Steer: false, WalkTo: false, Take: false, Attack: false, Look: true, Use: true, Wait: true} {
		r := withRules(t, tellingRules)
		r.use("chair")
		r.run(60)
		r.Do(Command{Verb: verb, Prop: r.named("ann"), N: 2})
		r.Tick()
		if seated, busy := r.World.Character(world.Hero).On != world.NoProp, r.Planner.Has(world.Hero, "sit"); seated != stays || busy != stays {
			t.Errorf("after verb %d, seated is %v and busy is %v", verb, seated, busy)
		}
	}
}

func TestDeadHeroDoesNothing(t *testing.T) {
	r, idle := withRules(t, tellingRules), withRules(t, tellingRules)
	r.World.Kill(world.Hero)
	idle.World.Kill(world.Hero)
	for verb := Steer; verb <= Perform; verb++ {
		r.Do(Command{Verb: verb, Prop: r.named("apple"), N: 2})
		r.Tick()
		idle.Tick()
	}
	r.wantLog()
	same(t, "the hash", r.Hash(), idle.Hash())
}

func TestHurryAndOutcome(t *testing.T) {
	r := withRules(t, "def hour(): wake()\ndef look(self, who): end_game('won'); end_game('lost')")
	r.Do(Command{Verb: Wait, N: 90})
	r.run(10)
	r = r.reloaded()
	same(t, "hurry", r.Hurry(), 90*int(world.Minute)-10)
	r.run(int(world.Hour))
	same(t, "hurry after waking", r.Hurry(), 0)
	r.Do(Command{Verb: Wait, N: 90})
	r.Do(Command{Verb: Cancel})
	same(t, "hurry after Cancel", r.Hurry(), 0)
	r.Do(Command{Verb: Look, Prop: world.Hero})
	same(t, "the outcome", r.reloaded().Outcome(), "won")
}

func TestEventsBecomeMessages(t *testing.T) {
	b := inn()
	b.Prop("inn", "trap", "", 4, 2).Hidden = true
	b.Egg("inn", "", world.Egg{Kind: world.RoomEgg, Area: cells(6, 1, 2, 4)})
	b.Egg("inn", "", world.Egg{Kind: world.MonsterEgg, Area: cells(15, 1, 1, 4), Spawns: []world.Spawn{
		{Species: b.Species["deer"], Count: 1, Youngest: 100, Oldest: 100},
	}})
	r := begin(t, contentOf(t, b, map[string]string{"rules": `
def step(self, who):
    if self.kind == "trap" and who.is_hero: tell("step")
def enter(self, who):
    if who.is_hero: tell("enter")
def leave(self, who): tell("leave")
def moved(self, who): print("moved", self.aspect)
def hatch(self): tell(self.kind)
`}))
	for _, x := range []int{4, 15} {
		r.Do(Command{Verb: WalkTo, Pos: worldtest.Spot(0, x, 2).Pos})
		r.run(150)
	}
	r.wantLog("step", "enter", "leave", "moved 1", "moved 0", "deer")
}

func TestMessagesFallBack(t *testing.T) {
	b := inn()
	b.People[1].Script, b.Species["human"].Script = "a.ann", "a.human"
	r := begin(t, contentOf(t, b, map[string]string{
		"a": `
ann = handlers(look = lambda self, who: tell("person"))
human = handlers(look = lambda self, who: tell("species"), attack = lambda self, who: tell("species"))`,
		"rules": `def look(self, who): tell("rules")`,
	}))
	r.Do(Command{Verb: Look, Prop: r.named("ann")})
	r.Do(Command{Verb: Attack, Prop: r.named("ann")})
	r.Do(Command{Verb: Look, Prop: r.named("apple")})
	r.Do(Command{Verb: Attack, Prop: r.named("apple")})
	r.wantLog("person", "species", "rules")
}

func TestTheEpilogueRevisesTheBoard(t *testing.T) {
	r := withRules(t, "def look(self, who): end_game('won', 'The end.')")
	before := r.Board.Revision
	r.Do(Command{Verb: Look, Prop: r.named("apple")})
	same(t, "the epilogue", r.Board.Epilogue, "The end.")
	same(t, "whether the revision grew", r.Board.Revision > before, true)
}
