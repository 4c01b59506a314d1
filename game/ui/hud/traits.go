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

const mostTraits = 8

var (
	// compared are the traits of gear of which more is better.
	compared                = []string{"damage", "armour"}
	betterColor, worseColor = framebuf.RGB(0x88, 0xE0, 0x78), framebuf.RGB(0xFF, 0x88, 0x78)
)

// describeTraits gives the trait "about", and a line to each that is a number. The rest are for
// scripts alone. Gear is compared with what the hero has on in its place.
func (h *HUD) describeTraits(p *world.Prop) (lines []tipText) {
	say := func(color framebuf.Color, text string) {
		lines = append(lines, tipText{h.Canvas.Pen(ui.Small(), color), text})
	}
	traits, rival := world.Store{}, h.rivalOf(p)
	if rival != nil {
		for _, name := range compared {
			if rival.traits[name].Int != 0 {
				traits[name] = world.Value{Kind: world.IntValue}
			}
		}
	}
	maps.Copy(traits, p.Object.Traits)
	say(ui.Chalk, shortened(traits["about"].Text))
	for _, name := range slices.Sorted(maps.Keys(traits)) {
		if traits[name].Kind != world.IntValue || len(lines) > mostTraits {
			continue
		}
		text := fmt.Sprintf("%s: %d", spelled(name), traits[name].Int)
		if rival == nil || !slices.Contains(compared, name) {
			say(ui.Chalk, text)
			continue
		}
		switch gain := traits[name].Int - rival.traits[name].Int; {
		case gain > 0:
			say(betterColor, fmt.Sprintf("%s (%d more than %s)", text, gain, rival.name))
		case gain < 0:
			say(worseColor, fmt.Sprintf("%s (%d less than %s)", text, -gain, rival.name))
		default:
			say(ui.Chalk, fmt.Sprintf("%s (the same as %s)", text, rival.name))
		}
	}
	return lines
}

// rival is what wearing a thing would displace.
type rival struct {
	name   string // as it ends a comparison
	traits world.Store
}

// rivalOf returns nil for a prop that cannot be worn, or that the hero is wearing.
func (h *HUD) rivalOf(p *world.Prop) *rival {
	if p.Object.Slot == "" || p.Where == world.Worn && p.Holder == world.Hero {
		return nil
	}
	for _, id := range h.contents(world.Hero, func(worn *world.Prop) bool { return worn.Where == world.Worn }) {
		if worn := h.world.Prop(id).Object; worn.Slot == p.Object.Slot {
			return &rival{"your " + strings.ToLower(worn.Name), worn.Traits}
		}
	}
	return &rival{name: "you have now"}
}
