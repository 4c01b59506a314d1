// Package wiring joins a game to a window and a sound device. The desktop's program and the browser's share it.
package wiring

import (
	"cmp"
	"image"
	"time"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/audio"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game"
	"github.com/sapper-engine/sapper/game/settings"
	"github.com/sapper-engine/sapper/game/sounds"
	"github.com/sapper-engine/sapper/game/worldview"
	"github.com/sapper-engine/sapper/vram"
)

// These are the large buffers of the one game that a process plays. They are enough for
// 1920x1080, and only the part in use is resident. On the heap they would cost twice
// their size, since the collector lets garbage grow as large as what is live.
var (
	pictureMemory [48 << 20 / 8]uint64
	videoMemory   [10 << 20 / 8]uint64
	frameMemory   [1920 * 1080]uint16
)

// RendererMaker returns a renderer for a machine. Memory is as in render.Options.
type RendererMaker func(m settings.Machine, memory []uint64) (render.Renderer, error)

// CachedRenderer is the usual RendererMaker.
func CachedRenderer(m settings.Machine, memory []uint64) (render.Renderer, error) {
	return render.NewCached(render.Options{
		Viewport: ui.PlayArea(m.Size).Size(), Kernel: m.Kernel, VRAM: cmp.Or(m.VRAM, vram.DefaultBudget(m.Size)), Memory: memory,
	})
}

// SetRenderer gives a game its renderers, and reports whether there can be one for its settings.
func SetRenderer(c *game.Config, newRenderer RendererMaker) error {
	unused := videoMemory[:]
	c.Renderer = func(m settings.Machine) (render.Renderer, error) {
		memory := unused
		unused = nil // the game keeps the first renderer, unless it needs two at once
		return newRenderer(m, memory)
	}
	_, err := newRenderer(c.Settings.Machine, videoMemory[:])
	return err
}

// SetDevices gives a game its window, its picture cache and its Sounds, which the caller must close. A nil openSpeaker mutes it.
func SetDevices(c *game.Config, window game.Window, openSpeaker func(rate int) (audio.Device, error)) {
	c.Window, c.Cache = window, worldview.NewCache(pictureMemory[:])
	c.Sounds = sounds.NewPlayer(sounds.Config{Content: c.Scenario.FS, Open: openSpeaker, Warn: c.Warn})
}

// Loop returns what engine.Run needs for a game and its config.
func Loop(window engine.Window, g *game.Game, c *game.Config) (engine.Window, engine.Options) {
	size, frameCap := g.Frames()
	options := engine.Options{Size: size, FrameCap: frameCap, Memory: frameMemory[:]}
	if c.Updates == nil { // or else a changed file must be noticed soon
		options.IdleWait = time.Minute
	}
	return playWindow{window, c.Sounds, g.Accepts}, options
}

// playWindow drops the events that the game does not accept. Its sound begins
// after its first frame, and stops while it is minimised.
type playWindow struct {
	engine.Window
	sounds  *sounds.Player
	accepts func(input.Event) bool
}

func (w playWindow) Poll() (input.Event, bool) {
	for {
		e, ok := w.Window.Poll()
		if e.Kind == input.Minimise || e.Kind == input.Restore {
			w.sounds.SetMinimised(e.Kind == input.Minimise)
		}
		if !ok || w.accepts(e) {
			return e, ok
		}
	}
}

func (w playWindow) Present(frame *framebuf.Surface) error {
	defer w.sounds.Pulse()
	return w.Window.Present(frame)
}

func (w playWindow) PresentRects(frame *framebuf.Surface, changed []image.Rectangle) error {
	defer w.sounds.Pulse()
	return w.Window.PresentRects(frame, changed)
}
