package main

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game"
	"github.com/sapper-engine/sapper/game/settings"
)

type noWindow struct{}

func (noWindow) KeyName(input.Key) string       { return "" }
func (noWindow) Mode() (fit, fullscreen bool)   { return false, false }
func (noWindow) SetMode(bool, bool) error       { return nil }
func (noWindow) SetKernel(string) error         { return nil }
func (noWindow) SetGamma(float64)               {}
func (noWindow) SetFrameSize(image.Point) error { return nil }

// launch is sapper play up to its first frame, with no window and a folder of its own for the user's.
func launch(t *testing.T, flags string) (*playRun, *game.Game) {
	t.Helper()
	home := t.TempDir()
	for _, variable := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(variable, home)
	}
	t.Setenv(kernelVariable, "")
	p := new(playRun)
	cmd := p.command()
	cmd.SetErr(t.Output())
	if err := cmd.ParseFlags(strings.Fields("--mute " + flags)); err != nil {
		t.Fatal(err)
	}
	if err := p.open(cmd); err != nil {
		t.Fatal(err)
	}
	return p, must(p.start(noWindow{}))
}

func TestFlagsOverrideTheSettingsForOneRun(t *testing.T) {
	file := filepath.Join(t.TempDir(), "settings.toml")
	text := "version = 1\n[display]\nresolution = '640x480'\nvram = '2MiB'\nframe_cap = 30\nview = 'top'\n"
	if err := os.WriteFile(file, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	p, g := launch(t, "--settings "+file+" --size 1920x1080 --fps 0 --kernel go")
	want := settings.Default()
	want.Machine, want.FrameCap, want.View = settings.Machine{Size: image.Pt(1920, 1080), Kernel: "go"}, 0, view.Top
	if p.config.Settings != want {
		t.Errorf("got %+v", p.config.Settings)
	}
	g.Tick(new(input.State))
	if err := p.finish(g); err != nil || string(must(os.ReadFile(file))) != text {
		t.Errorf("the file has changed, or: %v", err)
	}
}

func TestABrokenSettingsFileIsNamedOnStderr(t *testing.T) {
	file := filepath.Join(t.TempDir(), "settings.toml")
	if err := os.WriteFile(file, []byte("version = 1\n[sound]\nmusic = 900\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	var stderr strings.Builder
	p := new(playRun)
	cmd := p.command()
	cmd.SetErr(&stderr)
	p.config.SettingsFile = file
	if err := p.open(cmd); err != nil || !strings.Contains(stderr.String(), file+":3: music") || p.config.Settings != settings.Default() {
		t.Errorf("%v; stderr has %q", err, stderr.String())
	}
}

func TestAGameFromTheTitleIsRecordedWithItsSeedAndHero(t *testing.T) {
	keys := []input.Key{input.KeyEnter, input.KeyZ, input.KeyEnter, input.KeyEnter, input.KeyLeft}
	seedOf := func(flags string) string {
		file, hash := recordPlay(t, flags, keys...)
		text := string(must(os.ReadFile(file)))
		if summary := succeed(t, "check", file); !strings.Contains(summary, hash) || !strings.Contains(text, `hero "\u017b"`) {
			t.Errorf("want %s: %s of\n%.300s", hash, summary, text)
		}
		_, seed, _ := strings.Cut(text, "\nseed ")
		return strings.Fields(seed)[0]
	}
	if given, first, second := seedOf("--seed 9"), seedOf(""), seedOf(""); given != "9" || first == second {
		t.Errorf("the seeds are %s, %s and %s", given, first, second)
	}
}
