package sim

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/script"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// randomCommand is mostly about things that exist, and otherwise anything at all.
func randomCommand(random *rand.Rand, r rig) Command {
	number := func(usual int) int {
		if random.IntN(8) == 0 {
			return []int{-1, math.MinInt, math.MaxInt, math.MinInt32, math.MaxInt32, random.Int()}[random.IntN(6)]
		}
		return random.IntN(usual)
	}
	prop := func() world.PropID {
		if random.IntN(4) == 0 {
			return world.PropID(number(6))
		}
		return world.PropID(world.MaxCharacters + number(22))
	}
	c := Command{
		Verb: Verb(number(int(Perform) + 2)), Prop: prop(), Target: prop(), N: number(9),
		Pos:  world.Pos{X: world.Unit(number(20 << 8)), Y: world.Unit(number(6 << 8)), Z: world.Unit(number(1))},
		Text: []string{"", "sword", "BYE", "\xff[", "job"}[random.IntN(5)],
	}
	if r.Modal() && random.IntN(2) == 0 {
		c.Verb = []Verb{Say, Answer, Cancel}[random.IntN(3)]
	}
	return c
}

func TestRandomCommandsReplayAndSurviveSaving(t *testing.T) {
	modules := examples(t)
	modules["rules"] += `
def put(self, who, holder): self.put_in(holder)
def wear(self, who): self.wear(who)
def remove(self, who): self.put_in(who)
def attack(self, who): who.launch("fireball", self)
def use_at(self, who, at): hatch("deer", at)
def struck(self, who, kind): self.kill()
`
	content := contentOf(t, exampleInn(), modules)
	type entry struct {
		step    int
		command Command
	}
	for seed := range uint64(20) {
		random, r := rand.New(rand.NewPCG(seed, 0)), begin(t, content)
		var recording []entry
		for i := range 400 {
			if i%20 == 0 && !r.Modal() {
				r = r.reloaded()
			}
			r.OnCommand = func(step int, c Command) { recording = append(recording, entry{step, c}) }
			r.Do(randomCommand(random, r))
			r.run(random.IntN(3) * random.IntN(30))
		}
		replay := begin(t, content)
		for _, e := range recording {
			replay.run(e.step - replay.Steps)
			replay.Do(e.command)
		}
		replay.run(r.Steps - replay.Steps)
		if replay.Hash() != r.Hash() {
			t.Errorf("seed %d: the replay differs", seed)
		}
	}
}

const randomRules = `
def nothing(*args): pass

def value():
    me = hero()
    gone = create("apple", at = spot("inn", 2, 2))
    if gone: gone.destroy()
    return pick(pick([
        characters(), near(me, 99) + me.contents + [named("a"), named("c"), gone],
        [me.at, me.at.offset(-999, 999), spot("cellar", 2, 1)], [0, 1, 2, 100, 4096, 1.5, -1, None],
        ["", "coin", "sack", "door", "bed", "wolf", "sit", "die", "arrow", "north", "evil"],
    ]))

def task():
    return pick([
        lambda: go(value(), value()), lambda: act("sit", 3, value()), lambda: rest(value(), "die", 9),
        lambda: roam(value(), value()), lambda: flee(value(), value()), lambda: signal(nothing, value()),
        lambda: reserve(value(), 9), lambda: meet(value(), "", 9),
    ])()

def method(prop):
    return getattr(prop, pick([name for name in dir(prop) if "builtin" in type(getattr(prop, name))]))

def look(self, who):
    prop, choice = pick(pick([characters(), near(who, 99) + who.contents + [named("a")]])), random(8)
    if choice < 4:
        method(prop)(*[value() for _ in range(random(3))])
    elif choice < 6:
        pick([near, create, hatch, converse, bark, sound, request_target, close_window])(*[value() for _ in range(1 + random(3))])
    elif choice < 7:
        pick(characters()).interrupt("", [task()], nothing)
    else:
        v = value()
        if type(v) == "prop":
            prop.ref, prop.store["x"], prop.foe = v, v, v
        elif type(v) == "int":
            prop.aspect, prop.d3, prop.hidden = v, v, v
        else:
            prop.store["x"], prop.facing = v, v
`

func TestRandomCallsLeaveAWorldThatCanBeSaved(t *testing.T) {
	r := withRules(t, randomRules)
	for round := range 40 {
		r.Unattended = true
		for range 500 {
			r.scripts.Send(script.Look, world.Hero, propValue(world.Hero))
			r.Tick()
		}
		for _, fault := range r.take(prompt.Fault) {
			if strings.Contains(fault, "too many steps") || strings.Contains(fault, "undefined") {
				t.Errorf("the calls were not made: %s", fault)
			}
		}
		next := r.reloaded()
		if next.Hash() != r.Hash() {
			t.Fatalf("round %d: a reload changed the hash", round)
		}
		r = next
	}
}
