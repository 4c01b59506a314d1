package doll

import (
	"image"
	"testing"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/rleasm"
)

func TestLayersAreFoundAgainOnlyAfterAChange(t *testing.T) {
	sprite, err := rleasm.Encode(image.NewGray(image.Rect(0, 0, 2, 2)))
	if err != nil {
		t.Fatal(err)
	}
	cache, found := new(picture.Cache), 0
	cache.Resize(1 << 20)
	part := &Part{
		Load:  func(Actions, []Clip) error { return nil },
		Lazy:  func(Pose) Frame { found++; return Frame{Sprite: sprite} },
		Cache: func() *picture.Cache { return cache },
	}
	d, pose := Whole([]Timing{{Frames: 2, Millis: 100}}, part, blitter.Style{}), Pose{}
	prepare := func() {
		if err := d.Prepare(Only(0)); err != nil {
			t.Fatal(err)
		}
	}
	if len(d.Layers(pose)) != 0 {
		t.Error("a doll that is not prepared has layers")
	}
	for i, step := range []struct {
		change func()
		finds  int
	}{
		{prepare, 1},
		{func() {}, 0},
		{cache.ReleaseIfFull, 0},
		{cache.Release, 1},
		{func() { pose.Frame++ }, 1},
		{func() { d.Wear(0, part, blitter.Style{Mode: blitter.Add}); prepare() }, 1},
	} {
		found = 0
		if step.change(); len(d.Layers(pose)) != 1 || found != step.finds {
			t.Errorf("step %d found the part %d times, want %d", i, found, step.finds)
		}
	}
}
