package main

import (
	"image"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/game/timedemo"
	"github.com/sapper-engine/sapper/rleasm"
)

// recordPlay is sapper play --record with no window. It holds each arrow for ten ticks, and taps any other key.
func recordPlay(t *testing.T, flags string, keys ...input.Key) (file, hash string) {
	t.Helper()
	file = filepath.Join(t.TempDir(), "run.rec")
	p, g := launch(t, flags+" --record "+file)
	for _, key := range keys {
		for tick := range 11 {
			var in input.State
			if tick == 0 || key >= input.KeyRight && key <= input.KeyUp && tick < 10 {
				in.Apply(input.Event{Kind: input.KeyPress, Key: key})
			}
			if tick == 0 && key == input.KeyZ {
				in.Apply(input.Event{Kind: input.Text, Rune: 'Ż'})
			}
			g.Tick(&in)
		}
	}
	if err := p.finish(g); err != nil {
		t.Fatal(err)
	}
	return file, regexp.MustCompile(`end (\w+)\n$`).FindStringSubmatch(string(must(os.ReadFile(file))))[1]
}

func replayed(t *testing.T, file string, flags ...string) timedemo.Result {
	t.Helper()
	return decode[timedemo.Result](t, succeed(t, append([]string{"timedemo", file, "--json"}, flags...)...))
}

func TestARecordingGivesOneWorldInEveryViewAndKernel(t *testing.T) {
	saves := t.TempDir()
	file, hash := recordPlay(t, "--new --seed 5 --saves "+saves, input.KeyEscape, input.KeyRight, input.KeyF5, input.KeyDown, input.KeyF9, input.KeyLeft)
	text := string(must(os.ReadFile(file)))
	if !strings.Contains(text, "seed 5\n") || strings.Count(text, " steer ") != 3 || strings.Count(text, " load ") != 1 {
		t.Fatalf("recorded:\n%.600s", text)
	}
	frames := map[string]bool{}
	for _, kernel := range rleasm.Available() {
		result := replayed(t, file, "--kernel", kernel, "--size", "400x300")
		if frames[result.FrameHash] = true; result.WorldHash != hash || result.Won || len(frames) != 1 {
			t.Errorf("kernel %s gave %+v, want world hash %s", kernel, result, hash)
		}
	}
	shot := filepath.Join(t.TempDir(), "shot.png")
	if top := replayed(t, file, "--view", "top", "--light", "grid", "--shot", "50:"+shot); top.WorldHash != hash || readPNG(t, shot).Rect.Size() != image.Pt(800, 600) {
		t.Errorf("top-down gave %+v", top)
	}

	save := must(filepath.Glob(filepath.Join(saves, "*.sav")))[0]
	file, hash = recordPlay(t, "--saves "+saves+" --load "+save, input.KeyUp)
	if summary := succeed(t, "check", file); !strings.Contains(summary, hash) {
		t.Errorf("from a save: %s; want %s", summary, hash)
	}
}

func TestTimedemoReportsWhatIsWrongWithARecording(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "run.rec")
	for _, c := range []struct {
		lines, flags string
		status       int
		says         string
	}{
		{"3 end 0000000000000000\n", "", 1, "run.rec:4: the replay diverged between steps 0 and 3"},
		{"0 steer x3\n3 ste", "", 0, "cut off, and replays as far as step 2"},
		{"0 steer x3\n", "--shot 9:x.png", 1, "there is no frame 9"},
	} {
		put(t, file, "sapper recording 1\nseed 1\n0 cancel\n"+c.lines)
		if _, stderr, status := sapper(t, append([]string{"timedemo", file}, strings.Fields(c.flags)...)...); status != c.status || !strings.Contains(stderr, c.says) {
			t.Errorf("%q: exit %d: %s", c.lines, status, stderr)
		}
	}
}

func TestAVictoryIsWon(t *testing.T) {
	t.Parallel()
	dir, file := t.TempDir(), filepath.Join(t.TempDir(), "run.rec")
	if err := os.CopyFS(dir, os.DirFS(builtIn)); err != nil {
		t.Fatal(err)
	}
	put(t, filepath.Join(dir, "scripts", "rules.star"), "def hour():\n    end_game('victory')\n")
	put(t, file, "sapper recording 1\nseed 1\n0 wait n=90\n2400 cancel\n")
	stdout, stderr, status := sapper(t, "timedemo", file, "--content", dir, "--json")
	if status != 0 {
		t.Fatal(stderr)
	}
	if result := decode[timedemo.Result](t, stdout); !result.Won || result.Frames > 50 {
		t.Errorf("%+v", result)
	}
}

func TestThePlaythroughWinsWithOneWorldInBothViews(t *testing.T) {
	t.Parallel()
	if !*soak {
		t.Skip("it draws the whole game twice, so it is for make soak")
	}
	iso := replayed(t, "playthrough", "--size", "640x480")
	top := replayed(t, "playthrough", "--size", "640x480", "--view", "top", "--light", "grid")
	if !iso.Won || !top.Won || iso.WorldHash != top.WorldHash || iso.FrameHash == top.FrameHash {
		t.Errorf("isometric: %+v\ntop-down: %+v", iso, top)
	}
}
