package hud

import (
	"maps"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
)

const (
	mostTraits = 8
	priceTrait = "price"
)

var (
	// compared are the traits of gear of which more is better.
	compared                = []string{"damage", "armour"}
	betterColor, worseColor = framebuf.RGB(0x88, 0xE0, 0x78), framebuf.RGB(0xFF, 0x88, 0x78)
)

// describeTraits gives the trait "about", and a line to each that is a number. The rest are for
// scripts alone. Gear is compared with what the hero has on in its place. One trait, which may
// be blank, is left out, and so are all the numbers of a skill whose "about" gives some.
func (e *env) describeTraits(p *world.Prop, without string) []tooltipText {
	traits := world.Store{}
	wornName, worn := e.wornInstead(p)
	for _, name := range compared {
		if worn[name].Int != 0 {
			traits[name] = world.Value{Kind: world.IntValue}
		}
	}
	maps.Copy(traits, p.Object.Traits)
	lines := []tooltipText{{e.Theme.Fonts.Small(), ui.Chalk, ui.Shortened(traits["about"].Text)}}
	if isKnown(p) && strings.ContainsAny(lines[0].text, "0123456789") {
		return lines
	}
	delete(traits, without)
	for _, name := range slices.Sorted(maps.Keys(traits)) {
		if traits[name].Kind != world.IntValue || len(lines) > mostTraits {
			continue
		}
		color, line := ui.Chalk, e.Theme.Sprintf("%s: %d", spelled(name), traits[name].Int)
		switch gain := traits[name].Int - worn[name].Int; {
		case wornName == "" || !slices.Contains(compared, name):
		case gain > 0:
			color, line = betterColor, e.Theme.Sprintf("%s (%d more than %s)", line, gain, wornName)
		case gain < 0:
			color, line = worseColor, e.Theme.Sprintf("%s (%d less than %s)", line, -gain, wornName)
		default:
			line = e.Theme.Sprintf("%s (the same as %s)", line, wornName)
		}
		lines = append(lines, tooltipText{e.Theme.Fonts.Small(), color, line})
	}
	return lines
}

// summary is a few words on what wearing a thing would gain or lose, or else its "about", or else its first number. It may be blank.
func (e *env) summary(p *world.Prop) tooltipText {
	wornName, worn := e.wornInstead(p)
	for _, name := range compared {
		switch gain := p.Object.Traits[name].Int - worn[name].Int; {
		case wornName == "":
		case gain > 0:
			return tooltipText{e.Theme.Fonts.Small(), betterColor, e.Theme.Sprintf("%+d %s", gain, name)}
		case gain < 0:
			return tooltipText{e.Theme.Fonts.Small(), worseColor, e.Theme.Sprintf("%+d %s", gain, name)}
		case worn[name].Int != 0:
			return tooltipText{e.Theme.Fonts.Small(), ui.Ash, e.Theme.Sprintf("Same %s", name)}
		}
	}
	lines := e.describeTraits(p, priceTrait)
	if lines[0].text == "" && len(lines) > 1 {
		lines = lines[1:]
	}
	return tooltipText{e.Theme.Fonts.Small(), ui.Ash, lines[0].text}
}

// wornInstead returns what wearing a thing would displace. Its name ends a comparison,
// and is blank for a thing that cannot be worn, or that the hero is wearing.
func (e *env) wornInstead(p *world.Prop) (name string, traits world.Store) {
	if p.Object.Slot == "" || heroWears(p) {
		return "", nil
	}
	for _, id := range e.contents(world.Hero, isWorn) {
		if worn := e.world.Prop(id).Object; worn.Slot == p.Object.Slot {
			return e.Theme.Sprintf("your %s", strings.ToLower(worn.Name)), worn.Traits
		}
	}
	return "you have now", nil
}
