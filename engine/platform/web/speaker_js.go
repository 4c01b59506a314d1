package web

import (
	"errors"
	"math"
	"syscall/js"
	"time"
	"unsafe"

	"github.com/sapper-engine/sapper/engine/audio"
)

// lead is how long before it is played a sound must be handed to the browser.
const lead = 30 * time.Millisecond

// speaker plays buffers end to end, on the clock of an AudioContext. That has the mixer's rate, so
// they join exactly. Unlike an AudioWorklet, this works on a page that is not served over HTTPS.
type speaker struct {
	context js.Value
	rate    int
	end     int     // the frame, on the context's clock, that follows the last in the queue
	latest  []int16 // the samples before end, for up to a second
	floats  []float32
	closed  bool
}

// OpenSpeaker opens the page's sound, for some frames a second. A browser keeps it silent until the first click, tap or key.
func OpenSpeaker(rate int) (audio.Device, error) {
	if !global.Get("AudioContext").Truthy() {
		return nil, errors.New("this browser has no Web Audio")
	}
	s := &speaker{context: global.Get("AudioContext").New(map[string]any{"sampleRate": rate}), rate: rate}
	for _, kind := range []string{"keydown", "pointerup", "touchend", "visibilitychange"} {
		listen(document, kind, func(js.Value) { s.follow() })
	}
	listen(global, "gamepadconnected", func(js.Value) { s.follow() })
	return s, nil
}

// follow stops the sound's clock while the page is hidden, and otherwise asks for it to run.
func (s *speaker) follow() {
	switch {
	case s.closed:
	case document.Get("hidden").Bool():
		ignoreRefusal(s.context.Call("suspend"))
	default:
		ignoreRefusal(s.context.Call("resume"))
	}
}

// soonest returns the first frame at which a new sound can begin.
func (s *speaker) soonest() int {
	return int(math.Ceil((s.context.Get("currentTime").Float() + lead.Seconds()) * float64(s.rate)))
}

func (s *speaker) Queued() (int, error) { return max(0, s.end-s.soonest()), nil }

func (s *speaker) Queue(samples []int16) error {
	if soonest := s.soonest(); s.end < soonest-int(lead.Seconds()*float64(s.rate))/2 {
		s.end, s.latest = soonest, s.latest[:0]
	}
	s.play(s.end, samples, nil)
	s.end += len(samples) / 2
	if keep := s.rate; len(s.latest) > 2*keep {
		s.latest = s.latest[:copy(s.latest, s.latest[len(s.latest)-keep:])]
	}
	s.latest = append(s.latest, samples...)
	return nil
}

// Rewrite plays the difference over what is queued, so that nothing has to be stopped at an exact moment.
func (s *speaker) Rewrite(with func(frames int) []int16) error {
	samples := with(min(max(0, s.end-s.soonest()), len(s.latest)/2))
	old := s.latest[len(s.latest)-len(samples):]
	s.play(s.end-len(samples)/2, samples, old)
	copy(old, samples)
	return nil
}

// play begins some samples at a frame, less as many others if those are not nil.
func (s *speaker) play(at int, samples, less []int16) {
	frames := len(samples) / 2
	if frames == 0 {
		return
	}
	buffer := s.context.Call("createBuffer", 2, frames, s.rate)
	for side := range 2 {
		s.floats = s.floats[:0]
		for i := side; i < len(samples); i += 2 {
			level := float32(samples[i])
			if less != nil {
				level -= float32(less[i])
			}
			s.floats = append(s.floats, level/(1<<15))
		}
		channel := buffer.Call("getChannelData", side)
		bytes := global.Get("Uint8Array").New(channel.Get("buffer"), channel.Get("byteOffset"), 4*frames)
		js.CopyBytesToJS(bytes, unsafe.Slice((*byte)(unsafe.Pointer(&s.floats[0])), 4*frames))
	}
	source := s.context.Call("createBufferSource")
	source.Set("buffer", buffer)
	source.Call("connect", s.context.Get("destination"))
	// One that is late loses its start, so as not to overlap the next.
	start, now := float64(at)/float64(s.rate), s.context.Get("currentTime").Float()
	source.Call("start", max(start, now), max(0, now-start))
}

func (s *speaker) Close() {
	s.closed = true
	ignoreRefusal(s.context.Call("close"))
}
