//go:build cgo && linux

package main

import (
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sapper-engine/sapper/game/content"
)

// packSmallGame packs with the test's own executable, and returns the program.
func packSmallGame(t *testing.T) string {
	t.Helper()
	dir, program := newGame(t), filepath.Join(t.TempDir(), "old mill")
	change(t, dir, "game.toml", `"Mygame"`, `"The Old Mill"`)
	change(t, dir, "CREDITS.txt", "", "Tiles by Ann.")
	change(t, dir, ".git/config", "", "private")
	stdout, stderr, status := sapper(t, "pack", dir, "-o", program)
	if status != 0 || !strings.Contains(stdout, "Left out (hidden): .git/") || !strings.Contains(stderr, "does not contain SDL2") {
		t.Fatalf("exit %d: %s%s", status, stdout, stderr)
	}
	must(0, os.RemoveAll(dir))
	return program
}

func TestAPackedGameHasItsOwnCommandLine(t *testing.T) {
	program := packSmallGame(t) // before other tests fork, which would keep it open for writing
	t.Parallel()
	says := func(want string, args ...string) string {
		t.Helper()
		game := exec.Command(program, args...)
		game.Env = []string{childVariable + "=1", "HOME=" + t.TempDir(), "SDL_VIDEODRIVER=none"}
		out, _ := game.CombinedOutput() // which says if it failed
		if !strings.Contains(string(out), want) {
			t.Errorf("%v: want %q in %s", args, want, out)
		}
		return strings.ToLower(string(out))
	}
	all := says("The Old Mill\n\nUsage:\n  old mill [flags]", "--help") + says("The Old Mill, content ", "--version") +
		says("old mill: unknown flag: --content", "--content", ".") + says("old mill: unknown command", "check") + says("old mill: no display")
	if strings.Contains(all, "sapper") {
		t.Errorf("it names the engine: %s", all)
	}
	if !strings.Contains(says("Tiles by Ann.", "--licences"), "go.starlark.net") {
		t.Error("the engine's licences are missing")
	}
	if _, stderr, _ := sapper(t, "pack", ".", "-o", "x", "--runtime", program); !strings.Contains(stderr, "a packed game already") {
		t.Error(stderr)
	}
	must(0, exec.Command("truncate", "-s", "-100", program).Run())
	says("old mill: the game's files are missing")
}

func TestAPackedGamePlaysInAnEmptyHome(t *testing.T) {
	program := packSmallGame(t)
	t.Parallel()
	d, home := startXServer(t), t.TempDir()
	game := exec.CommandContext(t.Context(), program)
	game.Env, game.Stderr = append(slices.Clone(d.env), childVariable+"=1", "XDG_CONFIG_HOME=", "HOME="+home), t.Output()
	must(0, game.Start())
	d.xdotool("search", "--sync", "--all", "--onlyvisible", "--class", "^mygame$")
	d.xdotool("search", "--sync", "--onlyvisible", "--name", "^The Old Mill$", "windowfocus", "--sync")
	for _, step := range [][]string{{"screenshots/*.png", "F12"}, {"settings.toml", "F10"}, {"saves/quick.sav", "Return", "F5"}} {
		for tries := 0; len(must(filepath.Glob(filepath.Join(home, ".config/mygame-game", step[0])))) == 0; tries++ {
			if tries == 300 {
				t.Fatalf("%v made no %s", step[1:], step[0])
			}
			d.xdotool(append([]string{"key", "--delay", "100"}, step[1:]...)...)
			time.Sleep(200 * time.Millisecond)
		}
	}
	must(0, game.Process.Signal(os.Interrupt))
	must(0, game.Wait())
	if kept := must(filepath.Glob(filepath.Join(home, ".config/*"))); len(kept) != 1 {
		t.Errorf("the game made %v", kept)
	}
}

func TestAFolderWithProblemsIsNotPacked(t *testing.T) {
	t.Parallel()
	dir, out := newGame(t), filepath.Join(t.TempDir(), "game")
	change(t, dir, "icon.png", "", "not a picture")
	_, stderr, status := sapper(t, "pack", dir, "-o", out)
	if _, err := os.Stat(out); status != exitBadInput || err == nil || !strings.Contains(stderr, "icon.png") {
		t.Errorf("exit %d: %s", status, stderr)
	}
}

func TestAPackedGameKeepsOnlyTheArtThatItCanReach(t *testing.T) {
	t.Parallel()
	_, all := content.FindArt(must(os.ReadFile(must(os.Executable()))))
	keeps := func(dir string) (names []string, zeros int) {
		program := filepath.Join(t.TempDir(), "game")
		if _, stderr, status := sapper(t, "pack", dir, "-o", program); status != 0 {
			t.Fatal(stderr)
		}
		data := must(os.ReadFile(program))
		_, sheets := content.FindArt(data)
		for _, s := range sheets {
			original := all[slices.IndexFunc(all, func(o content.Sheet) bool { return o.Name == s.Name })].Data
			if !bytes.Equal(must(io.ReadAll(s.Data)), must(io.ReadAll(io.NewSectionReader(original, 0, original.Size())))) {
				t.Errorf("%s has changed", s.Name)
			}
			names = append(names, s.Name)
		}
		return names, bytes.Count(data, make([]byte, 1<<20))
	}
	if names, _ := keeps(newGame(t)); len(names) != len(all) || len(all) == 0 {
		t.Errorf("a game that borrows the art has %d of its %d sheets", len(names), len(all))
	}
	own := filepath.Join(t.TempDir(), "own")
	succeed(t, "new", own, "--template", "topdown")
	must(0, os.Remove(filepath.Join(own, "art/ui/slot.png")))
	names, zeros := keeps(own)
	others := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return strings.HasPrefix(name, "art/top/effects/") })
	if !slices.Equal(others, []string{"art/ui/frames/frames"}) || zeros < 25 {
		t.Errorf("a game with its own art, but for one frame, has %q and %d MiB of zeros", names, zeros)
	}
}
