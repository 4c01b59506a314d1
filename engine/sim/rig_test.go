package sim

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/script"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/sim/world/worldtest"
)

// inn has a yard behind a door, a cell behind a locked one, and a cellar.
func inn() *worldtest.Builder {
	b := worldtest.New()
	b.Level("inn",
		"####################",
		"#@.........#.....#.#",
		"#..........+..y..L.#",
		"#......a...#.....#.#",
		"#........b.#.....#.#",
		"####################")
	b.Level("cellar", "#####", "#c..#", "#####")
	b.Way("inn", 16, 4, "c")
	b.Prop("inn", "apple", "apple", 5, 1)
	b.Prop("inn", "apple", "prize", 18, 2)
	b.Prop("inn", "chair", "chair", 1, 3)
	b.Prop("inn", "bed", "bed", 3, 3)
	b.Prop("inn", "table", "pantry", 13, 4)
	b.Prop("inn", "chest", "chest", 10, 1).Inside = []world.Goods{b.Goods("coin", 5), b.Goods("key", 1)}
	b.Person("ann", "a")
	b.Person("bob", "b")
	b.People[0].Carries = []world.Goods{b.Goods("axe", 1), b.Goods("coin", 10), b.Goods("cooking", 1)}
	return b
}

// contentOf takes the sources of scripts by their modules' names.
func contentOf(t testing.TB, b *worldtest.Builder, modules map[string]string) *Content {
	t.Helper()
	folder := fstest.MapFS{}
	for name, source := range modules {
		folder["scripts/"+name+".star"] = &fstest.MapFile{Data: []byte(source)}
	}
	program, err := script.Compile(folder, "scripts")
	if err != nil {
		t.Fatal(err)
	}
	return &Content{Defs: b.Defs, Scripts: program}
}

// rig is a game under test. A fault that the test has not taken fails it.
type rig struct {
	*Sim
	t       testing.TB
	content *Content
}

func begin(t testing.TB, c *Content) rig {
	t.Helper()
	s, err := New(c, 1)
	if err != nil {
		t.Fatal(err)
	}
	return watch(t, c, s)
}

func watch(t testing.TB, c *Content, s *Sim) rig {
	r := rig{s, t, c}
	t.Cleanup(func() {
		for _, fault := range r.take(prompt.Fault) {
			t.Error(fault)
		}
		s.Close()
	})
	return r
}

// withRules begins a game at the inn.
func withRules(t testing.TB, rules string) rig {
	t.Helper()
	return begin(t, contentOf(t, inn(), map[string]string{"rules": rules}))
}

func (r rig) named(name string) world.PropID { return r.World.Named(name) }

func (r rig) use(name string) { r.Do(Command{Verb: Use, Prop: r.named(name)}) }

func (r rig) run(ticks int) {
	for range ticks {
		r.Tick()
	}
}

func (r rig) until(what string, done func() bool) {
	r.t.Helper()
	for ticks := 0; !done(); ticks++ {
		if r.Tick(); ticks == 2000 {
			r.t.Fatalf("still waiting for %s; notices: %v", what, r.Board.Notices)
		}
	}
}

// finish runs until the hero has no job, or the world has stopped.
func (r rig) finish() {
	r.t.Helper()
	r.until("the hero's jobs", func() bool { return r.Modal() || r.Planner.Doing(world.Hero) == "" })
}

// held returns the first prop of a kind that a holder has directly.
func (r rig) held(holder world.PropID, kind string) world.PropID {
	for _, id := range r.World.AppendContents(nil, holder) {
		if r.World.Prop(id).Object.ID == kind {
			return id
		}
	}
	return world.NoProp
}

// take removes the notices of a kind from the board.
func (r rig) take(kind prompt.NoticeKind) (texts []string) {
	r.Board.Notices = slices.DeleteFunc(r.Board.Notices, func(n prompt.Notice) bool {
		if n.Kind == kind {
			texts = append(texts, n.Text)
		}
		return n.Kind == kind
	})
	return texts
}

func (r rig) wantLog(lines ...string) {
	r.t.Helper()
	if got := r.take(prompt.Message); !slices.Equal(got, lines) {
		r.t.Errorf("the log is %q, want %q", got, lines)
	}
}

func (r rig) wantFault(parts ...string) {
	r.t.Helper()
	faults := r.take(prompt.Fault)
	if len(faults) != 1 || slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(faults[0], part) }) {
		r.t.Errorf("the faults are %q, want one with %q", faults, parts)
	}
}

// reloaded returns a copy of the game that has been through JSON.
func (r rig) reloaded() rig {
	r.t.Helper()
	before, err := r.Snapshot()
	if err != nil {
		r.t.Fatal(err)
	}
	data, err := json.Marshal(before)
	if err != nil {
		r.t.Fatal(err)
	}
	var after Snapshot
	if err := json.Unmarshal(data, &after); err != nil {
		r.t.Fatal(err)
	}
	s, err := Restore(r.content, after)
	if err != nil {
		r.t.Fatal(err)
	}
	return watch(r.t, r.content, s)
}

func same[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
