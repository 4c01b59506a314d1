package outfit

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
)

// Outfit is all that a character file says. Only Template is required.
type Outfit struct {
	Name     string            `toml:"name"`
	Template string            `toml:"template"`
	Portrait string            `toml:"portrait"`
	Skin     string            `toml:"skin"`
	Hair     string            `toml:"hair"`
	Opacity  int               `toml:"opacity"` // percent; 0 means 100
	Wear     []string          `toml:"wear"`    // items, at most one for a slot
	Dyes     map[string]string `toml:"dyes"`    // by item or by slot
	Parts    map[string]string `toml:"parts"`   // by slot, in place of the template's
}

// Clone returns a copy that shares nothing.
func (o Outfit) Clone() Outfit {
	o.Wear, o.Dyes, o.Parts = slices.Clone(o.Wear), maps.Clone(o.Dyes), maps.Clone(o.Parts)
	return o
}

// checkedOutfit is an outfit that has been checked, with its names folded and looked up.
type checkedOutfit struct {
	library  *Library
	outfit   Outfit
	template *Template
	worn     []*Item // by slot
	defaults []layer // by slot
}

func (l *Library) checkOutfit(o Outfit) (*checkedOutfit, error) {
	t := l.templates[asset.Fold(o.Template)]
	if t == nil {
		return nil, unknown("template", "template", o.Template, sortedKeys(l.templates))
	}
	f := &checkedOutfit{library: l, template: t, worn: make([]*Item, len(t.Slots)), defaults: slices.Clone(t.defaults)}
	f.outfit = Outfit{
		Name: strings.TrimSpace(o.Name), Template: t.ID, Portrait: asset.Fold(o.Portrait), Opacity: o.Opacity,
		Dyes: map[string]string{}, Parts: map[string]string{},
	}
	for _, step := range []func(Outfit) error{f.checkPerson, f.checkItems, f.checkParts, f.checkDyes} {
		if err := step(o); err != nil {
			return nil, err
		}
	}
	return f, nil
}

func (f *checkedOutfit) checkPerson(o Outfit) (err error) {
	if o.Opacity < 0 || o.Opacity > 100 {
		return badOpacity(o.Opacity)
	}
	if f.outfit.Skin, err = f.library.checkColor("skin", o.Skin); err != nil {
		return err
	}
	if f.outfit.Hair, err = f.library.checkColor("hair", o.Hair); err != nil || f.outfit.Portrait == "" {
		return err
	}
	return f.library.portraits.check("portrait", "portrait", o.Portrait)
}

func badOpacity(percent int) error {
	return faultf("opacity", "opacity is %d; it must be from 1 to 100", percent)
}

func (f *checkedOutfit) checkItems(o Outfit) error {
	for i, id := range o.Wear {
		key, item := fmt.Sprint("wear.", i), f.library.Item(id)
		if item == nil {
			return unknown(key, "item", id, sortedKeys(f.library.items))
		}
		slot := slices.Index(f.template.Slots, item.Slot)
		if slot < 0 {
			return f.template.noSlotFor(key, item)
		} else if other := f.worn[slot]; other != nil {
			return faultf(key, "items %q and %q both go in slot %s", other.ID, item.ID, item.Slot)
		}
		f.worn[slot], f.outfit.Wear = item, append(f.outfit.Wear, item.ID)
	}
	return nil
}

func (f *checkedOutfit) checkParts(o Outfit) error {
	return eachEntry("parts", o.Parts, func(name, key, part string) error {
		slot, err := f.template.slot(key, name)
		if err == nil {
			f.outfit.Parts[name] = part
			f.defaults[slot].file, err = f.library.findPart(key, part)
		}
		return err
	})
}

func (f *checkedOutfit) checkDyes(o Outfit) error {
	return eachEntry("dyes", o.Dyes, func(name, key, dye string) (err error) {
		if !slices.Contains(f.outfit.Wear, name) && !slices.Contains(f.template.Slots, name) {
			return unknown(key, "worn item or slot", name, slices.Concat(f.outfit.Wear, f.template.Slots))
		}
		f.outfit.Dyes[name], err = f.library.checkDye(key, dye)
		return err
	})
}
