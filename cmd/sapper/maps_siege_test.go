package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/format/siege/siegetest"
	"github.com/sapper-engine/sapper/framebuf"
)

func inSiegeFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.CopyFS("game", siegetest.Game()); err != nil {
		t.Fatal(err)
	}
}

func TestSiegeFilesAreDrawnAndChecked(t *testing.T) {
	inSiegeFolder(t)
	const level, guard = "game/" + siegetest.Yard, "game/artlib/resources/guard.pox"
	for args, says := range map[string]string{
		"render --tiles-only " + level + " -o tiles.png": "512x384, with the map's origin at (0,0)",
		"render " + level + " -o dark.png":               "512x384",
		"render --hour 12 " + level + " -o noon.png":     "512x384",
		"sprite " + guard + " -o guard.png":              "frames 0 to 9",
		"sprite " + guard + " --frame 1 -o one.png":      "32x60, with the anchor at (16,60)",
		"check " + level: "8x12 tiles",
		"check " + guard: "of the kind LC",
		"check game/artlib/resources/database/XREF.DB": "names 5",
	} {
		if got := succeed(t, strings.Fields(args)...); !strings.Contains(got, says) {
			t.Errorf("%s: got %q, want %q", args, got, says)
		}
	}
	for name, want := range map[string]framebuf.Color{"tiles.png": siegetest.Grass, "noon.png": siegetest.Cape} {
		if c := readPNG(t, name).RGBAAt(100, 51); framebuf.RGB(c.R, c.G, c.B) != want {
			t.Errorf("%s has %v where the guard stands", name, c)
		}
	}
	if dark, noon := readPNG(t, "dark.png").RGBAAt(5, 380), readPNG(t, "noon.png").RGBAAt(5, 380); dark.G >= noon.G/2 {
		t.Errorf("grass is %v in the level's own light, and %v at noon", dark, noon)
	}
	hash := func(renderer string) string {
		out := succeed(t, "timedemo", "--map", level, "--frames", "30", "--size", "320x240", "--json", "--renderer", renderer)
		return decode[struct {
			Hash string `json:"frame_hash"`
		}](t, out).Hash
	}
	if cached, reference := hash("cached"), hash("reference"); cached != reference || cached == "" {
		t.Errorf("the frames hash to %q and %q", cached, reference)
	}
}

func TestSiegeFilesAwayFromTheirGame(t *testing.T) {
	inSiegeFolder(t)
	game := siegetest.Game()
	for _, c := range []struct {
		name   string
		data   []byte
		status int
		says   string
	}{
		{"no-extension", game["artlib/resources/wall.pox"].Data, 0, "of the kind ST"},
		{"cut.POX", game["artlib/resources/wall.pox"].Data[:200], 1, "cut.POX: offset "},
		{"renamed.bin", game[siegetest.Yard].Data, 1, "no folder above has ArtLib"},
	} {
		if err := os.WriteFile(c.name, c.data, 0o600); err != nil {
			t.Fatal(err)
		}
		if stdout, stderr, status := sapper(t, "check", filepath.Join(".", c.name)); status != c.status || !strings.Contains(stdout+stderr, c.says) {
			t.Errorf("%s: exit %d: %s%s", c.name, status, stdout, stderr)
		}
	}
}
