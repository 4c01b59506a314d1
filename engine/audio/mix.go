package audio

// Mix fills out with the next samples, left and right in turn.
func (m *Mixer) Mix(out []int16) {
	for len(out) > 0 {
		if len(m.unread) == 0 {
			m.mixBlock()
			m.unread = m.mixed[:]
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
	for i := range m.sources {
		if s := &m.sources[i]; !s.free() {
			s.advance(m)
		}
	}
	m.bus = bus{}
	m.playVoices()
	if m.tail > 0 {
		m.tail--
		m.reverb.add(&m.bus)
	}
	m.outlets[0].write(m.mixed[:], &m.bus.left, float32(was), float32(m.master))
	m.outlets[1].write(m.mixed[1:], &m.bus.right, float32(was), float32(m.master))
}

func (m *Mixer) playVoices() {
	if len(m.voices) > 0 {
		m.tail = reverbTail
	}
	for i := len(m.voices) - 1; i >= 0; i-- {
		if v, last := m.voices[i], len(m.voices)-1; !v.play(&m.bus) {
			v.source.voices--
			m.voices[i], m.voices[last] = m.voices[last], v
			m.voices = m.voices[:last]
		}
	}
}

// strike starts a voice, unless even the spare ones are in use.
func (m *Mixer) strike(l *layer, s *source, how strike) {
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
