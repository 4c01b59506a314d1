package outfit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
)

const maxItems = 4096

// Item is something to wear. It is read-only.
type Item struct {
	ID, Name string
	Slot     string
	Dye      string   // its colour unless the wearer picks another; may be blank
	Hides    []string // slots

	icon string
	like *Item
}

type itemsFile struct {
	asset.Versioned
	Dyes  map[string]string    `toml:"dyes"`
	Skins map[string]string    `toml:"skins"`
	Hairs map[string]string    `toml:"hairs"`
	Items map[string]itemEntry `toml:"items"`
}

type itemEntry struct {
	Name  string   `toml:"name"`
	Slot  string   `toml:"slot"`
	Icon  string   `toml:"icon"`
	Dye   string   `toml:"dye"`
	Hides []string `toml:"hides"`
	Like  string   `toml:"like"`
}

func (l *Library) addItems(doc *asset.Document, entries map[string]itemEntry) error {
	if len(entries) > maxItems {
		return doc.Errorf("items", "%d items are over the limit of %d", len(entries), maxItems)
	}
	var slots []string
	for _, t := range l.templates {
		slots = append(slots, t.Slots...)
	}
	slices.Sort(slots)
	slots = slices.Compact(slots)
	add := func(id, key string, entry itemEntry) (err error) {
		l.items[id], err = l.newItem(id, key, entry, slots)
		return err
	}
	for _, pass := range []func(id, key string, entry itemEntry) error{add, l.linkItem} {
		if err := eachEntry("items", entries, pass); err != nil {
			return located(doc, err)
		}
	}
	return nil
}

func (l *Library) newItem(id, key string, entry itemEntry, slots []string) (item *Item, err error) {
	item = &Item{ID: id, Name: cmp.Or(strings.TrimSpace(entry.Name), id), Slot: asset.Fold(entry.Slot), icon: cmp.Or(asset.Fold(entry.Icon), id)}
	if item.Slot == "" {
		return nil, faultf(key, "item %q needs a slot", id)
	} else if !slices.Contains(slots, item.Slot) {
		return nil, unknown(key+".slot", "slot", entry.Slot, slots)
	}
	for i, written := range entry.Hides {
		key, slot := fmt.Sprintf("%s.hides.%d", key, i), asset.Fold(written)
		if !slices.Contains(slots, slot) {
			return nil, unknown(key, "slot", written, slots)
		} else if slot == item.Slot {
			return nil, faultf(key, "item %q hides its own slot", id)
		}
		item.Hides = append(item.Hides, slot)
	}
	if asset.Fold(entry.Icon) != "" {
		if err := l.icons.check(key+".icon", "icon", entry.Icon); err != nil {
			return nil, err
		}
	}
	item.Dye, err = l.checkDye(key+".dye", entry.Dye)
	return item, err
}

func (l *Library) linkItem(id, key string, entry itemEntry) error {
	item, like := l.items[id], asset.Fold(entry.Like)
	switch item.like = l.items[like]; {
	case like == "":
		return nil
	case item.like == nil:
		return unknown(key+".like", "item", entry.Like, sortedKeys(l.items))
	case item.like.Slot != item.Slot:
		return faultf(key+".like", "item %q goes in slot %s, so it cannot be like %q, which goes in %s", id, item.Slot, like, item.like.Slot)
	case loops(item, func(i *Item) *Item { return i.like }):
		return faultf(key+".like", "the items that %q is like lead back to it", id)
	}
	return nil
}
