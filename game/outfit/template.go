package outfit

import (
	"cmp"
	"fmt"
	"math"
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
	Stride  float64             `toml:"stride"`
}

// templateReader turns one file into a Template.
type templateReader struct {
	*Template
	checker
	file templateFile
}

func (l *Library) readTemplates() error {
	files, _ := asset.List(l.fsys, "templates", ".toml") // what cannot be listed holds nothing
	if len(files) > maxTemplates {
		return fmt.Errorf("templates: the folder has %d TOML files; the limit is %d", len(files), maxTemplates)
	}
	readers := make([]templateReader, len(files))
	for i, file := range files {
		r := &readers[i]
		r.library = l
		if r.read(file.Path); r.err != nil {
			return r.err
		}
	}
	for _, r := range readers {
		if asset.Fold(r.file.Borrows) != "" {
			r.borrows = lookUp(&r.checker, "borrows", "template", r.file.Borrows, l.templates)
		}
		if loops(r.Template, func(t *Template) *Template { return t.borrows }) {
			r.failf("borrows", "the templates that %q borrows from lead back to it", r.ID)
		}
		if r.err != nil {
			return r.err
		}
	}
	return nil
}

func (r *templateReader) read(file string) {
	id := asset.Fold(stem(file))
	if r.library.templates[id] != nil {
		r.err = fmt.Errorf("%s: another file's name differs only in letter case or spaces", file)
		return
	}
	r.doc, r.err = asset.ReadDocument(r.library.fsys, file, &r.file)
	r.Template = &Template{ID: id, Name: cmp.Or(strings.TrimSpace(r.file.Name), stem(file)), xref: map[*Item]string{}}
	r.library.templates[id] = r.Template
	for _, step := range []func(){r.readSlots, r.readOrder, r.readDefaults, r.readTimings} {
		if r.err == nil {
			step()
		}
	}
}

func (r *templateReader) readSlots() {
	if len(r.file.Slots) > maxSlots {
		r.failf("slots", "%d slots are over the limit of %d", len(r.file.Slots), maxSlots)
		return
	}
	var order []paperdoll.Slot
	for i, written := range r.file.Slots {
		slot := asset.Fold(written)
		if slot == "" || slices.Contains(r.Slots, slot) {
			r.failf(fmt.Sprint("slots.", i), "slot %q is blank or listed twice", written)
		}
		r.Slots, order = append(r.Slots, slot), append(order, paperdoll.Slot(i))
	}
	body := slices.Index(r.Slots, bodySlot)
	if body < 0 {
		r.failf("slots", "slots must include %q", bodySlot)
	}
	r.doll.Body, r.defaults = paperdoll.Slot(body), make([]layer, len(r.Slots))
	for facing := range r.doll.Order {
		r.doll.Order[facing] = order
	}
}

func (r *templateReader) readOrder() {
	for name, slots := range entries(&r.checker, "order", r.file.Order) {
		key := "order." + name
		facing := r.index(key, "facing", strings.NewReplacer("-", "", "_", "", " ", "").Replace(name), world.FacingNames[:])
		var order []paperdoll.Slot
		for i, written := range slots {
			key := fmt.Sprintf("%s.%d", key, i)
			slot := paperdoll.Slot(r.index(key, "slot", written, r.Slots))
			if slices.Contains(order, slot) {
				r.failf(key, "the order for %s lists %q twice", name, written)
				return
			}
			order = append(order, slot)
		}
		for i, slot := range r.Slots {
			if !slices.Contains(order, paperdoll.Slot(i)) {
				r.failf(key, "the order for %s leaves out %q", name, slot)
			}
		}
		r.doll.Order[facing] = order
	}
}

func (r *templateReader) readDefaults() {
	for name, part := range entries(&r.checker, "parts", r.file.Parts) {
		r.defaults[r.index("parts."+name, "slot", name, r.Slots)].file = r.part("parts."+name, part)
	}
	if r.defaults[r.doll.Body].file == "" {
		r.failf("parts", "[parts] must give a part for %q", bodySlot)
	}
	r.Skin, r.Hair = r.color("skin", r.file.Skin), r.color("hair", r.file.Hair)
	for name, dye := range entries(&r.checker, "dyes", r.file.Dyes) {
		r.defaults[r.index("dyes."+name, "slot", name, r.Slots)].dye = r.dye("dyes."+name, dye)
	}
}

func (r *templateReader) readTimings() {
	file := r.defaults[r.doll.Body].file
	read := asset.ReadLayout
	if r.doll.Plain {
		read = asset.ReadCharacter
	}
	body, err := read(r.library.fsys, file)
	if r.err = err; err != nil {
		return
	}
	if body.Clip(world.ActionNames[0]) == nil {
		r.failf("parts.body", "%s has no clip named %q", file, world.ActionNames[0])
	}
	r.doll.Clips = slices.Clone(world.ActionNames[:])
	for _, clip := range body.Clips {
		if name := asset.Fold(clip.Name); !slices.Contains(r.doll.Clips, name) {
			r.doll.Clips = append(r.doll.Clips, name)
		}
	}
	if len(r.doll.Clips) > paperdoll.MaxClips {
		r.failf("parts.body", "%s has too many clips: a body may have %d besides the usual %d", file, paperdoll.MaxClips-len(world.ActionNames), len(world.ActionNames))
	}
	if stride := cmp.Or(r.file.Stride, body.Stride); stride >= 0 && stride <= asset.MaxStride {
		r.doll.Stride = int(math.Ceil(stride * float64(world.CellSize)))
	} else {
		r.failf("stride", "stride is %v; it must be from 0 to %d cells", stride, asset.MaxStride)
	}
	r.doll.Timings = make([]paperdoll.Timing, len(r.doll.Clips))
	for action, name := range r.doll.Clips {
		if !slices.Contains(r.library.clips, name) {
			r.library.clips = append(r.library.clips, name)
		}
		if clip := body.Clip(name); clip != nil {
			r.doll.Timings[action] = paperdoll.Timing{Frames: clip.Len(), Millis: clip.Millis, Playback: playbacks[clip.Playback], Drawn: clip.Drawn}
		}
	}
	for name, millis := range entries(&r.checker, "millis", r.file.Millis) {
		r.doll.Timings[r.index("millis."+name, "action", name, r.doll.Clips)].Millis = millis
		if millis < 0 || millis > asset.MaxMillis {
			r.failf("millis."+name, "%s takes %d ms; it must take from 0 to %d", name, millis, asset.MaxMillis)
		}
	}
}
