package audio

import (
	"math"
	"sync"
)

const (
	taps   = 24  // frames that go into one, when the rate rises
	phases = 512 // places between two frames
	// maxStep is the most frames of a file that go by for each frame that is played.
	maxStep = 16
	// cutoff is the middle of the filter's slope, as a part of the lower rate.
	cutoff = 0.47
)

// frame is a left and a right sample.
type frame = [2]float32

// kernel is a sinc in a Blackman window. Row p has the weights of the frames around a place that is p/phases past frame taps/2-1.
var kernel = sync.OnceValue(func() *[phases][taps]float32 {
	table := new([phases][taps]float32)
	for p := range table {
		for i := range taps {
			x, weight := float64(i-(taps/2-1))-float64(p)/phases, 2*cutoff
			if x != 0 {
				weight = math.Sin(2*math.Pi*cutoff*x) / (math.Pi * x)
			}
			table[p][i] = float32(weight * (0.42 + 0.5*math.Cos(2*math.Pi*x/taps) + 0.08*math.Cos(4*math.Pi*x/taps)))
		}
	}
	return table
})

// reach is how many frames on each side of a place go into its value.
func reach(step float64) int { return int(math.Ceil(taps / 2 * max(1, step))) }

// resample fills out with the values of in at places that are step apart. in must hold their reach.
func resample(out, in []frame, at, step float64) {
	switch table := kernel(); {
	case step == 1:
		copy(out, in[int(at):])
	case step < 1:
		for i := range out {
			place := int((at + float64(i)*step) * phases)
			weights, near := &table[place%phases], (*[taps]frame)(in[place/phases-(taps/2-1):])
			var l0, r0, l1, r1 float32 // two sums each, so that one need not wait for the other
			for k := 0; k < taps; k += 2 {
				l0, r0 = l0+weights[k]*near[k][0], r0+weights[k]*near[k][1]
				l1, r1 = l1+weights[k+1]*near[k+1][0], r1+weights[k+1]*near[k+1][1]
			}
			out[i] = frame{l0 + l1, r0 + r1}
		}
	default: // The kernel is stretched, so that it takes out what the lower rate cannot hold.
		stride, scale := phases/step, float32(1/step)
		for i := range out {
			place := at + float64(i)*step
			k := int(place + taps/2*step)
			var left, right float32
			for x := (place-float64(k))*stride + taps/2*phases; x < taps*phases; x, k = x+stride, k-1 {
				weight := table[uint(int(x))%phases][taps-1-int(x)/phases]
				left, right = left+weight*in[k][0], right+weight*in[k][1]
			}
			out[i] = frame{left * scale, right * scale}
		}
	}
}
