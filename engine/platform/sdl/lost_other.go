//go:build !cgo || !linux

package sdl

// Guard calls run. Only on Linux can a display be lost in a way that needs more.
func (*Window) Guard(run func() error) error { return run() }
