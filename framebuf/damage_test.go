package framebuf

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestDamageCoversWhatWasAddedAndKeepsToItsBounds(t *testing.T) {
	bounds := image.Rect(-500, -40, 1500, 900)
	for seed := range uint64(50) {
		random := rand.New(rand.NewPCG(seed, 0))
		var d Damage
		var added []image.Rectangle
		d.Reset(bounds)
		for range random.IntN(4 * mostRects) {
			side := 1 + random.IntN(int(3*seed+1))
			r := image.Rect(0, 0, side, random.IntN(side)+1).Add(image.Pt(random.IntN(2200)-600, random.IntN(1100)-100))
			d.Add(r)
			added = append(added, r.Intersect(bounds))
		}
		for _, r := range added {
			if !r.Empty() && !slices.ContainsFunc(d.Rects(), r.In) {
				t.Fatalf("seed %d: %v is not covered", seed, r)
			}
		}
		for _, r := range d.Rects() {
			if r.Empty() || !r.In(bounds) {
				t.Fatalf("seed %d: %v is empty or outside", seed, r)
			}
		}
	}
}

func TestDamageJoinsOnlyWhatIsNear(t *testing.T) {
	var d Damage
	d.Reset(image.Rect(0, 0, 800, 600))
	// The two edges that a scroll uncovers meet, and must not become the whole screen.
	for _, r := range []image.Rectangle{image.Rect(0, 0, 800, 2), image.Rect(0, 0, 4, 600), image.Rect(100, 100, 130, 160), image.Rect(102, 101, 132, 161)} {
		d.Add(r)
	}
	if want := 800*2 + 16*600 + 48*61; d.Pixels() != want || d.All() {
		t.Errorf("%d pixels in %v, want %d", d.Pixels(), d.Rects(), want)
	}
	if d.AddAll(); !d.All() || d.Pixels() != 800*600 {
		t.Errorf("all is %v", d.Rects())
	}
}
