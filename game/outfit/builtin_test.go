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
