package settings

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/input"
)

// parseBindings gives a control that the file leaves out whatever of its default is still free.
func parseBindings(doc *asset.Document, f *file) (b Bindings, err error) {
	keyed, err := eachControl(doc, "keys", f.Keys, b.parseKeys)
	if err != nil {
		return b, err
	}
	buttoned, err := eachControl(doc, "buttons", f.Buttons, b.parseButton)
	for c, standard := range DefaultBindings() {
		for i, key := range standard.Keys {
			if _, taken := b.OfKey(key); !taken && !keyed[c] {
				b[c].Keys[i] = key
			}
		}
		if _, taken := b.OfButton(standard.Button); !taken && !buttoned[c] {
			b[c].Button = standard.Button
		}
	}
	return b, err
}

// eachControl parses a table's entries, and returns which controls it names.
func eachControl[T any](doc *asset.Document, table string, entries map[string]T, parse func(Control, T) error) (named [Controls]bool, err error) {
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		c, known := ParseControl(name)
		switch {
		case !known:
			err = errors.New("there is no such control")
		case named[c]:
			err = errors.New("the control is listed twice")
		default:
			named[c], err = true, parse(c, entries[name])
		}
		if err != nil {
			return named, doc.Errorf(table+"."+name, "%.40s: %w", name, err)
		}
	}
	return named, nil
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

func (b *Bindings) parseKeys(c Control, names []string) error {
	if len(names) > len(b[c].Keys) {
		return fmt.Errorf("found %d keys, but a control has %d at most", len(names), len(b[c].Keys))
	}
	for i, name := range names {
		found := slices.IndexFunc(usNames()[:], func(known string) bool { return strings.EqualFold(known, strings.TrimSpace(name)) })
		if found < 0 {
			return fmt.Errorf(`there is no key %.40q; keys go by a US layout, such as "W", "Space" or "F5"`, name)
		}
		key := input.Key(found)
		if Reserved(key) {
			return fmt.Errorf("%s has a fixed job, and cannot be bound", usNames()[key])
		}
		if other, taken := b.OfKey(key); taken {
			return fmt.Errorf("%s is also a key of %v", usNames()[key], other)
		}
		b[c].Keys[i] = key
	}
	return nil
}

func (b *Bindings) parseButton(c Control, name string) error {
	var free []string
	for button := range Buttons {
		if button.Reserved() {
			continue
		}
		if free = append(free, button.String()); !strings.EqualFold(button.String(), strings.TrimSpace(name)) {
			continue
		}
		if other, taken := b.OfButton(button); taken {
			return fmt.Errorf("%v is also the button of %v", button, other)
		}
		b[c].Button = button
		return nil
	}
	return fmt.Errorf("found %.40q, but want one of %s", name, strings.Join(free[1:], ", "))
}
