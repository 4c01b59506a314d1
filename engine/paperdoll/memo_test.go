package paperdoll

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
	var loaded picture.Placed
	part := &Part{
		Load:   func(Actions) error { loaded.Sprite = sprite; return nil },
		Frames: func(Pose) picture.Placed { found++; return loaded },
		Cache:  cache,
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
		{func() { pose.Frame-- }, 0},
		{func() { pose.Facing++ }, 1},
		{func() { pose.Facing-- }, 0},
		{func() { pose.Frame++ }, 1},
		{func() { d.Wear(0, part, blitter.Style{Mode: blitter.Add}); prepare() }, 1},
	} {
		found = 0
		if step.change(); len(d.Layers(pose)) != 1 || found != step.finds {
			t.Errorf("step %d found the part %d times, want %d", i, found, step.finds)
		}
	}
}

func TestADollMayTouchOnlyTheBoundsOfItsParts(t *testing.T) {
	near, far := image.Rect(8, -4, 12, 0), image.Rect(90, 0, 99, 9)
	var body Part
	body.Frames = func(Pose) picture.Placed { t.Error("a frame was made"); return picture.Placed{} }
	body.Load = func(Actions) error { body.Bounds = image.Rect(-10, -60, 10, 5); return nil }
	d := Whole([]Timing{{Frames: 1}}, &body, blitter.Style{})
	for i, step := range []struct {
		hat *Part
		far bool
	}{{nil, false}, {&Part{Bounds: far}, true}, {&Part{Bounds: near}, false}, {new(Part), true}} {
		d.Wear(1, step.hat, blitter.Style{})
		if err := d.Prepare(Only(0)); err != nil || !d.MayTouch(near) || d.MayTouch(far) != step.far {
			t.Errorf("step %d: near %v, far %v, error %v", i, d.MayTouch(near), d.MayTouch(far), err)
		}
	}
}
