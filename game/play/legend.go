package play

import (
	"cmp"
	"strings"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/settings"
)

// legend is what the side panel's list of keys was made from.
type legend struct {
	bindings     settings.Bindings
	padded, made bool
}

// listed is the living game's list, which ends with the menu. The help has the rest.
var listed = [...]struct {
	control     settings.Control
	does, about string
}{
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

// relabel keeps the side panel in step with the bindings, and with the device in use.
func (g *Screen) relabel() {
	now := legend{*g.devices.Bindings(), g.devices.Padded(), true}
	if now == g.legend {
		return
	}
	if g.legend = now; g.life == nil {
		g.panels.SetControls(g.tourControls())
	} else {
		g.panels.SetControls(g.livingControls())
	}
}

func (g *Screen) livingControls() (controls []ui.Control) {
	short := strings.NewReplacer("Left ", "L", "Right ", "R", "Page ", "Pg", "Pad ", "P")
	for _, l := range listed {
		key := g.devices.Name(l.control)
		controls = append(controls, ui.Control{Key: short.Replace(key), Does: l.does, About: l.about + " (" + cmp.Or(key, "no key") + ")"})
	}
	return append(controls, ui.Control{Key: g.devices.MenuName(), Does: "Menu", About: "Pause, save, load or change the settings"})
}

func (g *Screen) tourControls() []ui.Control {
	name := func(c settings.Control) string { return g.devices.Bindings().Name(c, g.options.KeyName) }
	return []ui.Control{
		{Key: name(settings.Up) + name(settings.Left) + name(settings.Down) + name(settings.Right), Does: "Walk"},
		{Key: "Click", Does: "Go there"},
		{Key: name(settings.Inventory), Does: "Equipment"},
		{Key: "Esc", Does: "Pause, quit"},
		{Key: name(settings.Spell1) + " – " + name(settings.Spell8), Does: "Actions"},
		{Key: name(settings.View), Does: "View"},
		{Key: name(settings.Light), Does: "Light"},
		{Key: name(settings.Wait), Does: "Wait"},
		{Key: name(settings.Grey), Does: "Grey"},
		{Key: name(settings.XRay), Does: "X-ray"},
		{Key: name(settings.Timings), Does: "Timings"},
		{Key: "F10", Does: "Scaling"},
		{Key: "F11", Does: "Fullscreen"},
	}
}

// pressListed turns a click on a control in the side panel into a press of it, and reports one on the menu.
func (g *Screen) pressListed(in *input.State) (menu bool) {
	at, clicked := in.Clicked(input.ButtonLeft)
	if !clicked || !g.paused && g.life.hud.Covers(at) {
		return false
	}
	i, found := g.panels.ControlAt(at)
	if found && i < len(listed) {
		g.devices.Click(listed[i].control)
	}
	return i == len(listed)
}
