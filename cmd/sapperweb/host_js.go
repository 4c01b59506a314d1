package main

import (
	"image"
	"syscall/js"
	"time"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/platform/web"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game"
)

// resizeDelay is how long the window must keep a size before the resolution follows, which reloads the level.
const resizeDelay = 250 * time.Millisecond

// host is the window, and does what the page asks of the game. It does that between two frames, as the loop polls.
type host struct {
	*web.Window
	game    *game.Game
	tasks   []func()
	started bool

	follows   bool        // the resolution follows the window's shape, as the player has not chosen one
	size      image.Point // that it was last given
	resizeDue bool
}

// hostedGame changes its resolution in a tick, since that is when the loop looks at it.
type hostedGame struct {
	*game.Game
	host *host
}

func (g hostedGame) Tick(in *input.State) (quit bool) {
	h := g.host
	if size, _ := g.Frames(); size != h.size {
		h.follows = false
	}
	if size := frameFor(h.Room()); h.resizeDue && h.follows && size != h.size {
		g.Resize(size)
		h.size, _ = g.Frames()
	}
	h.resizeDue = false
	return g.Game.Tick(in)
}

// attach gives the page its functions. A task is done before its function returns, unless the game is waiting for a download.
func (h *host) attach(g *game.Game) hostedGame {
	h.game = g
	h.size, _ = g.Frames()
	offer := func(name string, task func(args []js.Value)) {
		page.Set(name, js.FuncOf(func(_ js.Value, args []js.Value) any {
			h.later(func() { task(args) })
			return nil
		}))
	}
	offer("autosave", func([]js.Value) { h.autosave() })
	offer("rereadSaves", func([]js.Value) { g.RereadSaves() })
	offer("importFile", func(args []js.Value) {
		outcome, err := g.Import(args[0].String())
		if err != nil {
			outcome = err.Error()
		}
		args[1].Invoke(err == nil, outcome)
	})
	settle := time.AfterFunc(resizeDelay, func() { h.later(func() { h.resizeDue = true }) })
	js.Global().Call("addEventListener", "resize", js.FuncOf(func(js.Value, []js.Value) any { return settle.Reset(resizeDelay) }))
	return hostedGame{g, h}
}

func (h *host) later(task func()) {
	h.tasks = append(h.tasks, task)
	h.Interrupt()
}

func (h *host) autosave() {
	if err := h.game.Autosave(); err != nil {
		warn(err)
		page.Call("tell", "Your progress could not be saved: "+err.Error())
	}
}

func (h *host) Poll() (input.Event, bool) {
	e, ok := h.Window.Poll()
	for len(h.tasks) > 0 {
		task := h.tasks[0]
		h.tasks = h.tasks[1:]
		task()
	}
	if e.Kind == input.FocusLost { // as it is when the page is hidden, after which a phone may end it without a word
		h.autosave()
	}
	return e, ok
}

func (h *host) Present(frame *framebuf.Surface) error {
	if !h.started {
		h.started = true
		page.Call("started")
	}
	return h.Window.Present(frame)
}
