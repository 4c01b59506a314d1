package levelbuild

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// fields reads the properties of a map or an object. One that is wrong is reported, and gives its default.
type fields struct {
	b      *builder
	source tiled.Source
	title  string           // for messages
	unread tiled.Properties // each is removed when it is read
	failed bool
}

func (f *fields) fail(format string, args ...any) {
	f.failed = true
	f.b.report(f.source.Errorf("%s: %s", f.title, fmt.Sprintf(format, args...)))
}

func (f *fields) report(errs ...error) {
	for _, err := range errs {
		if err != nil {
			f.fail("%v", err)
		}
	}
}

// finish refuses the properties that nothing has read, and reports whether all is well.
func (f *fields) finish() bool {
	for _, p := range f.unread {
		f.fail("the property %q means nothing here", p.Name)
	}
	return !f.failed
}

// take removes a property, and returns it if it is there.
func (f *fields) take(name string) (p tiled.Property, set bool) {
	i := slices.IndexFunc(f.unread, func(p tiled.Property) bool { return asset.Fold(p.Name) == name })
	if i < 0 {
		return p, false
	}
	if p = f.unread[i]; p.Type == tiled.ListProperty || p.Type == tiled.ClassProperty {
		f.fail("the property %q is a %v; make it a single value, such as a string", p.Name, p.Type)
	}
	f.unread = slices.Concat(f.unread[:i], f.unread[i+1:])
	return p, true
}

// text returns a property of any type as it is written, or "".
func (f *fields) text(name string) string {
	p, _ := f.take(name)
	return strings.TrimSpace(p.Value)
}

func (f *fields) word(name, unset string) string {
	if p, set := f.take(name); set {
		return asset.Fold(p.Value)
	}
	return unset
}

// choice returns the index of a property among some words.
func (f *fields) choice(name string, unset int, words ...string) int {
	word := f.word(name, words[unset])
	if i := slices.Index(words, word); i >= 0 {
		return i
	}
	f.fail("%s %q is not one of %s", name, word, strings.Join(words, ", "))
	return unset
}

func (f *fields) flag(name string, unset bool) bool {
	word := f.word(name, strconv.FormatBool(unset))
	if word != "true" && word != "false" {
		f.fail("%s must be true or false, not %q", name, word)
	}
	return word == "true"
}

func (f *fields) number(name string, unset, least, most int) int {
	p, set := f.take(name)
	if !set {
		return unset
	}
	n, err := number(name, p.Value, least, most)
	if err != nil {
		f.report(err)
		return unset
	}
	return n
}

// length returns a number of cells in the world's units.
func (f *fields) length(name string, unset int) int {
	l := length{unset}
	if text := f.text(name); text != "" {
		if err := l.UnmarshalText([]byte(text)); err != nil {
			f.fail("%s: %v", name, err)
		}
	}
	return l.units
}

// object is one of a map's, with its class and name folded.
type object struct {
	*tiled.Object
	fields
	layer       *tiled.Layer
	class, name string
	box         image.Rectangle // in the world's units
}

// readObjects lists the objects of all layers, except the texts, which are the author's notes,
// and those that lost their class with their tile, which check reports.
func (b *builder) readObjects() {
	ids := map[int]bool{}
	for _, l := range b.file.Layers {
		for i := range l.Objects {
			if o := &l.Objects[i]; o.Shape == tiled.TextShape || o.Tile != nil && o.Tile.Deleted() && o.Class == "" {
				continue
			}
			o := b.readObject(l, &l.Objects[i])
			if ids[o.ID] && o.ID != 0 {
				o.fail("another object has the same id")
			}
			if ids[o.ID] = true; !o.failed {
				b.objects = append(b.objects, o)
			}
		}
	}
}

func (b *builder) readObject(l *tiled.Layer, from *tiled.Object) *object {
	o := &object{Object: from, layer: l, class: strings.ReplaceAll(asset.Fold(from.Class), "\\", "/"), name: asset.Fold(from.Name)}
	o.fields = fields{b: b, source: from.Source, title: fmt.Sprintf("object %d (%s)", o.ID, strings.TrimSpace(o.class+" "+o.name)), unread: from.Properties}
	far := tiled.Fixed(2*maxSide*b.file.TileSize.X) * tiled.One
	for _, p := range append([]tiled.Point{o.At, o.Size, l.Offset}, o.Points...) {
		if max(p.X, -p.X, p.Y, -p.Y) > far {
			o.fail("it reaches more than %d cells away", 2*maxSide)
			return o
		}
	}
	if o.Tile != nil {
		o.report(o.Tile.Set.Err)
	}
	if o.Rotation != 0 {
		o.fail("it is rotated; to turn a prop, give it a facing")
	}
	at, size := b.units(o.At).Add(b.units(l.Offset)), b.units(o.Size)
	if o.Shape == tiled.TileShape {
		anchor := b.file.Anchor(from)
		at = at.Sub(image.Pt(anchor.X*size.X/2, anchor.Y*size.Y/2))
	}
	o.box = image.Rectangle{Min: at, Max: at.Add(size)}.Canon()
	return o
}

// units converts from the map's pixels.
func (b *builder) units(p tiled.Point) image.Point {
	return image.Pt(p.X.Scale(cellSize, b.file.TileSize.X), p.Y.Scale(cellSize, b.file.TileSize.Y))
}

// corner returns the north-west corner of a footprint that is centred on the
// object. A rectangle that has no size gives the corner itself.
func (o *object) corner(s stance) world.Pos {
	at := o.box.Min
	if o.Shape == tiled.PointShape || !o.box.Empty() {
		at = at.Add(o.box.Size().Div(2)).Sub(s.size().Mul(cellSize / 2))
	}
	return world.Pos{X: world.Unit(at.X), Y: world.Unit(at.Y)}
}

// cells returns those that the object mostly covers, and at least one.
func (o *object) cells() image.Rectangle {
	size := o.box.Size().Add(image.Pt(cellSize/2, cellSize/2)).Div(cellSize)
	s := stance{Size: [2]int{size.X, size.Y}}
	return s.cells(o.corner(s))
}
