package autoplay

import (
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// The hero is one who has done every quest, and who eats and drinks all that they have.
func TestMalchusBurnsThoseWhoStandStill(t *testing.T) {
	for _, c := range []struct {
		difficulty prompt.Difficulty
		dodges     bool
		outcome    string
	}{{prompt.Normal, false, "death"}, {prompt.Normal, true, "victory"}, {prompt.Easy, false, "victory"}} {
		for delay := range 4 {
			p := loadRelease(t, "warlock")
			p.Do(sim.Command{Verb: sim.SetDifficulty, N: int(c.difficulty)})
			p.dodges = c.dodges
			p.wait(7 * delay)
			warlock := p.named("malchus")
			p.untilDeath(func() { p.travel("the warlock's end", warlock, func() bool { return p.dead(warlock) }) })
			t.Logf("%v: %s; he has %d, and %d draughts are left", c, p.situation(), p.World.Character(warlock).Stats["health"], p.count("red_potion"))
			if p.until("the end", func() bool { return p.Outcome() != "" }); p.Outcome() != c.outcome {
				t.Errorf("%v: the game ends in %s", c, p.Outcome())
			}
		}
	}
}

// untilDeath plays on, and does not count the hero's death as a failure.
func (p *player) untilDeath(play func()) {
	fail := p.fail
	defer func() {
		if p.fail = fail; p.Outcome() == "death" {
			_ = recover()
		}
	}()
	p.fail = func(format string, args ...any) {
		if p.Outcome() == "death" {
			panic(failure{})
		}
		fail(format, args...)
	}
	play()
}

// inTheKeep begins a game at a mark there, with a hero who will last.
func inTheKeep(t *testing.T, mark string) *player {
	p := arena(t)
	p.place(world.Hero, mark, 0)
	p.World.Character(world.Hero).Stats["next_level_at"] = 9999
	p.wait(2)
	return p
}

func (p *player) emptyTheKeep() *player {
	for c := range p.World.Characters() {
		if slices.Contains(c.Flags, "raider") {
			p.World.Kill(c.ID)
		}
	}
	return p
}

func TestTheGarrisonRunsDownOneWhoWalksPast(t *testing.T) {
	p := inTheKeep(t, "keep_gate_inside")
	full := p.stat("health")
	p.walkTo("keep_gaolers_lair")
	hunters := 0
	for c := range p.World.Characters() {
		if c.Foe == world.Hero && p.World.Within(c.ID, world.Hero, 8*world.CellSize) {
			hunters++
		}
	}
	t.Logf("%d are after the hero, who has lost %d", hunters, full-p.stat("health"))
	p.want(hunters >= 4 && p.stat("health") < full, "the guards have followed, and struck")
	p.use(p.named("cells_lever"))
	p.use(p.named("dickon"))
	p.want(p.Board.Conversation == nil && p.heard("guards after you"), "the diggers will not talk meanwhile")
}

func TestAClickedWalkGoesRoundTrapsThatHaveBeenFound(t *testing.T) {
	for _, found := range []bool{false, true} {
		p := inTheKeep(t, "keep_postern_inside").emptyTheKeep()
		for trap := range p.World.Props() {
			if p.kind(trap.ID) == "trap" {
				p.World.SetHidden(trap.ID, !found)
			}
		}
		p.order(sim.Command{Verb: sim.WalkTo, Pos: world.Cell{X: 40, Y: 5}.Centre()})
		p.want(p.World.Locate(world.Hero).Cell().Y == 5 && p.heard("spikes leap") != found, "only hidden traps are sprung")
	}
}

func TestALockedDoorSaysSoOnceToOneWhoWalksIntoIt(t *testing.T) {
	for name, walk := range map[string]func(*player){
		"clicked": func(p *player) { p.order(sim.Command{Verb: sim.WalkTo, Pos: world.Cell{X: 24, Y: 6}.Centre()}) },
		"steered": func(p *player) {
			for range 100 {
				p.Do(sim.Command{Verb: sim.Steer, N: int(world.North)})
				p.tick()
			}
		},
	} {
		p := inTheKeep(t, "keep_gate_inside").emptyTheKeep()
		p.order(sim.Command{Verb: sim.WalkTo, Pos: world.Cell{X: 24, Y: 11}.Centre()})
		walk(p)
		p.want(strings.Count(strings.Join(p.log, " "), "is locked") == 1, "the "+name+" hero is told once")
	}
}

func TestDickonSaysWhatToDoAndThenWhatHeGives(t *testing.T) {
	p := inTheKeep(t, "keep_gaolers_lair").emptyTheKeep()
	p.use(p.named("cells_door"))
	for _, offered := range []string{"[lever]", "Take this [key]", "Our [key]"} {
		p.talkTo("dickon")
		p.want(strings.Contains(p.Board.Conversation.Speech, offered), "he speaks of "+offered)
		if p.say("bye"); offered == "[lever]" {
			p.use(p.named("cells_lever"))
		}
	}
	p.want(p.count("key") == 1, "he has given one key")
}

func TestUlfRemarksOnABrawlInHisHall(t *testing.T) {
	p := inTheKeep(t, "hall")
	p.until("his remark", func() bool { return p.heard("not for brawls") })
	p.want(p.World.Character(p.named("ulf")).Foe == world.NoProp, "he keeps out of it")
}
