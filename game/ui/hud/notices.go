package hud

import (
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
)

const (
	mostMessages = 200
	// longestText is how many bytes of a message or a bark are kept.
	longestText = 2000
	mostPrefix  = "max_"
	boundSuffix = "_at" // of a stat that is not listed
)

// gauges are the stats that the side panel shows.
var gauges = [...]struct {
	stat, most string
	color      framebuf.Color
	about      string
}{
	{"health", mostPrefix + "health", framebuf.RGB(0xB8, 0x28, 0x20), "Health"},
	{"mana", mostPrefix + "mana", framebuf.RGB(0x30, 0x58, 0xC0), "Mana, which spells use"},
}

func gaugeOf(c *world.Character, i int) ui.Gauge {
	return ui.Gauge{Value: c.Stats[gauges[i].stat], Most: c.Stats[gauges[i].most], Color: gauges[i].color, About: gauges[i].about}
}

func (h *HUD) updateGauges() {
	var room [len(gauges) + 1]ui.Gauge
	shown := room[:0]
	for i := range gauges {
		if g := gaugeOf(h.world.Character(world.Hero), i); g.Most > 0 {
			shown = append(shown, g)
		}
	}
	stats := h.world.Character(world.Hero).Stats
	if from, to := stats["last_level_at"], stats["next_level_at"]; to > from {
		shown = append(shown, ui.Gauge{Value: stats["experience"] - from, Most: to - from, Color: ui.Brass, About: "Experience toward the next level"})
	}
	h.Panels.SetGauges(shown)
}

// Say adds a message to the log.
func (h *HUD) Say(message string) {
	message = shortened(message)
	h.Panels.Say(message)
	h.messages = append(slices.Delete(h.messages, 0, max(len(h.messages)+1-mostMessages, 0)), message)
	h.said++
}

func shortened(text string) string {
	if len(text) <= longestText {
		return text
	}
	return strings.ToValidUTF8(text[:longestText], "") + "…"
}

// report tells of a fault, if there is one, that does not end the game.
func (h *HUD) report(err error) {
	if err == nil {
		return
	}
	h.Say(err.Error())
	if h.Warn != nil {
		h.Warn(err)
	}
}

// takeNotices empties the board of them. What would be seen or heard while time is hurried is dropped.
func (h *HUD) takeNotices() {
	board, hurried := &h.sim.Board, h.sim.Hurry() > 0
	for _, n := range board.Notices {
		switch {
		case n.Kind == prompt.Message:
			h.Say(n.Text)
		case n.Kind == prompt.Fault:
			h.report(errors.New(n.Text))
		case n.Kind == prompt.Hint:
			h.hints.add(shortened(n.Text))
		case n.Kind == prompt.Journal:
			h.news.add(n.Text)
		case hurried:
		case n.Kind == prompt.Bark:
			h.addBark(n.Prop, shortened(n.Text))
		case n.Kind == prompt.Float:
			h.addFloat(n.Prop, shortened(n.Text))
		case n.Kind == prompt.Sound && h.Sound != nil:
			h.Sound(n)
		}
	}
	board.Notices = board.Notices[:0]
}

// newHistory shows the earlier messages, and scrolls to each new one.
func (h *HUD) newHistory() *pane {
	p, shown := h.newWindow(), -1
	p.state = func() digest { return digest(h.said) }
	p.compose = func() {
		inner := p.frame(sized(min(400, h.play.Dx()), min(titleHeight+16*linePitch+2*pageMargin.Y+padding, h.play.Dy())), "Messages")
		if shown != h.said {
			shown = h.said
			p.scrollTo("messages", math.MaxInt)
			p.fresh = true
		}
		p.write("messages", inner, wrap(ui.Body(), strings.Join(h.messages, "\n"), pageWidth(inner.Dx())))
	}
	return p
}
