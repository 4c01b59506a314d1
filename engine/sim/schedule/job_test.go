package schedule

import (
	"testing"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/sim/world/worldtest"
)

func TestInterruptedJobGoesBackAndKeepsItsReservation(t *testing.T) {
	r, a, _ := inHouse(t)
	r.queue(a, reserve(r.fork(0)), r.goTo("1"), work(100), signal("done"))
	r.run(80)
	r.must(r.Interrupt(a, jobOf("errand", r.goTo("y"), signal("there"))))
	r.scripts["there"] = func(world.PropID) { r.expect(r.at(a, "y") && r.Reserver(r.fork(0)) == a, "A is below, with the fork") }
	r.scripts["done"] = func(world.PropID) { r.expect(r.at(a, "1"), "A is back") }
	r.run(800)
	r.logged("A there", "A done")
	r.expect(r.Reserver(r.fork(0)) == world.NoProp, "the fork is free")
}

func TestSignalsMayDoAnythingToTheirCharacter(t *testing.T) {
	r, a, b := inHouse(t)
	r.scripts["more"] = func(who world.PropID) {
		r.must(r.Continue(who, signal("next")))
		r.must(r.Interrupt(who, jobOf("first", signal("first"))))
	}
	r.scripts["quit"] = func(who world.PropID) { r.Cancel(who, "") }
	r.queue(a, signal("more"), signal("quit"), signal("never"))
	r.run(5)
	r.logged("A more", "A first", "A next", "A quit")

	wolf, _ := r.w.Hatch(r.w.Defs.Species["wolf"], 100, worldtest.Spot(0, 8, 3))
	var cub world.PropID
	r.scripts["vanish"] = func(who world.PropID) {
		r.w.Destroy(who)
		cub, _ = r.w.Hatch(r.w.Defs.Species["wolf"], 100, worldtest.Spot(0, 8, 3))
	}
	r.queue(wolf, reserve(r.fork(0)), work(2), signal("vanish"), signal("never"))
	r.queue(b, Task{Kind: Go, Target: wolf})
	r.run(5)
	r.logged("wolf vanish", "B failed gone")
	r.expect(r.Doing(cub) == "" && len(r.reservations.list) == 0, "the newcomer starts clean")

	r.scripts["again"] = func(who world.PropID) { r.must(r.Continue(who, signal("again"))) }
	r.queue(a, signal("again"))
	r.run(1)
	r.expect(len(r.log) <= stepsPerTurn, "a loop of signals is cut short")
}

func TestBadJobsAreRefused(t *testing.T) {
	r, a, b := inHouse(t)
	for _, tasks := range [][]Task{{{Kind: 99}}, {work(-1)}, {reserve(0)}, {signal("")}, {meet(a, "")}, {{Spot: world.Spot{Level: 9}}}, make([]Task, MaxTasks+1)} {
		r.expect(r.Queue(a, Job{Tasks: tasks}) != nil, "a bad job is refused")
	}
	for range MaxJobs {
		r.queue(a)
	}
	r.expect(r.Join("j", 0, Part{Who: b}, Part{Who: a}) != nil && !r.Has(b, "j"), "a full list refuses the whole joint task")
}

func TestGoCrossesLevelsButNoLockedDoor(t *testing.T) {
	r, a, b := inHouse(t)
	r.queue(a, r.goTo("y"), signal("below"), r.goTo("x"))
	r.queue(b, work(30), Task{Kind: Go, Target: a}, signal("caught"))
	r.run(600)
	r.logged("A below", "A failed no way", "B caught")
	r.expect(r.Stats().Unreachable == 1, "one goal was out of reach")
	r.queue(a, Task{Kind: Go, Spot: worldtest.Spot(1, 1, 1)}, signal("up"))
	r.run(200)
	r.logged("A up")
	r.expect(r.w.Locate(a).Level == 0, "going into a way ends on its far side")
}

func TestGoTakesTheChainThatIsOpen(t *testing.T) {
	b := worldtest.New()
	b.Level("top", "##############", "#@.a....+..z.#", "##############")
	b.Level("under", "######", "#v...#", "######")
	b.Way("top", 2, 1, "v")
	b.Way("under", 4, 1, "z")
	b.Person("p0", "a")
	r := newRig(t, b.World(t), nil)
	r.queue(r.person(0), r.goTo("z"), signal("there"))
	r.run(10)
	door := r.w.Prop(worldtest.At(r.w, 0, 8, 1))
	door.D1, door.D2 = worldtest.Lock, 1
	below := false
	for range 400 {
		r.run(1)
		below = below || r.w.Locate(r.person(0)).Level == 1
	}
	r.logged("p0 there")
	r.expect(below && door.Aspect == 0, "it went round the door that was locked in its face")
}

func TestHeroStopsAtOnceAndACrowdedGoalIsReached(t *testing.T) {
	r, a, _ := inHouse(t)
	r.queue(world.Hero, r.goTo("2"))
	r.run(10)
	r.Cancel(world.Hero, "")
	stood := r.w.Locate(world.Hero)
	r.queue(a, Task{Kind: Go, Spot: stood}, r.goTo("e"), signal("there"), Task{Kind: Flee, Target: r.person(4), Range: 5 * world.CellSize})
	r.run(400)
	r.logged("A there")
	r.expect(r.w.Locate(world.Hero) == stood && !r.w.Within(a, r.person(4), 4*world.CellSize), "the hero stood still and A fled")
}

func TestStuckCountsStallsAndLoopsButNotSleepOrLockedDoors(t *testing.T) {
	r, a, b := inHouse(t, Entry{At: "1", Does: "try"})
	r.queue(b, reserve(r.fork(0)), sit(r.w.Named("chair"), 5*hour))
	r.scripts["try"] = func(who world.PropID) { r.queue(who, r.goTo("2"), work(5), reserve(r.fork(0))) }
	r.queue(r.person(2), work(1), Task{Kind: Reserve, Target: r.fork(0), Ticks: 3 * hour})
	r.tables["jailed"] = Timetable{{At: "x"}}
	r.must(r.SetTimetable(r.person(3), "jailed"))
	r.run(hour - minute)
	r.expect(r.Stats().Stuck == 0, "nobody is stuck yet")
	r.run(hour)
	s := r.Stats()
	r.expect(s.Stuck == 2 && s.StuckNames[0] == "C" && s.StuckNames[1] == "A" && r.Describe(a).Stuck && s.Unreachable == 1, "C and A are stuck")
}
