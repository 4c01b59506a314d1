package town

import (
	"math"
	"testing"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
)

func TestMissilesTrailBehindTheirFacing(t *testing.T) {
	for _, camera := range render3d.Views {
		clip := missile("fireball", camera, fiery, fireball)
		for facing, ahead := range []vec{{Y: -1}, {X: 1, Y: -1}, {X: 1}, {X: 1, Y: 1}, {Y: 1}, {X: -1, Y: 1}, {X: -1}, {X: -1, Y: -1}} {
			r := clip.At(0, facing).Image.Rect
			middle := r.Min.Add(r.Max).Div(2)
			if trail := camera.Ground(float64(middle.X), float64(middle.Y)).Unit(); trail.Dot(ahead.Unit()) > -.8 {
				t.Errorf("%s: facing %d trails toward %.2f", camera.Name, facing, trail)
			}
		}
	}
}

func TestDriftingNoiseEndsAsItBegan(t *testing.T) {
	p, travel := v(.3, 1.7, 2.2), v(0, -4.5, 0)
	first, middle, last := drifting(p, travel, 0), drifting(p, travel, .5), drifting(p, travel, 1)
	if math.Abs(first-last) > 1e-9 || first == middle {
		t.Errorf("it goes from %v through %v to %v", first, middle, last)
	}
}

func TestGlowsFadeToNothingAtTheirRadius(t *testing.T) {
	for _, camera := range render3d.Views {
		img := glow("", camera, 2).Frames[0].Image
		alpha := func(p vec) uint8 {
			x, y := camera.Project(p)
			return img.NRGBAAt(int(x), int(y)).A
		}
		if centre, half, rim := alpha(vec{}), alpha(render3d.Y), alpha(v(2, 0, 0)); centre < 240 || half == 0 || half > 128 || rim != 0 {
			t.Errorf("%s: the opacity goes %d, %d, %d", camera.Name, centre, half, rim)
		}
	}
}
