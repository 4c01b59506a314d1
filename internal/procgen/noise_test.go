package procgen

import "testing"

func TestNoiseWrapsAndStaysSmooth(t *testing.T) {
	n := Noise{Seed: 3, Width: 16, Height: 8, WrapX: 64, WrapY: 32}
	low, high := 0, 0
	for y := -40; y < 40; y++ {
		for x := -70; x < 70; x++ {
			if n.Rough(x, y) != n.Rough(x+64, y-32) {
				t.Fatalf("does not repeat at %d,%d", x, y)
			}
			if step := n.At(x+1, y) - n.At(x, y); step < -26 || step > 26 {
				t.Fatalf("jumps by %d at %d,%d", step, x, y)
			}
			low, high = min(low, n.At(x, y)), max(high, n.At(x, y))
		}
	}
	if low < -128 || low > -60 || high < 60 || high > 127 {
		t.Errorf("ranges from %d to %d", low, high)
	}
}

func TestSqrtRoundsDown(t *testing.T) {
	for v, want := range map[int]int{-4: 0, 0: 0, 3: 1, 4: 2, 65535: 255, 65536: 256} {
		if got := Sqrt(v); got != want {
			t.Errorf("Sqrt(%d) = %d, want %d", v, got, want)
		}
	}
}

func TestColoursClampOnlyWhenShown(t *testing.T) {
	bright := Hex(0xC08040).Lit(512)
	if got := bright.Lit(128); got != Hex(0xC08040) {
		t.Errorf("doubling then halving gave %v", got)
	}
	if got := bright.Mix(Color{}, -9).Alpha(300); got.R != 255 || got.B != 128 || got.A != 255 {
		t.Errorf("shown as %v", got)
	}
}
