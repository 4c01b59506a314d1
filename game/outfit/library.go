// Package outfit reads characters, templates and items from a content folder,
// and dresses dolls in them. The formats are described in docs/art.md.
//
// Dressing reads no pixels: a part's sheet is opened when a doll.Batch asks for it,
// and each frame is made when it is drawn. Start with Open and Library.Load.
package outfit

import (
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/view"
)

// The views that there is art for.
const (
	Iso = view.Iso
	Top = view.Top
)

// Library is the character art of a content folder in one view. All its characters
// share their parts, so it and they belong to one goroutine.
type Library struct {
	palette
	partSet
	templates        map[string]*Template
	plain            map[string]*Template // by sheet, as they are needed
	items            map[string]*Item
	icons, portraits *Stills
}

// Open reads and checks the templates, the items and the cross-reference.
func Open(fsys fs.FS, in view.Projection) (*Library, error) {
	l := &Library{
		partSet: partSet{new(picture.Cache), fsys, asset.NewLibrary(fsys), in, map[partKey]*paperdoll.Part{}, nil},
		palette: palette{}, templates: map[string]*Template{}, plain: map[string]*Template{}, items: map[string]*Item{},
		icons:     NewStills(fsys, "art/ui/icons/items.toml"),
		portraits: newStills(fsys, "art/ui/portraits/people.toml", PortraitsFolder, portraitSize),
	}
	var items itemsFile
	c := l.readOptional("items.toml", &items)
	c.addColors("dyes", items.Dyes)
	c.addColors("skins", items.Skins)
	c.addColors("hairs", items.Hairs)
	if c.err == nil {
		c.err = l.readTemplates()
	}
	if c.addItems(items.Items); c.err != nil {
		return nil, c.err
	}
	if err := l.readXref(); err != nil {
		return nil, err
	}
	return l, nil
}

// readOptional returns the checker of a file. It leaves into empty if there is no such file.
func (l *Library) readOptional(name string, into asset.Format) *checker {
	c := &checker{library: l}
	if found, err := asset.Find(l.fsys, ".", name); err == nil {
		c.doc, c.err = asset.ReadDocument(l.fsys, found, into)
	} else if !errors.Is(err, fs.ErrNotExist) {
		c.err = err
	}
	return c
}

func stem(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }

// Characters returns the names that Load takes, sorted.
func (l *Library) Characters() []string {
	var names []string
	files, _ := asset.List(l.fsys, "characters", ".toml") // what cannot be listed holds nothing
	for _, file := range files {
		names = append(names, file.ID)
	}
	slices.Sort(names)
	return names
}

// View returns the one that the art is for.
func (l *Library) View() view.Projection { return l.view }

// Templates returns the templates, sorted by ID.
func (l *Library) Templates() []*Template { return sortedValues(l.templates) }

// Item returns the item of an ID, in any letter case, or nil.
func (l *Library) Item(id string) *Item { return l.items[asset.Fold(id)] }

// Items returns the items, sorted by ID.
func (l *Library) Items() []*Item { return sortedValues(l.items) }

// ItemsFor returns the items of a slot that have a part on a template, sorted by ID.
func (l *Library) ItemsFor(template, slot string) []*Item {
	t, slot := l.templates[asset.Fold(template)], asset.Fold(slot)
	return slices.DeleteFunc(l.Items(), func(item *Item) bool {
		return t == nil || item.Slot != slot || !slices.Contains(t.Slots, slot) || t.partFor(item) == ""
	})
}

// LooksLike returns the item whose art an item shows on a template. That is itself, unless it borrows another's.
func (l *Library) LooksLike(item *Item, t *Template) *Item {
	file := t.partFor(item)
	if owner := l.items[asset.Fold(stem(file))]; owner != nil && t.partFor(owner) == file {
		return owner
	}
	return item
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

func sortedValues[V any](m map[string]V) []V {
	values := make([]V, 0, len(m))
	for _, key := range sortedKeys(m) {
		values = append(values, m[key])
	}
	return values
}
