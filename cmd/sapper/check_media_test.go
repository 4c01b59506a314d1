package main

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomono"

	"github.com/sapper-engine/sapper/engine/audio"
)

// checkSays runs check, which must fail and say all of some texts.
func checkSays(t *testing.T, dir string, texts ...string) {
	t.Helper()
	_, said, status := sapper(t, "check", dir)
	for _, text := range texts {
		if status != 1 || !strings.Contains(said, text) {
			t.Errorf("exit %d with %q, want %q", status, said, text)
		}
	}
}

func TestCheckAndSoundKnowSoundFiles(t *testing.T) {
	t.Parallel()
	var wav bytes.Buffer
	if err := audio.WriteWAV(&wav, slices.Repeat([]int16{9000, 9000, -9000, -9000}, 4000), 8000); err != nil {
		t.Fatal(err)
	}
	dir, out := newGame(t), filepath.Join(t.TempDir(), "out.wav")
	change(t, dir, "scripts/extra.star", "", "def f(who):\n    sound('creak', who)\n    vars['music'] = 'creak'\n")
	checkSays(t, dir, `"creak"`)
	change(t, dir, "sounds/Creak.WAV", "", wav.String())
	if _, said, status := sapper(t, "check", dir); status != 0 || said != "" {
		t.Errorf("exit %d with %q", status, said)
	}
	succeed(t, "sound", "--content", dir, "creak", "-o", out)
	if seconds := float64(len(must(os.ReadFile(out)))) / (4 * audio.FileRate); seconds < 1 || seconds > 1.01 {
		t.Errorf("%.3f s were written", seconds)
	}
	change(t, dir, "sounds/theme.mp3", "", "ID3")
	change(t, dir, "sounds/short.wav", "", wav.String()[:999])
	checkSays(t, dir, filepath.Join(dir, "sounds/theme.mp3")+": MP3 cannot be played", "short.wav: the file is cut short")
}

func TestCheckKnowsTheFontOfAGame(t *testing.T) {
	t.Parallel()
	dir := newGame(t)
	change(t, dir, "scripts/extra.star", "", "SIGN = 'north ↑'\n")
	checkSays(t, dir, "cannot draw '↑'", "game.toml can name another")
	change(t, dir, "game.toml", "\ntitle =", "\nfont = 'Fonts\\Mono.TTF'\ntitle =")
	checkSays(t, dir, "has 1 problem", "game.toml:3: the font cannot be used")
	change(t, dir, "fonts/mono.ttf", "", string(gomono.TTF))
	if _, said, status := sapper(t, "check", dir); status != 0 || said != "" {
		t.Errorf("exit %d with %q", status, said)
	}
	change(t, dir, "scripts/extra.star", "↑", "北")
	change(t, dir, "objects/more.toml", "", "version = 1\n[objects.note]\nname = '→'")
	checkSays(t, dir, "has 1 problem", "cannot draw '北'", "in neither")
	change(t, dir, "game.toml", "\ntitle =", "\nfont_size = 99\ntitle =")
	checkSays(t, dir, "font_size 99 is not from 6 to 24")
}
