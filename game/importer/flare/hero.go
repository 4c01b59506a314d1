package flare

import (
	"errors"
	"math"
	"slices"

	"github.com/sapper-engine/sapper/engine/format/flare"
	"github.com/sapper-engine/sapper/engine/paperdoll"
)

// heroOutfit names art in Flare's own campaign, by slot. A mod that lacks it gets bare layers.
var heroOutfit = map[string]string{
	"chest": "plate_cuirass", "legs": "plate_greaves", "feet": "plate_boots", "hands": "plate_gauntlets",
	"main": "longsword", "off": "shield",
}

// heroLayers dresses characters in the layers of Flare's hero.
type heroLayers struct {
	template paperdoll.Template
	slots    []string // by doll.Slot
	options  []flare.HeroOption
	items    map[string]map[string][]string // by body, then by slot
}

func readHeroLayers(mods *flare.Mods) (*heroLayers, error) {
	hero, err := mods.Hero()
	if err != nil {
		return nil, err
	}
	w := &heroLayers{options: hero.Options, items: map[string]map[string][]string{}}
	w.template.Timings = timingsOf(hero.Timing)
	for facing := range paperdoll.Facings {
		for _, name := range hero.Order[directionOf(facing)] {
			if !slices.Contains(w.slots, name) {
				w.slots = append(w.slots, name)
			}
			w.template.Order[facing] = append(w.template.Order[facing], paperdoll.Slot(slices.Index(w.slots, name)))
		}
	}
	if len(w.slots) > math.MaxUint8 {
		return nil, errors.New("engine/hero_layers.txt: more than 255 slots")
	}
	return w, nil
}

func (im *Importer) hero() (*paperdoll.Doll, error) {
	w, err := im.heroLayers()
	if err != nil {
		return nil, err
	}
	return im.dress(w, w.options[0], heroOutfit, paperdoll.AllActions)
}

// randomCharacter returns a character in clothes that random picks, given a count.
func (im *Importer) randomCharacter(random func(n int) int) (*paperdoll.Doll, error) {
	w, err := im.heroLayers()
	if err != nil {
		return nil, err
	}
	who := w.options[random(len(w.options))]
	if w.items[who.Body] == nil && im.mods.Has("items/items.txt") {
		if w.items[who.Body], err = im.mods.AvatarParts(who.Body); err != nil {
			return nil, err
		}
	}
	outfit := map[string]string{}
	for _, slot := range w.slots {
		if items := w.items[who.Body][slot]; len(items) > 0 {
			outfit[slot] = items[random(len(items))]
		}
	}
	return im.dress(w, who, outfit, moving)
}

// dress gives each slot the outfit's art or, if there is none, the bare body's.
func (im *Importer) dress(w *heroLayers, who flare.HeroOption, outfit map[string]string, now paperdoll.Actions) (*paperdoll.Doll, error) {
	d := paperdoll.New(&w.template)
	for slot, name := range w.slots {
		bare := "default_" + name
		if name == "head" {
			bare = who.Head
		}
		for _, gfx := range []string{outfit[name], bare} {
			file := flare.AvatarFile(who.Body, gfx)
			if !im.mods.Has(file) {
				continue
			}
			f, err := im.model(file, now)
			if err != nil {
				return nil, err
			}
			d.Wear(paperdoll.Slot(slot), &f.part, f.style)
			break
		}
	}
	return d, nil
}
