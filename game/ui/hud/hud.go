// Package hud is the interface of a game in play: the pointer, the inventory, and all
// that scripts put on the board. It reads the world, and changes it only through commands.
//
// Start at hud.go, which joins the parts; input.go, update.go and draw.go take them through a tick.
// Each part has a file, and owns its state and its pane. All share an env, and desktop.go stacks their
// windows. A new window is a type like history in messages.go, made in New, with a key in Watch.
//
// Pictures are composed in Update when what they show has changed, so a frame allocates nothing.
package hud

import (
	"image"
	"io/fs"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/settings"
	"github.com/sapper-engine/sapper/game/worldview"
)

// Config is what a HUD needs besides a world.
type Config struct {
	Theme     *ui.Theme
	Panels    *ui.Panels
	Devices   *Devices
	Screen    image.Point
	SoleView  bool                // the game has only one
	Clockless bool                // the game has no use for the time of day
	Art       fs.FS               // the content folder
	Sound     func(prompt.Notice) // may be nil
	Fault     func(error)         // tells of one that does not end the game, and ignores nil
}

// env is what every part of the HUD works with. It knows none of them.
type env struct {
	Config
	*props
	sim       *sim.Sim
	presenter *worldview.Presenter
	play      image.Rectangle // where the level is shown
	room      image.Rectangle // for windows: all the screen but the side panel, which has the hero's health
	view      *viewport
	orders    *orders
	log       *ui.Log
}

// HUD is the interface to one Sim. Each tick, call Devices.Read and Handle, tick the sim and the display, and call Update.
type HUD struct {
	*env
	revision int // of the board, as it is shown

	desktop   *desktop
	pointer   *pointer
	focus     *focus
	prompts   *promptBar
	tooltip   *tooltip
	inventory *inventory
	journal   *journal
	history   *history
	explorer  *explorer
	levelMap  *levelMap
	side      *sidePanel
	debug     *debugView
	scripts   *scriptWindows
	bar       *spellBar
	banner    *targetBanner
	clock     *clockSign
	guide     *guide
	hints     *hints
	pending   *pendingTarget
	news      *news
	labels    *labels
	overhead  *overhead
	effects   *effects
	combat    *combat
}

// New returns the interface to a sim, with no window open but those on its board.
func New(c Config, s *sim.Sim, presenter *worldview.Presenter, display *worldview.Display) *HUD {
	props := &props{world: s.World}
	play, room := areasBesidePanels(c.Screen)
	e := &env{
		Config: c, props: props, sim: s, presenter: presenter, play: play, room: room,
		view: &viewport{props: props, display: display, fonts: c.Theme.Fonts, area: play}, orders: &orders{props: props, sim: s},
		log: &c.Panels.Log,
	}
	d := &desktop{env: e}
	h := &HUD{
		env: e, revision: -1, desktop: d, inventory: newInventory(d), history: newHistory(d), debug: newDebugView(d),
		scripts: &scriptWindows{desktop: d, open: map[world.PropID]*scriptWindow{}},
		bar:     &spellBar{e.newPane(), d}, banner: &targetBanner{e.newPane(), d}, clock: &clockSign{e.newPane()},
		labels: &labels{env: e}, overhead: &overhead{env: e}, effects: &effects{env: e, desktop: d},
	}
	d.bar, d.inventory = h.bar.pane, h.inventory.pane
	h.explorer, h.side = &explorer{env: e, explored: map[string]*level.Explored{}}, newSidePanel(d, h.inventory)
	h.guide = &guide{pane: e.newPane(), desktop: d, explorer: h.explorer, labels: h.labels}
	h.journal, h.levelMap = newJournal(d, h.guide), newLevelMap(d, h.guide, h.explorer)
	h.hints, h.news = &hints{queue: queue{pane: e.newPane()}, desktop: d, untried: map[string][]settings.Control{}}, &news{queue{pane: e.newPane()}, d}
	h.focus, h.prompts = &focus{env: e, desktop: d, picker: &picker{desktop: d}}, &promptBar{pane: e.newPane()}
	h.pointer = &pointer{env: e, desktop: d, focus: h.focus, labels: h.labels, guide: h.guide, history: h.history.pane, levelMap: h.levelMap.pane}
	h.tooltip = &tooltip{pane: e.newPane(), pointer: h.pointer}
	h.combat = &combat{pane: e.newPane()}
	h.pending = &pendingTarget{env: e}
	h.effects.announceLevel()
	return h
}

// Show moves the interface to the display of another level.
func (h *HUD) Show(d *worldview.Display) {
	h.view.display, h.desktop.menu, h.effects.fade = d, nil, fadeTicks
	*h.labels, *h.overhead = labels{env: h.env}, overhead{env: h.env}
	h.effects.announceLevel()
}

// areasBesidePanels returns env's play and room outside a scene.
func areasBesidePanels(screen image.Point) (play, room image.Rectangle) {
	play = ui.PlayArea(screen)
	return play, ui.Sized(play.Dx(), screen.Y)
}

// rearrange has the level shown in another area, and keeps windows within another room.
func (h *HUD) rearrange(play, room image.Rectangle) {
	h.play, h.room, h.revision = play, room, -1
	for _, w := range h.desktop.windows {
		w.MoveTo(w.Bounds().Min, room)
	}
	if trade := h.desktop.trade; trade != nil {
		trade.Invalidate()
	}
}

// Modal reports whether the world must wait for an answer, or for a choice that is being made with a gamepad.
func (h *HUD) Modal() bool { return h.sim.Modal() || h.desktop.choosing }

// Typing reports whether there is a field to type in.
func (h *HUD) Typing() bool { return h.desktop.modal != nil && h.desktop.modal.typed }

// Still reports whether the picture will change only through input.
func (h *HUD) Still() bool {
	return h.Modal() && h.desktop.modal != nil && !h.desktop.grab.held && !h.Devices.busy() && !h.explorer.busy
}

// Pinned returns the title of the quest that is followed, which may be blank.
func (h *HUD) Pinned() string { return h.guide.pinned }

// Pin is the inverse of Pinned. A title that is no open quest's does no harm.
func (h *HUD) Pin(title string) { h.guide.pinned = title }

// InventoryIsOpen reports whether the inventory shows.
func (h *HUD) InventoryIsOpen() bool { return h.desktop.isOpen(h.inventory.pane) }

// Covers reports whether a window or a menu is at a point of the screen.
func (h *HUD) Covers(at image.Point) bool { return h.desktop.paneAt(at) != nil }

// ThingAt returns the prop that a window shows at a point of the screen, or NoProp.
func (h *HUD) ThingAt(at image.Point) world.PropID {
	if c := h.desktop.paneAt(at).controlAt(at, answersClicks); c != nil {
		return world.PropID(c.Item)
	}
	return world.NoProp
}
