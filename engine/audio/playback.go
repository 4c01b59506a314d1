package audio

import (
	"errors"
	"io"
	"math"
	"slices"
)

const (
	// fileLevel keeps a file at full scale below the level at which the output rounds off peaks.
	fileLevel = 0.5

	// Short effects are kept once they have played, as starting a Vorbis decoder takes milliseconds.
	maxClipFrames  = 1 << 17
	maxCacheFrames = 1 << 19
)

// clip is the whole of a short effect.
type clip struct {
	file   *File
	rate   int
	frames [][2]int16
}

// playback is a file that is playing. It reads little more than it has played.
type playback struct {
	input   *input // nil for a clip from the cache
	decoder decoder
	clip    clip
	keep    bool // the frames that are read go into clip

	loop         bool
	position     int64 // of the decoder's next frame
	markedAt     int64 // of the frames that hold the loop's start; -1 until they have been read
	frames       []frame
	at, step     float64 // the place in frames, and how far it moves for each that is played
	end          int     // of the sound in frames, once that is known
	ended, faded bool
	left, right  float32 // the levels at the end of the last block
}

// startFile reports whether a file could be opened for a source.
func (m *Mixer) startFile(s *source, f *File) bool {
	if m.failed[f] {
		return false
	}
	if len(m.spare) == 0 {
		m.spare = append(m.spare, new(playback))
	}
	p := m.spare[len(m.spare)-1]
	m.spare = m.spare[:len(m.spare)-1]
	*p = playback{frames: p.frames[:0], clip: clip{file: f}, loop: s.use != Effect, markedAt: -1, faded: s.gain == 0}
	if i := slices.IndexFunc(m.clips, func(c clip) bool { return c.file == f }); i >= 0 && !p.loop {
		p.clip = m.clips[i]
		m.clips = append(slices.Delete(m.clips, i, i+1), p.clip)
	} else {
		var err error
		if p.input, p.decoder, err = f.open(); err != nil {
			m.fail(f, err)
			return false
		}
		p.clip.rate, p.keep = p.decoder.header().rate, !p.loop
	}
	p.step = min(s.pitch*float64(p.clip.rate)/float64(m.rate), maxStep)
	p.frames, p.at = append(p.frames, make([]frame, reach(p.step))...), float64(reach(p.step))
	s.playback = p
	return true
}

func (m *Mixer) fail(f *File, err error) {
	if m.failed == nil {
		m.failed = map[*File]bool{}
	}
	if !m.failed[f] && m.Warn != nil {
		m.Warn(f.named(err))
	}
	m.failed[f] = true
}

// endFile closes a source's file, and keeps its frames if they are a whole short effect.
func (m *Mixer) endFile(s *source) {
	p := s.playback
	if p.input != nil {
		p.input.close()
	}
	if p.keep && p.ended && !slices.ContainsFunc(m.clips, func(c clip) bool { return c.file == p.clip.file }) {
		p.clip.frames = slices.Clone(p.clip.frames)
		m.clips, m.clipFrames = append(m.clips, p.clip), m.clipFrames+len(p.clip.frames)
		for m.clipFrames > maxCacheFrames {
			m.clipFrames -= len(m.clips[0].frames)
			m.clips = slices.Delete(m.clips, 0, 1)
		}
	}
	*p = playback{frames: p.frames}
	m.spare, s.playback = append(m.spare, p), nil
}

// playFile adds a block of a source's file to the bus, and reports whether there is more to come.
func (m *Mixer) playFile(s *source) bool {
	p := s.playback
	level := fileLevel * s.level * p.clip.file.settings.Gain
	left, right := float32(level*math.Sqrt(1-s.pan)), float32(level*math.Sqrt(1+s.pan))
	if !p.faded { // an effect keeps its attack
		p.left, p.right, p.faded = left, right, true
	}
	if p.loop && level == 0 && p.left == 0 && p.right == 0 { // its volume is off
		return !s.over()
	}
	var room [maxBlock]frame
	played := room[:m.blockFrames()]
	if err := p.play(played); err != nil {
		m.fail(p.clip.file, err)
		return false
	}
	l, r := p.left, p.right
	leftSlope, rightSlope := (left-l)/float32(len(played)), (right-r)/float32(len(played))
	for i, f := range played {
		m.bus.files[i][0] += f[0] * l
		m.bus.files[i][1] += f[1] * r
		l, r = l+leftSlope, r+rightSlope
	}
	p.left, p.right = left, right
	return !s.over() && (!p.ended || int(p.at) < p.end+reach(p.step))
}

// play fills out with the next frames at the mixer's rate, and silence after the last.
func (p *playback) play(out []frame) error {
	margin, span := reach(p.step), float64(len(out))*p.step
	for len(p.frames) <= int(p.at+span)+margin {
		used := int(p.at) - margin
		p.frames, p.at, p.end = slices.Delete(p.frames, 0, used), p.at-float64(used), p.end-used
		if err := p.readMore(); err != nil {
			return err
		}
	}
	resample(out, p.frames, p.at, p.step)
	p.at += span
	return nil
}

func (p *playback) readMore() error {
	switch {
	case p.ended:
		p.frames = append(p.frames, make([]frame, maxBlock)...)
	case p.decoder != nil:
		return p.decode()
	default:
		rest := p.clip.frames[p.position:]
		for _, f := range rest[:min(len(rest), maxBlock)] {
			p.frames = append(p.frames, frame{float32(f[0]) / math.MaxInt16, float32(f[1]) / math.MaxInt16})
			p.position++
		}
		p.end, p.ended = len(p.frames), len(rest) <= maxBlock
	}
	return nil
}

// decode adds the decoder's next frames, or goes back to the start of the loop. The
// resampler sees one unbroken run of frames, so the join is as smooth as the file makes it.
func (p *playback) decode() error {
	h := p.decoder.header()
	if p.loop && p.position >= h.loopEnd {
		return p.rewind(h.loopEnd)
	}
	samples, err := p.decoder.read()
	switch {
	case errors.Is(err, io.EOF) && p.loop:
		return p.rewind(p.position)
	case errors.Is(err, io.EOF):
		p.end, p.ended = len(p.frames), true
		return nil
	case err != nil:
		return err
	}
	first := p.position
	p.position += int64(len(samples) / h.channels)
	from, to := first, p.position
	if p.loop {
		if p.markedAt >= 0 {
			from = max(from, h.loopStart)
		} else if h.loopStart < p.position {
			p.markedAt = first
			p.decoder.mark()
		}
		to = min(to, h.loopEnd)
	}
	for i := from - first; i < to-first; i++ {
		both := samples[int(i)*h.channels:]
		f := frame{bounded(both[0]), bounded(both[h.channels-1])}
		if p.frames = append(p.frames, f); p.keep {
			p.clip.frames = append(p.clip.frames, [2]int16{toInt16(f[0]), toInt16(f[1])})
		}
	}
	if p.keep && p.position > maxClipFrames {
		p.keep, p.clip.frames = false, nil
	}
	return nil
}

func (p *playback) rewind(end int64) error {
	if h := p.decoder.header(); p.markedAt < 0 || end-h.loopStart < h.frames(minLoopTime)-1 {
		return errors.New("it cannot repeat: its loop is too short, or starts after its end")
	}
	p.position = p.markedAt
	return p.decoder.rewind()
}

// bounded leaves the overshoot that lossy coding gives loud music, and silences what is no number.
func bounded(x float32) float32 {
	if x >= -2 && x <= 2 {
		return x
	}
	return float32(clamp(float64(x), 0, 2) - clamp(float64(-x), 0, 2))
}

func toInt16(x float32) int16 { return int16(min(max(x, -1), 1) * math.MaxInt16) }
