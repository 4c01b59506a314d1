package schedule

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/sim/world/worldtest"
)

const minute, hour = int(world.Minute), int(world.Hour)

// rig is a planner whose scripts are Go functions. It logs each call as "who function first...".
type rig struct {
	*Planner
	t       testing.TB
	scripts map[string]func(who world.PropID)
	log     []string
}

// house has a locked cell with the mark x, a cellar with the mark y, and the people a to e at their marks.
func house() *worldtest.Builder {
	b := worldtest.New()
	b.Level("house",
		"################",
		"#@.a.b.c.d.e#..#",
		"#...........L.x#",
		"#.1......2..####",
		"#..........u...#",
		"################")
	b.Level("cellar", "########", "#.v...y#", "########")
	b.Way("house", 14, 4, "v")
	b.Way("cellar", 1, 1, "u")
	b.Prop("house", "chair", "chair", 5, 4)
	for i := range 5 {
		b.Prop("house", "apple", fmt.Sprint("fork", i), 2+i, 2)
		b.Person(string(rune('A'+i)), string(rune('a'+i))).ID = fmt.Sprint("p", i)
	}
	return b
}

func newRig(t testing.TB, w *world.World, tables map[string]Timetable) *rig {
	r := &rig{t: t, scripts: map[string]func(world.PropID){}}
	r.Planner = New(w, tables, r.Call)
	return r
}

func inHouse(t testing.TB, day ...Entry) (r *rig, a, b world.PropID) {
	r = newRig(t, house().World(t), map[string]Timetable{"A": day, "below": {{At: "y"}}})
	return r, r.person(0), r.person(1)
}

func (r *rig) Call(call world.Call, who world.PropID, first ...world.Value) {
	line := r.w.Character(who).Name + " " + call.Function
	if len(first) > 0 && first[0].Text != "" {
		line += " " + first[0].Text
	}
	r.log = append(r.log, line)
	if script := r.scripts[call.Function]; script != nil {
		script(who)
	}
}

func (r *rig) person(i int) world.PropID             { return r.w.Named(fmt.Sprint("p", i)) }
func (r *rig) fork(i int) world.PropID               { return r.w.Named(fmt.Sprint("fork", i)) }
func (r *rig) goTo(name string) Task                 { return Task{Kind: Go, Target: r.w.Named(name)} }
func (r *rig) at(who world.PropID, name string) bool { return r.w.Within(who, r.w.Named(name), 0) }

func (r *rig) run(ticks int) {
	for range ticks {
		r.Tick()
		r.w.Tick()
		r.w.Events = r.w.Events[:0]
	}
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) expect(ok bool, what string) {
	r.t.Helper()
	if !ok {
		r.t.Fatalf("expected that %s\nlog %q\nA %q\n%+v", what, r.log, r.Describe(r.person(0)).Lines, r.Stats())
	}
}

// logged checks the calls since it was last used.
func (r *rig) logged(want ...string) {
	r.t.Helper()
	r.expect(slices.Equal(r.log, want), fmt.Sprintf("the calls are %q", want))
	r.log = nil
}

func (r *rig) queue(who world.PropID, tasks ...Task) {
	r.t.Helper()
	r.must(r.Queue(who, jobOf("job", tasks...)))
}

func (r *rig) saved() []byte {
	data, err := json.Marshal(r.Snapshot())
	r.must(err)
	return data
}

// reloaded returns a copy that has been through a save.
func (r *rig) reloaded() *rig {
	r.t.Helper()
	w, err := world.Restore(r.w.Defs, r.w.Snapshot())
	r.must(err)
	var s Snapshot
	r.must(json.Unmarshal(r.saved(), &s))
	twin := newRig(r.t, w, r.tables)
	r.must(twin.Restore(s))
	return twin
}

func jobOf(name string, tasks ...Task) Job {
	return Job{Name: name, Tasks: tasks, Failed: world.Call{Function: "failed"}}
}
func work(ticks int) Task                       { return Task{Kind: Act, Action: world.Work, Ticks: ticks} }
func signal(name string) Task                   { return Task{Kind: Signal, Call: world.Call{Function: name}} }
func reserve(prop world.PropID) Task            { return Task{Kind: Reserve, Target: prop} }
func meet(other world.PropID, name string) Task { return Task{Kind: Meet, Target: other, Name: name} }
func sit(seat world.PropID, ticks int) Task {
	return Task{Kind: Rest, Target: seat, Action: world.Sit, Ticks: ticks}
}
