package sim

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/sapper-engine/sapper/engine/world"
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
