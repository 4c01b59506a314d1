package land

import (
	"reflect"
	"testing"

	"github.com/sapper-engine/sapper/cmd/forge/internal/studio"
)

func TestVariantsDifferButRepeat(t *testing.T) {
	s := sheet{name: "test", shadow: plantShadow, models: []model{{"tuft", 2, tuft}}}
	outputs := s.outputs()
	if !reflect.DeepEqual(outputs, s.outputs()) {
		t.Error("a second run gave other pictures")
	}
	for _, o := range outputs {
		if o.Sheet.Clip("tuft2.shadow") == nil || reflect.DeepEqual(o.Sheet.Clip("tuft1").Frames, o.Sheet.Clip("tuft2").Frames) {
			t.Errorf("%s lacks a shadow, or its variants are the same", o.Path)
		}
	}
}

func TestTreesStandOnTheGroundAndReachTheirHeight(t *testing.T) {
	for height, grow := range map[float64]func(*random) cloud{youngOak.height: youngOak.grow, 3: pine(3)} {
		r := studio.Rand(1)
		if b := grow(&r).Bounds(); b.Min.Z < -0.15 || b.Min.Z > 0.01 || b.Max.Z < 0.8*height || b.Max.Z > 1.3*height {
			t.Errorf("a tree of height %v spans %v to %v", height, b.Min.Z, b.Max.Z)
		}
	}
}
