package audio

import "math"

const (
	silence   = 0.001  // the level, 60 dB down, at which a decay ends
	inaudible = 0.0005 // of full scale: a quiet voice ends sooner, which saves its work
)

// bus is one block of the mix.
type bus struct {
	left, right, wet samples         // the voices, at Rate
	files            [maxBlock]frame // at the mixer's rate
}

// trigger is how a layer is played on one occasion.
type trigger struct {
	pitch       float64 // a ratio
	gain, pan   float64
	reverb      float64
	noteSeconds float64
}

// voice is a layer that is sounding.
type voice struct {
	trigger
	layer  *layer
	source *source
	cut    bool // it must make room, within a block

	age, hold      float64
	fallen, fall   float64 // the decay so far, and in each block
	left, right    float32 // the levels at the end of the last block
	random         random
	drift, driftTo float64
	driftSpeed     float64

	phases              [maxPartials]phase
	partials, dampening [maxPartials]float32
	filter              filter
	plucked             pluckedString
}

func (v *voice) start(l *layer, s *source, how trigger, seed random) {
	*v = voice{trigger: how, layer: l, source: s, random: seed, hold: l.Hold, fallen: 1, fall: math.Pow(silence, blockTime/l.Decay)}
	switch {
	case l.drone:
		v.hold = math.Inf(1)
	case l.Sustain:
		v.hold = max(0, how.noteSeconds-l.Attack)
	}
	if l.wave == pluck {
		v.plucked.pluck(l.Hz*how.pitch, &v.random)
	}
	for i := range l.Partials { // each is weaker and shorter than the one before
		v.partials[i], v.dampening[i] = 0.6/(1+0.7*float32(i)), float32(math.Pow(v.fall, 0.35*float64(i)))
	}
}

// play adds a block to the bus, and reports whether there is more to come.
func (v *voice) play(b *bus) bool {
	v.age += blockTime
	envelope, alive := v.envelope()
	if v.source.level == 0 && v.left == 0 && v.right == 0 { // its volume is off
		return alive
	}
	var x samples
	v.oscillate(&x)
	level := envelope * v.gain * v.source.level * v.modulation()
	pan := min(max(v.pan+v.source.pan, -1), 1)
	left, right := float32(level*math.Sqrt((1-pan)/2)), float32(level*math.Sqrt((1+pan)/2))
	l, r, wet := v.left, v.right, float32(v.reverb)
	leftSlope, rightSlope := (left-l)/block, (right-r)/block
	f, filtered := &v.filter, v.layer.filter != noFilter
	if l := v.layer; filtered {
		f.tune(l.filter, v.pitch*v.glide(l.cutoff, l.Sweep)*(1+0.5*l.drift.depth*v.drift), l.Q, l.wave == noise)
	}
	// Each step of the filter waits for the last, and mixing in the same loop fills that time.
	s1, s2 := f.s1, f.s2
	for i, s := range &x {
		if filtered {
			s, s1, s2 = f.out.of(s1, s2, s), f.next1.of(s1, s2, s), f.next2.of(s1, s2, s)
		}
		onLeft, onRight := s*l, s*r
		b.left[i] += onLeft
		b.right[i] += onRight
		b.wet[i] += (onLeft + onRight) * wet
		l += leftSlope
		r += rightSlope
	}
	f.s1, f.s2 = s1, s2
	v.left, v.right = left, right
	return alive
}

func (v *voice) envelope() (level float64, alive bool) {
	switch l := v.layer; {
	case v.cut || v.source.over():
		return 0, false
	case v.age < l.Attack:
		t := v.age / l.Attack
		return t * t * (3 - 2*t), true
	case v.age > l.Attack+v.hold+blockTime:
		if v.fallen *= v.fall; v.fallen*v.gain < inaudible {
			return 0, false
		}
	}
	return max(0, v.fallen-silence), v.fallen > silence
}

// modulation returns the level that tremolo and drift leave.
func (v *voice) modulation() float64 {
	level := 1.0
	if t := v.layer.tremolo; t.depth > 0 {
		level -= t.depth * (1 + v.sineAt(t.rate)) / 2
	}
	if d := v.layer.drift; d.depth > 0 {
		if v.drift == v.driftTo {
			v.driftTo = v.random.signed()
			v.driftSpeed = math.Abs(v.driftTo-v.drift) * d.rate * blockTime * v.random.between(0.6, 1.4)
		}
		v.drift = approach(v.drift, v.driftTo, v.driftSpeed)
		level *= 1 - d.depth*(1-v.drift)/2
	}
	return level
}

func (v *voice) sineAt(rate float64) float64 {
	return float64(phase(uint64(v.age * rate * cycle)).sine())
}

func (v *voice) glide(from, to float64) float64 {
	if from == to || v.age >= v.layer.Glide {
		return to
	}
	return from * math.Pow(to/from, v.age/v.layer.Glide)
}

func (v *voice) oscillate(out *samples) {
	l := v.layer
	hz := v.pitch * v.glide(l.Hz, l.To)
	if l.vibrato.depth > 0 {
		hz *= ratioOf(l.vibrato.depth * v.sineAt(l.vibrato.rate))
	}
	switch p, step := &v.phases[0], stepOf(hz); l.wave {
	case sine:
		p.addSine(out, step, 1, 1)
	case triangle:
		p.triangle(out, step)
	case saw:
		p.addSaw(out, step, 1)
	case square: // is the difference of two saws, half a cycle apart
		opposite := *p + cycle/2
		p.addSaw(out, step, 0.7)
		opposite.addSaw(out, step, -0.7)
	case noise:
		v.random.noise(out)
	case pluck:
		v.plucked.ring(out)
	case bell:
		for i, ratio := range l.Partials {
			if level := v.partials[i]; hz*ratio < topHz && float64(level)*v.fallen > silence/8 {
				v.partials[i] *= v.dampening[i]
				v.phases[i].addSine(out, stepOf(hz*ratio), level, v.partials[i])
			}
		}
	}
}

func ratioOf(semitones float64) float64 { return math.Exp2(semitones / 12) }

func approach(x, goal, step float64) float64 { return min(max(goal, x-step), x+step) }
