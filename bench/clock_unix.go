//go:build linux || darwin || freebsd

package bench

import (
	"time"

	"golang.org/x/sys/unix"
)

const clockName = "thread CPU time"

// threadTime leaves out the time that the thread spends waiting for a core.
func threadTime() time.Duration {
	var t unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &t) // these systems all have this clock
	return time.Duration(t.Nano())
}
