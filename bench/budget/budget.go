//go:build linux

package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/sapper-engine/sapper/engine/save"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/world"
	"github.com/sapper-engine/sapper/game/content"
)

const (
	// settle is long enough for the autosave and the trim that follow a load.
	settle = 1500 * time.Millisecond
	// dusk is just before the baked light changes, with every lamp lit.
	dusk = 19*world.Hour + 27*world.Minute
)

// budget is one run of the benchmark. After an error its steps do nothing.
type budget struct {
	program, only string
	sample        time.Duration
	out           io.Writer

	home string
	game *process
	err  error
}

func (b *budget) run() (err error) {
	if b.home, err = os.MkdirTemp("", "sapper-budget"); err != nil {
		return err
	}
	defer os.RemoveAll(b.home)
	fmt.Fprint(b.out, "| Case | Wait, ms | Its CPU time, ms | Frames a second | Core, % | Resident, MB | Peak, MB |\n|---|--:|--:|--:|--:|--:|--:|\n")
	for _, session := range []struct {
		args []string
		play func()
	}{{nil, b.title}, {[]string{"--new"}, b.tour}} {
		if b.game, err = launch(b.program, b.home, session.args...); err != nil {
			return err
		}
		session.play()
		if b.game.close(); b.err != nil {
			return b.err
		}
	}
	return nil
}

func (b *budget) title() { b.row("title screen", b.firstFrame(), false) }

func (b *budget) tour() {
	b.row("new game, standing", b.firstFrame(), false)
	b.row("walking", frame{}, true)
	b.press("Pause")
	b.row("paused, in the menu", frame{}, false)
	b.press("Escape")
	if b.load(meeting()); b.err == nil {
		b.change("Shift_L") // waits for the load
		b.press("e")
		b.row("in a conversation", frame{}, false)
	}
	b.press("Escape")
	places := content.Scenario().Places
	for _, name := range []string{"isometric", "top-down"} {
		for _, p := range places[1:] {
			if b.only == "" || slices.Contains(strings.Split(b.only, ","), p.Map.ID) {
				b.enter(p.Map.ID, name)
			}
		}
		// Always: elsewhere, the walks that follow could lead out of the level, and measure its loading.
		b.enter(places[0].Map.ID, name)
		b.row("grid lighting, "+name, b.change("l"), true)
		b.press("l")
		b.row("switch of view, from "+name, b.change("v"), true)
	}
	residents := b.game.residents()
	b.check(b.game.window("windowunmap"))
	b.row("minimised", frame{}, false)
	fmt.Fprint(b.out, "\n| After the tour | Resident, MB |\n|---|--:|\n")
	for _, owner := range slices.Sorted(maps.Keys(residents)) {
		fmt.Fprintf(b.out, "| %s | %.1f |\n", owner, residents[owner])
	}
}

func (b *budget) check(err error) bool {
	b.err = cmp.Or(b.err, err)
	return b.err == nil
}

func (b *budget) press(key string) {
	if b.err == nil {
		b.check(xdotool("key", key))
	}
}

func (b *budget) firstFrame() frame {
	f, err := b.game.await("")
	if b.check(err) {
		b.check(b.game.window("windowfocus"))
	}
	f.took = f.shown.Sub(b.game.started)
	return f
}

// change presses a key, and returns the longest frame that follows.
func (b *budget) change(key string) frame {
	b.game.drain()
	b.press(key)
	var longest frame
	for end := time.Now().Add(settle); b.err == nil && longest.shown.Before(end); {
		f, err := b.game.await("")
		if b.check(err); f.took < longest.took {
			f.took, f.cpu = longest.took, longest.cpu
		}
		longest = f
	}
	return longest
}

// load makes a game the quicksave, and has the running one load it.
func (b *budget) load(s *sim.Sim, err error) {
	if b.check(err) {
		defer s.Close()
		b.check(content.Scenario().Save(filepath.Join(b.home, "quick"+save.Extension), s, nil))
		b.press("F9")
	}
}

// enter walks the hero into a level at dusk.
func (b *budget) enter(level, view string) {
	s, err := doorstep(level, dusk)
	if errors.Is(err, errNoWay) {
		fmt.Fprintln(os.Stderr, "budget: left out", err)
		return
	}
	if !b.check(err) {
		return
	}
	from := s.World.Defs.Maps[s.World.Actors[0].Level].ID
	b.game.drain()
	if b.load(s, nil); b.err != nil {
		return
	}
	if _, err := b.game.await(from); b.check(err) {
		arrival, err := b.game.await(level)
		b.check(err)
		b.row(fmt.Sprintf("%s to %s, %s", from, level, view), arrival, false)
	}
}

// row measures the game as it is now. Its peak is that since the row before.
func (b *budget) row(name string, wait frame, walking bool) {
	if b.err != nil {
		return
	}
	time.Sleep(settle)
	b.game.drain()
	start, cpu := time.Now(), b.game.cpu()
	for _, key := range []string{"Down", "Up"} {
		if walking {
			b.check(xdotool("keydown", key))
		}
		if time.Sleep(b.sample / 2); walking {
			b.check(xdotool("keyup", key))
		}
	}
	elapsed, waited := time.Since(start).Seconds(), "|"
	frames := b.game.drain()
	if wait.took > 0 {
		waited = fmt.Sprint(wait.took.Milliseconds(), " | ", wait.cpu.Milliseconds())
	}
	fmt.Fprintf(b.out, "| %s | %s | %.0f | %.1f | %.0f | %.0f |\n", name, waited, float64(frames)/elapsed,
		100*(b.game.cpu()-cpu).Seconds()/elapsed, b.game.megabytes("VmRSS"), b.game.megabytes("VmHWM"))
	b.check(b.game.resetPeak())
}
