package outfit_test

import (
	"testing"

	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/outfit"
)

func TestBuiltInContentLoadsInBothViews(t *testing.T) {
	for _, view := range []view.Projection{outfit.Iso, outfit.Top} {
		w := must(outfit.Open(content.FS(), view))
		var batch paperdoll.Batch
		for _, name := range w.Characters() {
			batch.Add(must(w.Load(name)).Doll, paperdoll.Only(0))
		}
		for _, template := range w.Templates() {
			for _, slot := range template.Slots {
				for _, item := range w.ItemsFor(template.ID, slot) {
					batch.Add(must(w.Dress(outfit.Outfit{Template: template.ID, Wear: []string{item.ID}})).Doll, paperdoll.Only(0))
				}
			}
		}
		if err := batch.Load(); err != nil {
			t.Errorf("%s: %v", view, err)
		}
	}
}

func TestEveryoneWhoTalksHasAPortrait(t *testing.T) {
	mute := map[string]bool{"": true, "keep.raider": true, "wolf.greymuzzle": true} // scripts with no talk
	defs, library := content.Scenario().Content.Defs, must(outfit.Open(content.FS(), outfit.Iso))
	var talkers []string
	for _, person := range defs.People {
		if !mute[person.Script] || !mute[person.Species.Script] {
			talkers = append(talkers, person.Outfit)
		}
	}
	for _, species := range defs.Species {
		if !mute[species.Script] {
			talkers = append(talkers, species.Outfits...)
		}
	}
	if len(talkers) == 0 {
		t.Fatal("nobody talks")
	}
	for _, name := range talkers {
		if must(must(library.Load(name)).Portrait()).Ink().Empty() {
			t.Errorf("%s has no portrait", name)
		}
	}
}
