package land

import (
	"reflect"
	"testing"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

func TestVariantsDifferButRepeat(t *testing.T) {
	s := sheet{name: "test", shadow: plantShadow, models: []model{{"tuft", 2, tuft}}}
	outputs := s.job().Run()
	if !reflect.DeepEqual(outputs, s.job().Run()) {
		t.Error("a second run gave other pictures")
	}
	for _, o := range outputs {
		if o.Sheet.Clip("tuft2.shadow") == nil || reflect.DeepEqual(o.Sheet.Clip("tuft1").Frames, o.Sheet.Clip("tuft2").Frames) {
			t.Errorf("%s lacks a shadow, or its variants are the same", o.Path)
		}
	}
}

func TestTreesStandOnTheGroundAndReachTheirHeight(t *testing.T) {
	for height, grow := range map[float64]func(*plant){youngOak.height: youngOak.grow, 3: pine(3)} {
		p := &plant{random: new(render3d.Rand(1))}
		grow(p)
		if b := p.Bounds(); b.Min.Z < -0.15 || b.Min.Z > 0.01 || b.Max.Z < 0.8*height || b.Max.Z > 1.3*height {
			t.Errorf("a tree of height %v spans %v to %v", height, b.Min.Z, b.Max.Z)
		}
	}
}
