package replay_test

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/replay"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/scenario"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func hamlet() *scenario.Scenario {
	return must(scenario.Opener{}.OpenDir("../../../game/scenario/testdata/hamlet"))
}

// session is a game that is being recorded.
type session struct {
	*sim.Sim
	sc       *scenario.Scenario
	recorder *replay.Recorder
	text     strings.Builder
}

func record(sc *scenario.Scenario, save []byte) *session {
	s := &session{sc: sc, Sim: must(sim.New(sc.Content, 7))}
	if save != nil {
		s.Sim = s.decode(save)
	}
	s.recorder = replay.Record(&s.text, replay.Header{Game: sc.ID, Digest: sc.Digest, Seed: 7, Save: save}, s.Sim)
	return s
}

func (s *session) decode(save []byte) *sim.Sim {
	loaded, err := s.sc.Decode(save)
	return must(loaded, err)
}

// run gives some commands before each tick.
func (s *session) run(ticks int, commands ...sim.Command) {
	for range ticks {
		for _, c := range commands {
			s.Do(c)
		}
		s.Tick()
		must(0, s.recorder.Sync())
	}
}

// playThrough steers, talks, saves, loads and wins.
func playThrough(sc *scenario.Scenario) *session {
	s := record(sc, nil)
	s.run(30, sim.Command{Verb: sim.Steer, N: 2})
	s.run(1, sim.Command{Verb: sim.Use, Prop: s.World.Named("bo")})
	s.run(300)
	s.run(1, sim.Command{Verb: sim.Say, Text: "weather"})
	s.run(1, sim.Command{Verb: sim.Cancel})
	save := must(sc.Encode(s.Sim))
	s.run(250, sim.Command{Verb: sim.Steer, N: 5})
	s.run(900)
	s.Close()
	s.Sim = s.decode(save)
	s.recorder.Loaded(s.Sim, func() ([]byte, error) { return save, nil })
	s.run(1100)
	s.run(1, sim.Command{Verb: sim.Use, Prop: s.World.Named("bell")})
	s.run(300)
	s.run(1, sim.Command{Verb: sim.Answer, N: 1})
	must(0, s.recorder.Close())
	return s
}

func play(sc *scenario.Scenario, text string) (*sim.Sim, error) {
	p, err := sc.Play(must(replay.Read("r.rec", strings.NewReader(text))))
	if err != nil {
		return nil, err
	}
	for err == nil && !p.Done() {
		err = p.Step()
	}
	return p.Sim(), err
}

func won(s *sim.Sim) bool {
	return s.Outcome() == "victory" && s.World.Prop(s.World.Named("bo")).Storage["heard"].Text == "weather"
}

func TestAReplayGivesTheRecordedWorld(t *testing.T) {
	sc := hamlet()
	s := playThrough(sc)
	text := s.text.String()
	if got, err := play(sc, text); err != nil || got.Hash() != s.Hash() || !won(got) {
		t.Fatalf("%v in:\n%s", err, text)
	}
	if steers, hashes := strings.Count(text, " steer "), strings.Count(text, " hash "); steers != 4 || hashes != 4 {
		t.Errorf("%d lines of steering and %d of hashes in:\n%s", steers, hashes, text)
	}
}

func TestTheFixturesReplayWithTheirHashes(t *testing.T) {
	for _, name := range []string{"testdata/version1.rec", "testdata/version2.rec"} {
		if s, err := play(hamlet(), string(must(os.ReadFile(name)))); err != nil || !won(s) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAnyChangeIsFoundAtItsTick(t *testing.T) {
	sc := hamlet()
	text := playThrough(sc).text.String()
	number := world.Value{Kind: world.IntValue, Int: 5}
	for what, change := range map[string]func(*world.World){
		"a stat":     func(w *world.World) { w.Character(w.Named("ada")).Stats["health"]++ },
		"a variable": func(w *world.World) { w.Globals["new"] = number },
		"a store":    func(w *world.World) { w.Prop(w.Named("bell")).Storage = world.Store{"new": number} },
		"a prop":     func(w *world.World) { w.Prop(w.Named("store")).D1++ },
		"chance":     func(w *world.World) { w.Random(2) },
	} {
		for _, ticks := range []int{7, 999, 1400, 2000} { // the last is after the load
			p := must(sc.Play(must(replay.Read("r.rec", strings.NewReader(text)))))
			for range ticks {
				must(0, p.Step())
			}
			change(p.Sim().World)
			want := fmt.Sprintf("diverged at step %d:", p.Sim().Steps+1)
			if err := p.Step(); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s has not %s %v", what, want, err)
			}
		}
	}
}

func TestARecordingCanStartFromASaveAndEndInADialog(t *testing.T) {
	sc := hamlet()
	before := record(sc, nil)
	before.run(500)
	s := record(sc, must(sc.Encode(before.Sim)))
	s.run(1, sim.Command{Verb: sim.Use, Prop: s.World.Named("bell")})
	s.run(200)
	must(0, s.recorder.Close())
	if got, err := play(sc, s.text.String()); err != nil || got.Hash() != s.Hash() || !got.Modal() {
		t.Error(err)
	}
}

func TestWhatWasFlushedReplays(t *testing.T) {
	sc := hamlet()
	s := record(sc, nil)
	s.run(250, sim.Command{Verb: sim.Steer, N: int(world.East)})
	if got, err := play(sc, s.text.String()); err != nil || got.Steps != 199 {
		t.Errorf("%v in:\n%s", err, s.text.String())
	}
	s.run(1)
	if got, err := play(sc, s.text.String()); err != nil || got.Steps != 249 {
		t.Errorf("once the steering has stopped: %v in:\n%s", err, s.text.String())
	}
}

func TestADivergenceIsPlaced(t *testing.T) {
	sc := hamlet()
	text := playThrough(sc).text.String()
	for _, c := range []struct{ old, new, says string }{
		{"seed 7", "seed 8", "r.rec:5: the replay diverged at step 0"},
		{`"weather"`, `"rain"`, "at step 31: the world after that tick"},
		{" cancel\n", " look\n", "at step 30: the game is waiting for the player"},
	} {
		_, err := play(sc, strings.Replace(text, c.old, c.new, 1))
		if !errors.Is(err, replay.ErrDiverged) || !strings.Contains(err.Error(), c.says) || strings.Contains(err.Error(), "content") {
			t.Errorf("with %s: %v", c.new, err)
		}
	}
	unchecked := regexp.MustCompile(`(?m)^\d+ checks .*$`).ReplaceAllString(strings.Replace(text, `"weather"`, `"rain"`, 1), "")
	if _, err := play(sc, unchecked); err == nil || !strings.Contains(err.Error(), "between steps 0 and 1000: the world's hash") {
		t.Errorf("without checks, as in version 1: %v", err)
	}
	stale := strings.Replace(text, sc.Digest, "0000", 1)
	if _, err := play(sc, stale); err != nil {
		t.Errorf("with a harmless change of content: %v", err)
	}
	if _, err := play(sc, strings.Replace(stale, "seed 7", "seed 8", 1)); err == nil || !strings.Contains(err.Error(), "content has changed") {
		t.Error(err)
	}
	if _, err := play(sc, strings.Replace(text, "hamlet", "castle", 1)); err == nil || !strings.Contains(err.Error(), "another game") {
		t.Error(err)
	}
}

func TestTheFirstFailedWriteIsKept(t *testing.T) {
	file := must(os.Create(t.TempDir() + "/r.rec"))
	s := must(sim.New(hamlet().Content, 1))
	r := replay.Record(file, replay.Header{}, s)
	file.Close()
	if s.Do(sim.Command{Verb: sim.Cancel}); !errors.Is(r.Sync(), os.ErrClosed) || !errors.Is(r.Close(), os.ErrClosed) {
		t.Error(r.Sync())
	}
}
