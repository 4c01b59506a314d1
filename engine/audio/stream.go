package audio

import (
	"sync"
	"time"
)

// pace is how a device is fed. Waking a goroutine costs more than the mixing, so it is done seldom.
type pace struct {
	ahead int // how many frames are kept waiting in the device
	topUp time.Duration
}

var (
	// brisk keeps 85 ms. Less would answer sooner, and break up sooner on a busy machine.
	brisk = pace{32 * block, 40 * time.Millisecond}
	// calm keeps 280 ms, and so is only for music and ambience that nobody is changing.
	calm = pace{105 * block, 220 * time.Millisecond}
)

const (
	// calmAfter is how long the pace stays brisk after a Change or a Pulse.
	calmAfter = time.Second
	// pulseGap is the least time from one top-up to the next that a Pulse brings on.
	pulseGap = 25 * time.Millisecond
)

// Device plays frames at Rate, and silence when it has none.
type Device interface {
	// Queued returns how many frames wait. An error means that the device has gone.
	Queued() (int, error)
	// Queue copies samples, left and right in turn, to the end of those that wait.
	Queue(samples []int16) error
	Close()
}

// Stream shares a Mixer between the game and the goroutine that feeds a device.
type Stream struct {
	mutex   sync.Mutex
	mixer   *Mixer
	resting bool
	wake    chan struct{}

	stirredAt, fedAt time.Time
}

// NewStream returns a stream with a new Mixer.
func NewStream() *Stream { return &Stream{mixer: NewMixer(), wake: make(chan struct{}, 1)} }

// Change lends the mixer to a function. It may wait for one mix, but never for the device.
func (s *Stream) Change(change func(*Mixer)) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.stirredAt = time.Now()
	if change(s.mixer); s.resting && !s.mixer.Idle() {
		s.resting = false
		s.rouse()
	}
}

// Pulse tells the stream that a frame has been shown. The device is then topped up while the
// process is awake anyway, and not by a timer of its own.
func (s *Stream) Pulse() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.stirredAt = time.Now(); !s.resting && s.stirredAt.Sub(s.fedAt) >= pulseGap {
		s.rouse()
	}
}

func (s *Stream) rouse() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// Feed keeps a device supplied until stop is closed or the device fails. While
// the mixer is idle it sleeps, with no timer. Call it once.
func (s *Stream) Feed(d Device, stop <-chan struct{}) error {
	buffer, timer := make([]int16, 2*calm.ahead), time.NewTimer(0)
	defer timer.Stop()
	for {
		select {
		case <-stop:
			return nil
		case <-s.wake:
		case <-timer.C:
		}
		queued, err := d.Queued()
		if err != nil {
			return err
		}
		samples, topUp := s.mix(buffer, queued)
		if topUp == 0 {
			continue
		}
		if err := d.Queue(samples); err != nil {
			return err
		}
		timer.Reset(topUp)
	}
}

// mix returns what a device lacks, and when to ask again. That is 0 if the mixer is idle.
func (s *Stream) mix(buffer []int16, queued int) (samples []int16, topUp time.Duration) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.resting = s.mixer.Idle(); s.resting {
		return nil, 0
	}
	now := brisk
	if s.fedAt = time.Now(); s.fedAt.Sub(s.stirredAt) > calmAfter {
		now = calm
	}
	samples = buffer[:2*block*(max(0, now.ahead-queued)/block)]
	s.mixer.Mix(samples)
	return samples, now.topUp
}
