// Package hud is the interface of a game in play: the pointer, the inventory, and all
// that scripts put on the board. It reads the world, and changes it only through commands.
//
// Start at hud.go, which joins the parts. Each has a file, and owns its state and its pane.
// All share an env, and desktop.go stacks their windows. A new window is a type like
// history in messages.go, made in New, with a key in Watch.
//
// Pictures are composed in Update when what they show has changed, so a frame allocates nothing.
package hud

import (
	"errors"
	"image"
	"io/fs"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/input"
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

// Unused is the input of a tick that the interface had no use for.
type Unused struct {
	Click  bool // a left click, so one on the map is an order to walk
	Keys   bool // hotkeys and walking
	Escape bool
}

// Handle turns a tick's input into commands.
func (h *HUD) Handle(in *input.State) (left Unused) {
	d, p := h.desktop, h.pointer
	p.at, h.labels.showAll = in.Pointer(), false
	if modal := d.modal; modal != nil {
		if p.handle(in); ui.Cancelled(in) && d.menu == nil {
			modal.close()
		} else if !p.acted {
			modal.keys(in)
		}
		return Unused{}
	}
	if h.sim.Hurry() > 0 {
		d.menu, d.grab = nil, grab{}
		if _, clicked := in.Clicked(input.ButtonRight); clicked || ui.Cancelled(in) {
			h.orders.cancel()
		}
		return Unused{}
	}
	h.Devices.leaveModal(in)
	h.combat.passOnDifficulty()
	h.orders.proceed()
	h.pending.handle()
	h.focus.handle(in)
	h.hints.handle(in)
	left.Click = !p.handle(in)
	p.walking = left.Click && in.ButtonHeld(input.ButtonLeft) && (p.walking || pressedLeft(in))
	if ui.Cancelled(in) && !h.focus.picker.cancel() && !d.escape() {
		if left.Escape = in.Pressed(input.KeyEscape); !left.Escape {
			h.showActions()
		}
	}
	if h.followFocus(); !d.choosing || h.sim.Board.Target != nil {
		h.Watch(in)
	}
	if !d.choosing {
		h.handleCommandKeys(in)
	}
	left.Keys = !h.Modal()
	return left
}

// followFocus notes whether a gamepad is making a choice that the world waits for.
func (h *HUD) followFocus() {
	h.focus.picker.update()
	h.desktop.choosing = h.focus.picker.request != nil || h.desktop.menu != nil && h.Devices.focusing()
}

// Watch is Handle for a spectator. It answers only the keys that give no command.
func (h *HUD) Watch(in *input.State) {
	switch h.labels.handle(in); {
	case h.Devices.Pressed(in, settings.Inventory):
		h.desktop.toggle(h.inventory.pane)
	case h.Devices.Pressed(in, settings.Map):
		h.desktop.toggle(h.levelMap.pane)
	case h.Devices.Pressed(in, settings.Journal) && h.Devices.sharesMapButton():
		h.turnJournalAndMap()
	case h.Devices.Pressed(in, settings.Journal):
		h.desktop.toggle(h.journal.pane)
	case h.Devices.Pressed(in, settings.Log):
		h.desktop.toggle(h.history.pane)
	case h.Devices.Pressed(in, settings.Plans):
		h.debug.toggle()
	}
}

// turnJournalAndMap opens the journal, then the map in its place, and then closes that.
func (h *HUD) turnJournalAndMap() {
	switch d := h.desktop; {
	case d.isOpen(h.levelMap.pane):
		h.levelMap.close()
	case d.isOpen(h.journal.pane):
		h.journal.close()
		d.show(h.levelMap.pane)
	default:
		d.show(h.journal.pane)
	}
}

func (h *HUD) handleCommandKeys(in *input.State) {
	switch {
	case h.Devices.Pressed(in, settings.Use):
		h.useNearest()
	case h.Devices.Pressed(in, settings.Attack):
		if enemy := h.combat.target(); enemy != world.NoProp {
			h.desktop.act(attack, enemy)
		} else {
			h.log.Say("There is no enemy in sight.")
		}
	case h.Devices.Pressed(in, settings.Wait):
		h.orders.do(sim.Command{Verb: sim.Wait, N: int(world.Hour / world.Minute)})
	}
	if !h.scripts.pressDigits(in) {
		h.bar.handle(in)
	}
}

// inReach returns what the Use control acts on: what is being searched, or else what is nearest. It may be NoProp.
func (e *env) inReach() world.PropID {
	if id := e.orders.searched(); id != world.NoProp {
		return id
	}
	return e.view.nearest()
}

// useNearest empties what is being searched, or else does what a click would to the nearest thing or person.
func (h *HUD) useNearest() {
	switch id := h.inReach(); {
	case id == world.NoProp:
		h.log.Say("There is nothing within reach.")
	case h.orders.wantsThing():
		h.orders.useOn(id)
	case id == h.orders.searched():
		h.orders.takeAll(id)
	default:
		h.desktop.act(h.firstVerb(id), id)
	}
}

// Update brings the pictures into step with the world.
func (h *HUD) Update() {
	d := h.desktop
	h.takeNotices()
	h.followBoard()
	h.followFocus()
	h.side.update()
	h.explorer.update(d.isOpen(h.levelMap.pane))
	h.overhead.update()
	h.labels.update(h.focus.active())
	h.debug.update()
	h.guide.update()
	if h.effects.update(); h.effects.titled > 0 && h.labels.offer.area.Overlaps(h.effects.titleArea()) {
		h.labels.offer.prop = world.NoProp
	}
	h.combat.update()
	for _, w := range d.windows {
		w.refresh()
	}
	if d.menu != nil {
		d.menu.refresh()
	}
	h.bar.update()
	h.banner.update()
	h.clock.update()
	if d.trade != nil {
		d.trade.refresh()
	}
	if d.modal != nil {
		d.modal.refresh()
	}
	h.news.update(d.isOpen(h.journal.pane), h.guide.Bounds().Max.Y)
	h.hints.noteWindow(settings.Inventory, h.inventory.pane)
	h.hints.noteWindow(settings.Journal, h.journal.pane)
	h.hints.noteWindow(settings.Map, h.levelMap.pane)
	h.hints.noteWindow(settings.Log, h.history.pane)
	h.hints.update()
	if d.modal != nil && d.trade == nil && h.Devices.focusing() {
		h.prompts.update(d.modal.prompts)
	} else {
		h.prompts.update(h.focus.prompts())
	}
	h.tooltip.update()
}

// takeNotices empties the board of them. What would be seen or heard while time is hurried is dropped.
func (h *HUD) takeNotices() {
	board := &h.sim.Board
	for _, n := range board.Notices {
		switch {
		case n.Kind == prompt.Message:
			h.log.Say(h.Devices.withKeys(h.Theme.Fonts.Translation().Formatted(n.Text, prompt.NoAnswer)))
		case n.Kind == prompt.Fault:
			h.Fault(errors.New(n.Text))
		case n.Kind == prompt.Hint:
			h.hints.add(ui.Shortened(n.Text))
			if n.Urgent {
				h.hints.promote(ui.Shortened(n.Text))
			}
		case n.Kind == prompt.HintOver:
			h.hints.withdraw(ui.Shortened(n.Text))
		case n.Kind == prompt.Journal:
			h.news.add(n.Text)
		case h.sim.Hurry() > 0:
		case n.Kind == prompt.Bark:
			h.overhead.addBark(n.Prop, ui.Shortened(n.Text))
		case n.Kind == prompt.Float:
			h.overhead.addFloat(n)
		case n.Kind == prompt.Sound && h.Sound != nil:
			h.Sound(n)
		}
	}
	board.Notices = board.Notices[:0]
}

// followBoard opens and closes panes to match the board.
func (h *HUD) followBoard() {
	board, d := &h.sim.Board, h.desktop
	if board.Revision == h.revision {
		return
	}
	h.revision = board.Revision
	d.followTrade(board.Trading())
	switch h.scripts.follow(board.Windows); {
	case board.Question != nil:
		d.setModal(newQuestion(d, *board.Question))
	case board.Conversation != nil:
		d.setModal(newConversation(d, *board.Conversation))
	case d.trade != nil:
		d.setModal(d.trade.pane)
	default:
		d.modal = nil
	}
}

// AddTo lists what goes over the play area and the panels. The display must have
// composed its frame for the same moment between two ticks.
func (h *HUD) AddTo(list *ui.DisplayList, between int) {
	d, screen := h.desktop, list.Clip
	list.Clip = h.play
	h.debug.addMarks(list, between)
	h.labels.addTo(list, h.tooltip.over.prop, between)
	h.combat.addMarks(list, between)
	h.guide.addArrow(list, between)
	h.labels.offer.addTo(list, h.view, ui.Gold, between)
	h.overhead.addTo(list, between)
	h.effects.addTo(list)
	h.focus.picker.addTo(list)
	list.Clip = screen
	if h.sim.Hurry() > 0 && d.modal == nil {
		list.Shade(h.play, ui.Night, blitter.Opaque*5/8)
		h.clock.AddTo(list)
		return
	}
	list.Clip = h.room
	add := func(p *pane, shown bool) {
		if shown {
			p.AddTo(list)
			h.tooltip.light(list, p)
			h.focus.addTo(list, p)
		}
	}
	add(h.bar.pane, d.modal == nil)
	note := h.guide.Bounds()
	covered := note.Overlaps(h.banner.Bounds().Union(h.combat.Bounds())) || d.modal != nil && note.Overlaps(d.modal.Bounds())
	add(h.guide.pane, !d.reading() && !covered)
	add(h.news.pane, h.news.showing && !d.reading())
	h.combat.addTo(list, h.guide.pane, h.news)
	for _, w := range d.windows {
		add(w, d.trade == nil && h.focus.picker.request == nil)
	}
	add(h.hints.pane, h.hints.showing)
	add(h.banner.pane, true)
	if d.trade != nil && d.trade.pane != d.modal {
		add(d.trade.pane, true)
	}
	add(d.modal, d.modal != nil)
	add(d.menu, d.menu != nil)
	h.prompts.AddTo(list)
	list.Clip = screen
	h.pointer.addTo(list, h.tooltip)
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
