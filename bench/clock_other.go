//go:build !linux && !darwin && !freebsd

package bench

const clockName = "wall time"

var threadTime = wallTime
