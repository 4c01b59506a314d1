//go:build cgo

package sdl

/*
#cgo LDFLAGS: -ldl
#include <dlfcn.h>

extern int sapperDisplayLost(void *display);

// SDL loads Xlib for itself, so it is not there to link with.
static void catchLostDisplay(void) {
	void *xlib = dlopen("libX11.so.6", RTLD_LAZY | RTLD_NOLOAD);
	if (xlib) {
		void *(*setHandler)(int (*)(void *)) = dlsym(xlib, "XSetIOErrorHandler");
		if (setHandler) {
			setHandler(sapperDisplayLost);
		}
		dlclose(xlib);
	}
}
*/
import "C"

import (
	"runtime"
	"sync/atomic"
	"syscall"
	"unsafe"
)

// Xlib has one handler for the whole process.
var (
	windowThread atomic.Int64
	guarding     atomic.Bool
)

// lostDisplay is the panic that carries a goroutine out of Xlib, which ends the process if its handler returns.
type lostDisplay struct{}

// Guard calls run, which may use the window. If the connection to an X server is lost meanwhile, run is cut
// short with ErrDisplayLost, and the window is good only for Close and for asking its mode.
// Other kinds of display report their end as a Quit event.
//
// The main goroutine is locked to its thread already. Guard must not lock it again: Go kills a program that
// resumes a coroutine, such as a script at a question, under another count of locks than it began with.
func (w *Window) Guard(run func() error) (err error) {
	if w.driver != "x11" {
		return run()
	}
	windowThread.Store(int64(syscall.Gettid()))
	C.catchLostDisplay()
	guarding.Store(true)
	defer func() {
		if !guarding.Swap(false) {
			_ = recover()
			w.driver, err = "", ErrDisplayLost // so that Close leaves Xlib alone
		}
	}()
	return run()
}

//export sapperDisplayLost
func sapperDisplayLost(unsafe.Pointer) C.int {
	if int64(syscall.Gettid()) != windowThread.Load() {
		runtime.Goexit() // it is Wake's: the window's own thread will find out, and may be saving now
	}
	if guarding.Swap(false) {
		panic(lostDisplay{})
	}
	return 0
}
