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
	for name, c := range map[string]struct {
		hangup, lost bool
		says         string
	}{"hangup": {hangup: true}, "lost": {lost: true, says: "the display was lost"}, "both": {hangup: true, lost: true}} {
		t.Run(name, func(t *testing.T) {
			d, dir := newDesk(t), t.TempDir()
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
			slots := must(sc.Keeper().Slots(dir))
			if len(slots) != 1 {
				t.Fatalf("there are %d saves: %s", len(slots), stderr)
			}
			_, hash, _ := strings.Cut(string(must(os.ReadFile(file))), " end ")
			prints(t, "world hash "+strings.TrimSpace(hash)+"\n", "check", slots[0].Path, "--content", version1Game)
		})
	}
}
