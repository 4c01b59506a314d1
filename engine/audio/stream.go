package audio

import (
	"runtime"
	"sync"
	"time"
)

// buffering is how a device is fed. Waking a goroutine costs more than the mixing, so it is done seldom.
// An effect does not wait its turn: it is mixed into what the device already holds.
type buffering struct {
	ahead int // how many blocks are kept waiting in the device
	topUp time.Duration
}

var (
	// lowLatency keeps 85 ms. Less would follow volumes and pauses sooner, and break up sooner on a busy machine.
	lowLatency = buffering{32, 40 * time.Millisecond}
	// highLatency keeps 280 ms, and so is only for music and ambience that nobody is changing.
	highLatency = buffering{105, 220 * time.Millisecond}
)

func init() {
	if runtime.GOOS == "js" { // where nothing is mixed during a long frame, since there is one thread
		lowLatency.ahead *= 2
	}
}

const (
	// relaxAfter is how long buffering stays at lowLatency after a Change or a Pulse.
	relaxAfter = time.Second
	// pulseGap is the least time from one top-up to the next that a Pulse makes.
	pulseGap = 25 * time.Millisecond
)

// Device plays frames at the mixer's rate, and silence when it has none. Its methods must not
// wait for it to play. They are called on any goroutine, one at a time.
type Device interface {
	// Queued returns how many frames wait. An error means that the device has gone.
	Queued() (int, error)
	// Queue copies samples, left and right in turn, to the end of those that wait.
	Queue(samples []int16) error
	// Rewrite replaces the frames that wait, and takes none of them meanwhile. The
	// function is given their number, and returns the samples of just as many.
	Rewrite(with func(frames int) []int16) error
	Close()
}

// Stream shares a Mixer between the game and the goroutine that feeds a device.
type Stream struct {
	mutex  sync.Mutex
	mixer  *Mixer
	timer  *time.Timer // wakes Feed
	asleep bool

	// These are set while Feed runs.
	device  Device
	buffer  []int16 // ends with what was last queued
	rewrite func(frames int) []int16
	err     error

	activeAt, fedAt time.Time
}

// NewStream returns a stream that owns a mixer.
func NewStream(m *Mixer) *Stream {
	s := &Stream{mixer: m, timer: time.NewTimer(0)}
	s.rewrite = func(frames int) []int16 {
		waiting := s.buffer[max(0, len(s.buffer)-2*frames):]
		m.mixEarly(waiting)
		return waiting
	}
	return s
}

// Change lends the mixer to a function. It may wait for one mix.
func (s *Stream) Change(change func(*Mixer)) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.activeAt = time.Now()
	if change(s.mixer); s.mixer.fresh && s.device != nil && s.err == nil {
		s.err = s.device.Rewrite(s.rewrite)
	}
	if s.err != nil || s.asleep && !s.mixer.Idle() {
		s.asleep = false
		s.timer.Reset(0)
	}
}

// Pulse tells the stream that a frame has been shown. If the device is due, the
// caller tops it up, which costs less than waking another thread to do so.
func (s *Stream) Pulse() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.activeAt = time.Now(); s.device != nil && !s.asleep && s.activeAt.Sub(s.fedAt) >= pulseGap {
		if s.topUp(); s.err != nil {
			s.timer.Reset(0)
		}
	}
}

// Feed keeps a device supplied, where Pulse does not, until stop is closed or the
// device fails. While the mixer is idle it sleeps, with no timer. Call it once.
func (s *Stream) Feed(d Device, stop <-chan struct{}) (err error) {
	s.locked(func() { s.device, s.buffer = d, make([]int16, 2*s.mixer.blockFrames()*highLatency.ahead) })
	defer s.locked(func() {
		s.device = nil
		s.mixer.Close()
	})
	for err == nil {
		select {
		case <-stop:
			return nil
		case <-s.timer.C:
		}
		s.locked(func() {
			s.topUp()
			err = s.err
		})
	}
	return err
}

func (s *Stream) locked(do func()) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	do()
}

// topUp mixes what the device lacks, and sets the timer for the next time, unless the mixer is idle.
func (s *Stream) topUp() {
	if s.asleep = s.mixer.Idle(); s.asleep || s.err != nil {
		return
	}
	queued, err := s.device.Queued()
	if s.err = err; err != nil {
		return
	}
	mode := lowLatency
	if s.fedAt = time.Now(); s.fedAt.Sub(s.activeAt) > relaxAfter {
		mode = highLatency
	}
	size := s.mixer.blockFrames()
	lacking := 2 * size * (max(0, mode.ahead*size-queued) / size)
	samples := s.buffer[copy(s.buffer, s.buffer[lacking:]):]
	s.mixer.Mix(samples)
	s.err = s.device.Queue(samples)
	s.timer.Reset(mode.topUp)
}
