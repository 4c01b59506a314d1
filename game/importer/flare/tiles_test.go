package flare

import (
	"path/filepath"
	"testing"

	"github.com/sapper-engine/sapper/engine/format/flare"
	"github.com/sapper-engine/sapper/engine/scene"
)

func TestOnlyTallSceneryOpens(t *testing.T) {
	dir, installed := flare.Installed()
	if !installed {
		t.Skip("Flare is not installed (Debian's flare-game)")
	}
	m, err := Open(filepath.Join(dir, "empyrean_campaign", "maps", "perdition_harbor.txt"))
	if err != nil {
		t.Fatal(err)
	}
	l, err := m.Still(true)
	if err != nil {
		t.Fatal(err)
	}
	s, opening := l.Views[l.FirstView()].Scene, 0
	for _, static := range s.Statics {
		opens, height := static.Traits&scene.Opens != 0, int(static.Key.Base)-static.Bounds.Min.Y
		if opens && (height < 32 || static.Key.Band < scene.Upright) || !opens && height > 64 && static.Key.Band >= scene.Upright {
			t.Errorf("a static of height %d in band %d: opens is %v", height, static.Key.Band, opens)
		}
		if opens {
			opening++
		}
	}
	if opening == 0 {
		t.Error("nothing opens")
	}
}
