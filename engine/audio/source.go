package audio

import "math"

// source is an effect, an ambience or a piece that is playing. It starts voices when they are due, or plays a file.
type source struct {
	sound *Sound
	piece *Piece
	use   Use // Instrument, for a piece

	playback *playback // of a file
	fresh    bool      // it is an effect of which nothing has been mixed

	pitch        float64
	gain, goal   float64
	pan, panGoal float64
	speed        float64 // of the fade, in each block
	level        float64 // gain, at the listener's volume
	voices       int

	time    float64
	cursors [maxLayers]cursor
	note    int // the next of the piece
}

// cursor is where a layer has got to in its repeats.
type cursor struct {
	due  float64
	left int // voices to start, in this run
	run  trigger
}

func (s *source) free() bool { return s.sound == nil && s.piece == nil }

// file returns nil for a recipe or a score.
func (s *source) file() *File {
	if s.piece != nil {
		return s.piece.file
	}
	return s.sound.file
}

// over reports that it has faded out.
func (s *source) over() bool { return s.gain == 0 && s.goal == 0 }

func (s *source) fade(goal, seconds float64) { s.goal, s.speed = goal, blockTime/seconds }

// begin sets each layer's first voice. Those of an ambience do not all come at once.
func (s *source) begin(r *random) {
	for i := range s.sound.layers {
		l := &s.sound.layers[i]
		s.cursors[i].due = l.At
		if l.Every != nil {
			s.cursors[i].due += r.between(0, l.Every[0])
		}
	}
}

// advance moves on by a block.
func (s *source) advance(m *Mixer) {
	s.gain, s.pan = approach(s.gain, s.goal, s.speed), approach(s.pan, s.panGoal, 2*blockTime)
	s.level = s.gain * m.effects
	if s.piece != nil {
		s.level = s.gain * m.music
	}
	more := false
	switch {
	case s.playback != nil:
		if more = m.playFile(s); !more {
			m.endFile(s)
		}
	case s.over():
	case s.piece != nil:
		s.playNotes(m)
		more = true
	default:
		more = s.playLayers(m) || s.use == Ambience
	}
	if s.time += blockTime; !more && s.voices == 0 {
		*s = source{}
	}
}

func (s *source) playLayers(m *Mixer) (more bool) {
	for i := range s.sound.layers {
		l, c := &s.sound.layers[i], &s.cursors[i]
		if c.due <= s.time {
			s.playLayer(m, l, c)
		}
		more = more || !math.IsInf(c.due, 1)
	}
	return more
}

func (s *source) playLayer(m *Mixer, l *layer, c *cursor) {
	r := &m.random
	if c.left == 0 {
		c.left, c.run = l.Times, trigger{pitch: s.pitch, gain: l.Gain, reverb: s.sound.reverb}
		if l.Every != nil { // each run comes from somewhere else
			c.run.pan, c.run.gain = 0.6*r.signed(), l.Gain*r.between(0.45, 1)
		}
	}
	how := c.run
	how.pitch *= ratioOf(l.Vary * r.signed())
	how.gain *= 1 - l.Loose*r.between(0, 0.8)
	m.startVoice(l, s, how)
	switch c.left--; {
	case c.left > 0:
		c.due += l.Gap * (1 + l.Loose*r.signed())
	case l.Every != nil:
		c.due += r.between(l.Every[0], l.Every[1])
	default:
		c.due = math.Inf(1)
	}
}

// playNotes goes round without a gap: the last notes ring on over the first.
func (s *source) playNotes(m *Mixer) {
	p := s.piece
	for ; s.note < len(p.notes) && float64(p.notes[s.note].at) <= s.time; s.note++ {
		n := p.notes[s.note]
		t := &p.tracks[n.track]
		velocity := t.gain * m.random.between(0.85, 1)
		for i := range t.instrument.layers {
			l := &t.instrument.layers[i]
			m.startVoice(l, s, trigger{
				pitch: ratioOf(float64(n.semitones) + l.Vary*m.random.signed()), gain: velocity * l.Gain, pan: t.pan,
				reverb: t.instrument.reverb, noteSeconds: float64(n.seconds),
			})
		}
	}
	if s.note == len(p.notes) && s.time+blockTime >= p.seconds {
		s.note, s.time = 0, s.time-p.seconds
	}
}
