package tiled

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"image"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/game/internal/foreign"
	"github.com/sapper-engine/sapper/game/scenario"
)

// Each of two of Tiled's own maps is the level of a game, with no change but a start object.
func TestPublicMapsAreLevelsThatMatchTmxrasterizer(t *testing.T) {
	for name, tiles := range map[string]string{"orthogonal-outside": "buch-outdoor.png", "isometric_grass_and_water": "isometric_grass_and_water.png"} {
		t.Run(name, func(t *testing.T) {
			dir := cmp.Or(os.Getenv("TILED_SAMPLES"), examples)
			text := readSample(t, filepath.Join(dir, name+".tmx"))
			const start = `<objectgroup><object id="900" name="start" x="100" y="100"><point/></object></objectgroup></map>`
			game := fstest.MapFS{"levels/" + tiles: {Data: must(os.ReadFile(filepath.Join(dir, tiles)))}}
			for name, text := range map[string]string{
				"levels/map.tmx":       strings.Replace(text, "</map>", start, 1),
				"game.toml":            "version = 1\ntitle = 'Test'\nhero = 'hero'\nlevels = ['map']",
				"people/all.toml":      "version = 1\npeople.hero.at = 'start'",
				"species/all.toml":     "version = 1\nspecies.human.doors = true",
				"characters/hero.toml": "version = 1",
				"scripts/rules.star":   "",
			} {
				game[name] = &fstest.MapFile{Data: []byte(text)}
			}
			sc := must(scenario.Open(game))
			must(sim.New(sc.Content, 1)).Close()
			s := must(sc.Levels[0].Scene(sc.Views[0], new(picture.Cache))).OnDemand()
			// tmxrasterizer outlines the objects that are not tiles, so it gets a map without them.
			copied := t.TempDir()
			file := filepath.Join(copied, "map.tmx")
			must(0, os.WriteFile(filepath.Join(copied, tiles), game["levels/"+tiles].Data, 0o600))
			must(0, os.WriteFile(file, regexp.MustCompile(`(?s)<object id="\d+" name=(?:[^>]*/>|.*?</object>)`).ReplaceAll([]byte(text), nil), 0o600))
			compareMagnified(t, s, sc.Scale, rasterize(t, file))
		})
	}
}

func compareMagnified(t *testing.T, s *scene.Scene, scale int, small image.Image) {
	t.Helper()
	got, want := photograph(s, 0), image.NewNRGBA(image.Rectangle{Max: small.Bounds().Max.Mul(scale)})
	for at := range foreign.Points(want.Rect) {
		want.Set(at.X, at.Y, small.At(at.X/scale, at.Y/scale))
	}
	worst, over := difference(got, want, tolerance)
	t.Logf("at a scale of %d: worst %d; %d of %d pixels over %d", scale, worst, over, want.Rect.Dx()*want.Rect.Dy(), tolerance)
	if got.Rect != want.Rect || over > 0 {
		t.Errorf("the picture is %v, and tmxrasterizer's %v", got.Rect, want.Rect)
	}
}

// readSample takes a map as Debian packs it, too.
func readSample(t *testing.T, file string) string {
	if packed, err := os.ReadFile(file + ".gz"); err == nil {
		return string(must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(packed))))))
	}
	text, err := os.ReadFile(file)
	if err != nil {
		t.Skipf("Tiled's examples are not installed, and TILED_SAMPLES names no folder that has the map: %v", err)
	}
	return string(text)
}
