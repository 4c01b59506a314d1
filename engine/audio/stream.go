package audio

import (
	"sync"
	"time"
)

const (
	// ahead is how many frames are kept waiting in the device: 80 ms. Fewer would
	// answer sooner, and break up sooner on a busy machine.
	ahead = 30 * block
	// topUp is long, as waking a goroutine costs about as much as the mixing.
	topUp = 30 * time.Millisecond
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
}

// NewStream returns a stream with a new Mixer.
func NewStream() *Stream { return &Stream{mixer: NewMixer(), wake: make(chan struct{}, 1)} }

// Change lends the mixer to a function. It may wait for one mix, but never for the device.
func (s *Stream) Change(change func(*Mixer)) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if change(s.mixer); s.resting && !s.mixer.Idle() {
		s.resting = false
		s.wake <- struct{}{}
	}
}

// Feed keeps a device supplied until stop is closed or the device fails. While
// the mixer is idle it sleeps, with no timer. Call it once.
func (s *Stream) Feed(d Device, stop <-chan struct{}) error {
	buffer, timer := make([]int16, 2*ahead), time.NewTimer(0)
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
		samples := buffer[:2*block*(max(0, ahead-queued)/block)]
		if !s.mix(samples) {
			continue
		}
		if err := d.Queue(samples); err != nil {
			return err
		}
		timer.Reset(topUp)
	}
}

func (s *Stream) mix(out []int16) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.resting = s.mixer.Idle(); !s.resting {
		s.mixer.Mix(out)
	}
	return !s.resting
}
