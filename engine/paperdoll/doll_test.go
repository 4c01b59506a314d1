package paperdoll

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/rleasm"
)

func TestPlayback(t *testing.T) {
	for playback, want := range map[Playback][]int{
		Loop:   {0, 1, 2, 0, 1, 2, 0},
		Once:   {0, 1, 2, 2, 2, 2, 2},
		Bounce: {0, 1, 2, 2, 1, 0, 0},
	} {
		template := Template{Timings: []Timing{{Frames: 3, Millis: 300, Playback: playback}}}
		for step, frame := range want {
			if got := template.Pose(0, 0, step*100+99).Frame; got != frame {
				t.Errorf("playback %d, step %d: frame %d, want %d", playback, step, got, frame)
			}
		}
	}
}

func TestMissingActionsFallBackToTheFirst(t *testing.T) {
	template := Template{Timings: []Timing{{Frames: 2, Millis: 200}, {}, {Frames: 4}}}
	for action, want := range map[Action]Pose{1: {0, 1, 3}, 2: {2, 0, 3}, 9: {0, 1, 3}} {
		if got := template.Pose(action, 3, 100); got != want {
			t.Errorf("action %d: %+v, want %+v", action, got, want)
		}
	}
}

// marked returns a part of one frame, which has mark as its offset.
func marked(t *testing.T, mark int) Clips {
	t.Helper()
	dot := image.NewNRGBA(image.Rect(0, 0, 1, 1))
	dot.Set(0, 0, color.White)
	sprite, err := rleasm.Encode(dot)
	if err != nil {
		t.Fatal(err)
	}
	clip := make(Clip, 1)
	for facing := range Facings {
		clip[0][facing] = picture.Placed{Sprite: sprite, Offset: image.Pt(mark, 0)}
	}
	return Clips{clip}
}

func TestLayering(t *testing.T) {
	d := New(&Template{Order: [Facings][]Slot{{0, 1, 2, 7}, {2, 1, 0}, {0, 1, 2}, {0, 1, 2}}})
	cloak := marked(t, 12)
	cloak[0][0][2].Behind = true
	cloak[0][0][3] = picture.Placed{}
	for slot, clips := range []Clips{marked(t, 10), marked(t, 11), cloak} {
		d.Wear(Slot(slot), &Part{Frames: clips.Frame}, blitter.Style{})
	}
	expect := func(name string, pose Pose, want ...int) {
		t.Helper()
		var got []int
		for _, layer := range d.AppendLayers(nil, pose) {
			got = append(got, layer.Offset.X)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: layers %v, want %v", name, got, want)
		}
	}
	expect("slot order", Pose{}, 10, 11, 12)
	expect("another facing", Pose{Facing: 1}, 12, 11, 10)
	expect("behind the body", Pose{Facing: 2}, 12, 10, 11)
	expect("empty frame", Pose{Facing: 3}, 10, 11)
	expect("missing frame", Pose{Frame: 1})
	expect("missing action", Pose{Action: 1})
	d.Wear(1, nil, blitter.Style{})
	d.Wear(0, &Part{Frames: marked(t, 20).Frame}, blitter.Style{})
	expect("changed clothes", Pose{}, 20, 12)
}

func TestWholeKeepsItsStyle(t *testing.T) {
	ghost := blitter.Style{Mode: blitter.Half}
	d := Whole([]Timing{{Frames: 1}}, &Part{Frames: marked(t, 1).Frame}, ghost)
	if layers := d.AppendLayers(nil, d.Template.Pose(0, 7, 0)); len(layers) != 1 || layers[0].Style != ghost {
		t.Errorf("layers: %+v", layers)
	}
}
