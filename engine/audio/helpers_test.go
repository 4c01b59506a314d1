package audio

import (
	"math"
	"testing"
)

var centre = Position{Gain: 1}

func sound(t testing.TB, use Use, layers ...Layer) *Sound {
	t.Helper()
	s, err := Recipe{Layers: layers}.Compile(use)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// drone returns a piece of one soft note that fills its four seconds.
func drone(t testing.TB, note string) *Piece {
	t.Helper()
	pipe := sound(t, Instrument, Layer{Wave: "sine", Gain: 0.3, Attack: 0.02, Sustain: true})
	p, err := Score{Tempo: 60, Chords: "C", Tracks: []Track{{Notes: note}}}.Compile(func(string) *Sound { return pipe })
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// take mixes for some seconds, and returns each channel with 1 as full scale.
func take(m *Mixer, seconds float64) (left, right []float64) {
	out := make([]int16, 2*int(seconds*float64(m.rate)))
	m.Mix(out)
	for i := 0; i < len(out); i += 2 {
		left, right = append(left, float64(out[i])/32768), append(right, float64(out[i+1])/32768)
	}
	return left, right
}

func rms(x []float64) (sum float64) {
	for _, s := range x {
		sum += s * s
	}
	return math.Sqrt(sum / float64(len(x)))
}

// strength returns the amplitude of one frequency.
func strength(x []float64, hz float64) float64 { return strengthAt(Rate, x, hz) }

func strengthAt(rate float64, x []float64, hz float64) float64 {
	var re, im float64
	for i, s := range x {
		sin, cos := math.Sincos(2 * math.Pi * hz * float64(i) / rate)
		window := 1 - math.Cos(2*math.Pi*float64(i)/float64(len(x)))
		re, im = re+s*cos*window, im+s*sin*window
	}
	return 2 * math.Hypot(re, im) / float64(len(x))
}

// greatestStep is the largest change from one sample to the next, which a click would be.
func greatestStep(x []float64) (step float64) {
	for i := 1; i < len(x); i++ {
		step = max(step, math.Abs(x[i]-x[i-1]))
	}
	return step
}

// centsOff finds the peak of the autocorrelation near eight periods of a pitch.
func centsOff(x []float64, hz float64) float64 {
	period := Rate / hz
	match := func(lag int) (sum float64) {
		for i := range len(x) / 2 {
			sum += x[i] * x[i+lag]
		}
		return sum
	}
	best := int(7.5 * period)
	for lag := best; lag < int(8.5*period); lag++ {
		if match(lag) > match(best) {
			best = lag
		}
	}
	a, b, c := match(best-1), match(best), match(best+1)
	return 1200 * math.Log2(8*period/(float64(best)+(a-c)/(2*(a-2*b+c))))
}
