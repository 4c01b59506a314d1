package outfit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const (
	maxTemplates = 256
	maxSlots     = 64
	bodySlot     = "body"
)

// Template is a build of body. It is read-only.
type Template struct {
	ID, Name   string
	Slots      []string // back to front
	Skin, Hair string   // default colours; may be blank

	doll     paperdoll.Template
	defaults []layer // by slot
	borrows  *Template
	xref     map[*Item]string
}

// layer is what a slot shows.
type layer struct{ file, dye string }

// Layered reports whether any item shows on the template. A monster's is not layered.
func (t *Template) Layered() bool {
	return len(t.Slots) > 1 && (len(t.xref) > 0 || t.borrows != nil && t.borrows.Layered())
}

// slot returns the index of a slot that a file names at key.
func (t *Template) slot(key, name string) (int, error) {
	if i := slices.Index(t.Slots, asset.Fold(name)); i >= 0 {
		return i, nil
	}
	return 0, unknown(key, "slot", name, t.Slots)
}

type templateFile struct {
	asset.Versioned
	Name    string              `toml:"name"`
	Slots   []string            `toml:"slots"`
	Skin    string              `toml:"skin"`
	Hair    string              `toml:"hair"`
	Borrows string              `toml:"borrows"`
	Parts   map[string]string   `toml:"parts"`
	Dyes    map[string]string   `toml:"dyes"`
	Order   map[string][]string `toml:"order"`
	Millis  map[string]int      `toml:"millis"`
}

// templateReader turns one file into a Template.
type templateReader struct {
	*Template
	library *Library
	file    templateFile
	doc     *asset.Document
}

func (l *Library) readTemplates() error {
	files, _ := asset.List(l.fsys, "templates", ".toml") // what cannot be listed holds nothing
	if len(files) == 0 || len(files) > maxTemplates {
		return fmt.Errorf("templates: the folder has %d TOML files; it must have from 1 to %d", len(files), maxTemplates)
	}
	readers := make([]templateReader, len(files))
	for i, file := range files {
		readers[i].library = l
		if err := readers[i].read(file.Path); err != nil {
			return err
		}
	}
	for _, r := range readers {
		if err := r.linkBorrowed(); err != nil {
			return located(r.doc, err)
		}
	}
	return nil
}

func (r *templateReader) read(file string) (err error) {
	id := asset.Fold(stem(file))
	if r.library.templates[id] != nil {
		return fmt.Errorf("%s: another file's name differs only in letter case or spaces", file)
	}
	if r.doc, err = asset.ReadDocument(r.library.fsys, file, &r.file); err != nil {
		return err
	}
	r.Template = &Template{ID: id, Name: cmp.Or(strings.TrimSpace(r.file.Name), stem(file)), xref: map[*Item]string{}}
	r.library.templates[id] = r.Template
	for _, step := range []func() error{r.readSlots, r.readOrder, r.readParts, r.readColors, r.readTimings} {
		if err := step(); err != nil {
			return located(r.doc, err)
		}
	}
	return nil
}

func (r *templateReader) readSlots() error {
	if len(r.file.Slots) > maxSlots {
		return faultf("slots", "%d slots are over the limit of %d", len(r.file.Slots), maxSlots)
	}
	var order []paperdoll.Slot
	for i, written := range r.file.Slots {
		slot := asset.Fold(written)
		if slot == "" || slices.Contains(r.Slots, slot) {
			return faultf(fmt.Sprint("slots.", i), "slot %q is blank or listed twice", written)
		}
		r.Slots, order = append(r.Slots, slot), append(order, paperdoll.Slot(i))
	}
	body := slices.Index(r.Slots, bodySlot)
	if body < 0 {
		return faultf("slots", "slots must include %q", bodySlot)
	}
	r.doll.Body, r.defaults = paperdoll.Slot(body), make([]layer, len(r.Slots))
	for facing := range r.doll.Order {
		r.doll.Order[facing] = order
	}
	return nil
}

func (r *templateReader) readOrder() error {
	return eachEntry("order", r.file.Order, func(name, key string, slots []string) error {
		facing := slices.Index(world.FacingNames[:], strings.NewReplacer("-", "", "_", "", " ", "").Replace(name))
		if facing < 0 {
			return unknown(key, "facing", name, world.FacingNames[:])
		}
		var order []paperdoll.Slot
		for i, written := range slots {
			key := fmt.Sprintf("%s.%d", key, i)
			slot, err := r.slot(key, written)
			if err != nil {
				return err
			} else if slices.Contains(order, paperdoll.Slot(slot)) {
				return faultf(key, "the order for %s lists %q twice", name, written)
			}
			order = append(order, paperdoll.Slot(slot))
		}
		for i, slot := range r.Slots {
			if !slices.Contains(order, paperdoll.Slot(i)) {
				return faultf(key, "the order for %s leaves out %q", name, slot)
			}
		}
		r.doll.Order[facing] = order
		return nil
	})
}

func (r *templateReader) readParts() error {
	err := eachEntry("parts", r.file.Parts, func(name, key, part string) error {
		slot, err := r.slot(key, name)
		if err == nil {
			r.defaults[slot].file, err = r.library.findPart(key, part)
		}
		return err
	})
	if err == nil && r.defaults[r.doll.Body].file == "" {
		return faultf("parts", "[parts] must give a part for %q", bodySlot)
	}
	return err
}

func (r *templateReader) readColors() (err error) {
	if r.Skin, err = r.library.checkColor("skin", r.file.Skin); err != nil {
		return err
	}
	if r.Hair, err = r.library.checkColor("hair", r.file.Hair); err != nil {
		return err
	}
	return eachEntry("dyes", r.file.Dyes, func(name, key, dye string) error {
		slot, err := r.slot(key, name)
		if err == nil {
			r.defaults[slot].dye, err = r.library.checkDye(key, dye)
		}
		return err
	})
}

func (r *templateReader) readTimings() error {
	file := r.defaults[r.doll.Body].file
	body, err := asset.ReadLayout(r.library.fsys, file)
	if err != nil {
		return err
	}
	if body.Clip(world.ActionNames[0]) == nil {
		return faultf("parts.body", "%s has no clip named %q", file, world.ActionNames[0])
	}
	r.doll.Timings = make([]paperdoll.Timing, len(world.ActionNames))
	for action, name := range world.ActionNames {
		if clip := body.Clip(name); clip != nil {
			r.doll.Timings[action] = paperdoll.Timing{Frames: clip.Len(), Millis: clip.Millis, Playback: playbacks[clip.Playback]}
		}
	}
	return eachEntry("millis", r.file.Millis, func(name, key string, millis int) error {
		action := slices.Index(world.ActionNames[:], name)
		if action < 0 {
			return unknown(key, "action", name, world.ActionNames[:])
		} else if millis < 0 || millis > asset.MaxMillis {
			return faultf(key, "%s takes %d ms; it must take from 0 to %d", name, millis, asset.MaxMillis)
		}
		r.doll.Timings[action].Millis = millis
		return nil
	})
}

func (r *templateReader) linkBorrowed() error {
	name := asset.Fold(r.file.Borrows)
	if name == "" {
		return nil
	}
	if r.borrows = r.library.templates[name]; r.borrows == nil {
		return unknown("borrows", "template", r.file.Borrows, sortedKeys(r.library.templates))
	}
	if loops(r.Template, func(t *Template) *Template { return t.borrows }) {
		return faultf("borrows", "the templates that %q borrows from lead back to it", r.ID)
	}
	return nil
}
