package outfit

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Outfit is all that a character file says. It needs only a Template or a Sheet.
type Outfit struct {
	Name     string            `toml:"name"`
	Template string            `toml:"template"`
	Sheet    string            `toml:"sheet" json:",omitempty"` // has the whole character, in place of a template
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
	outfit   Outfit
	template *Template
	worn     []*Item // by slot
	defaults []layer // by slot
}

func (c *checker) outfit(o Outfit) checkedOutfit {
	var t *Template
	switch {
	case o.Sheet != "":
		t = c.plainTemplate(o)
	case o.Template == "":
		c.failf("template", "a character needs a sheet, or a template")
	default:
		t = lookUp(c, "template", "template", o.Template, c.library.templates)
	}
	if t == nil {
		return checkedOutfit{}
	}
	if o.Opacity < 0 || o.Opacity > 100 || o.Opacity == 0 && c.doc != nil { // a file that leaves it out has 100
		c.failf("opacity", "opacity is %d; it must be from 1 to 100", o.Opacity)
	}
	f := checkedOutfit{template: t, worn: make([]*Item, len(t.Slots)), defaults: slices.Clone(t.defaults)}
	f.outfit = Outfit{
		Name: strings.TrimSpace(o.Name), Template: t.ID, Sheet: o.Sheet, Opacity: o.Opacity, Skin: c.color("skin", o.Skin), Hair: c.color("hair", o.Hair),
		Portrait: c.still("portrait", "portrait", o.Portrait, c.library.portraits), Dyes: map[string]string{}, Parts: map[string]string{},
	}
	for i, id := range o.Wear {
		key := fmt.Sprint("wear.", i)
		item := lookUp(c, key, "item", id, c.library.items)
		if item == nil {
			break
		}
		slot := c.slotFor(key, item, t)
		if other := f.worn[slot]; other != nil {
			c.failf(key, "items %q and %q both go in slot %s", other.ID, item.ID, item.Slot)
		}
		f.worn[slot], f.outfit.Wear = item, append(f.outfit.Wear, item.ID)
	}
	for name, part := range entries(c, "parts", o.Parts) {
		slot := c.index("parts."+name, "slot", name, t.Slots)
		f.outfit.Parts[name], f.defaults[slot].file = part, c.part("parts."+name, part)
	}
	for name, dye := range entries(c, "dyes", o.Dyes) {
		c.index("dyes."+name, "worn item or slot", name, slices.Concat(f.outfit.Wear, t.Slots))
		f.outfit.Dyes[name] = c.dye("dyes."+name, dye)
	}
	return f
}
