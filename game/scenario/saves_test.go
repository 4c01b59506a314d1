package scenario

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/save"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

func begin(t testing.TB, sc *Scenario, ticks world.Time) *sim.Sim {
	t.Helper()
	s := must(sim.New(sc.Content, 1))
	t.Cleanup(s.Close)
	return run(s, ticks)
}

func run(s *sim.Sim, ticks world.Time) *sim.Sim {
	for range ticks {
		s.Tick()
	}
	return s
}

func TestSaveAndLoad(t *testing.T) {
	sc, path := open(t), filepath.Join(t.TempDir(), "a.sav")
	s, extras := begin(t, sc, world.Hour), map[string][]byte{"look": []byte("red"), "global": {1}, save.Thumbnail: {2}}
	if err := sc.Store().Write(path, must(sc.File(s, extras))); err != nil {
		t.Fatal(err)
	}
	loaded, gotExtras, err := sc.Load(path)
	if err != nil || loaded.Hash() != s.Hash() || !maps.EqualFunc(gotExtras, extras, bytes.Equal) {
		t.Fatalf("extras %v: %v", gotExtras, err)
	}
	f := must(sc.Store().Read(path))
	want := save.Header{Game: "hamlet", Title: "The Hamlet", Hero: "Wren", Place: "The Green", Time: int64(9 * world.Hour), Content: sc.Digest}
	sections := strings.Join(slices.Sorted(maps.Keys(f.Sections)), " ")
	if f.Header != want || sections != "basis characters extra/global extra/look global history level/cellar level/green thumbnail" {
		t.Errorf("%+v with %s", f.Header, sections)
	}
}

func TestALostSectionIsReportedAtOnce(t *testing.T) {
	sc, path := open(t), filepath.Join(t.TempDir(), "a.sav")
	s := begin(t, sc, 10)
	for section := range must(sc.File(s, nil)).Sections {
		f := must(sc.File(s, nil))
		delete(f.Sections, section)
		if err := os.WriteFile(path, must(f.Encode()), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, _, err := sc.Load(path); !errors.Is(err, save.ErrDamaged) || !strings.Contains(err.Error(), section) || !strings.Contains(err.Error(), path) {
			t.Errorf("without %s: %v", section, err)
		}
		if err := sc.Store().Write(path, must(sc.File(s, nil))); !errors.Is(err, save.ErrKept) {
			t.Errorf("saving over one without %s: %v", section, err)
		}
	}
}

func TestSavesAndChangedContent(t *testing.T) {
	sc := open(t)
	data := must(sc.Encode(begin(t, sc, 6*world.Hour)))
	if _, err := open(t, edit{gameFileName, `"hamlet"`, `"castle"`}).Decode(data); !errors.Is(err, save.ErrOtherGame) {
		t.Errorf("in another game: %v", err)
	}
	s, err := open(t, edit{gameFileName, `"green", "cellar"`, `"cellar", "green"`}, edit{gameFileName, "The Hamlet", "Retitled"}).Decode(data)
	if err != nil || s.World.Locate(world.Hero).Level != 1 {
		t.Errorf("with its levels in another order: %v", err)
	}
}

func TestAGameLoadedAtAnyPointGoesOnAsTheUnbrokenOne(t *testing.T) {
	sc := open(t)
	s, shadows := begin(t, sc, 0), []*sim.Sim{}
	for tick := range 16 * world.Hour {
		if tick%97 == 0 {
			loaded, err := sc.Decode(must(sc.Encode(s)))
			if err != nil {
				t.Fatalf("tick %d: %v", tick, err)
			}
			if shadows = append(shadows, loaded); len(shadows) > 10 {
				if shadows[0].Hash() != s.Hash() {
					t.Fatalf("the game loaded at tick %d has gone its own way", tick-970)
				}
				shadows = shadows[1:]
			}
		}
		for _, each := range append(shadows, s) {
			if way := each.World.Placed(0, 7); tick == 3*world.Hour {
				each.Do(sim.Command{Verb: sim.WalkTo, Pos: each.World.Locate(way).Pos})
			}
			each.Tick()
		}
	}
	if stats := s.Planner.Stats(); stats.TasksDone < 100 || s.World.Locate(world.Hero).Level != 1 {
		t.Errorf("too little happened: %+v", stats)
	}
}

// The fixture is never made again: it stands for the saves that players have.
func TestTheVersion1FixtureLoads(t *testing.T) {
	s, extras, err := open(t).Load("testdata/version1.sav")
	if err != nil {
		t.Fatal(err)
	}
	w := s.World
	if w.Clock != 14*world.Hour || w.Globals["hours"].Int != 6 || w.Locate(world.Hero).Level != 1 || string(extras["note"]) != "kept" ||
		len(slices.Collect(w.Characters())) != 5 || s.Planner.Doing(w.Named("ada")) == "" {
		t.Errorf("at %d with %v and %q", w.Clock, w.Globals, extras)
	}
	if before := s.Planner.Stats().TasksDone; run(s, world.Hour).Planner.Stats().TasksDone == before {
		t.Error("nobody goes on with their day")
	}
}

// runWith loads a save that has one section replaced, as if its checksums were right. Whatever loads must also run and save.
func runWith(sc *Scenario, sound *save.File, section string, data []byte) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("%v\n%s", fault, debug.Stack())
		}
	}()
	file := &save.File{Header: sound.Header, Sections: maps.Clone(sound.Sections)}
	file.Sections[section] = data
	s, err := sc.restore(file)
	if errors.Is(err, save.ErrDamaged) {
		return nil
	} else if err != nil {
		return err
	}
	defer s.Close()
	s.Unattended = true
	_, err = sc.File(run(s, 50), nil)
	return err
}

func soundSave(t testing.TB, sc *Scenario) *save.File {
	s, _, err := sc.Load("testdata/version1.sav")
	if err != nil {
		t.Fatal(err)
	}
	return must(sc.File(run(s, 10), nil))
}

func TestNoNumberInASaveCanCrashTheGame(t *testing.T) {
	sc := open(t)
	sound := soundSave(t, sc)
	for section, data := range sound.Sections {
		for _, at := range regexp.MustCompile(`-?\d+`).FindAllIndex(data, -1) {
			for wrong := range strings.FieldsSeq("0 1 -1 3 200 260 2147483647 -2147483648 9223372036854775807") {
				if err := runWith(sc, sound, section, slices.Concat(data[:at[0]], []byte(wrong), data[at[1]:])); err != nil {
					t.Errorf("%s with %s%s: %.1500v", section, data[max(at[0]-40, 0):at[0]], wrong, err)
					break
				}
			}
		}
	}
}

func FuzzSections(f *testing.F) {
	sc := open(f)
	sound := soundSave(f, sc)
	names := slices.Sorted(maps.Keys(sound.Sections))
	for i, name := range names {
		f.Add(uint8(i), sound.Sections[name])
	}
	f.Fuzz(func(t *testing.T, which uint8, data []byte) {
		if err := runWith(sc, sound, names[int(which)%len(names)], data); err != nil {
			t.Error(err)
		}
	})
}

// restore loads a file that a test has made or tampered with.
func (sc *Scenario) restore(f *save.File) (*sim.Sim, error) {
	saved := &Saved{scenario: sc}
	if err := saved.unpack(f); err != nil {
		return nil, err
	}
	return saved.Restore()
}
