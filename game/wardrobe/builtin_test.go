package wardrobe_test

import (
	"testing"

	"github.com/sapper-engine/sapper/engine/doll"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/wardrobe"
)

func TestBuiltInContentLoadsInBothViews(t *testing.T) {
	for _, view := range []wardrobe.View{wardrobe.Iso, wardrobe.Top} {
		w := must(wardrobe.Open(content.FS(), view))
		var batch doll.Batch
		for _, name := range w.Characters() {
			batch.Add(must(w.Load(name)).Doll, doll.Only(0))
		}
		for _, template := range w.Templates() {
			for _, slot := range template.Slots {
				for _, item := range w.ItemsFor(template.ID, slot) {
					batch.Add(must(w.Dress(wardrobe.Outfit{Template: template.ID, Wear: []string{item.ID}})).Doll, doll.Only(0))
				}
			}
		}
		if err := batch.Load(); err != nil {
			t.Errorf("%s: %v", view, err)
		}
	}
}
