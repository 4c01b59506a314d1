//go:build cgo && !windows

package sdl

// declareDPIAware has nothing to do where window sizes are in points.
func declareDPIAware() (scale int) { return 1 }
