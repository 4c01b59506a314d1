package hud

import (
	"math"
	"strings"

	"github.com/sapper-engine/sapper/engine/ui"
)

// history is the window of earlier messages. It scrolls to each new one.
type history struct {
	*pane
	shown int // the log's count
}

func newHistory(d *desktop) *history {
	h := new(history)
	h.pane = d.newWindow(h.update)
	return h
}

func (h *history) update() {
	if !h.Begin(ui.Digest(h.log.Count)) {
		return
	}
	if h.shown != h.log.Count {
		h.shown = h.log.Count
		h.ScrollTo("messages", math.MaxInt)
	}
	inner := h.window(ui.Sized(min(400, h.play.Dx()), min(titleHeight+16*linePitch+2*pageMargin.Y+padding, h.play.Dy())), "Messages")
	h.textPage("messages", inner, h.Fonts.Body(), linePitch, strings.Join(h.log.Messages, "\n"))
}
