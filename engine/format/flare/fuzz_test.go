package flare

import (
	"image"
	"strings"
	"testing"
)

// fuzzFiles replaces each named fixture file in turn. Reading must either fail
// with a message that names a file, or keep the promises that callers rely on.
func fuzzFiles(f *testing.F, names ...string) {
	for _, name := range names {
		f.Add(fixtureText[name])
	}
	root := fixture(f)
	f.Fuzz(func(t *testing.T, text string) {
		for _, name := range names {
			write(root, name, text)
			c, err := readAll(root)
			write(root, name, fixtureText[name])
			if err == nil {
				checkMap(t, c.Map, c.Tileset)
				checkAnimations(t, c.Cat)
				checkAnimations(t, c.Grid)
			} else if !strings.Contains(err.Error(), ".txt") {
				t.Errorf("the error names no file: %v", err)
			}
		}
	})
}

var fixtureSheet = image.Rect(0, 0, 16, 16)

func checkMap(t *testing.T, m *Map, tileset Tileset) {
	if len(m.Blocked) != m.Width*m.Height || !m.Hero.In(image.Rect(0, 0, m.Width, m.Height)) {
		t.Errorf("inconsistent map %+v", m)
	}
	for _, layer := range m.Layers {
		wantEqual(t, len(layer.Tiles), len(m.Blocked))
		for _, id := range layer.Tiles {
			if tile, defined := tileset[id]; id != 0 && (!defined || !tile.Rect.In(fixtureSheet)) {
				t.Errorf("tile %d is %+v", id, tile)
			}
		}
	}
}

func checkAnimations(t *testing.T, set *AnimationSet) {
	if len(set.Find("any").Frames) == 0 {
		t.Error("an animation has no frames")
	}
	for _, a := range set.Animations {
		for _, directions := range a.Frames {
			for _, frame := range directions {
				if !frame.Rect.In(fixtureSheet) {
					t.Errorf("%s has the frame %+v", a.Name, frame)
				}
			}
		}
	}
}

func FuzzMap(f *testing.F)        { fuzzFiles(f, yardMap) }
func FuzzTileset(f *testing.F)    { fuzzFiles(f, yardTileset) }
func FuzzAnimations(f *testing.F) { fuzzFiles(f, catArt, "core/animations/grid.txt") }
func FuzzSettings(f *testing.F)   { fuzzFiles(f, "story/settings.txt") }
func FuzzCharacters(f *testing.F) { fuzzFiles(f, "story/npcs/cook.txt", "story/enemies/cat.txt") }

func FuzzHero(f *testing.F) {
	fuzzFiles(f, "core/engine/hero_layers.txt", "default/engine/hero_options.txt", "story/items/items.txt")
}
