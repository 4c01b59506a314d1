package outfit

import (
	"slices"

	"github.com/sapper-engine/sapper/engine/asset"
)

type xrefFile struct {
	asset.Versioned
	Templates map[string]map[string]string `toml:"templates"`
}

func (l *Library) readXref() error {
	var file xrefFile
	c := l.readOptional("xref.toml", &file)
	for name, parts := range entries(c, "templates", file.Templates) {
		table := "templates." + name
		t := lookUp(c, table, "template", name, l.templates)
		for id, part := range entries(c, table, parts) {
			key := table + "." + id
			switch item := lookUp(c, key, "item", id, l.items); {
			case item == nil:
			case asset.Fold(part) == "":
				t.xref[item] = ""
			default:
				c.slotFor(key, item, t)
				t.xref[item] = c.part(key, part)
			}
		}
	}
	return c.err
}

// partFor returns the file of the part that shows an item, or "" if none does.
func (t *Template) partFor(item *Item) string {
	for lender := t; lender != nil; lender = lender.borrows {
		for similar := item; similar != nil; similar = similar.like {
			if file, listed := lender.xref[similar]; listed {
				return file
			}
		}
	}
	return ""
}

// slotFor returns the index of an item's slot on a template, or 0 after a fault.
func (c *checker) slotFor(key string, item *Item, t *Template) int {
	slot := slices.Index(t.Slots, item.Slot)
	if slot < 0 {
		c.failf(key, "item %q goes in slot %s, which template %q lacks", item.ID, item.Slot, t.ID)
	}
	return max(slot, 0)
}
