package main

import (
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/save"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/scenario"
)

const (
	maxHours       = 100_000
	maxFaultsShown = 50
)

type simulateFlags struct {
	game          gameFlags
	hours         float64
	save          string
	force, asJSON bool
}

// simulation is what a run came to. The planner's counts are since the world began, and the rest are of this run.
type simulation struct {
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

func simulateCommand() *cobra.Command {
	var f simulateFlags
	cmd := &cobra.Command{
		Use: "simulate --hours N", Short: "Run the world without a player or a window", Args: cobra.NoArgs, RunE: f.run,
		Example: "  sapper simulate --hours 12 --save evening.sav\n  sapper simulate --hours 12 --load evening.sav --json",
	}
	f.game.register(cmd)
	flags := cmd.Flags()
	flags.Float64Var(&f.hours, "hours", 0, "how many game hours to run, such as 24 or 0.5 (required)")
	flags.StringVar(&f.save, "save", "", "save to this `file` at the end")
	flags.BoolVar(&f.force, "force", false, "let --save set aside a file that is damaged, newer or of another game")
	flags.BoolVar(&f.asJSON, "json", false, "print JSON")
	return cmd
}

func (f *simulateFlags) run(cmd *cobra.Command, _ []string) error {
	if inRange := f.hours >= 0 && f.hours <= maxHours; !inRange || !cmd.Flags().Changed("hours") {
		return usagef("--hours must be given, from 0 to %d", maxHours)
	}
	if err := f.game.check(cmd); err != nil {
		return err
	}
	sc, err := f.game.content.open()
	if err != nil {
		return err
	}
	s, extras, err := f.game.start(sc)
	if err != nil {
		return err
	}
	defer s.Close()
	if err := f.checkSave(sc); err != nil { // now, and not after a long run
		return err
	}
	printMigration(cmd.ErrOrStderr(), s)
	result := simulate(s, int(math.Round(f.hours*float64(world.Hour))), cmd.ErrOrStderr())
	delete(extras, save.Thumbnail) // it shows an earlier time
	if err := f.writeSave(cmd, sc, s, extras); err != nil {
		return err
	}
	if f.asJSON {
		return printJSON(cmd.OutOrStdout(), result)
	}
	return result.print(cmd.OutOrStdout())
}

func (f *simulateFlags) checkSave(sc *scenario.Scenario) error {
	if f.save == "" {
		return nil
	}
	switch err := sc.Keeper().Writable(f.save); {
	case !errors.Is(err, save.ErrKept):
		return err
	case !f.force:
		return fmt.Errorf("%w\nSave to another file, or give --force to set this one aside", err)
	}
	return nil
}

// printMigration names what loading a save has set aside or brought back.
func printMigration(w io.Writer, s *sim.Sim) {
	for _, d := range s.Migration().SetAside {
		fmt.Fprintf(w, "sapper: the %s %q is no longer defined, and is set aside\n", d.Kind, d.ID)
	}
	for _, d := range s.Migration().Returned {
		fmt.Fprintf(w, "sapper: the %s %q is defined again, and is back\n", d.Kind, d.ID)
	}
}

func (f *simulateFlags) writeSave(cmd *cobra.Command, sc *scenario.Scenario, s *sim.Sim, extras map[string][]byte) error {
	if f.save == "" {
		return nil
	} else if !f.force {
		return sc.Save(f.save, s, extras)
	}
	aside, err := sc.Replace(f.save, s, extras)
	if aside != "" {
		cmd.PrintErrf("sapper: what was at %s is now %s\n", f.save, aside)
	}
	return err
}

// simulate stops early if a script ends the game.
func simulate(s *sim.Sim, ticks int, stderr io.Writer) simulation {
	var r simulation
	var total, longest time.Duration
	faults := faultLog{w: stderr}
	s.Unattended = true
	for faults.drain(s); r.Ticks < ticks && s.Outcome() == ""; r.Ticks++ {
		start := time.Now()
		s.Tick()
		took := time.Since(start)
		total, longest = total+took, max(longest, took)
		faults.drain(s)
	}
	stats := s.Planner.Stats()
	r.WorldHash, r.Time, r.Outcome = fmt.Sprintf("%016x", s.Hash()), calendar(s.World.Clock), s.Outcome()
	r.TasksDone, r.TasksFailed, r.Deadlocks, r.Unreachable = stats.TasksDone, stats.TasksFailed, stats.Deadlocks, stats.Unreachable
	r.Stuck, r.StuckNames, r.ScriptFaults = stats.Stuck, append([]string{}, stats.StuckNames...), faults.count
	r.TickMean, r.TickMax = float64(total/time.Duration(max(r.Ticks, 1)))/1e3, float64(longest)/1e3
	return r
}

func (r simulation) print(w io.Writer) error {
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

func calendar(t world.Time) string {
	hour, minute := t.HourMinute()
	return fmt.Sprintf("day %d, %02d:%02d", t/world.Day+1, hour, minute)
}

// faultLog prints each different fault of the scripts once, and counts them all.
type faultLog struct {
	w     io.Writer
	shown map[string]bool
	count int
}

// drain empties the notices, as an interface would.
func (l *faultLog) drain(s *sim.Sim) {
	for _, notice := range s.Board.Notices {
		if notice.Kind != prompt.Fault {
			continue
		}
		if l.count++; l.shown == nil {
			l.shown = map[string]bool{}
		}
		if !l.shown[notice.Text] && len(l.shown) < maxFaultsShown {
			l.shown[notice.Text] = true
			fmt.Fprintf(l.w, "sapper: %s: %s\n", calendar(s.World.Clock), notice.Text)
		}
	}
	s.Board.Notices = s.Board.Notices[:0]
}
