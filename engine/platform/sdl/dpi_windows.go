//go:build cgo

package sdl

import "golang.org/x/sys/windows"

// declareDPIAware stops Windows from stretching the window, which blurs it. SDL
// has a hint for this only from 2.24. It returns the desktop's scale, rounded down.
func declareDPIAware() (scale int) {
	const perMonitorV2, usualDPI = ^uintptr(3), 96 // the first is -4
	user32 := windows.NewLazySystemDLL("user32.dll")
	declare, systemDPI := user32.NewProc("SetProcessDpiAwarenessContext"), user32.NewProc("GetDpiForSystem")
	if declare.Find() != nil || systemDPI.Find() != nil { // before Windows 10 1703
		return 1
	}
	_, _, _ = declare.Call(perMonitorV2) // it fails if a manifest has chosen already
	dpi, _, _ := systemDPI.Call()
	return max(int(dpi)/usualDPI, 1)
}
