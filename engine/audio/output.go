package audio

import "math"

const (
	knee      = 0.6 // the level above which peaks are rounded off
	fullScale = 32000
)

// output turns the bus into frames at the mixer's rate: it adds the reverb, joins the voices to the files, and removes DC.
type output struct {
	reverb reverb
	tail   int                 // blocks until the reverb has died
	voices [taps + block]frame // the last, at Rate
	mean   frame
}

// finish leaves a block in frames, which are the bus's files.
func (o *output) finish(b *bus, frames []frame) {
	if o.tail > 0 {
		o.tail--
		o.reverb.add(b)
		o.addVoices(b, frames)
	}
	follow, left, right := 2*math.Pi*10*float32(blockTime)/float32(len(frames)), o.mean[0], o.mean[1]
	for i, f := range frames {
		frames[i] = frame{f[0] - left, f[1] - right}
		left, right = left+(follow*(f[0]-left)+antiDenormal), right+(follow*(f[1]-right)+antiDenormal)
	}
	o.mean = frame{left, right}
}

func (o *output) addVoices(b *bus, frames []frame) {
	if len(frames) == block {
		for i, f := range frames {
			frames[i] = frame{f[0] + b.left[i], f[1] + b.right[i]}
		}
		return
	}
	copy(o.voices[:], o.voices[block:])
	for i := range block {
		o.voices[taps+i] = frame{b.left[i], b.right[i]}
	}
	var doubled [maxBlock]frame
	resample(doubled[:], o.voices[:], taps/2-1, 0.5)
	addFrames(frames, doubled[:])
}

// merge makes o what it would be if it had been given the other's sound as well as its own. That is
// a sum, since all that an output does is linear. Their reverbs must be at the same place.
func (o *output) merge(other *output) {
	o.tail, o.mean = max(o.tail, other.tail), frame{o.mean[0] + other.mean[0], o.mean[1] + other.mean[1]}
	addFrames(o.voices[:], other.voices[:])
	if other.tail == 0 {
		return
	}
	addFrames(o.reverb.diffusers[:], other.reverb.diffusers[:])
	for k, x := range other.reverb.damped {
		o.reverb.damped[k] += x
		for i := range o.reverb.lines {
			o.reverb.lines[i][k] += other.reverb.lines[i][k]
		}
	}
}

func addFrames(to, from []frame) {
	for i, f := range to {
		to[i] = frame{f[0] + from[i][0], f[1] + from[i][1]}
	}
}

// limited rounds off a peak, and makes an integer.
func limited(x float32) int16 {
	if x > knee {
		x = 1 - (1-knee)*(1-knee)/(x+1-2*knee)
	} else if x < -knee {
		x = (1-knee)*(1-knee)/(1-2*knee-x) - 1
	}
	return int16(x * fullScale)
}

// unlimited undoes limited.
func unlimited(sample int16) float32 {
	x := min(max(float32(sample), 1-fullScale), fullScale-1) / fullScale
	if x > knee {
		return (1-knee)*(1-knee)/(1-x) - (1 - 2*knee)
	} else if x < -knee {
		return (1 - 2*knee) - (1-knee)*(1-knee)/(1+x)
	}
	return x
}
