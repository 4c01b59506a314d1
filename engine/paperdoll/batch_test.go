package paperdoll

import (
	"errors"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/blitter"
)

func TestBatchesLoadEachActionOfAPartOnce(t *testing.T) {
	var asked []Actions
	part := &Part{Load: func(want Actions) error {
		asked = append(asked, want)
		return nil
	}}
	timings := []Timing{{Frames: 1}, {Frames: 1}, {Frames: 1}, {}}
	first, second := Whole(timings, part, blitter.Style{}), Whole(timings, part, blitter.Style{})
	var b Batch
	b.Add(first, Only(1))
	b.Add(second, Only(3)) // which action 0 stands in for
	err := errors.Join(b.Load(), first.Prepare(AllActions), second.Prepare(AllActions))
	if want := []Actions{0b011, 0b100}; err != nil || !slices.Equal(asked, want) {
		t.Errorf("asked for %b, want %b; error %v", asked, want, err)
	}
	if allocations := testing.AllocsPerRun(10, func() { err = first.Prepare(Only(2)) }); allocations != 0 || err != nil {
		t.Errorf("asking again: %v allocations, error %v", allocations, err)
	}
}

func TestABrokenPartIsReportedOnceAndSparesTheRest(t *testing.T) {
	broken := errors.New("broken")
	d := New(&Template{Timings: []Timing{{Frames: 1}}, Order: [Facings][]Slot{{0, 1}}})
	d.Wear(0, &Part{Load: func(Actions) error { return broken }}, blitter.Style{})
	clips := make(Clips, 1)
	d.Wear(1, &Part{Frames: clips.Frame, Load: func(Actions) error {
		copy(clips, marked(t, 1))
		return nil
	}}, blitter.Style{})
	first, second := d.Prepare(Only(0)), d.Prepare(Only(0))
	if layers := d.AppendLayers(nil, Pose{}); !errors.Is(first, broken) || second != nil || len(layers) != 1 {
		t.Errorf("errors %v then %v, and %d layers", first, second, len(layers))
	}
}
