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
		const everyFrame, never = 1, 1000
		frames := func(count, gap int) {
			for frame := 1; frame <= count; frame++ {
				if time.Sleep(time.Second / 60); frame%gap == 0 {
					s.Pulse()
				}
				synctest.Wait()
			}
		}
		callsInASecond := func(change func(*Mixer)) int {
			s.Change(change)
			frames(15, everyFrame)
			before := d.calls.Load()
			frames(60, everyFrame)
			return int(d.calls.Load() - before)
		}
		if calls := callsInASecond(func(*Mixer) {}); calls != 0 {
			t.Errorf("%d calls while silent", calls)
		}
		s.Change(func(m *Mixer) { m.SetMusic(drone(t, "1")) })
		for _, c := range []struct {
			name             string
			gap, least, most int
			ahead            time.Duration
		}{
			{"in step with frames", everyFrame, 30, 30, 86 * time.Millisecond},
			{"with few frames", 12, 25, 30, 86 * time.Millisecond},
			{"left alone", never, 4, 5, 281 * time.Millisecond},
			{"stirred again", everyFrame, 30, 30, 86 * time.Millisecond},
		} {
			frames(90, c.gap)
			before := d.calls.Load()
			frames(60, c.gap)
			if calls := int(d.calls.Load() - before); calls < c.least || calls > c.most || d.gaps != 1 || time.Until(d.dry) > c.ahead {
				t.Errorf("%s: %d calls, %d starts, %v ahead", c.name, calls, d.gaps, time.Until(d.dry))
			}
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
