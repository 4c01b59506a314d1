package engine

import "time"

// Clock is the loop's only source of time.
type Clock interface {
	// Now returns the time since some fixed moment. It never goes back.
	Now() time.Duration
	Sleep(d time.Duration)
}

// timeSlice is for how long a goroutine can run after a time.Sleep before Go preempts it:
// two rounds of the runtime's monitor, less room for a frame.
const timeSlice = 18500 * time.Microsecond

type systemClock struct {
	start time.Time
	woke  time.Duration // from the latest time.Sleep
}

func (c *systemClock) Now() time.Duration { return time.Since(c.start) }

// Sleep stops the thread itself while its time slice lasts, since on a locked thread time.Sleep wakes six others.
//
// Otherwise it aims between two whole milliseconds. Go's poller counts in those, so the thread then wakes well
// after the runtime's monitor has. If it woke first, the monitor would poll at 20 µs for the next sixty wakes.
func (c *systemClock) Sleep(d time.Duration) {
	end := c.Now() + d
	if end-c.woke < timeSlice && sleepThread(d) {
		return
	}
	time.Sleep((end - c.Now()).Truncate(time.Millisecond) - time.Millisecond/2)
	c.woke = c.Now()
}
