package autoplay

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/sim/world/migrate"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/scenario"
)

// update renames some definitions by giving them a suffix, and removes others with all their uses.
type update struct {
	random  *rand.Rand
	objects map[*world.Object]*world.Object
	species map[*world.Species]*world.Species
}

const suffix = "~new"

func (u update) id(id string) string { return id + []string{"", suffix}[u.random.IntN(2)] }

func (u update) removes() bool { return u.random.IntN(6) == 0 }

func (u update) goods(all []world.Goods) (kept []world.Goods) {
	for _, g := range all {
		if g.Object, g.Inside = u.objects[g.Object], u.goods(g.Inside); g.Object != nil {
			kept = append(kept, g)
		}
	}
	return kept
}

func (u update) apply(old *world.Defs) *world.Defs {
	defs := &world.Defs{Objects: map[string]*world.Object{}, Species: map[string]*world.Species{}}
	for _, id := range slices.Sorted(maps.Keys(old.Objects)) {
		if o := *old.Objects[id]; !u.removes() {
			o.ID = u.id(id)
			defs.Objects[o.ID], u.objects[old.Objects[id]] = &o, &o
		}
	}
	for _, id := range slices.Sorted(maps.Keys(old.Species)) {
		if s := *old.Species[id]; !u.removes() || id == old.People[0].Species.ID {
			s.ID, s.Carries = u.id(id), u.goods(s.Carries)
			defs.Species[s.ID], u.species[old.Species[id]] = &s, &s
		}
	}
	named := map[string]string{"": ""}
	for i, m := range old.Maps {
		if i == 0 || !u.removes() {
			defs.Maps = append(defs.Maps, u.level(*m, named))
		}
	}
	for i, p := range old.People {
		if p := *p; u.species[p.Species] != nil && (i == 0 || !u.removes()) {
			if named[p.At] == "" {
				p.At = old.People[0].At
			}
			named[p.ID] = u.id(p.ID)
			p.ID, p.Species, p.Carries = named[p.ID], u.species[p.Species], u.goods(p.Carries)
			defs.People = append(defs.People, &p)
		}
	}
	for _, m := range defs.Maps {
		m.Props = slices.DeleteFunc(m.Props, func(p world.Placement) bool {
			return p.Egg != nil && p.Egg.Kind == world.WayEgg && named[p.Egg.To] == ""
		})
	}
	for _, m := range defs.Maps {
		for i := range m.Props {
			m.Props[i].Ref = named[m.Props[i].Ref]
		}
	}
	return defs
}

func (u update) level(m world.Map, named map[string]string) *world.Map {
	old := m.Props
	m.ID, m.Props = u.id(m.ID), nil
	for _, p := range old {
		if p.Object, p.Inside = u.objects[p.Object], u.goods(p.Inside); p.Egg != nil {
			egg := *p.Egg
			egg.Spawns = nil
			for _, b := range p.Egg.Spawns {
				if b.Species = u.species[b.Species]; b.Species != nil {
					egg.Spawns = append(egg.Spawns, b)
				}
			}
			p.Egg = &egg
		}
		if p.Egg != nil || p.Object != nil {
			m.Props = append(m.Props, p)
		}
		if p.Object != nil || p.Egg != nil && p.Egg.Kind != world.WayEgg {
			named[p.Name] = p.Name
		}
	}
	return &m
}

// migrate goes through JSON, as a save does.
func migrated(t *testing.T, s *sim.Sim, to *sim.Content) *sim.Sim {
	t.Helper()
	from, err := s.Snapshot()
	data, _ := json.Marshal(from)
	var saved sim.Snapshot
	if err != nil || json.Unmarshal(data, &saved) != nil {
		t.Fatal("there is no snapshot:", err)
	}
	s, err = sim.Migrate(to, saved, migrate.Changes{Rename: func(kind migrate.IDKind, id string) string {
		for _, other := range []string{strings.TrimSuffix(id, suffix), id + suffix} {
			if to.Defines(kind, other) {
				return other
			}
		}
		return strings.TrimSuffix(id, suffix)
	}})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// The player goes on from a save at each of many points, a burning fuse among them.
func goesOnFromSaves(t *testing.T, p *player) func() {
	sc, saves := content.Scenario(), 0
	p.every(89, func() { // a fuse burns for longer
		loaded := saveAndLoad(t, sc, p.Sim)
		p.Close()
		p.Sim, saves = loaded, saves+1
	})
	return func() { p.want(saves >= 50, "there were many saves") }
}

func saveAndLoad(t *testing.T, sc *scenario.Scenario, s *sim.Sim) *sim.Sim {
	t.Helper()
	data, err := sc.Encode(s)
	if err != nil {
		t.Fatalf("saving at step %d: %v", s.Steps, err)
	}
	loaded, err := sc.Decode(data)
	if err != nil {
		t.Fatalf("loading at step %d: %v", s.Steps, err)
	}
	return loaded
}

// At points all through the game it is updated at random, and then restored, and the player goes on from that.
func goesOnFromUpdates(t *testing.T, p *player) func() {
	original := content.Scenario().Content
	updates, setAside, moved := 0, 0, 0
	p.every(797, func() {
		next := *original
		next.Defs = update{rand.New(rand.NewPCG(uint64(p.Steps), 0)), map[*world.Object]*world.Object{}, map[*world.Species]*world.Species{}}.apply(original.Defs)
		changed := migrated(t, p.Sim, &next)
		back := migrated(t, changed, original)
		if back.Hash() != p.Hash() {
			t.Fatalf("at step %d the hash has changed, after %v", p.Steps, changed.Migration())
		}
		if updates, setAside = updates+1, setAside+len(changed.Migration().SetAside); changed.Migration().HeroMoved {
			moved++
		}
		for changed.Unattended = true; changed.Steps < p.Steps+50; {
			changed.Tick()
		}
		migrated(t, changed, original).Close()
		p.Close()
		p.Sim = back
	})
	return func() {
		if updates < 10 || setAside < 10*updates || moved == 0 {
			t.Errorf("%d updates set aside %d definitions, and moved the hero %d times", updates, setAside, moved)
		}
	}
}

// A save of version 1 has no baseline, and inferring one must take nothing that play did for a change of content.
func inferringOldDefinitionsChangesNothing(t *testing.T, p *player) func() {
	tries := 0
	p.every(499, func() {
		from, _ := p.Snapshot()
		from.Baseline, tries = nil, tries+1
		if s, err := content.Scenario().Restore(from, "another"); err != nil || s.Hash() != p.Hash() {
			t.Fatalf("at step %d the world has changed: %v", p.Steps, err)
		}
	})
	return func() { p.want(tries >= 10, "many baselines were inferred") }
}

// Each question of the game is saved, and asked again in the same world.
func everyQuestionCanBeSaved(t *testing.T, p *player) func() {
	asked := 0
	p.KeepCheckpoints()
	p.OnCommand = func(int, sim.Command) {
		if q := p.Board.Question; q != nil {
			loaded := saveAndLoad(t, content.Scenario(), p.Sim)
			defer loaded.Close()
			asked++
			p.want(loaded.Hash() == p.Hash() && loaded.Board.Question.Text == q.Text, "the same is asked after loading")
		}
	}
	return func() { p.want(asked >= 10, "many questions were asked") }
}

func BenchmarkFingerprint(b *testing.B) {
	s, _ := sim.New(content.Scenario().Content, 1)
	for b.Loop() {
		s.Fingerprint()
	}
}
