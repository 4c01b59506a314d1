package render

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestStripsFindWhatOverlapsAndNothingFar(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	extent := image.Rect(-100, 37, 203, 240)
	random := func() image.Rectangle {
		return image.Rect(0, 0, 1+dice.IntN(90), 1+dice.IntN(90)).Add(image.Pt(dice.IntN(440)-200, dice.IntN(340)-60))
	}
	var s stripIndex
	s.resize(extent.Size())
	for _, count := range []int{200, 0, 1, 64, 65} {
		var all []image.Rectangle
		for len(all) < count {
			if r := random(); r.Overlaps(extent) {
				all = append(all, r)
			}
		}
		s.build(extent, count, func(i int) image.Rectangle { return all[i] })
		for range 300 {
			area, start := random(), dice.IntN(count+1)
			found := s.appendNear(nil, area, start)
			if !slices.IsSorted(found) {
				t.Fatalf("out of order: %v", found)
			}
			for i, r := range all {
				must := i >= start && r.Overlaps(area.Intersect(extent))
				may := i >= start && r.Overlaps(area.Inset(-stripWidth))
				if has := slices.Contains(found, i); must && !has || has && !may {
					t.Fatalf("from %d near %v: number %d, %v, found is %t", start, area, i, r, has)
				}
			}
		}
	}
}
