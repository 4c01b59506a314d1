package schedule

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/sim/world/worldtest"
	"github.com/sapper-engine/sapper/internal/alloctest"
)

// randomOrder gives a random order, as a script might.
func (r *rig) randomOrder(dice *rand.Rand) {
	someone := func() world.PropID { return r.person(dice.IntN(5)) }
	job := func() Job {
		tasks := make([]Task, dice.IntN(6))
		for i := range tasks {
			fork := r.fork(dice.IntN(3))
			choices := []Task{
				r.goTo(string("12xy"[dice.IntN(4)])), work(dice.IntN(30)), signal("s"), reserve(fork), reserve(fork), reserve(fork),
				{Kind: Release, Target: fork}, meet(someone(), ""), sit(r.w.Named("chair"), 20), {Kind: Go, Target: someone()},
				{Kind: Roam, Target: fork, Range: 3 * world.CellSize}, {Kind: Flee, Target: someone(), Range: 3 * world.CellSize},
			}
			tasks[i] = choices[dice.IntN(len(choices))]
		}
		return jobOf(fmt.Sprint(dice.IntN(3)), tasks...)
	}
	// Some of these are refused, which is part of the test.
	switch who := someone(); dice.IntN(12) {
	case 0, 1, 2:
		_ = r.Interrupt(who, job())
	case 3, 4:
		_ = r.Join("joint", 200, Part{who, job()}, Part{someone(), job()})
	case 5:
		_ = r.Continue(who, job().Tasks...)
	case 6:
		r.Cancel(who, "1")
	case 7:
		r.w.Kill(who)
		r.run(dice.IntN(2))
		r.w.Revive(who)
	default:
		_ = r.Queue(who, job())
	}
}

func busyHouse(t testing.TB, seed uint64) *rig {
	r, _, _ := inHouse(t)
	dice := rand.New(rand.NewPCG(seed, 1))
	for range 10 + dice.IntN(40) {
		r.run(dice.IntN(20))
		for i := range r.agents.bySlot[:6] {
			r.Describe(r.agents.bySlot[i].ID)
			r.expect(!r.waits.findCycle(&r.agents.bySlot[i]), "no cycle lasts")
		}
		r.randomOrder(dice)
	}
	return r
}

func TestRandomJobsSettleAndSurviveASave(t *testing.T) {
	for seed := range uint64(60) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			r := busyHouse(t, seed)
			twin := r.reloaded()
			r.log = nil
			busy := func(a agent) bool { return len(a.Jobs) > 0 }
			for i := 0; i < 100 && slices.ContainsFunc(r.agents.bySlot[:6], busy); i++ {
				r.run(200)
				twin.run(200)
				r.expect(r.w.Hash() == twin.w.Hash() && bytes.Equal(r.saved(), twin.saved()) && slices.Equal(r.log, twin.log), "the copy has the same future")
			}
			r.expect(!slices.ContainsFunc(r.agents.bySlot[:6], busy) && len(r.reservations.list)+len(r.joints) == 0, "all is done and nothing is reserved")
		})
	}
}

func TestDamagedSnapshotsAreRefusedOrHarmless(t *testing.T) {
	token := regexp.MustCompile(`\d+|true`)
	dice, refused := rand.New(rand.NewPCG(2, 2)), 0
	for seed := range uint64(10) {
		r := busyHouse(t, seed)
		data := r.saved()
		places := token.FindAllIndex(data, -1)
		for range 60 {
			at := places[dice.IntN(len(places))]
			with := []string{"0", "1", "3", "6", "-1", "300", "2000000000"}[dice.IntN(7)]
			if data[at[0]] == 't' {
				with = "false"
			}
			var s Snapshot
			if json.Unmarshal(slices.Concat(data[:at[0]], []byte(with), data[at[1]:]), &s) != nil || r.Restore(s) != nil {
				refused++
				continue
			}
			r.Describe(r.person(dice.IntN(5)))
			r.run(40)
		}
	}
	if refused < 50 {
		t.Errorf("only %d were refused", refused)
	}
}

// town has 255 characters in walled rooms, who are given long jobs that make no call.
func town(t testing.TB) (r *rig, employ func()) {
	const side = 96
	rows := make([]string, side)
	for y := range rows {
		rows[y] = strings.Repeat("...........#", side/12)
		switch y % 12 {
		case 11:
			rows[y] = strings.Repeat("#####+######", side/12)
		case 5:
			rows[y] = strings.Repeat(".", side)
		}
	}
	rows[0] = "@" + rows[0][1:]
	b := worldtest.New()
	b.Level("town", rows...)
	for i := range 64 {
		b.Prop("town", "chair", fmt.Sprint("fork", i), i%8*12+2, i/8*12+2)
	}
	r = newRig(t, b.World(t), nil)
	for i := range world.MaxCharacters - 1 {
		r.w.Hatch(b.Species["human"], 100, worldtest.Spot(0, i%8*12+4+i/64, i%64/8*12+7))
	}
	return r, func() {
		for c := range r.w.Characters() {
			for i := c.ID.Slot() - 1; r.Doing(c.ID) == ""; {
				seat := r.fork(i % 64)
				round := []Task{
					{Kind: Go, Target: r.fork((i + 8) % 64), Range: world.Reach}, work(60), {Kind: Roam, Target: seat, Range: 8 * world.CellSize},
					{Kind: Reserve, Target: seat, Ticks: hour}, sit(seat, 30), {Kind: Release, Target: seat},
				}
				r.must(r.Queue(c.ID, Job{Name: "round", Tasks: slices.Repeat(round, 40)}))
			}
		}
	}
}

func TestTickDoesNotAllocate(t *testing.T) {
	r, employ := town(t)
	employ()
	r.run(1000)
	allocations := alloctest.Count(func() { r.run(500) })
	r.expect(allocations == 0 && r.Stats().TasksDone > 2000, fmt.Sprint("a busy town allocates nothing, not ", allocations))
}

func BenchmarkTick(b *testing.B) {
	r, employ := town(b)
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		if i%minute == 0 {
			employ()
		}
		r.run(1)
	}
}
