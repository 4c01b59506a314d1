// Package simulate runs a game with no player and no screen, and reports how its
// people fared. It is what sapper simulate does. Start at [Run].
package simulate

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/save"
	"github.com/sapper-engine/sapper/game/scenario"
)

// Options configures a run.
type Options struct {
	Ticks  int               // a script that ends the game stops the run sooner
	Save   string            // the file to save to at the end; blank for none
	Force  bool              // set aside a file there that is damaged, newer or of another game
	Extras map[string][]byte // of the save that the game was loaded from, to keep in the new one
	Warn   func(error)       // hears of scripts' faults, and of what is set aside; required
}

// Result is what a run came to. The planner's counts are since the world began, and the rest are of this run.
type Result struct {
	WorldHash    string   `json:"world_hash"`
	Time         string   `json:"time"`
	Outcome      string   `json:"outcome"`
	TasksDone    int      `json:"tasks_done"`
	TasksFailed  int      `json:"tasks_failed"`
	Deadlocks    int      `json:"deadlocks"`
	Unreachable  int      `json:"unreachable"`
	Stuck        int      `json:"stuck"`
	StuckNames   []string `json:"stuck_names"`
	ScriptFaults int      `json:"script_faults"`
	Ticks        int      `json:"ticks"`
	TickMean     float64  `json:"tick_us_mean"`
	TickMax      float64  `json:"tick_us_max"`
}

// Run advances s, a game of sc, and saves it if asked to.
func Run(sc *scenario.Scenario, s *sim.Sim, opt Options) (Result, error) {
	if err := opt.checkSave(sc); err != nil { // now, and not after a long run
		return Result{}, err
	}
	WarnOfMigration(s, opt.Warn)
	result := advance(s, opt.Ticks, opt.Warn)
	return result, opt.writeSave(sc, s)
}

func advance(s *sim.Sim, ticks int, warn func(error)) Result {
	var r Result
	var total, longest time.Duration
	faults := NewFaultLog(warn)
	if s.Unattended = true; s.Steps == 0 && s.Board.Question != nil { // a game cannot be saved at a question that it begins with
		s.Do(sim.Command{Verb: sim.Cancel})
	}
	for faults.Drain(s); r.Ticks < ticks && s.Outcome() == ""; r.Ticks++ {
		start := time.Now()
		s.Tick()
		took := time.Since(start)
		total, longest = total+took, max(longest, took)
		faults.Drain(s)
	}
	stats := s.Planner.Stats()
	r.WorldHash, r.Time, r.Outcome = fmt.Sprintf("%016x", s.Hash()), FormatTime(s.World.Clock), s.Outcome()
	r.TasksDone, r.TasksFailed, r.Deadlocks, r.Unreachable = stats.TasksDone, stats.TasksFailed, stats.Deadlocks, stats.Unreachable
	r.Stuck, r.StuckNames, r.ScriptFaults = stats.Stuck, append([]string{}, stats.StuckNames...), faults.count
	r.TickMean, r.TickMax = float64(total/time.Duration(max(r.Ticks, 1)))/1e3, float64(longest)/1e3
	return r
}

func (opt Options) checkSave(sc *scenario.Scenario) error {
	if opt.Save == "" {
		return nil
	}
	switch err := sc.Store().Writable(opt.Save); {
	case !errors.Is(err, save.ErrKept):
		return err
	case !opt.Force:
		return fmt.Errorf("%w\nSave to another file, or give --force to set this one aside", err)
	}
	return nil
}

func (opt Options) writeSave(sc *scenario.Scenario, s *sim.Sim) error {
	if opt.Save == "" {
		return nil
	}
	delete(opt.Extras, save.Thumbnail) // it shows an earlier time
	file, err := sc.File(s, opt.Extras)
	if err != nil {
		return fmt.Errorf("saving %s: %w", opt.Save, err)
	}
	if !opt.Force {
		return sc.Store().Write(opt.Save, file)
	}
	aside, err := sc.Store().Replace(opt.Save, file)
	if aside != "" {
		opt.Warn(fmt.Errorf("what was at %s is now %s", opt.Save, aside))
	}
	return err
}

// WriteText writes the result for a terminal.
func (r Result) WriteText(w io.Writer) error {
	stuck, ended := fmt.Sprint(r.Stuck), ""
	if len(r.StuckNames) > 0 {
		stuck += ": " + strings.Join(r.StuckNames, ", ")
	}
	if r.Outcome != "" {
		ended = ", when the game ended in " + r.Outcome
	}
	_, err := fmt.Fprintf(w, `%d ticks, to %s%s
tick        %.1f µs mean, %.0f µs at most
tasks       %d done, %d failed; %d deadlocks broken, %d goals out of reach
stuck       %s
faults      %d in scripts
world hash  %s
`, r.Ticks, r.Time, ended, r.TickMean, r.TickMax, r.TasksDone, r.TasksFailed, r.Deadlocks, r.Unreachable, stuck, r.ScriptFaults, r.WorldHash)
	return err
}
