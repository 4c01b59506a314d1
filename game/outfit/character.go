package outfit

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/paperdoll"
)

// Character is an outfit and the doll that shows it. It belongs to one goroutine.
type Character struct {
	// Doll stays the same pointer, so a level that holds it shows each change at once.
	Doll    *paperdoll.Doll
	library *Library
	checkedOutfit
	revision int
}

type characterFile struct {
	asset.Versioned
	Outfit
}

// Load returns a new character from characters/NAME.toml or, if there is no such file, from the sheet NAME.
func (l *Library) Load(name string) (*Character, error) {
	file, err := asset.Find(l.fsys, "characters", strings.TrimSpace(name)+".toml")
	switch {
	case errors.Is(err, fs.ErrNotExist) && Exists(l.fsys, name):
		return l.Dress(Outfit{Name: path.Base(name), Sheet: name})
	case errors.Is(err, fs.ErrNotExist):
		return nil, unknown("character", name, l.Characters())
	case err != nil:
		return nil, err
	}
	doc, err := asset.OpenDocument(l.fsys, file)
	if err != nil {
		return nil, err
	}
	return l.Read(doc)
}

// Read returns a new character from a file, which may lie outside the content folder.
func (l *Library) Read(doc *asset.Document) (*Character, error) {
	file := characterFile{Outfit: Outfit{Name: stem(doc.Name), Opacity: 100}}
	if err := doc.Decode(&file); err != nil {
		return nil, err
	}
	return l.dress(file.Outfit, doc)
}

// Dress returns a new character. It keeps no reference to the outfit.
func (l *Library) Dress(o Outfit) (*Character, error) { return l.dress(o, nil) }

func (l *Library) dress(o Outfit, doc *asset.Document) (*Character, error) {
	c := &Character{Doll: new(paperdoll.Doll), library: l}
	if err := c.change(o, doc); err != nil {
		return nil, err
	}
	return c, nil
}

// Library returns where the character's clothes come from.
func (c *Character) Library() *Library { return c.library }

// Template returns the character's build.
func (c *Character) Template() *Template { return c.template }

// Outfit returns a copy of the outfit, with its names in lower case and its maps not nil.
func (c *Character) Outfit() Outfit { return c.outfit.Clone() }

// Worn returns the item in a slot, or nil.
func (c *Character) Worn(slot string) *Item {
	if i := slices.Index(c.template.Slots, asset.Fold(slot)); i >= 0 {
		return c.worn[i]
	}
	return nil
}

// Change replaces the whole outfit. After an error the old one remains.
func (c *Character) Change(o Outfit) error { return c.change(o, nil) }

// change takes the outfit's file, or nil.
func (c *Character) change(o Outfit, doc *asset.Document) error {
	check := checker{library: c.library, doc: doc}
	if checked := check.outfit(o); check.err == nil {
		c.checkedOutfit = checked
		c.dressDoll()
	}
	return check.err
}

// Wear puts on an item, in place of whatever is in its slot. A blank dye keeps the item's own.
func (c *Character) Wear(id, dye string) error {
	item := c.library.Item(id)
	if item == nil {
		return unknown("item", id, sortedKeys(c.library.items))
	}
	o := c.without(item.Slot)
	o.Wear = append(o.Wear, item.ID)
	if dye != "" {
		o.Dyes[item.ID] = dye
	}
	return c.Change(o)
}

// Become changes the character's build. It keeps the items and dyes that have a
// slot there, and drops the outfit's own parts, which fit only the old build.
func (c *Character) Become(template string) error {
	o := c.Outfit()
	if t := c.library.templates[asset.Fold(template)]; t != nil && t != c.template {
		o.Wear = slices.DeleteFunc(o.Wear, func(id string) bool { return !slices.Contains(t.Slots, c.library.items[id].Slot) })
		maps.DeleteFunc(o.Dyes, func(name, _ string) bool { return !slices.Contains(o.Wear, name) && !slices.Contains(t.Slots, name) })
		o.Parts = nil
	}
	o.Template, o.Sheet = template, ""
	return c.Change(o)
}

// Remove takes off whatever is in a slot.
func (c *Character) Remove(slot string) {
	if item := c.Worn(slot); item != nil {
		c.outfit = c.without(item.Slot)
		c.worn[slices.Index(c.template.Slots, item.Slot)] = nil
		c.dressDoll()
	}
}

func (c *Character) without(slot string) Outfit {
	o := c.Outfit()
	if item := c.Worn(slot); item != nil {
		o.Wear = slices.DeleteFunc(o.Wear, func(id string) bool { return id == item.ID })
		delete(o.Dyes, item.ID)
		delete(o.Dyes, slot)
	}
	return o
}

// Dye returns the dye that an item has on this character, or would have if it
// were put on: a colour, SkinDye, HairDye, or blank.
func (c *Character) Dye(item *Item) string {
	if c.Worn(item.Slot) != item {
		return item.Dye
	}
	return cmp.Or(c.outfit.Dyes[item.ID], c.outfit.Dyes[item.Slot], item.Dye)
}

// ColorOf replaces SkinDye and HairDye by the character's own colours.
func (c *Character) ColorOf(dye string) string {
	switch dye {
	case SkinDye:
		return cmp.Or(c.outfit.Skin, c.template.Skin)
	case HairDye:
		return cmp.Or(c.outfit.Hair, c.template.Hair)
	}
	return dye
}

// Tint returns what a dye does to art on this character.
func (c *Character) Tint(dye string) blitter.Tint { return c.library.Tint(c.ColorOf(dye)) }

// Revision is positive, and grows with each change of outfit.
func (c *Character) Revision() int { return c.revision }

func (c *Character) dressDoll() {
	c.revision++
	*c.Doll = *paperdoll.New(&c.template.doll)
	opacity := cmp.Or(c.outfit.Opacity, 100)
	c.Doll.Fade = 8 * uint8(min(((100-opacity)*32+50)/100, 31)) // the nearest step that shows
	for slot, shown := range c.layers() {
		if shown.file != "" {
			c.Doll.Wear(paperdoll.Slot(slot), c.library.part(shown.file, c.template), blitter.Style{Tint: c.Tint(shown.dye)})
		}
	}
}

// layers returns what each slot shows.
func (c *Character) layers() []layer {
	layers := slices.Clone(c.defaults)
	var hidden []string
	for slot, item := range c.worn {
		layers[slot].dye = cmp.Or(c.outfit.Dyes[c.template.Slots[slot]], layers[slot].dye)
		if item == nil {
			continue
		}
		if file := c.template.partFor(item); file != "" {
			layers[slot], hidden = layer{file, c.Dye(item)}, append(hidden, item.Hides...)
		}
	}
	for slot, name := range c.template.Slots {
		if slices.Contains(hidden, name) {
			layers[slot] = layer{}
		}
	}
	return layers
}
