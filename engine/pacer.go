package engine

import "time"

const (
	defaultFrameCap = 60
	// maxCatchUp is the most game time that one late frame makes up. The rest
	// of a stall is dropped, so the game never fast-forwards.
	maxCatchUp = 4 * Tick
	// maxBetween is the highest Frame.Between.
	maxBetween = 255
	// early is how much too soon a sleep may end.
	early = 1500 * time.Microsecond
)

// pacer turns readings of the clock into ticks to run and time to sleep.
type pacer struct {
	period     time.Duration // of the frame cap; 0 without one
	frameStart time.Duration
	deadline   time.Duration // when the current frame was due
	unplayed   time.Duration // time that no tick has accounted for
}

func newPacer(frameCap int, now time.Duration) pacer {
	var p pacer
	p.setCap(frameCap)
	p.skipTo(now)
	return p
}

func (p *pacer) setCap(frameCap int) {
	if frameCap == 0 {
		frameCap = defaultFrameCap
	}
	if p.period = 0; frameCap > 0 {
		p.period = time.Second / time.Duration(frameCap)
	}
}

// skipTo drops the time since the last frame, during which the game was stopped.
func (p *pacer) skipTo(now time.Duration) { p.frameStart, p.deadline = now, now }

// startFrame returns the number of ticks that have fallen due.
func (p *pacer) startFrame(now time.Duration) (ticks int) {
	// A very low cap is not a stall, and must not slow the game.
	p.unplayed += min(now-p.frameStart, max(maxCatchUp, p.period+Tick))
	p.frameStart = now
	ticks = int(p.unplayed / Tick)
	p.unplayed %= Tick
	return ticks
}

// startAhead starts the next frame before its time, if it is still to come and no tick falls due by then.
func (p *pacer) startAhead(now time.Duration) bool {
	next := p.deadline + p.period
	if next <= now || p.unplayed+next-p.frameStart >= Tick {
		return false
	}
	p.deadline = next
	p.startFrame(next)
	return true
}

// alignTick makes the start of this frame the moment of a tick.
func (p *pacer) alignTick() { p.unplayed = 0 }

func (p *pacer) between() int { return int(p.unplayed * (maxBetween + 1) / Tick) }

// awaitTick puts the next frame off until just after the next tick is due, unless there is no cap.
func (p *pacer) awaitTick() {
	if p.period > 0 {
		p.deadline = max(p.deadline, p.frameStart+Tick-p.unplayed+early-p.period)
	}
}

// endFrame returns how long to sleep. Deadlines follow each other, so
// oversleeping does not lower the rate; a missed one is not made up with a burst.
func (p *pacer) endFrame(now time.Duration) time.Duration {
	p.deadline = max(p.deadline+p.period, now)
	return p.deadline - now
}
