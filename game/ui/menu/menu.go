// Package menu is the screens round play: the title, the pause menu, settings, saves, help and the endings.
//
// Each is a file with a method that pushes a ui.Screen; pause.go is the shortest. To add a menu,
// copy that, and give it an entry there or in title.go. What it needs of the game goes in Host.
package menu

import (
	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/outfit"
	"github.com/sapper-engine/sapper/game/saves"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/game/settings"
	"github.com/sapper-engine/sapper/game/sounds"
)

// Host is what the menus show and change. All is required.
type Host struct {
	Scenario func() *scenario.Scenario
	Settings *settings.Settings
	Saves    *saves.Folder
	Sounds   *sounds.Player
	KeyName  func(input.Key) string
	Warn     func(error)
	Log      func(message string) // tells the player something during play
	DrawGame func(ui.Canvas)      // draws the game as it stands

	Change       func(edit func()) // has Settings edited, and applies them
	SettingsKept func() bool       // reports whether changes reach the file
	FinishSaving func()            // waits for any save that is being written
	CannotSave   func() string     // says why not, or nothing
	SaveName     func() string     // returns one to offer
	Save         func(path, name string, insist bool)
	Load, Delete func(path string)
	NewGame      func(*outfit.Outfit)
	Leave        func(then func()) // saves any progress first

	Title, Quit, Quicksave, Quickload, Screenshot func()
}

// Menus is the stack of them, which is empty during play.
type Menus struct {
	ui.Stack
	Host
}

const titleName, helpName = "title", "help"

var alarm = framebuf.RGB(0xFF, 0x88, 0x68)

// New returns an empty stack.
func New(theme *ui.Theme, host Host) *Menus {
	m := &Menus{Host: host}
	m.Page.Theme, m.Size, m.Hotkeys = theme, &host.Settings.Size, m.handleHotkeys
	m.Clicked = func() { m.Sounds.Play("click") }
	m.Backdrop = func(c ui.Canvas) {
		m.DrawGame(c)
		c.Shade(c.Dst.Rect, ui.Night, blitter.Opaque*2/5)
	}
	return m
}

// Tick is Stack.Tick, with the walking keys as further arrows.
func (m *Menus) Tick(in *input.State) {
	for i := range m.ArrowKeys {
		m.ArrowKeys[i] = [2]input.Key(m.Settings.Bindings[settings.Up+settings.Control(i)][:settings.Pad])
	}
	m.Stack.Tick(in)
}

// handleHotkeys answers the controls that work in menus as they do in play.
func (m *Menus) handleHotkeys(in *input.State) (acted bool) {
	top := m.Top()
	switch keys, overGame := &m.Settings.Bindings, m.Depth() == 1 && top.Name != titleName && !top.Dialog; {
	case keys.Pressed(in, settings.Screenshot):
		m.Screenshot()
	case keys.Pressed(in, settings.Help) && top.Name == helpName:
		m.Pop()
	case keys.Pressed(in, settings.Help) && !top.Dialog:
		m.ShowHelp()
	case overGame && keys.Pressed(in, settings.Quicksave):
		m.Quicksave()
	case overGame && keys.Pressed(in, settings.Quickload):
		m.Quickload()
	case overGame && ui.MenuPressed(in):
		return m.Act(top.Back)
	default:
		return false
	}
	return true
}

// Say tells the player something, over the menu or else in the log.
func (m *Menus) Say(message string) {
	if m.Depth() == 0 {
		m.Log(message)
	} else {
		m.Note = message
		m.Page.Invalidate()
	}
}

// Sayf is Say with a format, which is translated.
func (m *Menus) Sayf(format string, args ...any) { m.Say(m.Page.Sprintf(format, args...)) }

// Translation returns that of the game.
func (m *Menus) Translation() ui.Translation { return m.Page.Fonts.Translation() }

// Fail tells of a failure, which a line in the log might not get across.
func (m *Menus) Fail(title, text string, cause error) {
	m.Warn(cause)
	m.Ask(title, m.Page.Translate(text)+"\n\n"+cause.Error(), ui.Action{Label: "Carry on"})
}

func (m *Menus) back() ui.Action { return ui.Action{Label: "Back", Do: m.Pop} }
