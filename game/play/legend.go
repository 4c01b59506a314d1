package play

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/settings"
)

type listedControl struct {
	control     settings.Control
	does, about string
}

// listed is the side panel's list of keys, which ends with the menu. The help has the rest.
var listed = [...]listedControl{
	{settings.Inventory, "Pack", "What you carry and wear"},
	{settings.Journal, "Journal", "Your quests, and what to do next"},
	{settings.Use, "Use", "Use, take or talk to what is nearest"},
	{settings.Attack, "Attack", "Attack the nearest enemy"},
	{settings.Names, "Names", "Name all that is in view"},
	{settings.Wait, "Wait", "Let an hour pass"},
	{settings.View, "View", "See the world from above, or at a slant"},
	{settings.Light, "Light", "Change the kind of lighting"},
	{settings.Help, "Help", "All the controls"},
}

// listed leaves out the view's key, in a game that has only one.
func (g *Game) listed() []listedControl {
	return slices.DeleteFunc(slices.Clone(listed[:]), func(l listedControl) bool { return l.control == settings.View && g.Level.SoleView })
}

func (g *Game) legend() (controls []ui.Shortcut) {
	short := strings.NewReplacer("Left ", "L", "Right ", "R", "Page ", "Pg", "Pad ", "P")
	for _, l := range g.listed() {
		key := g.Devices.Name(l.control)
		controls = append(controls, ui.Shortcut{Key: short.Replace(key), Does: l.does, About: l.about + " (" + cmp.Or(key, "no key") + ")"})
	}
	return append(controls, ui.Shortcut{Key: g.Devices.MenuName(), Does: "Menu", About: "Pause, save, load or change the settings"})
}

// pressListed turns a click on a control in the side panel into a press of it, and reports one on the menu.
func (g *Game) pressListed(in *input.State) (menu bool) {
	at, clicked := in.Clicked(input.ButtonLeft)
	if !clicked || !g.Paused && g.hud.Covers(at) {
		return false
	}
	listed := g.listed()
	i, found := g.Panels.ShortcutAt(at)
	if found && i < len(listed) {
		g.Devices.Click(listed[i].control)
	}
	return i == len(listed)
}
