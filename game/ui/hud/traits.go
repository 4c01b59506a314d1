package hud

import (
	"fmt"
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
func (q *props) describeTraits(p *world.Prop, without string) []tooltipText {
	traits := world.Store{}
	wornName, worn := q.wornInstead(p)
	for _, name := range compared {
		if worn[name].Int != 0 {
			traits[name] = world.Value{Kind: world.IntValue}
		}
	}
	maps.Copy(traits, p.Object.Traits)
	lines := []tooltipText{{ui.Small(), ui.Chalk, ui.Shortened(traits["about"].Text)}}
	if isKnown(p) && strings.ContainsAny(lines[0].text, "0123456789") {
		return lines
	}
	delete(traits, without)
	for _, name := range slices.Sorted(maps.Keys(traits)) {
		if traits[name].Kind != world.IntValue || len(lines) > mostTraits {
			continue
		}
		color, comparison := ui.Chalk, ""
		switch gain := traits[name].Int - worn[name].Int; {
		case wornName == "" || !slices.Contains(compared, name):
		case gain > 0:
			color, comparison = betterColor, fmt.Sprintf(" (%d more than %s)", gain, wornName)
		case gain < 0:
			color, comparison = worseColor, fmt.Sprintf(" (%d less than %s)", -gain, wornName)
		default:
			comparison = " (the same as " + wornName + ")"
		}
		lines = append(lines, tooltipText{ui.Small(), color, fmt.Sprintf("%s: %d%s", spelled(name), traits[name].Int, comparison)})
	}
	return lines
}

// summary is a few words on what wearing a thing would gain or lose, or else its first number, or else its "about". It may be blank.
func (q *props) summary(p *world.Prop) tooltipText {
	wornName, worn := q.wornInstead(p)
	for _, name := range compared {
		switch gain := p.Object.Traits[name].Int - worn[name].Int; {
		case wornName == "":
		case gain > 0:
			return tooltipText{ui.Small(), betterColor, fmt.Sprintf("%+d %s", gain, name)}
		case gain < 0:
			return tooltipText{ui.Small(), worseColor, fmt.Sprintf("%+d %s", gain, name)}
		case worn[name].Int != 0:
			return tooltipText{ui.Small(), ui.Ash, "Same " + name}
		}
	}
	lines := q.describeTraits(p, priceTrait)
	return tooltipText{ui.Small(), ui.Ash, lines[min(1, len(lines)-1)].text}
}

// wornInstead returns what wearing a thing would displace. Its name ends a comparison,
// and is blank for a thing that cannot be worn, or that the hero is wearing.
func (q *props) wornInstead(p *world.Prop) (name string, traits world.Store) {
	if p.Object.Slot == "" || heroWears(p) {
		return "", nil
	}
	for _, id := range q.contents(world.Hero, isWorn) {
		if worn := q.world.Prop(id).Object; worn.Slot == p.Object.Slot {
			return "your " + strings.ToLower(worn.Name), worn.Traits
		}
	}
	return "you have now", nil
}
