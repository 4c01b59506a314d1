package main

import (
	"bytes"
	"encoding/json"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/rleasm"
)

func TestFailures(t *testing.T) {
	t.Parallel()
	out := filepath.Join(t.TempDir(), "out.png")
	for _, c := range []struct {
		args   string
		status int
		says   string
	}{
		{"timedem", 2, "timedemo"},
		{"--nonsense", 2, "--nonsense"},
		{"play extra", 2, "extra"},
		{"view", 2, "one map"},
		{"--fps 3", 2, "--fps"},
		{"--scaling blurry", 2, "integer"},
		{"render " + yard, 2, "-o"},
		{"timedemo nope", 2, "crowd, water"},
		{"timedemo crowd --map " + yard, 2, "not both"},
		{"timedemo --frames 0", 2, "--frames"},
		{"timedemo --frames 5 --shot 5:x.png", 2, "from 0 to 4"},
		{"timedemo --shot x.png", 2, "N:F.png"},
		{"timedemo --kernel mmx", 2, rleasm.Best()},
		{"timedemo --renderer gpu", 2, "cached, reference"},
		{"timedemo --view side", 2, "iso, top"},
		{"timedemo --light ray", 2, "baked, grid"},
		{"timedemo --hour 24", 2, "19:30"},
		{"timedemo --hour 7:5", 2, "19:30"},
		{"timedemo --view top --map " + yard, 2, "isometric only"},
		{"render --view top -o x.png " + yard, 2, "isometric only"},
		{"timedemo --size 10x10", 2, "320x240"},
		{"timedemo --size 99999x99999", 2, "7680x4320"},
		{"timedemo --vram lots", 2, "4MiB"},
		{"timedemo --vram 64KiB", 2, "map buffer"},
		{"timedemo --content " + hamlet, 2, "for a recording"},
		{"timedemo a.rec --hour 3", 2, "its own time"},
		{"simulate", 2, "--hours"},
		{"simulate --hours -1", 2, "--hours"},
		{"simulate --hours NaN", 2, "--hours"},
		{"simulate --hours 1 --seed 2 --load a.sav", 2, "--seed is for a new game"},
		{"play --new --load a.sav", 2, "--new is for a new game"},
		{"play --load absent.sav", 1, "absent.sav"},
		{"play --content absent", 1, "absent"},
		{"play --record " + hamlet + "/../version1.sav", 1, "would overwrite"},
		{"timedemo absent.rec", 1, "absent.rec"},
		{"timedemo main.go", 1, "not a recording"},
		{"view " + mapsDir + "absent.txt", 1, "absent.txt"},
		{"render " + mapsDir + "broken.txt -o OUT", 1, "broken.txt:10: a tile id must be"},
		{"render " + yard + " -o OUT/under/a/file.png", 1, "file.png"},
		{"timedemo --map " + mapsDir, 1, "not a regular file"},
	} {
		args := strings.Fields(c.args)
		args[len(args)-1] = strings.Replace(args[len(args)-1], "OUT", out, 1)
		if stdout, stderr, status := sapper(t, args...); status != c.status || stdout != "" || !strings.Contains(stderr, c.says) {
			t.Errorf("sapper %s: exit %d with %q and %q; want exit %d and a word of %q", c.args, status, stdout, stderr, c.status, c.says)
		}
	}
}

func TestWithoutADisplayTheHeadlessCommandsAreNamed(t *testing.T) {
	t.Setenv("SDL_VIDEODRIVER", "x11")
	t.Setenv("DISPLAY", "")
	for _, args := range [][]string{nil, {"view", yard}, {"timedemo", "--window"}} {
		if _, stderr, status := sapper(t, args...); status != 1 || !strings.Contains(stderr, "sapper timedemo, sapper render") {
			t.Errorf("%v: exit %d: %s", args, status, stderr)
		}
	}
}

func TestKernelChoice(t *testing.T) {
	t.Setenv(kernelVariable, "go")
	report := decode[kernelReport](t, succeed(t, "kernels", "--json"))
	if !slices.Equal(report.Available, rleasm.Available()) || report.Best != rleasm.Best() || report.Chosen != "go" {
		t.Errorf("%+v", report)
	}
	if text := succeed(t, "kernels"); strings.Count(text, "\n") != len(report.Available) || !strings.Contains(text, "chosen") {
		t.Errorf("printed %q", text)
	}
	demo := []string{"timedemo", "--map", yard, "--frames", "1"}
	if text := succeed(t, demo...); !strings.Contains(text, "kernel go\n") {
		t.Errorf("the environment was ignored: %s", text)
	}
	t.Setenv(kernelVariable, "mmx")
	if text := succeed(t, append(demo, "--kernel", report.Best)...); !strings.Contains(text, "kernel "+report.Best) {
		t.Errorf("the flag was ignored: %s", text)
	}
	if _, stderr, status := sapper(t, demo...); status != 2 || !strings.Contains(stderr, kernelVariable) {
		t.Errorf("exit %d: %s", status, stderr)
	}
}

func TestTimedemo(t *testing.T) {
	shot, profile := filepath.Join(t.TempDir(), "shot.png"), filepath.Join(t.TempDir(), "cpu.prof")
	args := []string{"timedemo", "--json", "--frames", "8", "--size", "400x300"}
	cached := decode[map[string]json.RawMessage](t, succeed(t, append(args, "--shot", "7:"+shot, "--cpuprofile", profile)...))
	for key := range strings.FieldsSeq("kernel frames frame_hash world_hash frame_us_p50 frame_us_p99 memcpy_us allocs_per_frame vram_budget vram_peak characters won stage_us view light") {
		if cached[key] == nil {
			t.Errorf("no %s", key)
		}
	}
	if string(cached["demo"]) != `"crowd"` || string(cached["frames"]) != "8" {
		t.Errorf("ran %s for %s frames", cached["demo"], cached["frames"])
	}
	reference := decode[map[string]json.RawMessage](t, succeed(t, append(args, "--renderer", "reference")...))
	if !bytes.Equal(cached["frame_hash"], reference["frame_hash"]) || string(reference["vram_peak"]) != "0" {
		t.Errorf("the reference painter gave %s with %s bytes of VRAM", reference["frame_hash"], reference["vram_peak"])
	}
	if size := readPNG(t, shot).Rect.Size(); size != image.Pt(400, 300) {
		t.Errorf("the shot is %v", size)
	}
	if info, err := os.Stat(profile); err != nil || info.Size() == 0 {
		t.Errorf("no profile: %v", err)
	}
}

func TestRender(t *testing.T) {
	t.Parallel()
	picture := func(flags ...string) *image.RGBA {
		name := filepath.Join(t.TempDir(), "map.png")
		succeed(t, append([]string{"render", yard, "-o", name}, flags...)...)
		return readPNG(t, name)
	}
	whole, tiles := picture(), picture("--tiles-only")
	if tiles.Rect.Size() != image.Pt(382, 192) || whole.Rect != tiles.Rect || bytes.Equal(whole.Pix, tiles.Pix) {
		t.Errorf("%v with characters and %v without, which should differ only by them", whole.Rect, tiles.Rect)
	}
	if !bytes.Equal(whole.Pix, picture("--renderer", "reference", "--size", "320x240").Pix) {
		t.Error("the picture depends on the renderer or the screen size")
	}
	for _, mode := range []string{"baked", "grid"} {
		if night := picture("--light", mode, "--hour", "23"); bytes.Equal(night.Pix, whole.Pix) || !bytes.Equal(picture("--light", mode).Pix, whole.Pix) {
			t.Errorf("%s light should change the picture by night only", mode)
		}
	}
}
