//go:build cgo

package sdl

import (
	"fmt"
	"image"
	"os"

	sdl2 "github.com/veandco/go-sdl2/sdl"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/input"
)

const usualRects = 128

// Window is a resizable window that shows frames of one size at a time. It handles
// F10 (scaling), and F11 and Alt+Enter (fullscreen), by itself.
type Window struct {
	handle *sdl2.Window
	driver string
	output
	pads gamepads

	desktopScale int // screen pixels to a frame pixel, in a window of the natural size

	resizeDue bool // the frame's size changed in fullscreen

	queue []input.Event // translated from one SDL event
	taken int           // how many of queue Poll has returned
}

// Open shows a window. The caller must Close it.
func Open(cfg Config) (*Window, error) {
	if cfg.Size.X <= 0 || cfg.Size.Y <= 0 {
		return nil, fmt.Errorf("window size %dx%d: both sides must be positive", cfg.Size.X, cfg.Size.Y)
	}
	blit, err := blitter.New(cfg.Kernel)
	if err != nil {
		return nil, err
	}
	scale := declareDPIAware()
	restore := nameProgram(cfg)
	defer restore()
	driver, err := startVideo()
	if err != nil {
		return nil, err
	}
	w := &Window{
		driver:       driver,
		output:       output{blit: blit, gamma: 1, rects: make([]sdl2.Rect, 0, usualRects)},
		desktopScale: scale,
		queue:        make([]input.Event, 0, len(sdl2.TextInputEvent{}.Text)),
	}
	if err := w.create(cfg); err != nil {
		w.Close()
		return nil, fmt.Errorf("opening a window on %s: %w", driver, err)
	}
	return w, nil
}

func startVideo() (driver string, err error) {
	if plainlyHeadless() {
		return "", fmt.Errorf("%w: neither DISPLAY nor WAYLAND_DISPLAY is set", ErrNoDisplay)
	}
	subsystems.Lock()
	defer subsystems.Unlock()
	if olderThan(22) {
		// An old SDL reads this hint only as it starts.
		sdl2.SetHint(sdl2.HINT_FRAMEBUFFER_ACCELERATION, "0")
	}
	sdl2.SetHint(sdl2.HINT_NO_SIGNAL_HANDLERS, "1") // Ctrl-C is for the caller's context
	// By default SDL turns the whole desktop's compositor off while its window is open.
	sdl2.SetHint(sdl2.HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0")
	// The game draws only finished text, so an input method must show what it is composing, and its candidates.
	sdl2.SetHint("SDL_IME_INTERNAL_EDITING", "1")
	sdl2.SetHint("SDL_IME_SHOW_UI", "1")
	if err := sdl2.InitSubSystem(sdl2.INIT_VIDEO); err != nil {
		return "", fmt.Errorf("%w: %w", ErrNoDisplay, err)
	}
	driver, err = sdl2.GetCurrentVideoDriver()
	if err == nil && showsNothing(driver) && os.Getenv("SDL_VIDEODRIVER") == "" {
		err = fmt.Errorf("SDL found only its %q video driver; check DISPLAY or WAYLAND_DISPLAY", driver)
	}
	if err != nil {
		sdl2.QuitSubSystem(sdl2.INIT_VIDEO)
		return "", fmt.Errorf("%w: %w", ErrNoDisplay, err)
	}
	if hasOwnFramebuffer(driver) {
		// By default SDL sends even a window surface through OpenGL, which without
		// a GPU takes several times the time and memory.
		sdl2.SetHint(sdl2.HINT_FRAMEBUFFER_ACCELERATION, "0")
	}
	return driver, nil
}

func (w *Window) create(cfg Config) (err error) {
	display, unknown := sdl2.GetDisplayBounds(0)
	if unknown == nil && cfg.Smaller != (image.Point{}) && (int(display.W) < cfg.Size.X || int(display.H) < cfg.Size.Y) {
		cfg.Size = cfg.Smaller
	}
	size := w.naturalSize(cfg.Size)
	w.handle, err = sdl2.CreateWindow(cfg.Title, sdl2.WINDOWPOS_CENTERED, sdl2.WINDOWPOS_CENTERED,
		int32(size.X), int32(size.Y), sdl2.WINDOW_RESIZABLE|sdl2.WINDOW_ALLOW_HIGHDPI)
	if err != nil {
		return err
	}
	w.limitSize(cfg.Size)
	if cfg.Fullscreen {
		if err := w.SetFullscreen(true); err != nil {
			return err
		}
	}
	w.setLayout(layout{frame: cfg.Size, scaling: cfg.Scaling})
	_, err = w.surface()
	return err
}

// FrameSize returns the size that Present takes.
func (w *Window) FrameSize() image.Point { return w.layout.frame }

// Close destroys the window. Closing it again does nothing.
func (w *Window) Close() {
	if w.driver == "" {
		return
	}
	w.freeStaging()
	if w.handle != nil {
		_ = w.handle.Destroy() // returns SDL's last error string, whatever set it
	}
	subsystems.Lock()
	defer subsystems.Unlock()
	w.pads.stop()
	sdl2.QuitSubSystem(sdl2.INIT_VIDEO)
	*w = Window{}
}

// KeyName returns what the user's layout prints on a key: "Z" for KeyW on AZERTY.
func (*Window) KeyName(k input.Key) string {
	if name := sdl2.GetKeyName(sdl2.GetKeyFromScancode(sdl2.Scancode(k))); name != "" {
		return name
	}
	return sdl2.GetScancodeName(sdl2.Scancode(k))
}

// Describe names SDL's video driver and the way frames reach the screen.
func (w *Window) Describe() string {
	path := "window surface"
	if !hasOwnFramebuffer(w.driver) || sdl2.GetHint(sdl2.HINT_FRAMEBUFFER_ACCELERATION) != "0" {
		path += " through a texture"
	}
	if surface, err := w.surface(); err == nil && !isXRGB(surface) {
		path += ", converted to " + sdl2.GetPixelFormatName(uint(surface.Format.Format))
	}
	return w.driver + ", " + path
}

// surface returns the window's pixels, which a resize replaces, and keeps the layout in step with them.
func (w *Window) surface() (*sdl2.Surface, error) {
	surface, err := w.handle.GetSurface()
	if err != nil {
		return nil, err
	}
	if surfaceSize(surface) != w.layout.drawable {
		w.measure(surface)
	}
	return surface, nil
}

func (w *Window) measure(surface *sdl2.Surface) {
	width, height := w.handle.GetSize()
	l := w.layout
	l.window, l.drawable = image.Pt(int(width), int(height)), surfaceSize(surface)
	w.setLayout(l)
}

func surfaceSize(s *sdl2.Surface) image.Point { return image.Pt(int(s.W), int(s.H)) }
