package importer

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/format/siege/siegetest"
)

func TestAFileIsKnownByHowItBeginsAndThenByItsName(t *testing.T) {
	t.Chdir(t.TempDir())
	const tiledMap = `<map orientation="orthogonal" width="2" height="2" tilewidth="32" tileheight="32"/>`
	wall := string(siegetest.Game()["artlib/resources/wall.pox"].Data)
	for _, c := range []struct {
		name, text, says string
		hasSprites       bool
	}{
		{"map.lvl", "\ufeff " + tiledMap, "a sound Tiled map", false},
		{"wall.json", wall, "a sound Siege resource", true},
		{"damaged.TMX", "?", "neither XML nor JSON", false},
		{"damaged.POX", "?", "the mark of a Siege resource", true},
		{"damaged.lvl", "?", "the mark of a Siege level", false},
		{"Items.db", "a|b", "a sound Siege database", false},
		{"notes.txt", "?", ErrUnknown.Error(), true},
		{"notes", "?", ErrUnknown.Error(), false},
	} {
		if err := os.WriteFile(c.name, []byte(c.text), 0o600); err != nil {
			t.Fatal(err)
		}
		said, _, err := Check(c.name)
		if err != nil {
			said = err.Error()
		}
		if !strings.Contains(said, c.says) {
			t.Errorf("%s: got %q, want %q", c.name, said, c.says)
		}
		if _, err := Contact(c.name); errors.Is(err, ErrUnknown) == c.hasSprites {
			t.Errorf("%s: its contact sheet gave %v", c.name, err)
		}
	}
}
