package flare

import (
	"cmp"
	"slices"
	"strings"
)

// Hero describes how the layers of the player's character fit together.
type Hero struct {
	Timing  *AnimationSet // followed by every layer; it has no art
	Order   [8][]string   // slots from back to front, by direction
	Options []HeroOption  // at least one
}

// HeroOption is a character the player may choose. Head is a gfx name.
type HeroOption struct {
	Body, Head, Name string
}

// AvatarFile returns the name of the animations for one layer of a body.
func AvatarFile(body, gfx string) string { return "animations/avatar/" + body + "/" + gfx + ".txt" }

// Hero reads the hero's timing, layer order and options.
func (m *Mods) Hero() (*Hero, error) {
	timing, timingErr := m.Animations("animations/hero.txt")
	order, orderErr := m.layerOrder()
	options, optionsErr := m.heroOptions()
	if err := cmp.Or(timingErr, orderErr, optionsErr); err != nil {
		return nil, err
	}
	return &Hero{timing, order, options}, nil
}

func (m *Mods) layerOrder() (order [8][]string, err error) {
	p := m.parse("engine/hero_layers.txt")
	for e := range p.keyed(p.sections[0]).all("layer") {
		e.value = strings.ToLower(e.value)
		fields := e.list()
		if len(fields) < 2 || len(fields) > maxLayers+1 {
			p.fail(e.position, "want layer=direction,slot,... with 1 to %d slots", maxLayers)
			break
		}
		order[p.direction(e, fields[0])] = fields[1:]
	}
	for direction, slots := range order {
		if slots == nil {
			p.fail(p.sections[0].position, "no layer line for direction %d", direction)
		}
	}
	return order, p.err
}

func (m *Mods) heroOptions() (options []HeroOption, err error) {
	p := m.parse("engine/hero_options.txt")
	for e := range p.keyed(p.sections[0]).all("option") {
		fields := p.fields(e, "index,body,head,portrait,name")
		options = append(options, HeroOption{fields[1], fields[2], fields[4]})
	}
	if options == nil {
		p.fail(p.sections[0].position, "no option lines")
	}
	return options, p.err
}

// AvatarParts returns, for each slot, the sorted gfx names of the items that
// have art for a body such as "male" or "female". The bare default_<slot> layers
// and the heads of Hero.Options are not items, and so are left out.
func (m *Mods) AvatarParts(body string) (map[string][]string, error) {
	p, parts := m.parse("items/items.txt"), map[string][]string{}
	for _, item := range p.sections {
		slot, gfx := strings.ToLower(item.text("item_type")), item.text("gfx")
		if slot != "" && gfx != "" && m.Has(AvatarFile(body, gfx)) {
			parts[slot] = append(parts[slot], gfx)
		}
	}
	if len(parts) == 0 {
		p.fail(p.sections[0].position, "no item has art for the body %q", body)
	}
	for slot, names := range parts {
		slices.Sort(names)
		parts[slot] = slices.Compact(names)
	}
	return result(p, parts)
}
