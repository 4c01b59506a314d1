package hud

import (
	"math"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/ui"
)

const (
	mostMessages = 200
	longestText  = 2000 // bytes of a message or a bark that are kept
)

// messageLog keeps the latest messages, and shows each in the bottom panel.
type messageLog struct {
	panels   *ui.Panels
	warn     func(error) // may be nil
	messages []string
	count    int // of messages, ever
}

func (l *messageLog) say(message string) {
	message = shortened(message)
	l.panels.Say(message)
	l.messages = append(slices.Delete(l.messages, 0, max(len(l.messages)+1-mostMessages, 0)), message)
	l.count++
}

// report tells of a fault, if there is one, that does not end the game.
func (l *messageLog) report(err error) {
	if err == nil {
		return
	}
	if l.say(err.Error()); l.warn != nil {
		l.warn(err)
	}
}

func shortened(text string) string {
	if len(text) <= longestText {
		return text
	}
	return strings.ToValidUTF8(text[:longestText], "") + "…"
}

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
	if !h.Begin(ui.Digest(h.log.count)) {
		return
	}
	if h.shown != h.log.count {
		h.shown = h.log.count
		h.ScrollTo("messages", math.MaxInt)
	}
	inner := h.window(ui.Sized(min(400, h.play.Dx()), min(titleHeight+16*linePitch+2*pageMargin.Y+padding, h.play.Dy())), "Messages")
	h.textPage("messages", inner, ui.Body(), linePitch, strings.Join(h.log.messages, "\n"))
}
