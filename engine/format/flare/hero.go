package flare

import (
	"fmt"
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
	var hero Hero
	var err error
	if hero.Timing, err = m.Animations("animations/hero.txt"); err != nil {
		return nil, err
	}
	if hero.Order, err = m.layerOrder(); err != nil {
		return nil, err
	}
	if hero.Options, err = m.heroOptions(); err != nil {
		return nil, err
	}
	return &hero, nil
}

func (m *Mods) layerOrder() (order [8][]string, err error) {
	sections, err := m.read("engine/hero_layers.txt")
	if err != nil {
		return order, err
	}
	var p parser
	p.requireKeys(sections[0])
	for _, e := range sections[0].entries {
		if e.key != "layer" {
			continue
		}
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
			p.fail(sections[0].position, "no layer line for direction %d", direction)
		}
	}
	return order, p.err
}

func (m *Mods) heroOptions() ([]HeroOption, error) {
	sections, err := m.read("engine/hero_options.txt")
	if err != nil {
		return nil, err
	}
	var p parser
	var options []HeroOption
	p.requireKeys(sections[0])
	for _, e := range sections[0].entries {
		if e.key == "option" {
			fields := p.fields(e, "index,body,head,portrait,name")
			options = append(options, HeroOption{fields[1], fields[2], fields[4]})
		}
	}
	if options == nil {
		p.fail(sections[0].position, "no option lines")
	}
	return options, p.err
}

// AvatarParts returns, for each slot, the sorted gfx names of the items that
// have art for a body such as "male" or "female". The bare default_<slot> layers
// and the heads of Hero.Options are not items, and so are left out.
func (m *Mods) AvatarParts(body string) (map[string][]string, error) {
	sections, err := m.read("items/items.txt")
	if err != nil {
		return nil, err
	}
	parts := map[string][]string{}
	for _, item := range sections {
		slot, gfx := strings.ToLower(item.text("item_type")), item.text("gfx")
		if slot != "" && gfx != "" && m.Has(AvatarFile(body, gfx)) {
			parts[slot] = append(parts[slot], gfx)
		}
	}
	if len(parts) == 0 {
		return nil, fmt.Errorf("%s: no item has art for the body %q", sections[0].file, body)
	}
	for slot, names := range parts {
		slices.Sort(names)
		parts[slot] = slices.Compact(names)
	}
	return parts, nil
}
