package autoplay

import (
	"path/filepath"
	"testing"

	"github.com/sapper-engine/sapper/game/content"
)

// The player goes on from a save at each of many points, a burning fuse among them, and must win as if there had been none.
func TestSavingThroughoutChangesNothing(t *testing.T) {
	const every = 89 // ticks; a fuse burns for longer
	unbroken := begin(t)
	unbroken.playThrough()

	p, sc, file := begin(t), content.Scenario(), filepath.Join(t.TempDir(), "game.sav")
	saves := 0
	p.afterTick = func() {
		if p.Steps%every != 0 || p.Modal() || p.Hurry() > 0 {
			return
		}
		if err := sc.Save(file, p.Sim, nil); err != nil {
			t.Fatal(err)
		}
		loaded, _, err := sc.Load(file)
		if err != nil {
			t.Fatal(err)
		}
		p.Close()
		p.Sim, saves = loaded, saves+1
	}
	p.playThrough()
	if p.Hash() != unbroken.Hash() || saves < 50 {
		t.Errorf("after %d saves the hash is %x, want %x", saves, p.Hash(), unbroken.Hash())
	}
}
