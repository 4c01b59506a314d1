package engine

import "time"

// Clock is the loop's only source of time.
type Clock interface {
	// Now returns the time since some fixed moment. It never goes back.
	Now() time.Duration
	Sleep(d time.Duration)
}

type systemClock struct{ start time.Time }

func (c systemClock) Now() time.Duration { return time.Since(c.start) }

// Sleep aims between two whole milliseconds. Go's poller counts in those, so the thread then wakes well
// after the runtime's monitor has. If it woke first, the monitor would poll at 20 µs for the next sixty wakes.
func (systemClock) Sleep(d time.Duration) {
	time.Sleep(d.Truncate(time.Millisecond) - time.Millisecond/2)
}
