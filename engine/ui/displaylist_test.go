package ui

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/framebuf"
)

// paintListed paints all that a function lists.
func paintListed(t *testing.T, dst *framebuf.Surface, add func(*DisplayList)) {
	list := NewDisplayList(newBlitter(t))
	list.Begin(dst.Rect)
	add(list)
	list.Paint(dst)
}

func addItem(list *DisplayList, seed uint64) {
	random := rand.New(rand.NewPCG(seed, 0))
	at, to := image.Pt(random.IntN(340)-10, random.IntN(260)-10), image.Pt(1+random.IntN(30), random.IntN(30)-15)
	switch color := framebuf.Color(random.Uint32()); random.IntN(5) {
	case 0:
		list.Text(goBody(), color, at, "Jäger, fly")
	case 1:
		list.Shade(image.Rectangle{Min: at, Max: at.Add(to)}.Canon(), color, 20)
	case 2:
		list.Line(at, at.Add(to), color)
	case 3:
		list.Arrow(at, to)
	default:
		Gauge{Value: to.X, Most: 30, Color: color}.Bar(image.Rect(0, 0, 30, 6).Add(at), list.Shade)
	}
}

func TestPaintingTheChangesEqualsPaintingTheList(t *testing.T) {
	b, size, random := newBlitter(t), image.Pt(320, 240), rand.New(rand.NewPCG(1, 0))
	list, got, clean := NewDisplayList(b), blank(b, size), blank(b, size)
	var seeds []uint64
	var damage framebuf.Damage
	for step := range 300 {
		switch i, j := random.IntN(len(seeds)+1), random.IntN(len(seeds)+1); {
		case step%50 == 49:
			seeds = slices.Delete(seeds, min(i, j), max(i, j))
		case step%5 == 0 && max(i, j) < len(seeds):
			seeds[i], seeds[j] = seeds[j], seeds[i]
		default:
			seeds = slices.Insert(seeds, i, random.Uint64N(200)) // so that some come twice
		}
		add := func(list *DisplayList) {
			for _, seed := range seeds {
				addItem(list, seed)
			}
		}
		list.Begin(got.Rect)
		add(list)
		damage.Reset(got.Rect)
		list.AddChanges(&damage)
		for _, r := range damage.Rects() {
			clip := got.Sub(r)
			b.Tile(&clip, clean, image.Point{})
			list.Paint(&clip)
		}
		want := blank(b, size)
		if paintListed(t, want, add); !slices.Equal(got.Pix, want.Pix) {
			t.Fatalf("step %d: painting %v leaves a difference", step, damage.Rects())
		}
	}
}

func TestListedTextIsNotCut(t *testing.T) {
	b, at := newBlitter(t), image.Pt(10, 30)
	got, want := blank(b, image.Pt(200, 50)), blank(b, image.Pt(200, 50))
	Pen{b, want, goHeading(), Gold, nil}.Text(at, "jÅgЖ f")
	if paintListed(t, got, func(l *DisplayList) { l.Text(goHeading(), Gold, at, "jÅgЖ f") }); !slices.Equal(got.Pix, want.Pix) {
		t.Error("it differs from the pen's")
	}
}
