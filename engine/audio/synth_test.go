package audio

import (
	"math"
	"slices"
	"strings"
	"testing"
)

func play(t *testing.T, l Layer, semitones, seconds float64) []float64 {
	t.Helper()
	m := NewMixer(Rate)
	m.Play(sound(t, Effect, l), centre, semitones)
	left, _ := take(m, seconds)
	return left
}

func TestWavesAreInTune(t *testing.T) {
	for _, l := range []Layer{{Wave: "pluck"}, {Wave: "sine"}, {Wave: "triangle"}, {Wave: "saw"}, {Wave: "square"}, {Wave: "bell", Partials: []float64{1, 2}}} {
		l.Gain, l.Decay, l.Low = 0.3, 3, 2400
		for semitones := -24.0; semitones <= 24; semitones++ {
			if l.Wave != "pluck" && int(semitones)%12 != 0 {
				continue
			}
			x, hz := play(t, l, semitones, 0.4), middleC*math.Exp2(semitones/12)
			if off := centsOff(x[Rate/20:], hz); !(math.Abs(off) < 2) || strength(x, hz) < 0.02 {
				t.Errorf("%s at %+g: %.1f cents off, strength %.3f", l.Wave, semitones, off, strength(x, hz))
			}
		}
	}
}

func TestEnvelope(t *testing.T) {
	x := play(t, Layer{Wave: "sine", Hz: 1000, Gain: 0.5, At: 0.1, Attack: 0.2, Hold: 0.2, Decay: 0.6}, 0, 1.2)
	for seconds, want := range map[float64]float64{0.05: 0, 0.2: 0.5, 0.4: 1, 0.7: 0.1, 1.15: 0} {
		at := int(seconds * Rate)
		if got := rms(x[at-120:at+120]) / 0.244; math.Abs(got-want) > 0.02 {
			t.Errorf("at %g s the level is %.3f, want %g", seconds, got, want)
		}
	}
}

func TestGlideAndRepeats(t *testing.T) {
	x := play(t, Layer{Wave: "sine", Hz: 200, To: 600, Glide: 0.05, Hold: 0.2, Decay: 0.01, Times: 2, Gap: 0.5, Gain: 0.5}, 0, 1.5)
	for from, want := range map[int]bool{Rate / 10: true, 3 * Rate / 10: false, 6 * Rate / 10: true, 11 * Rate / 10: false} {
		if got := strength(x[from:from+Rate/10], 600); (got > 0.3) != want {
			t.Errorf("from frame %d, 600 Hz has strength %.2f", from, got)
		}
	}
}

func TestFilters(t *testing.T) {
	for passed, l := range []Layer{{Low: 300}, {Band: 1000, Q: 3}, {High: 3500}} {
		for i, hz := range []float64{100, 1000, 9000} {
			l.Wave, l.Hz, l.Gain, l.Hold = "sine", hz, 0.5, 1
			if got := rms(play(t, l, 0, 0.3)) / 0.244; i == passed && got < 0.9 || i != passed && got > 0.12 {
				t.Errorf("filter %d lets %.2f of %g Hz through", passed, got, hz)
			}
		}
		l.Wave = "noise"
		if got := rms(play(t, l, 0, 1)); got < 0.1 || got > 0.14 {
			t.Errorf("filter %d leaves noise at %.3f", passed, got)
		}
	}
}

func TestReverbRingsAndDies(t *testing.T) {
	s, _ := Recipe{Reverb: 1, Layers: []Layer{{Wave: "noise", Decay: 0.05}}}.Compile(Effect)
	m := NewMixer(Rate)
	m.Play(s, centre, 0)
	left, right := take(m, 3.1)
	if tail := rms(left[Rate/4 : Rate/2]); tail < 0.002 || slices.Equal(left, right) || rms(left[5*Rate/2:]) > 0 || !m.Idle() {
		t.Errorf("tail %.4f, at the end %g, idle %v", tail, rms(left[5*Rate/2:]), m.Idle())
	}
}

func TestFaultyLayers(t *testing.T) {
	for want, l := range map[string]Layer{
		`wave: "sin" is not`:         {Wave: "sin"},
		"hz: NaN is not from 20":     {Wave: "sine", Hz: math.NaN()},
		"decay: +Inf":                {Wave: "sine", Decay: math.Inf(1)},
		"times: -1":                  {Wave: "sine", Times: -1},
		"high: a layer has only one": {Wave: "noise", Low: 100, High: 200},
		"sweep: sweep and q need":    {Wave: "noise", Q: 2},
		"partials: a bell needs":     {Wave: "bell"},
		"partials: there may be 8":   {Wave: "bell", Partials: make([]float64, 9)},
		"vibrato: expected":          {Wave: "saw", Vibrato: []float64{5}},
		"wave: a plucked string":     {Wave: "pluck", To: 100},
		"every: only ambience":       {Wave: "saw", Every: []float64{1, 2}},
		"sustain: only":              {Wave: "saw", Sustain: true},
	} {
		if _, err := (Recipe{Layers: []Layer{{Wave: " Sine"}, l}}).Compile(Effect); err == nil || !strings.HasPrefix(err.Error(), "layers.1."+want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
