package audio

import "math"

const (
	maxEffects  = 16 // one more ends the oldest
	maxVoices   = 80 // one more ends the quietest
	spareVoices = 24 // voices that are on their way out
	maxSources  = 48

	// Fades, in seconds.
	ambienceFade = 1.5
	musicFadeIn  = 1.0
	musicFadeOut = 2.0
	quickFade    = 0.02
)

// Volumes are from 0 to 1. Ambience goes with Effects.
type Volumes struct{ Master, Effects, Music float64 }

// FullVolume is what a Mixer begins with.
var FullVolume = Volumes{Master: 1, Effects: 1, Music: 1}

// Position is how loud a sound is, from 0 to 1, and where it is, from -1 (left) to 1.
type Position struct{ Gain, Pan float64 }

// Ambient is an ambience and its placing.
type Ambient struct {
	Sound *Sound
	Position
}

// Falloff is the gain of a sound at a fraction of the greatest distance at which it is heard.
func Falloff(fraction float64) float64 {
	near := 1 - clamp(fraction, 0, 1)
	return near * near
}

// clamp makes NaN the low end.
func clamp(x, low, high float64) float64 {
	if x > low {
		return min(x, high)
	}
	return low
}

// Mixer plays sounds in stereo. After NewMixer it allocates only to read files. It gives
// the same samples for the same calls, and is for one goroutine at a time.
type Mixer struct {
	// Warn, if it is set, hears once of each file that cannot be played.
	Warn func(error)

	rate    int
	sources [maxSources]source
	voices  []*voice // those beyond its length are free
	random  random

	volumes                Volumes
	master, effects, music float64 // on their way to the volumes
	paused                 bool

	bus           bus
	output, early output // the second is for mixEarly
	mixed         [2 * maxBlock]int16
	unread        []int16 // of mixed
	fresh         bool    // some source is

	clips      []clip // the one that was played last is last
	clipFrames int
	spare      []*playback
	failed     map[*File]bool
}

// NewMixer returns a silent mixer, whose rate is Rate or FileRate.
func NewMixer(rate int) *Mixer {
	m := &Mixer{rate: rate, random: 0x9e3779b9, volumes: FullVolume, master: 1, effects: 1, music: 1}
	pool := make([]voice, maxVoices+spareVoices)
	for i := range pool {
		m.voices = append(m.voices, &pool[i])
	}
	m.voices = m.voices[:0:len(pool)]
	return m
}

// Close stops the files that are playing, and closes them.
func (m *Mixer) Close() {
	for i := range m.sources {
		if s := &m.sources[i]; s.playback != nil {
			m.endFile(s)
			*s = source{}
		}
	}
}

func (m *Mixer) blockFrames() int { return block * m.rate / Rate }

// SetVolumes squares each volume, so that a slider feels even.
func (m *Mixer) SetVolumes(v Volumes) {
	curve := func(x float64) float64 { return math.Pow(clamp(x, 0, 1), 2) }
	m.volumes = Volumes{curve(v.Master), curve(v.Effects), curve(v.Music)}
	if m.Idle() && !m.paused {
		m.master, m.effects, m.music = m.volumes.Master, m.volumes.Effects, m.volumes.Music
	}
}

// SetPaused fades out quickly and holds everything where it is, or goes on.
func (m *Mixer) SetPaused(paused bool) { m.paused = paused }

func (m *Mixer) held() bool { return m.paused || m.volumes.Master == 0 }

// Idle reports that Mix would give only silence, until some other method is called.
func (m *Mixer) Idle() bool {
	if m.held() && m.master == 0 {
		return true
	}
	for i := range m.sources {
		if !m.sources[i].free() {
			return false
		}
	}
	return m.output.tail == 0
}

// Play starts an effect, some semitones higher. One that could not be heard now is dropped.
func (m *Mixer) Play(effect *Sound, at Position, semitones float64) {
	gain, pan := clamp(at.Gain, 0, 1), clamp(at.Pan, -1, 1)
	if gain == 0 || m.held() {
		return
	}
	var oldest *source
	playing := 0
	for i := range m.sources {
		if s := &m.sources[i]; s.sound != nil && s.use == Effect && s.goal > 0 {
			if playing++; oldest == nil || s.time > oldest.time {
				oldest = s
			}
		}
	}
	pitch := ratioOf(clamp(semitones, -48, 48) + effect.vary*m.random.signed())
	if !m.add(source{sound: effect, fresh: true, pitch: pitch, gain: gain, goal: gain, pan: pan, panGoal: pan}) {
		return
	}
	if m.fresh = true; playing >= maxEffects {
		oldest.fade(0, quickFade)
	}
}

// SetAmbience fades to these, which must differ in Sound, and fades out any others.
func (m *Mixer) SetAmbience(heard []Ambient) {
	for i := range m.sources {
		if s := &m.sources[i]; s.use == Ambience {
			s.goal = 0
		}
	}
next:
	for _, a := range heard {
		gain, pan := clamp(a.Gain, 0, 1), clamp(a.Pan, -1, 1)
		for i := range m.sources {
			if s := &m.sources[i]; s.use == Ambience && s.sound == a.Sound {
				s.goal, s.panGoal = gain, pan
				continue next
			}
		}
		m.add(source{sound: a.Sound, use: Ambience, pitch: 1, goal: gain, speed: blockTime / ambienceFade, pan: pan, panGoal: pan})
	}
}

// SetMusic cross-fades to a piece, or to silence for nil. One that is still heard goes on from where it is.
func (m *Mixer) SetMusic(p *Piece) {
	found, fadeIn := p == nil, quickFade
	for i := range m.sources {
		switch s := &m.sources[i]; s.piece {
		case nil:
		case p:
			if found = true; s.goal == 0 {
				s.fade(1, musicFadeIn)
			}
		default:
			s.fade(0, musicFadeOut)
			fadeIn = musicFadeIn
		}
	}
	if !found {
		m.add(source{piece: p, use: Instrument, pitch: 1, goal: 1, speed: blockTime / fadeIn})
	}
}

// add reports whether there was room, and any file could be opened. Effects leave some for the rest.
func (m *Mixer) add(s source) bool {
	room := m.sources[:]
	if s.use == Effect {
		room = room[:2*maxEffects]
	}
	for i := len(room) - 1; i >= 0; i-- {
		if !room[i].free() {
			continue
		}
		if f := s.file(); f != nil && !m.startFile(&s, f) {
			return false
		}
		if room[i] = s; s.sound != nil {
			room[i].begin(&m.random)
		}
		return true
	}
	return false
}

// Mix fills out with the next samples, left and right in turn.
func (m *Mixer) Mix(out []int16) {
	for len(out) > 0 {
		if len(m.unread) == 0 {
			m.mixBlock()
			m.unread = m.mixed[:2*m.blockFrames()]
		}
		n := copy(out, m.unread)
		out, m.unread = out[n:], m.unread[n:]
	}
}

func (m *Mixer) mixBlock() {
	const speed = blockTime / quickFade
	was, goal := m.master, m.volumes.Master
	if m.paused {
		goal = 0
	}
	if m.master = approach(was, goal, speed); was == 0 && goal == 0 {
		clear(m.mixed[:])
		return
	}
	m.effects, m.music = approach(m.effects, m.volumes.Effects, speed), approach(m.music, m.volumes.Music, speed)
	m.markMixed()
	frames := m.mixSources(&m.output, false)
	level, slope := float32(was), float32(m.master-was)/float32(len(frames))
	for i, f := range frames {
		m.mixed[2*i], m.mixed[2*i+1] = limited(f[0]*level), limited(f[1]*level)
		level += slope
	}
}

// mixEarly adds the effects that have been started since the last Mix to the samples that it last
// gave, which must end with a block. They then go on as if they had started that much sooner.
func (m *Mixer) mixEarly(samples []int16) {
	size, level := 2*m.blockFrames(), float32(m.master)
	if samples = samples[len(samples)%size:]; len(samples) == 0 || level == 0 {
		return
	}
	m.early = output{}
	for ; len(samples) > 0; samples = samples[size:] {
		m.early.reverb.at = m.output.reverb.at - uint(block*len(samples)/size)
		for i, f := range m.mixSources(&m.early, true) {
			left, right := &samples[2*i], &samples[2*i+1]
			*left, *right = limited(unlimited(*left)+f[0]*level), limited(unlimited(*right)+f[1]*level)
		}
	}
	m.output.merge(&m.early)
	m.markMixed()
}

func (m *Mixer) markMixed() {
	if !m.fresh {
		return
	}
	m.fresh = false
	for i := range m.sources {
		m.sources[i].fresh = false
	}
}

// mixSources returns the next block of the sources that are fresh, or of those that are not.
func (m *Mixer) mixSources(o *output, fresh bool) []frame {
	m.bus = bus{}
	for i := range m.sources {
		if s := &m.sources[i]; !s.free() && s.fresh == fresh {
			s.advance(m)
		}
	}
	for i := len(m.voices) - 1; i >= 0; i-- {
		v, last := m.voices[i], len(m.voices)-1
		if v.source.fresh != fresh {
			continue
		}
		if o.tail = reverbTail; !v.play(&m.bus) {
			v.source.voices--
			m.voices[i], m.voices[last] = m.voices[last], v
			m.voices = m.voices[:last]
		}
	}
	frames := m.bus.files[:m.blockFrames()]
	o.finish(&m.bus, frames)
	return frames
}

// startVoice starts a voice, unless even the spare ones are in use.
func (m *Mixer) startVoice(l *layer, s *source, how trigger) {
	n := len(m.voices)
	if n == cap(m.voices) {
		return
	}
	if n >= maxVoices && !m.cutQuietest() && !l.drone {
		return
	}
	m.voices = m.voices[:n+1]
	m.random = m.random.next()
	m.voices[n].start(l, s, how, m.random*0x2545f491) // odd, so never zero; a plain copy would repeat another's noise
	s.voices++
}

// cutQuietest spares drones, which would not come back, and voices that are still rising.
func (m *Mixer) cutQuietest() bool {
	var quietest *voice
	for _, v := range m.voices {
		if !v.cut && !v.layer.drone && v.age > v.layer.Attack && (quietest == nil || v.left+v.right < quietest.left+quietest.right) {
			quietest = v
		}
	}
	if quietest != nil {
		quietest.cut = true
	}
	return quietest != nil
}
