//go:build cgo

package sdl

import (
	"os"
	"runtime"
	"sync"

	sdl2 "github.com/veandco/go-sdl2/sdl"
)

// plainlyHeadless reports a Linux system with no X11, no Wayland and no
// console graphics. Asking SDL there makes libwayland print a misleading error.
func plainlyHeadless() bool {
	for _, name := range []string{"SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"} {
		if os.Getenv(name) != "" {
			return false
		}
	}
	_, err := os.Stat("/dev/dri")
	return runtime.GOOS == "linux" && err != nil
}

// showsNothing reports whether an SDL video driver only pretends to have a
// screen. SDL falls back to these silently when there is no display.
func showsNothing(driver string) bool {
	return driver == "offscreen" || driver == "dummy" || driver == "evdev"
}

// hasOwnFramebuffer reports whether a driver can show plain pixels by itself.
// The others, such as Wayland and Cocoa, have window surfaces only through a texture.
func hasOwnFramebuffer(driver string) bool {
	return driver == "x11" || driver == "windows" || showsNothing(driver)
}

var linked = sync.OnceValue(func() (v sdl2.Version) {
	sdl2.GetVersion(&v)
	return v
})

// olderThan reports whether the SDL in use is from before 2.0.patch.
func olderThan(patch uint8) bool { return linked().Minor == 0 && linked().Patch < patch }
