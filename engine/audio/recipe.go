// Package audio synthesises, decodes and mixes sound as it is played. It knows
// nothing of the world or of any device's library.
//
// recipe.go and score.go check what a content folder describes, and mixer.go plays it: each source starts
// voices, and each voice is a wave with an envelope and a filter. A source may play a file instead:
// file.go opens it, and playback.go loops and resamples it. stream.go feeds a device. A new
// kind of wave is an entry of the table in wave.go and a case of voice.oscillate.
package audio

import (
	"fmt"
	"strings"
)

const (
	// Rate is the number of frames a second that are synthesised. A frame is a left and a right sample.
	Rate = 24000
	// FileRate is the rate at which to mix sound files, which would lose their treble at Rate.
	FileRate = 2 * Rate

	// block is the number of frames for which pitch and filters hold still. Levels
	// are ramped across it, so nothing can start or stop with a click.
	block     = 64
	blockTime = float64(block) / Rate
	maxBlock  = block * FileRate / Rate

	middleC     = 261.6256
	maxLayers   = 12
	maxPartials = 8
	maxSeconds  = 20
	minHz       = 20
	maxHz       = 10000
)

// Use is what a sound is for.
type Use uint8

// The uses of a sound.
const (
	Effect     Use = iota // plays once
	Ambience              // goes on until it is stopped
	Instrument            // plays a note of a Score; its recipe is for middle C
)

// Recipe describes a sound. docs/sound.md explains the fields.
type Recipe struct {
	Gain   float64 // 0 means 1
	Reverb float64
	Vary   float64 // semitones by which each playing of an effect may be off
	Layers []Layer
}

// Layer is a wave with an envelope and a filter. Times are in seconds.
type Layer struct {
	Wave                    string
	Gain                    float64 // 0 means 1
	Hz, To                  float64
	Partials                []float64
	At, Attack, Hold, Decay float64
	Sustain                 bool
	Low, Band, High         float64
	Sweep, Q, Glide         float64
	Vibrato, Tremolo, Drift []float64 // a rate and a depth
	Times                   int
	Gap, Loose, Vary        float64
	Every                   []float64 // the least and the most
}

// Fault is an error in a Recipe or a Score.
type Fault struct {
	Key   string // a dotted path, such as "layers.2.hz"
	Cause string
}

func (f *Fault) Error() string { return f.Key + ": " + f.Cause }

// checker keeps the first fault.
type checker struct {
	prefix string
	err    error
}

func (c *checker) require(ok bool, key, format string, args ...any) {
	if !ok && c.err == nil {
		c.err = &Fault{Key: c.prefix + key, Cause: fmt.Sprintf(format, args...)}
	}
}

func (c *checker) within(key string, x, low, high float64) {
	c.require(x >= low && x <= high, key, "%g is not from %g to %g", x, low, high)
}

// optional is within for a number that may be left out, and returns it or its default.
func (c *checker) optional(key string, x, low, high, otherwise float64) float64 {
	if x == 0 {
		return otherwise
	}
	c.within(key, x, low, high)
	return x
}

func (c *checker) lfo(key string, pair []float64, maxDepth float64) lfo {
	if len(pair) != 2 {
		c.require(pair == nil, key, "expected [rate, depth]")
		return lfo{}
	}
	c.within(key, pair[0], 0.01, 90)
	c.within(key, pair[1], 0, maxDepth)
	return lfo{rate: pair[0], depth: pair[1]}
}

// Sound is a Recipe that has been checked, or a File. It never changes.
type Sound struct {
	reverb, vary float64
	layers       []layer
	file         *File
}

// layer is a Layer with its defaults filled in.
type layer struct {
	Layer
	wave                    wave
	filter                  filterKind
	cutoff                  float64
	vibrato, tremolo, drift lfo
	drone                   bool // it holds for ever
}

type lfo struct{ rate, depth float64 }

// Compile checks a recipe. Its error is a *Fault.
func (r Recipe) Compile(use Use) (*Sound, error) {
	var c checker
	gain := c.optional("gain", r.Gain, 0, 4, 1)
	c.within("reverb", r.Reverb, 0, 1)
	c.within("vary", r.Vary, 0, 12)
	c.require(r.Vary == 0 || use == Effect, "vary", "only an effect can vary as a whole")
	c.require(len(r.Layers) > 0 && len(r.Layers) <= maxLayers, "layers", "there must be from 1 to %d", maxLayers)
	s := &Sound{reverb: r.Reverb, vary: r.Vary}
	for i := 0; i < len(r.Layers) && c.err == nil; i++ {
		c.prefix = fmt.Sprintf("layers.%d.", i)
		l := layer{Layer: r.Layers[i]}
		l.Gain = gain * c.optional("gain", l.Gain, 0, 4, 1)
		l.checkTiming(&c, use)
		l.checkWave(&c)
		l.checkFilter(&c)
		s.layers = append(s.layers, l)
	}
	if c.err != nil {
		return nil, c.err
	}
	return s, nil
}

func (l *layer) checkTiming(c *checker, use Use) {
	l.drone = use == Ambience && l.Every == nil
	c.require(!l.drone || l.Times == 0 && l.Decay == 0 && l.Hold == 0 && l.To == 0 && l.Sweep == 0, "every",
		"a layer of ambience that ends or glides needs every = [least, most]")
	c.require(use == Instrument || !l.Sustain, "sustain", "only an instrument can sustain")
	c.require(use != Instrument || l.At == 0 && l.Times == 0, "at", "an instrument cannot use at or times")
	c.within("at", l.At, 0, maxSeconds)
	c.within("attack", l.Attack, 0, maxSeconds)
	c.within("hold", l.Hold, 0, maxSeconds)
	l.Decay = c.optional("decay", l.Decay, 0.005, maxSeconds, 0.1)
	l.Glide = c.optional("glide", l.Glide, 0.005, maxSeconds, l.Attack+l.Hold+l.Decay)
	l.Times = int(c.optional("times", float64(l.Times), 1, 64, 1))
	l.Gap = c.optional("gap", l.Gap, 0.01, 2, 0.1)
	c.within("loose", l.Loose, 0, 1)
	c.within("vary", l.Vary, 0, 24)
	if l.Every != nil {
		c.require(use == Ambience, "every", "only ambience can come round again")
		if c.require(len(l.Every) == 2, "every", "expected [least, most]"); len(l.Every) == 2 {
			c.within("every", l.Every[0], 0.01, 600)
			c.within("every", l.Every[1], l.Every[0], 600)
		}
	}
}

func (l *layer) checkWave(c *checker) {
	var known bool
	l.wave, known = waves[strings.ToLower(strings.TrimSpace(l.Wave))]
	c.require(known, "wave", "%q is not sine, triangle, saw, square, noise, pluck or bell", l.Wave)
	l.Hz = c.optional("hz", l.Hz, minHz, maxHz, middleC)
	l.To = c.optional("to", l.To, minHz, maxHz, l.Hz)
	l.vibrato = c.lfo("vibrato", l.Vibrato, 12)
	l.tremolo = c.lfo("tremolo", l.Tremolo, 1)
	l.drift = c.lfo("drift", l.Drift, 1)
	c.require(l.wave != pluck || l.To == l.Hz && l.Vibrato == nil, "wave", "a plucked string cannot glide or have vibrato")
	c.require((l.wave == bell) == (len(l.Partials) > 0), "partials", "a bell needs them, and no other wave has them")
	c.require(len(l.Partials) <= maxPartials, "partials", "there may be %d at most", maxPartials)
	for _, ratio := range l.Partials {
		c.within("partials", ratio, 0.25, 32)
	}
}

func (l *layer) checkFilter(c *checker) {
	for i, cutoff := range []float64{l.Low, l.Band, l.High} {
		if key := []string{"low", "band", "high"}[i]; cutoff != 0 {
			c.require(l.filter == noFilter, key, "a layer has only one of low, band and high")
			c.within(key, cutoff, minHz, maxHz)
			l.filter, l.cutoff = lowPass+filterKind(i), cutoff
		}
	}
	c.require(l.filter != noFilter || l.Sweep == 0 && l.Q == 0, "sweep", "sweep and q need low, band or high")
	l.Sweep = c.optional("sweep", l.Sweep, minHz, maxHz, l.cutoff)
	l.Q = c.optional("q", l.Q, 0.3, 30, 0.707)
}
