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
	doc, err := readOptional(l.fsys, "xref.toml", &file)
	if err != nil {
		return err
	}
	return located(doc, eachEntry("templates", file.Templates, l.addXref))
}

func (l *Library) addXref(template, key string, entries map[string]string) error {
	t := l.templates[template]
	if t == nil {
		return unknown(key, "template", template, sortedKeys(l.templates))
	}
	return eachEntry(key, entries, func(id, key, part string) (err error) {
		switch item := l.items[id]; {
		case item == nil:
			return unknown(key, "item", id, sortedKeys(l.items))
		case asset.Fold(part) == "":
			t.xref[item] = ""
		case !slices.Contains(t.Slots, item.Slot):
			return t.noSlotFor(key, item)
		default:
			t.xref[item], err = l.findPart(key, part)
		}
		return err
	})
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

func (t *Template) noSlotFor(key string, item *Item) error {
	return faultf(key, "item %q goes in slot %s, which template %q lacks", item.ID, item.Slot, t.ID)
}
