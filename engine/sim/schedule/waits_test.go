package schedule

import (
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

func TestReservationsAreFirstComeFirstServed(t *testing.T) {
	r, a, b := inHouse(t)
	r.queue(a, reserve(r.fork(0)), work(50))
	for i := 1; i < 4; i++ {
		r.queue(r.person(i), work(10-i), reserve(r.fork(0)), work(5), signal("got"))
	}
	r.run(19)
	s := r.Describe(b)
	r.expect(slices.Contains(s.Lines, "waits for the apple, held by A, 390 ticks left") && slices.Equal(s.WaitsFor, []world.PropID{r.fork(0), a}), strings.Join(s.Lines, "; ")+" names the wait")
	r.run(100)
	r.logged("D got", "C got", "B got")
}

func TestDiningPhilosophersAllEat(t *testing.T) {
	r, _, _ := inHouse(t)
	meals := map[world.PropID]int{}
	r.tables["dine"] = Timetable{{Does: "dine"}}
	r.scripts["ate"] = func(who world.PropID) { meals[who]++ }
	r.scripts["dine"] = func(who world.PropID) {
		i := who.Slot() - 2
		r.queue(who, reserve(r.fork(i)), work(5), reserve(r.fork((i+1)%5)), work(20), signal("ate"))
	}
	for i := range 5 {
		r.must(r.SetTimetable(r.person(i), "dine"))
	}
	r.run(7)
	r.expect(r.Stats().Deadlocks == 1 && r.Stats().TasksFailed == 1, "the cycle is broken as it forms, by one failure")
	r.run(3 * hour)
	for i := range 5 {
		r.expect(meals[r.person(i)] > 20 && r.Stats().Stuck == 0, "everyone eats")
	}
}

func TestMeetings(t *testing.T) {
	r, a, b := inHouse(t)
	r.queue(a, meet(b, "x"), signal("met"), meet(b, "y"))
	r.queue(b, work(20), meet(a, "x"), work(3), meet(a, "z"))
	r.run(30)
	r.logged("A met", "B failed deadlock")
	r.w.Kill(b)
	r.run(1)
	r.logged("A failed gone")
}

func TestInterruptedJobGivesWayToADeadlock(t *testing.T) {
	r, a, b := inHouse(t)
	r.queue(a, reserve(r.fork(0)), work(100))
	r.queue(b, reserve(r.fork(1)), reserve(r.fork(0)), signal("got"))
	r.run(5)
	r.must(r.Interrupt(a, jobOf("urgent", reserve(r.fork(1)), signal("got"))))
	r.run(5)
	r.logged("B got", "A failed deadlock", "A got")
}

func TestJointTasks(t *testing.T) {
	for name, c := range map[string]struct {
		before, during func(r *rig, a, b world.PropID)
		want           []string
	}{
		"start together": {before: func(r *rig, _, b world.PropID) { r.queue(b, work(9), signal("ready")) }, want: []string{"B ready", "B go", "A go", "A end", "B end"}},
		"asleep":         {before: func(r *rig, _, b world.PropID) { r.queue(b, sit(r.w.Named("chair"), hour)) }, want: []string{"A failed timeout", "B failed timeout"}},
		"cycle":          {before: func(r *rig, a, b world.PropID) { r.queue(b, meet(a, "")) }, want: []string{"B failed deadlock", "A go", "B go", "B end", "A end"}},
		"dies":           {during: func(r *rig, _, b world.PropID) { r.w.Kill(b) }, want: []string{"A go", "B go", "A failed partner"}},
		"cancelled":      {during: func(r *rig, a, _ world.PropID) { r.Cancel(a, "saw") }, want: []string{"A go", "B go", "B failed partner"}},
		"interrupted":    {during: func(r *rig, _, b world.PropID) { r.must(r.Interrupt(b, jobOf("i", r.goTo("2")))) }, want: []string{"A go", "B go", "B end", "A end"}},
	} {
		t.Run(name, func(t *testing.T) {
			r, a, b := inHouse(t)
			part := func(who, other world.PropID) Part {
				return Part{who, jobOf("", signal("go"), work(20), meet(other, ""), signal("end"))}
			}
			if c.before != nil {
				c.before(r, a, b)
			}
			r.must(r.Join("saw", 100, part(a, b), part(b, a)))
			if r.run(5); c.during != nil {
				c.during(r, a, b)
			}
			r.run(400)
			slices.Sort(r.log)
			slices.Sort(c.want)
			r.logged(c.want...)
		})
	}
}
