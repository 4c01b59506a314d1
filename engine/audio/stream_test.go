package audio

import (
	"errors"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// clockwork is a device that plays at exactly Rate.
type clockwork struct {
	dry   time.Time // when it will have nothing left
	calls atomic.Int32
	gaps  int
	gone  bool
}

var errGone = errors.New("unplugged")

func (d *clockwork) Queued() (int, error) {
	if d.calls.Add(1); d.gone {
		return 0, errGone
	}
	return int(max(0, time.Until(d.dry)).Seconds() * Rate), nil
}

func (d *clockwork) Queue(samples []int16) error {
	if now := time.Now(); d.dry.Before(now) {
		d.dry = now
		d.gaps++
	}
	d.dry = d.dry.Add(time.Duration(len(samples)/2) * time.Second / Rate)
	return nil
}

func (*clockwork) Close() {}

func TestStream(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, d, ended := NewStream(), new(clockwork), make(chan error)
		go func() { ended <- s.Feed(d, nil) }()
		callsInASecond := func(change func(*Mixer)) int {
			s.Change(change)
			time.Sleep(time.Second / 4)
			synctest.Wait()
			before := d.calls.Load()
			time.Sleep(time.Second)
			synctest.Wait()
			return int(d.calls.Load() - before)
		}
		if calls := callsInASecond(func(*Mixer) {}); calls != 0 {
			t.Errorf("%d calls while silent", calls)
		}
		if calls := callsInASecond(func(m *Mixer) { m.SetMusic(drone(t, "1")) }); calls < 33 || calls > 34 || d.gaps != 1 || time.Until(d.dry) > 81*time.Millisecond {
			t.Errorf("playing: %d calls, %d starts, %v ahead", calls, d.gaps, time.Until(d.dry))
		}
		if calls := callsInASecond(func(m *Mixer) { m.SetPaused(true) }); calls != 0 {
			t.Errorf("%d calls while paused", calls)
		}
		d.gone = true
		s.Change(func(m *Mixer) { m.SetPaused(false) })
		if err := <-ended; !errors.Is(err, errGone) {
			t.Errorf("ended with %v", err)
		}
	})
}
