package audio

import "math"

type filterKind uint8

const (
	noFilter filterKind = iota
	lowPass
	bandPass
	highPass
)

// filter is a state-variable filter, which stays stable while its cutoff moves.
// It is multiplied out into a matrix, which halves the wait between samples.
type filter struct {
	cutoff float64
	s1, s2 float32
	// The next s1, the next s2 and the output.
	next1, next2, out weights
}

// weights are those of s1, s2 and the input.
type weights [3]float32

func (w *weights) of(s1, s2, in float32) float32 { return w[2]*in + w[0]*s1 + w[1]*s2 }

// tune sets the cutoff. With level set, white noise comes out as strong as it went in.
func (f *filter) tune(kind filterKind, cutoff, q float64, level bool) {
	if cutoff = min(max(cutoff, minHz), topHz); cutoff == f.cutoff {
		return
	}
	g, k := math.Tan(math.Pi*cutoff/Rate), 1/q
	a1 := 1 / (1 + g*(g+k))
	a2, a3 := g*a1, g*g*a1
	f.cutoff = cutoff
	f.next1 = weights{float32(2*a1 - 1), float32(-2 * a2), float32(2 * a2)}
	f.next2 = weights{float32(2 * a2), float32(1 - 2*a3), float32(2 * a3)}
	var direct, band, low, width float64
	switch kind {
	case lowPass:
		low, width = 1, cutoff*q*math.Pi/2
	case bandPass:
		band, width = k, cutoff*k*math.Pi/2
	default:
		direct, band, low, width = 1, -k, -1, Rate/2-cutoff
	}
	gain := 1.0
	if level {
		gain = math.Sqrt(max(1, Rate/2/width))
	}
	f.out = weights{float32(gain * (band*a1 + low*a2)), float32(gain * (low*(1-a3) - band*a2)), float32(gain * (direct + band*a2 + low*a3))}
}

// antiDenormal keeps feedback out of the denormal numbers, which are slow.
const antiDenormal = 1e-12

// reverbTail is how many blocks the reverb needs to fall below the last bit.
const reverbTail = 3 * Rate / block

// reverb is two diffusers and four delays that feed each other.
type reverb struct {
	diffusers [512][2]float32
	lines     [2048][4]float32
	damped    [4]float32
	at        uint
}

func (r *reverb) add(b *bus) {
	const feedback, bright, short, long = 0.5 * 0.78, 0.6, 511, 2047
	at, d := r.at, r.damped
	for i, x := range &b.wet {
		first, second := r.diffusers[(at-113)&short][0], r.diffusers[(at-337)&short][1]
		u := x + antiDenormal + 0.6*first
		v := first - 0.6*u + 0.6*second
		r.diffusers[at&short], x = [2]float32{u, v}, second-0.6*v

		d[0] += bright * (r.lines[(at-887)&long][0] - d[0])
		d[1] += bright * (r.lines[(at-1187)&long][1] - d[1])
		d[2] += bright * (r.lines[(at-1453)&long][2] - d[2])
		d[3] += bright * (r.lines[(at-1801)&long][3] - d[3])
		p, q, s, t := d[0]+d[1], d[0]-d[1], d[2]+d[3], d[2]-d[3]
		line := &r.lines[at&long]
		line[0], line[1], line[2], line[3] = x+feedback*(p+s), x+feedback*(q+t), x+feedback*(p-s), feedback*(q-t)-x
		b.left[i] += 0.35 * (d[0] + d[2])
		b.right[i] += 0.35 * (d[1] + d[3])
		at++
	}
	r.at, r.damped = at, d
}
