package engine

import (
	"syscall"
	"time"
	"unsafe"
)

// sleepThread sleeps without telling Go's scheduler, and reports whether it slept for all of d.
// The runtime ends it with a signal if it needs the thread, as for a collection.
func sleepThread(d time.Duration) bool {
	length := syscall.NsecToTimespec(int64(d))
	_, _, errno := syscall.RawSyscall(syscall.SYS_NANOSLEEP, uintptr(unsafe.Pointer(&length)), 0, 0)
	return errno == 0
}
