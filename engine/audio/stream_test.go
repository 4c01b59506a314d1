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

func (*clockwork) Rewrite(func(int) []int16) error { return nil }

func (*clockwork) Close() {}

func TestStream(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, d, ended := NewStream(NewMixer(Rate)), new(clockwork), make(chan error)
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

// tape is a device that plays at exactly its rate, and keeps all that it is given.
type tape struct {
	rate    int
	began   time.Time
	samples []int16
}

func (d *tape) now() int { return int(time.Since(d.began).Seconds() * float64(d.rate)) }

func (d *tape) Queued() (int, error) {
	d.samples = append(d.samples, make([]int16, max(0, 2*d.now()-len(d.samples)))...)
	return len(d.samples)/2 - d.now(), nil
}

func (d *tape) Queue(samples []int16) error {
	d.samples = append(d.samples, samples...)
	return nil
}

func (d *tape) Rewrite(with func(int) []int16) error {
	frames, _ := d.Queued()
	d.samples = append(d.samples[:2*d.now()], with(frames)...)
	return nil
}

func (*tape) Close() {}

// The device must play what a mixer would give if it were told of the effect just as the effect is heard.
func TestAnEffectStartsAtOnceAndLeavesTheMusicWhole(t *testing.T) {
	clang, err := Recipe{Reverb: 0.5, Layers: []Layer{{Wave: "saw", Hz: 700, Decay: 0.6}}}.Compile(Effect)
	if err != nil {
		t.Fatal(err)
	}
	music := fileOf(t, tones(t), FileSettings{}).Piece()
	for _, rate := range []int{Rate, FileRate} {
		for _, effect := range []*Sound{clang, fileOf(t, plainWAV(22050, 700), FileSettings{}).Sound()} {
			for _, quiet := range []time.Duration{500 * time.Millisecond, 2150 * time.Millisecond, 2345 * time.Millisecond} {
				synctest.Test(t, func(t *testing.T) {
					s, d, stop := NewStream(NewMixer(rate)), &tape{rate: rate, began: time.Now()}, make(chan struct{})
					s.Change(func(m *Mixer) { m.SetMusic(music) })
					go func() { _ = s.Feed(d, stop) }() // a tape never fails
					time.Sleep(quiet)
					s.Change(func(m *Mixer) { m.Play(effect, centre, 0) })
					m, asked := NewMixer(rate), d.now()
					time.Sleep(2 * time.Second)
					close(stop)
					synctest.Wait()

					want, start := make([]int16, len(d.samples)), asked+m.blockFrames()-1-(asked-1)%m.blockFrames()
					m.SetMusic(music)
					m.Mix(want[:2*start])
					m.Play(effect, centre, 0)
					m.Mix(want[2*start:])
					for i := range want {
						if off := int(want[i]) - int(d.samples[i]); max(off, -off) > 2 {
							t.Fatalf("at %d Hz after %v: frame %d from the call is off by %d", rate, quiet, i/2-asked, off)
						}
					}
				})
			}
		}
	}
}
