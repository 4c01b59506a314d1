//go:build cgo && linux

package main

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/sapper-engine/sapper/game/content"
)

func TestAHangupOrALostDisplaySavesAsQuittingDoes(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		hangup, lost bool
		says         string
	}{"hangup": {hangup: true}, "lost": {lost: true, says: "the display was lost"}, "both": {hangup: true, lost: true}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d, dir := startXServer(t), t.TempDir()
			file := filepath.Join(dir, "run.rec")
			game, stderr := d.sapper("play", "--content", version1Game, "--load", version1+"quick.sav", "--saves", dir, "--record", file), new(strings.Builder)
			game.Stderr = stderr
			must(0, game.Start())
			d.xdotool("search", "--sync", "--onlyvisible", "--name", "Mygame", "windowfocus", "--sync")
			d.until(file, " steer ", "key", "--delay", "100", "s", "d")
			if c.lost {
				must(0, d.server.Signal(os.Interrupt))
			}
			if c.hangup {
				must(0, game.Process.Signal(syscall.SIGHUP))
			}
			if err := game.Wait(); !c.lost && err != nil || !strings.Contains(stderr.String(), c.says) {
				t.Errorf("%v: %s", err, stderr)
			}
			sc := must(content.Opener().OpenDir(version1Game))
			slots := must(sc.Store().Slots(dir))
			if len(slots) != 1 {
				t.Fatalf("there are %d saves: %s", len(slots), stderr)
			}
			_, hash, _ := strings.Cut(string(must(os.ReadFile(file))), " end ")
			prints(t, "world hash "+strings.TrimSpace(hash)+"\n", "check", slots[0].Path, "--content", version1Game)
		})
	}
}

// A script at a question is a coroutine, which Go resumes only under the thread locks that it began with.
// Here one begins before the window's loop and ends in it, and another begins in it and ends after it.
func TestAQuestionMayOutlastTheWindowsLoop(t *testing.T) {
	t.Parallel()
	dir := newGame(t)
	change(t, dir, "scripts/rules.star", "def start():\n", `def insist():
    while True:
        ask("Again?", ["Yes", "No"])

def start():
    ask("Ready?", ["Yes"])
    after(1, insist)
`)
	for name, lost := range map[string]bool{"hangup": false, "lost": true} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d, saves := startXServer(t), t.TempDir()
			file := filepath.Join(saves, "run.rec")
			game, stderr := d.sapper("play", "--content", dir, "--new", "--saves", saves, "--record", file), new(strings.Builder)
			game.Stderr = stderr
			must(0, game.Start())
			d.xdotool("search", "--sync", "--onlyvisible", "--name", "Mygame", "windowfocus", "--sync")
			d.until(file, " answer n=1", "key", "--delay", "100", "1", "2")
			if lost {
				must(0, d.server.Signal(os.Interrupt))
			} else {
				must(0, game.Process.Signal(syscall.SIGHUP))
			}
			if err := game.Wait(); !lost && err != nil || strings.Contains(stderr.String(), "fatal error") {
				t.Fatalf("%v: %.400s", err, stderr)
			}
			sc := must(content.Opener().OpenDir(dir))
			slots := must(sc.Store().Slots(saves))
			if len(slots) != 1 {
				t.Fatalf("there are %d saves: %s", len(slots), stderr)
			}
			s, _, err := sc.Load(slots[0].Path)
			defer must(s, err).Close()
			if q := s.Board.Question; q == nil || q.Text != "Again?" {
				t.Errorf("the save opens at the question %v", q)
			}
		})
	}
}
