package engine

import "time"

// Clock is the loop's only source of time.
type Clock interface {
	// Now returns the time since some fixed moment. It never goes back.
	Now() time.Duration
	Sleep(d time.Duration)
}

// timeSlice is for how long a goroutine can run after a time.Sleep before Go's monitor, in its second round, preempts it.
const timeSlice = 19200 * time.Microsecond

type systemClock struct {
	start     time.Time
	scheduled time.Duration // the end of the latest time.Sleep
	woke      time.Duration // the end of the latest sleep of either kind
	busy      time.Duration // about the longest that has passed from one sleep to the next, of late
}

func (c *systemClock) Now() time.Duration { return time.Since(c.start) }

// Sleep stops the thread itself if that and the next frame fit in the time slice, since on a locked thread time.Sleep wakes six others.
//
// Otherwise it aims between two whole milliseconds. Go's poller counts in those, so the thread then wakes well
// after the runtime's monitor has. If it woke first, the monitor would poll at 20 µs for the next sixty wakes.
func (c *systemClock) Sleep(d time.Duration) {
	now := c.Now()
	c.busy = max(min(now-c.woke, timeSlice), c.busy-c.busy/4)
	if end := now + d; end+c.busy-c.scheduled > timeSlice || !sleepThread(d) {
		time.Sleep((end - c.Now()).Truncate(time.Millisecond) - time.Millisecond/2)
		c.scheduled = c.Now()
	}
	c.woke = c.Now()
}
