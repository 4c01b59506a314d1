// Package hud is the interface of the living game: the pointer, the inventory,
// and all that scripts put on the board. It reads the world, and changes it only
// through commands.
//
// Pictures are composed in Update when what they show has changed, so a frame allocates nothing.
package hud

import (
	"image"
	"io/fs"
	"slices"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/worldview"
)

// Config is what a HUD needs besides a world.
type Config struct {
	Canvas  *ui.Canvas
	Panels  *ui.Panels
	Devices *Devices
	Screen  image.Point
	Art     fs.FS               // the content folder
	Sound   func(prompt.Notice) // may be nil
	Warn    func(error)         // may be nil
}

// HUD is the interface to one Sim. Each tick, call Devices.Read and Handle, tick the sim and the display, and call Update.
type HUD struct {
	Config

	sim     *sim.Sim
	world   *world.World
	theatre *worldview.Presenter
	display *worldview.Display
	play    image.Rectangle
	shapes  *asset.Compiled // the art of the scripts' windows; nil until it is needed

	windows []*pane // the lowest first
	modal   *pane   // a question or a conversation; may be nil
	menu    *pane   // may be nil

	inventory, history, roster, journal, chart, bar, banner, sign, tip *pane

	revision    int // of the board, as it is shown
	typing      typing
	pointer     pointer
	messages    []string
	said        int // messages, ever
	overhead    overhead
	debug       debug
	guide       guide
	news, hints queue
	effects     effects
	looting     loot
	travelling  bool // the latest order was a click on the map
	choosing    bool // the latest answer was picked with the arrows or the gamepad
	scratch     []world.PropID
}

// New returns the interface to a sim, with no window open but those on its board.
func New(c Config, s *sim.Sim, t *worldview.Presenter, d *worldview.Display) *HUD {
	h := &HUD{Config: c, sim: s, world: s.World, theatre: t, display: d, play: ui.PlayArea(c.Screen), revision: -1}
	h.inventory, h.history, h.roster = h.newInventory(), h.newHistory(), h.newRoster()
	h.bar, h.banner, h.sign, h.tip = h.newBar(), h.newBanner(), h.newHurrySign(), h.newTip()
	h.journal, h.chart, h.guide.note = h.newJournal(), h.newChart(), h.newNote()
	h.news.box, h.hints.box = h.newNews(), h.newHint()
	h.arrive()
	return h
}

// Show moves the interface to the display of another level.
func (h *HUD) Show(d *worldview.Display) {
	h.display, h.overhead, h.menu, h.effects.fade = d, overhead{}, nil, fadeTicks
	h.arrive()
}

// Watch is Handle for a spectator. It answers only the keys that give no command.
func (h *HUD) Watch(in *input.State) { h.handleViewKeys(in) }

// Unused is the input of a tick that the interface had no use for.
type Unused struct {
	Click  bool // a left click, so one on the map is an order to walk
	Keys   bool // hotkeys and walking
	Escape bool
}

// Handle turns a tick's input into commands.
func (h *HUD) Handle(in *input.State) (left Unused) {
	h.pointer.at = in.Pointer()
	h.overhead.labelling = false
	if modal := h.modal; modal != nil {
		h.handlePointer(in)
		if h.Devices.cancelled(in) && h.menu == nil {
			modal.close()
		} else if !h.pointer.acted {
			modal.keys(in)
		}
		return Unused{}
	}
	if h.sim.Hurry() > 0 {
		h.menu, h.pointer.grip = nil, grip{}
		if _, clicked := in.Clicked(input.ButtonRight); clicked || h.Devices.cancelled(in) {
			h.do(sim.Command{Verb: sim.Cancel})
		}
		return Unused{}
	}
	h.typing.listen(in)
	h.Devices.nudge.ticks, h.choosing = 0, false
	h.lootRest()
	left.Click = !h.handlePointer(in)
	h.pointer.walking = left.Click && in.ButtonHeld(input.ButtonLeft) && (h.pointer.walking || pressedLeft(in))
	left.Escape = h.Devices.cancelled(in) && !h.escape() && in.Pressed(input.KeyEscape)
	h.handleKeys(in)
	left.Keys = !h.Modal()
	return left
}

// escape undoes the most recent thing that is pending, and reports whether there was one.
func (h *HUD) escape() bool {
	switch {
	case h.menu != nil:
		h.menu = nil
	case h.pointer.grip.dragging:
		h.pointer.grip = grip{}
	case h.sim.Board.Target != nil:
		h.do(sim.Command{Verb: sim.Cancel})
	case len(h.windows) > 0:
		h.windows[len(h.windows)-1].close()
	default:
		return false
	}
	return true
}

// Modal reports whether the world must wait for an answer.
func (h *HUD) Modal() bool { return h.sim.Modal() }

// Typing reports whether there is a field to type in.
func (h *HUD) Typing() bool { return h.modal != nil && h.modal.typed }

// Still reports whether the picture will change only through input.
func (h *HUD) Still() bool {
	return h.Modal() && h.modal != nil && !h.pointer.grip.held && h.typing.repeating == 0 && !h.Devices.busy()
}

// Update brings the pictures into step with the world.
func (h *HUD) Update() {
	h.takeNotices()
	h.followBoard()
	h.updateGauges()
	h.updateOverhead()
	h.updateDebug()
	h.updateGuide()
	h.updateEffects()
	for _, p := range h.windows {
		p.refresh()
	}
	for _, p := range [...]*pane{h.bar, h.banner, h.sign, h.guide.note, h.modal, h.menu} {
		p.refresh()
	}
	h.updateNews()
	h.updateHints()
	h.Devices.offerPointer(h.modal == nil && len(h.windows) > 0)
	h.updateHover()
	h.tip.refresh()
}

// followBoard opens and closes panes to match the board.
func (h *HUD) followBoard() {
	board := &h.sim.Board
	if board.Revision == h.revision {
		return
	}
	h.revision = board.Revision
	h.followWindows()
	switch {
	case board.Question != nil:
		h.modal = h.newQuestion(h.boardDialog(*board.Question))
	case board.Conversation != nil:
		h.modal = h.newConversation(*board.Conversation)
	default:
		h.modal = nil
		return
	}
	h.menu, h.pointer.grip, h.typing.line = nil, grip{}, ""
}

// AddTo lists what goes over the play area and the panels. The display must have
// composed its frame for the same moment between two ticks.
func (h *HUD) AddTo(list *ui.List, between int) {
	screen := list.Clip
	list.Clip = h.play
	h.listOverhead(list, between)
	h.listEffects(list)
	list.Clip = screen
	if h.sim.Hurry() > 0 && h.modal == nil {
		list.Shade(h.play, ui.Night, hurryDimming)
		h.listPane(list, h.sign)
		return
	}
	if h.modal == nil {
		h.listPane(list, h.bar)
	}
	if !h.reading() {
		h.listPane(list, h.guide.note)
		h.listPane(list, h.news.shown)
	}
	for _, p := range h.windows {
		h.listPane(list, p)
	}
	for _, p := range [...]*pane{h.hints.shown, h.banner, h.modal, h.menu} {
		h.listPane(list, p)
	}
	h.listPointer(list)
}

// reading reports whether the journal or the map is open. Either fills the view.
func (h *HUD) reading() bool { return h.isOpen(h.journal) || h.isOpen(h.chart) }

// Covers reports whether a window or a menu is at a point of the screen.
func (h *HUD) Covers(at image.Point) bool { return h.paneAt(at) != nil }

// ThingAt returns the prop that a window shows at a point of the screen, or NoProp.
func (h *HUD) ThingAt(at image.Point) world.PropID {
	if c := h.paneAt(at).controlAt(at, answersClicks); c != nil {
		return c.prop
	}
	return world.NoProp
}

// paneAt returns the topmost pane at a point, or nil.
func (h *HUD) paneAt(at image.Point) *pane {
	for _, p := range [...]*pane{h.menu, h.modal} {
		if p.covers(at) {
			return p
		}
	}
	for _, p := range slices.Backward(h.windows) {
		if p.covers(at) {
			return p
		}
	}
	if h.bar.covers(at) {
		return h.bar
	}
	return nil
}

func (h *HUD) do(c sim.Command) {
	h.looting, h.travelling = loot{}, false
	h.sim.Do(c)
}

// hero returns the hero's body.
func (h *HUD) hero() *world.Actor { return &h.world.Actors[0] }
