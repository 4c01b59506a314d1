package settings

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/input"
)

func parseBindings(doc *asset.Document, f *file) (b Bindings, err error) {
	buttons := map[string][]string{}
	for control, button := range f.Buttons {
		buttons[control] = []string{button}
	}
	err = cmp.Or(b.parseTable(doc, "keys", f.Keys, []int{0, 1}), b.parseTable(doc, "buttons", buttons, []int{Pad}))
	if !lists(f.Keys, Map) {
		b.findKeyForMap()
	}
	return b, err
}

func lists(entries map[string][]string, c Control) bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(entries)), func(name string) bool {
		named, known := ParseControl(name)
		return known && named == c
	})
}

// findKeyForMap is for a file that leaves the map out, as the first release's do. They have M for the messages,
// which give it up. Whichever of the two is then without a key gets one that is free.
func (b *Bindings) findKeyForMap() {
	keyless := Map
	if b[Map][0] != 0 {
		return
	} else if b[Log][0] == input.KeyM {
		b[Map][0], b[Log][0], keyless = input.KeyM, 0, Log
	}
	for k := input.KeyH; k <= input.KeyF12; k++ {
		if _, taken := b.Of(k); !taken && !Reserved(k) && k != input.KeyEnter {
			b[keyless][0] = k
			return
		}
	}
}

// parseTable fills some columns. It gives a control that the table leaves out whatever of its default is still free.
func (b *Bindings) parseTable(doc *asset.Document, table string, entries map[string][]string, columns []int) (err error) {
	var named [Controls]bool
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		switch c, known := ParseControl(name); {
		case !known:
			err = errors.New("there is no such control")
		case named[c]:
			err = errors.New("the control is listed twice")
		default:
			named[c], err = true, b.parseEntry(c, entries[name], columns)
		}
		if err != nil {
			return doc.Errorf(table+"."+name, "%.40s: %w", name, err)
		}
	}
	for c, standard := range DefaultBindings() {
		for _, column := range columns {
			if _, taken := b.Of(standard[column]); !taken && !named[c] {
				b[c][column] = standard[column]
			}
		}
	}
	return nil
}

// ParseControl is the inverse of String, in any letter case.
func ParseControl(name string) (Control, bool) {
	for c := range Controls {
		if strings.EqualFold(c.String(), strings.TrimSpace(name)) {
			return c, true
		}
	}
	return 0, false
}

func (b *Bindings) parseEntry(c Control, names []string, columns []int) error {
	if len(names) > len(columns) {
		return fmt.Errorf("found %d keys, but a control has %d at most", len(names), len(columns))
	}
	for i, name := range names {
		key, err := parseKey(name, columns[i])
		if err != nil {
			return err
		}
		if Reserved(key) {
			return fmt.Errorf("%s has a fixed job, and cannot be bound", usNames()[key])
		}
		if other, taken := b.Of(key); taken {
			return fmt.Errorf("%s is also bound to %v", usNames()[key], other)
		}
		b[c][columns[i]] = key
	}
	return nil
}

func parseKey(name string, column int) (input.Key, error) {
	for k := range input.Keys {
		if Fits(column, k) && strings.EqualFold(usNames()[k], strings.TrimSpace(name)) {
			return k, nil
		}
	}
	if column == Pad {
		return 0, fmt.Errorf("there is no button %.40q; want one of A, X, Y, Back, LS, RS, LB, RB, LT, RT, Up, Down, Left, Right", name)
	}
	return 0, fmt.Errorf(`there is no key %.40q; keys go by a US layout, such as "W", "Space" or "F5"`, name)
}
