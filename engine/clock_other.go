//go:build !linux

package engine

import "time"

func sleepThread(time.Duration) bool { return false }
