package sim

import (
	"image"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/sim/world/migrate"
	"github.com/sapper-engine/sapper/engine/sim/world/worldtest"
)

// staged begins a game whose start plays some steps.
func staged(t testing.TB, steps, more string) rig {
	t.Helper()
	return withRules(t, "def start():\n    ann, bob = named('ann'), named('bob')\n    scene(["+steps+"])\n"+more)
}

// watchScene reads each line that waits and answers each question with its first choice. It returns the lines.
func (r rig) watchScene(afterStep func()) (lines []string) {
	r.t.Helper()
	for steps, seen := 0, 0; r.Board.Scene != nil; steps++ {
		scene := r.Board.Scene
		if scene.Lines > seen {
			lines, seen = append(lines, scene.Text), scene.Lines
		}
		switch {
		case steps == 30000:
			r.t.Fatalf("the scene does not end: %+v", scene)
		case r.Board.Question != nil:
			r.Do(Command{Verb: Answer})
		case scene.Waiting:
			r.Do(Command{Verb: Next})
		default:
			r.Tick()
		}
		afterStep()
	}
	same(r.t, "the staging after a scene", r.World.Staged, nil)
	return lines
}

func nothing() {}

const everyStep = `fade_out(0), camera(spot("cellar", 2, 1)), fade_in(8), caption("Below.", 5), camera(bob), camera(ann, 12, wait = False),
	direct(bob, [go(named("pantry"))], wait = False), direct(ann, [go(hero()), act("cast", 6)]), cue_shake(9), cue_sound("thud"),
	speech(ann, "Hello."), picture("a.png"), wait(3), go(named("apple")), signal(roll), fade_out(4), caption("The end.")`

const roll = "def roll(who):\n    vars['roll'] = random(1000) + 1\n"

func TestTheManualsScene(t *testing.T) {
	page, err := os.ReadFile("../../docs/scenes.md")
	if err != nil {
		t.Fatal(err)
	}
	r := withRules(t, regexp.MustCompile("(?s)```python\r?\n(.*?)```").FindStringSubmatch(string(page))[1])
	same(t, "the first frame", *r.Board.Scene, prompt.Scene{Darkness: prompt.Black})
	same(t, "the camera", r.World.Camera().Spot(), r.World.Locate(r.named("pantry")))
	pictured := false
	lines := r.watchScene(func() { pictured = pictured || r.Board.Scene != nil && r.Board.Scene.Picture == "art/cellar.png" })
	same(t, "the lines", len(lines), 3)
	same(t, "the picture was shown", pictured, true)
	same(t, "the answer", r.World.Globals["helping"].Int, 1)
	same(t, "she came over", r.World.Within(r.named("ann"), world.Hero, world.Reach), true)
	same(t, "her job", r.Planner.Doing(r.named("ann")), "")
}

func TestSkippingASceneLeavesTheWorldAsWatchingDoes(t *testing.T) {
	watched := staged(t, everyStep, roll)
	same(t, "the lines", strings.Join(watched.watchScene(nothing), " "), "Below. Hello. The end.")
	same(t, "sounds", len(watched.take(prompt.Sound)), 1)
	for _, after := range []int{0, 3, 30} {
		skipped := staged(t, everyStep, roll)
		skipped.run(after)
		skipped.SkipScene()
		same(t, "the world", skipped.Hash(), watched.Hash())
		same(t, "sounds", len(skipped.take(prompt.Sound)), 0)
		same(t, "hurry", skipped.Hurry(), 0)
	}
	alone := staged(t, everyStep, roll)
	alone.Unattended = true
	alone.run(watched.Steps)
	same(t, "the world with no player", alone.Hash(), watched.Hash())
}

func TestASceneGoesOnFromASaveAtAnyStep(t *testing.T) {
	whole, r := staged(t, everyStep, roll), staged(t, everyStep, roll)
	whole.watchScene(nothing)
	r.watchScene(func() {
		loaded := r.reloaded()
		same(t, "the camera", loaded.World.Camera(), r.World.Camera())
		same(t, "the shake", loaded.World.Shake, r.World.Shake)
		loaded.watchScene(nothing)
		same(t, "the world", loaded.Hash(), whole.Hash())
	})
}

func TestASceneOutlivesItsFunctionsInAnUpdate(t *testing.T) {
	r := staged(t, everyStep, roll)
	r.run(3)
	saved, _ := r.Snapshot()
	bare := contentOf(t, inn(), nil)
	s, err := Migrate(bare, saved, migrate.Changes{
		Rename: func(_ migrate.IDKind, id string) string { return id },
		Usage:  func(migrate.IDKind, string) migrate.Usage { return migrate.OnlyRead },
	})
	if err != nil {
		t.Fatal(err)
	}
	updated := watch(t, bare, s)
	same(t, "the camera", updated.World.Camera().Spot(), worldtest.Spot(1, 2, 1))
	same(t, "the lines", len(updated.watchScene(nothing)), 3)
	updated.wantFault("rules.roll")
}

func TestASceneHoldsOffOrdersAndEnemies(t *testing.T) {
	r := staged(t, "wait(60)", "def turn(self, enemy):\n    vars['bitten'] = True\n")
	r.World.Hatch(r.World.Defs.Species["wolf"], 100, worldtest.Spot(0, 3, 1))
	start := r.World.Locate(world.Hero)
	r.Do(Command{Verb: WalkTo, Pos: worldtest.Spot(0, 1, 2).Pos})
	r.Do(Command{Verb: Next})
	r.run(59)
	same(t, "the hero's place", r.World.Locate(world.Hero), start)
	same(t, "bitten", r.World.Globals["bitten"].Int, 0)
	same(t, "the clock", r.World.Clock, r.World.Defs.Start)
	r.run(12)
	same(t, "the scene", r.Board.Scene, nil)
	same(t, "bitten", r.World.Globals["bitten"].Int, 1)
}

func TestASceneAlwaysGivesTheGameBack(t *testing.T) {
	for name, c := range map[string]struct{ steps, more, fault string }{
		"a failing signal": {"signal(f)", "def f(who):\n    1 // 0\n", "division by zero"},
		"a locked door":    {`direct(ann, [go(named("prize"), 0)])`, "", ""},
		"a dead actor":     {"signal(f), direct(ann, [go(bob)]), camera(ann, 5)", "def f(who):\n    named('ann').kill()\n", ""},
		"a lost subject":   {"camera(ann), signal(f), speech(ann, 'Oh.'), wait(2)", "def f(who):\n    named('ann').destroy()\n", ""},
		"a dead hero":      {"signal(f), go(ann), wait(2)", "def f(who):\n    who.kill()\n", ""},
		"an endless part":  {"direct(ann, [signal(f)])", "def f(who):\n    who.then([wait(9), signal(f)])\n", ""},
		"endless steps":    {"signal(f)", "def f(who):\n    scene([signal(f)])\n", "ten minutes"},
	} {
		t.Run(name, func(t *testing.T) {
			r := staged(t, "fade_out(2), picture('a.png'), "+c.steps, c.more)
			r.watchScene(nothing)
			same(t, "her job", r.Planner.Doing(r.named("ann")), "")
			if c.fault != "" {
				r.wantFault(c.fault)
			}
		})
	}
}

func TestASceneFollowsTheConversationThatStartsIt(t *testing.T) {
	r := withRules(t, "def talk(self, who, word):\n    say('Watch.')\n    scene([caption('Later.')])\n")
	r.use("ann")
	r.finish()
	same(t, "the reply is the last", r.Board.Conversation.Over, true)
	same(t, "the line", r.Board.Scene.Text, "")
	r.Do(Command{Verb: Cancel})
	same(t, "the scene", *r.Board.Scene, prompt.Scene{Text: "Later.", Lines: 1, Waiting: true})
}

func TestSkippingStopsAtAQuestionWhichCanBeSaved(t *testing.T) {
	r := staged(t, "wait(5), signal(f), caption('Last.')", "def f(who):\n    ask('Well?', ['Yes'])\n    scene([caption('Next.')])\n")
	r.KeepCheckpoints()
	r.SkipScene()
	same(t, "the lines", strings.Join(r.reloaded().watchScene(nothing), " "), "Next. Last.")
}

func TestASceneWaitsForATradeThatItOpens(t *testing.T) {
	r := staged(t, "go(ann), signal(f), wait(5)", "def f(who):\n    trade(named('ann'), [], [], 'coin')\n")
	r.SkipScene()
	same(t, "trading", r.Board.Trading() != nil, true)
	r.Do(Command{Verb: Close, Prop: r.named("ann")})
	r.run(5)
	same(t, "the scene", r.Board.Scene, nil)
}

func TestAnActionOfTheGamesOwnIsNoWait(t *testing.T) {
	b := inn()
	b.Actions = append(world.BuiltinActions(), world.ActionDef{ID: "dance"})
	r := begin(t, contentOf(t, b, map[string]string{"rules": "def start():\n    scene([act('dance', 9)])\n"}))
	r.run(3)
	same(t, "the hero's action", b.Defs.Action(r.World.Actors[0].Action).ID, "dance")
}

func TestAShakeOutsideASceneDiesAway(t *testing.T) {
	r := withRules(t, "def start():\n    shake(6, 8)\n    shake(50, 1)\n")
	same(t, "the scene", r.Board.Scene, nil)
	for range 6 {
		if shake := r.World.Shake; shake == (image.Point{}) || !shake.In(image.Rect(-8, -8, 9, 9)) {
			t.Errorf("the picture is displaced by %v", shake)
		}
		r.Tick()
	}
	same(t, "the shake", r.World.Shake, image.Point{})
}

func TestAFunctionThatActsAtOnceIsNoStep(t *testing.T) {
	r := staged(t, "fade_out(0), shake(5)", "")
	r.wantFault("cue_shake")
	same(t, "the scene", r.Board.Scene, nil)
}

func TestADamagedSceneIsRefused(t *testing.T) {
	r := staged(t, everyStep, roll)
	saved, _ := r.Snapshot()
	saved.Scripts.Scene.Shown.Darkness = -1
	if _, err := Restore(r.content, saved); err == nil {
		t.Error("a darkness of -1 was taken")
	}
}

func TestASceneThatEndsTheGameDoesNotFadeBackIn(t *testing.T) {
	r := staged(t, "camera(ann), fade_out(4), signal(win)", "def win(who):\n    end_game('victory')\n")
	r.watchScene(func() {
		if r.Outcome() != "" && r.Board.Scene != nil {
			t.Fatalf("the scene goes on after the end: %+v", r.Board.Scene)
		}
	})
	same(t, "the outcome", r.Outcome(), "victory")
}
