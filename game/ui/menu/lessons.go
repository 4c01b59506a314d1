package menu

import (
	"cmp"
	"image"
	"strings"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/game/settings"
)

// sentence is shown in a game that has what it needs: nothing, one of scenario.Features, or a function of rules.star.
type sentence struct{ needs, text string }

// lessons are the help of a game that writes none.
var lessons = [...]struct {
	title     string
	sentences []sentence
}{
	{"Walking", []sentence{{"", "Click the ground, or hold the button down. {up} {left} {down} {right} walk too.{gamepad}Walk with the d-pad or the left stick. {B} opens a list of actions, which has what has no button of its own."}}},
	{"Things and people", []sentence{
		{"", "Click to take, use, search or talk. A right click offers all that can be done. {use} deals with whatever is nearest.{gamepad}{use} takes, uses, searches or talks to whatever is nearest. For anything else in view, press {B} and choose Look around."},
		{"names", "Holding {names} names all that is in view.{gamepad}"},
	}},
	{"Talking", []sentence{{"", "Click a word to ask about it, or type any word of your own.{gamepad}Choose a word with the d-pad and {A}, or press {Y} to spell one of your own."}, {"wait", "People keep their hours: {wait} waits for one to pass.{gamepad}People keep their hours: the actions let you wait."}}},
	{"Your pack", []sentence{
		{"inventory", "{inventory} opens it. Click a thing to wear or use it.{gamepad}{inventory} opens it. {A} wears or uses a thing, and {X} offers more."},
		{"rules.put", "Drag it to a person or into a container.{gamepad}That is how to give it, or put it in a container."}, {"rules.drop", "Drag it onto the ground to drop it.{gamepad}"},
	}},
	{"Fighting", []sentence{{"attack", "Click an enemy, or press {attack} for the nearest.{gamepad}{attack} attacks the nearest enemy."}, {"zones", "Step off marked ground to dodge what is about to strike it."}, {"spells", "{spell1} to {spell8} use your spells and skills.{gamepad}{spell1} {spell2} {spell3} {spell4} use your first four spells and skills, and the actions have them all."}}},
	{"What next?", []sentence{
		{"journal", "{journal} opens the journal, which says what there is to do."}, {"map", "{map} opens the map.{gamepad}The map is among the actions."}, {"", "{log} shows past messages.{gamepad}{B} leads to past messages."},
	}},
	{"Saving", []sentence{{"", "{quicksave} saves and {quickload} loads. The game also saves by itself: in each new place, every five minutes, and when you quit. Esc opens the menu.{gamepad}{Start} opens the menu, where you save and load. The game also saves by itself: in each new place, every five minutes, and when you quit."}}},
}

// tipsOf returns a game's own help, or else those of the lessons that are true of it, as they are for a device.
func tipsOf(sc *scenario.Scenario, device input.Device) (tips []scenario.Tip) {
	if len(sc.Help) > 0 {
		return sc.Help
	}
	for _, l := range lessons {
		var said []string
		for _, s := range l.sentences {
			holds := sc.Offers(s.needs)
			if strings.HasPrefix(s.needs, "rules.") {
				holds = sc.Offers("inventory") && sc.Content.Scripts.HasFunction(s.needs)
			}
			if text := ui.Wording(sc.Fonts.Translation().Text(s.text), device); holds && text != "" {
				said = append(said, text)
			}
		}
		if said != nil {
			tips = append(tips, scenario.Tip{Title: l.title, Text: strings.Join(said, " ")})
		}
	}
	return tips
}

// The layout of a tip: its title is in a column at the left.
const tipTitleWidth, tipPitch, tipGap = 116, 19, 8

// laidTip is a tip as it is shown.
type laidTip struct {
	title []string
	text  ui.KeyText
	lines int
}

// layTips divides tips among sheets of some size. There is always one.
func (m *Menus) layTips(fonts ui.Fonts, tips []scenario.Tip, room image.Point) (sheets [][]laidTip) {
	var sheet []laidTip
	used := 0
	for _, tip := range tips {
		laid := laidTip{title: fonts.Bold().Wrap(tip.Title, tipTitleWidth-4), text: ui.NewKeyText(strings.TrimSpace(ui.Wording(tip.Text, m.Page.Device)), m.keyOf)}
		laid.lines = max(len(laid.title), len(fonts.Body().Wrap(laid.text.Text, room.X-tipTitleWidth)))
		if used+laid.lines*tipPitch > room.Y && sheet != nil {
			sheets, sheet, used = append(sheets, sheet), nil, 0
		}
		sheet, used = append(sheet, laid), used+laid.lines*tipPitch+tipGap
	}
	return append(sheets, sheet)
}

func drawTips(c ui.Canvas, r image.Rectangle, sheet []laidTip) {
	c = c.Clipped(r)
	for _, tip := range sheet {
		area := ui.CutTop(&r, tip.lines*tipPitch, tipGap)
		c.Pen(c.Fonts.Bold(), ui.Sepia).Lines(area.Min.Add(image.Pt(0, tipPitch-5)), tipPitch, tip.title)
		area.Min.X += tipTitleWidth
		tip.text.Draw(c, area, tipPitch)
	}
}

// keyOf returns the label of the control or the button of some name, or "" if there is none such.
func (m *Menus) keyOf(name string) string {
	c, known := settings.ParseControl(name)
	switch button, menu := ui.Labelled("{"+name+"}", m.Page.Device), strings.EqualFold(name, "menu"); {
	case button != "{"+name+"}":
		return button
	case menu && m.PadUsed():
		return m.keyOf("Start")
	case menu:
		return m.Page.Translate("Esc")
	case !known:
		return ""
	case m.PadUsed():
		return cmp.Or(m.boundTo(c, settings.Pad), m.Page.Translate("no button"))
	}
	return cmp.Or(m.boundTo(c, 0), m.boundTo(c, 1), m.boundTo(c, settings.Pad), m.Page.Translate("no key"))
}
