package audio

import (
	"math"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/internal/alloctest"
)

func TestPlacingAndVolumes(t *testing.T) {
	tone := sound(t, Effect, Layer{Wave: "sine", Gain: 0.5, Hold: 1})
	for _, c := range []struct {
		at          Position
		volumes     Volumes
		left, right float64
	}{
		{Position{1, -1}, FullVolume, 1, 0},
		{Position{0.5, 7}, FullVolume, 0, 0.5},
		{Position{Falloff(0.5), 0}, FullVolume, 0.177, 0.177},
		{Position{math.NaN(), 0}, FullVolume, 0, 0},
		{Position{1, 1}, Volumes{0.5, 1, 0}, 0, 0.25},
		{Position{1, 1}, Volumes{1, 0, 1}, 0, 0},
	} {
		m := NewMixer(Rate)
		m.SetVolumes(c.volumes)
		m.Play(tone, c.at, 0)
		left, right := take(m, 0.5)
		if l, r := rms(left)/0.345, rms(right)/0.345; math.Abs(l-c.left) > 0.01 || math.Abs(r-c.right) > 0.01 {
			t.Errorf("%+v: got %.3f and %.3f", c, l, r)
		}
	}
}

func TestNothingClicks(t *testing.T) {
	m, hum := NewMixer(Rate), sound(t, Ambience, Layer{Wave: "sine", Hz: 70, Gain: 0.3})
	thud := sound(t, Effect, Layer{Wave: "sine", Hz: 53, Gain: 0.02, Hold: 5})
	var all []float64
	for _, change := range []func(){
		func() { m.SetAmbience([]Ambient{{hum, Position{1, -1}}}) },
		func() { m.SetAmbience([]Ambient{{hum, Position{0.3, 1}}}) },
		func() { m.SetMusic(drone(t, "C2")) },
		func() { m.SetPaused(true) },
		func() { m.SetPaused(false) },
		func() { m.SetVolumes(Volumes{1, 0, 0}) },
		func() { m.SetVolumes(FullVolume) },
		func() { m.SetMusic(drone(t, "D2")) },
		func() {}, func() {}, func() {}, // past its loop
		func() {
			for range 2 * maxEffects {
				m.Play(thud, centre, 0)
			}
		},
		func() { m.SetMusic(nil); m.SetAmbience(nil) },
		func() {}, func() {}, func() {}, func() {}, func() {},
	} {
		change()
		left, _ := take(m, 1.337)
		all = append(all, left...)
	}
	if step := greatestStep(all); step > 0.016 || rms(all) < 0.1 || !m.Idle() {
		t.Errorf("a step of %.4f, level %.3f, idle %v", step, rms(all), m.Idle())
	}
}

func TestMusicCrossFadesAndRepeats(t *testing.T) {
	m := NewMixer(Rate)
	m.SetMusic(drone(t, "A4"))
	take(m, 1)
	m.SetMusic(drone(t, "A5 ."))
	x, _ := take(m, 10)
	for seconds, want := range map[float64][2]float64{0.5: {0.75, 0.5}, 1.5: {0.25, 1}, 3: {0, 0}, 4.2: {0, 1}, 7.9: {0, 0}, 8.1: {0, 1}} {
		part := x[int(seconds*Rate)-1200:][:2400]
		if old, next := strength(part, 440)/0.192, strength(part, 880)/0.192; math.Abs(old-want[0]) > 0.1 || math.Abs(next-want[1]) > 0.1 {
			t.Errorf("at %g s: %.2f and %.2f, want %v", seconds, old, next, want)
		}
	}
}

func TestAFloodIsLimited(t *testing.T) {
	m := NewMixer(Rate)
	m.SetAmbience([]Ambient{{sound(t, Ambience, Layer{Wave: "sine", Gain: 0.1}), centre}})
	loud := sound(t, Effect, slices.Repeat([]Layer{{Wave: "saw", Hz: 90, Gain: 4, Decay: 0.5, Times: 3}}, maxLayers)...)
	peak := 0.0
	for range 100 {
		m.Play(loud, centre, 0)
		left, _ := take(m, 0.005)
		peak = max(peak, slices.Max(left), -slices.Min(left))
	}
	if peak < 0.9 || peak > 0.98 {
		t.Errorf("the peak is %.3f", peak)
	}
	if take(m, 2); len(m.voices) != 1 {
		t.Errorf("%d voices are left, want the ambience", len(m.voices))
	}
}

func TestPauseHoldsThePlace(t *testing.T) {
	m := NewMixer(Rate)
	m.Play(sound(t, Effect, Layer{Wave: "sine", At: 0.2, Gain: 0.5}), centre, 0)
	m.SetPaused(true)
	if left, _ := take(m, 1); rms(left) > 0 || !m.Idle() {
		t.Error("a paused mixer is at work")
	}
	m.SetPaused(false)
	if left, _ := take(m, 0.3); rms(left) < 0.01 {
		t.Error("the effect was lost")
	}
}

func TestMixingAllocatesNothing(t *testing.T) {
	m, out := NewMixer(Rate), make([]int16, 1000)
	pieces := []*Piece{drone(t, "1 3 5 8"), drone(t, "C5")}
	twang := sound(t, Effect, Layer{Wave: "pluck", Low: 900})
	heard := []Ambient{{sound(t, Ambience, Layer{Wave: "noise", Every: []float64{0.01, 0.1}}), centre}}
	if allocs := alloctest.Count(func() {
		for i := range 100 {
			m.Play(twang, centre, 3)
			m.SetMusic(pieces[i%2])
			m.SetAmbience(heard)
			m.Mix(out)
		}
	}); allocs != 0 {
		t.Errorf("%v allocations", allocs)
	}
}
