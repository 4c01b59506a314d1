package levelbuild

import (
	"fmt"
	"image"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
)

// mapFile is a Tiled map while it is read.
type mapFile struct {
	*tiled.Map
	drawing *drawing // nil for a plan
	objects []*object
	named   map[string]*object // the props and eggs that have been read
	errs    errorList
	effort  int64 // spent on shapes
}

func (f *mapFile) classAt(l *tiled.Layer, at world.Cell) (class string, set bool) {
	if tile := f.Tile(l.At(at.X, at.Y)); tile != nil && !tile.Deleted() {
		return asset.Fold(tile.Class), true
	}
	return "", false
}

// object is one of a map's, with its class and name folded.
type object struct {
	*tiled.Object
	properties
	layer       *tiled.Layer
	class, name string
	box         image.Rectangle  // in the world's units
	standsIn    *view.Projection // for a tile of a drawn map, which stands on its box and is not centred on it
}

// readObjects lists the objects of all layers, except the texts, which are the author's notes,
// and those that lost their class with their tile, which check reports.
func (f *mapFile) readObjects() {
	ids := map[int]bool{}
	for _, l := range f.Layers {
		for i := range l.Objects {
			if o := &l.Objects[i]; o.Shape == tiled.TextShape || o.Tile != nil && o.Tile.Deleted() && o.Class == "" {
				continue
			}
			o := f.readObject(l, &l.Objects[i])
			if ids[o.ID] && o.ID != 0 {
				o.fail("another object has the same id")
			}
			if ids[o.ID] = true; !o.failed {
				f.objects = append(f.objects, o)
			}
		}
	}
}

func (f *mapFile) readObject(l *tiled.Layer, from *tiled.Object) *object {
	o := &object{Object: from, layer: l, class: strings.ReplaceAll(asset.Fold(from.Class), "\\", "/"), name: asset.Fold(from.Name)}
	o.properties = properties{errs: &f.errs, source: from.Source, title: fmt.Sprintf("object %d (%s)", o.ID, strings.TrimSpace(o.class+" "+o.name)), unread: from.Properties}
	far := tiled.Fixed(2*maxSide*max(f.TileSize.X, f.TileSize.Y)) * tiled.One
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
	if f.drawing != nil {
		f.drawing.place(o, f.units)
		return o
	}
	at, size := f.units(o.At).Add(f.units(l.Offset)), f.units(o.Size)
	if o.Shape == tiled.TileShape {
		anchor := f.Anchor(from)
		at = at.Sub(image.Pt(anchor.X*size.X/2, anchor.Y*size.Y/2))
	}
	o.box = image.Rectangle{Min: at, Max: at.Add(size)}.Canon()
	return o
}

// units converts from the map's pixels.
func (f *mapFile) units(p tiled.Point) image.Point {
	across := f.TileSize.X
	if f.Orientation == tiled.Isometric { // both its axes are measured by a tile's height
		across = f.TileSize.Y
	}
	return image.Pt(p.X.Scale(cellSize, across), p.Y.Scale(cellSize, f.TileSize.Y))
}

// corner returns the north-west corner of a footprint that is centred on the
// object. A rectangle that has no size gives the corner itself.
func (o *object) corner(s footprint) world.Pos {
	at := o.box.Min
	switch {
	case o.standsIn != nil:
		foot := o.box.Max
		if *o.standsIn == view.Top {
			foot.X = at.X + o.box.Dx()/2
		}
		at = foot.Sub(s.toFoot(*o.standsIn)).Sub(s.size().Mul(cellSize / 2))
	case o.Shape == tiled.PointShape || !o.box.Empty():
		at = at.Add(o.box.Size().Div(2)).Sub(s.size().Mul(cellSize / 2))
	}
	return world.Pos{X: world.Unit(at.X), Y: world.Unit(at.Y)}
}

// cells returns those that the object mostly covers, and at least one.
func (o *object) cells() image.Rectangle {
	size := o.box.Size().Add(image.Pt(cellSize/2, cellSize/2)).Div(cellSize)
	s := footprint{Size: [2]int{size.X, size.Y}}
	return s.cells(o.corner(s))
}
