package engine

import "time"

// Clock is the loop's only source of time.
type Clock interface {
	// Now returns the time since some fixed moment. It never goes back.
	Now() time.Duration
	Sleep(d time.Duration)
}

type systemClock struct{ start time.Time }

func (c systemClock) Now() time.Duration  { return time.Since(c.start) }
func (systemClock) Sleep(d time.Duration) { time.Sleep(d) }
