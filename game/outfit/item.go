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

func (c *checker) addItems(written map[string]itemEntry) {
	if len(written) > maxItems {
		c.failf("items", "%d items are over the limit of %d", len(written), maxItems)
	}
	var slots []string
	for _, t := range c.library.templates {
		slots = append(slots, t.Slots...)
	}
	slices.Sort(slots)
	slots = slices.Compact(slots)
	for id, entry := range entries(c, "items", written) {
		c.library.items[id] = c.item(id, entry, slots)
	}
	for id, entry := range entries(c, "items", written) {
		if asset.Fold(entry.Like) != "" {
			c.linkItem(c.library.items[id], entry.Like)
		}
	}
}

func (c *checker) item(id string, entry itemEntry, slots []string) *Item {
	key, item := "items."+id, &Item{ID: id, Name: cmp.Or(strings.TrimSpace(entry.Name), id)}
	if asset.Fold(entry.Slot) == "" {
		c.failf(key, "item %q needs a slot", id)
	}
	if len(slots) == 0 {
		c.failf(key, "item %q needs a template to be worn on, and templates/ has none", id)
		return item
	}
	item.Slot = slots[c.index(key+".slot", "slot", entry.Slot, slots)]
	for i, written := range entry.Hides {
		key := fmt.Sprintf("%s.hides.%d", key, i)
		slot := slots[c.index(key, "slot", written, slots)]
		if slot == item.Slot {
			c.failf(key, "item %q hides its own slot", id)
		}
		item.Hides = append(item.Hides, slot)
	}
	item.icon = cmp.Or(c.still(key+".icon", "icon", entry.Icon, c.library.icons), id)
	item.Dye = c.dye(key+".dye", entry.Dye)
	return item
}

func (c *checker) linkItem(item *Item, like string) {
	key := "items." + item.ID + ".like"
	switch item.like = lookUp(c, key, "item", like, c.library.items); {
	case item.like != nil && item.like.Slot != item.Slot:
		c.failf(key, "item %q goes in slot %s, so it cannot be like %q, which goes in %s", item.ID, item.Slot, item.like.ID, item.like.Slot)
	case loops(item, func(i *Item) *Item { return i.like }):
		c.failf(key, "the items that %q is like lead back to it", item.ID)
	}
}
