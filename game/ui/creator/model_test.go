package creator

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/game/content"
)

func TestNoLookHasGearAndAChangeOfBuildLosesNothing(t *testing.T) {
	m := must(newModel(content.Scenario()))
	m.random = rand.New(rand.NewPCG(1, 0))
	for range 40 {
		if err := m.shuffle(); err != nil {
			t.Fatal(err)
		}
		before, build := m.Outfit(), m.Template()
		for _, other := range append(bodies(m.Character), build) {
			if err := m.become(other); err != nil {
				t.Fatal(err)
			}
			for _, slot := range other.Slots {
				if item := m.Worn(slot); item != nil && (m.gear[m.Library().LooksLike(item, other).ID] || slot == "weapon" || slot == "armour") {
					t.Fatalf("%s has %s", other.ID, item.ID)
				}
			}
		}
		for _, id := range before.Wear {
			if after := m.Outfit(); !slices.Contains(after.Wear, id) || before.Dyes[id] != "" && after.Dyes[id] != before.Dyes[id] {
				t.Fatalf("%+v became %+v", before, after)
			}
		}
	}
}
