package tiled

import (
	"cmp"
	"slices"
	"strings"
)

// template is an object that others start from.
type template struct {
	own      Object     // before it inherits from its tile, which an instance may replace
	combined Properties // with those of its tile
}

func (r *reader) readTemplate(e element) *template {
	var tiles []tileRange
	if tileset := e.child("tileset"); tileset.exists() {
		tiles = r.readTileRanges(slices.Values([]element{tileset}))
	}
	r.ofTemplates = append(r.ofTemplates, tiles...)
	t := new(template)
	r.readObject(e.present("object", e.child("object")), tiles, &t.own)
	whole := t.own
	r.inheritFromTile(e, &whole, nil)
	t.combined = whole.Properties
	return t
}

// templateOf returns the template that e names, or nil.
func (r *reader) templateOf(e element) *template {
	if e.kind() != quoted {
		if e.exists() {
			e.mustBe("a path")
		}
		return nil
	}
	t := e.doc.templatesByPath[e.raw()]
	if t == nil && e.raw() != "" {
		if _, err := r.find(e); err == nil {
			t = include(e, "template", r.templates, r.readTemplate)
		} else if r.quota.files.take(e, 1) {
			t = &template{own: Object{Visible: true, Opacity: One}}
			r.lostTemplate = cmp.Or(r.lostTemplate, e.source().Errorf("%w", err))
			e.warnf("%w", err)
		}
		e.doc.templatesByPath[e.raw()] = t
	}
	return t
}

func (r *reader) readObjects(layer element, tiles []tileRange) []Object {
	list := layer.list("object", "objects")
	n := count(list)
	if n == 0 || !r.quota.objects.take(layer, n) {
		return nil
	}
	objects, i := make([]Object, n), 0
	for e := range list {
		o := &objects[i]
		r.inheritFromTile(e, o, r.readObject(e, tiles, o))
		i++
	}
	return objects
}

// readObject sets o to its template overridden by e. It returns the template if
// o has kept both its tile and its properties.
func (r *reader) readObject(e element, tiles []tileRange, o *Object) (unchanged *template) {
	o.Visible, o.Opacity = true, One
	if unchanged = r.templateOf(e.get("template")); unchanged != nil {
		*o = unchanged.own
	}
	o.Source, o.ID, o.At = e.source(), 0, Point{}
	for member := range e.members {
		switch name := member.name(); name {
		case "id":
			o.ID = member.id()
		case "name":
			o.Name = cmp.Or(member.str(), o.Name)
		case "type", "class":
			o.Class = cmp.Or(member.str(), o.Class)
		case "x":
			o.At.X = member.coordinate()
		case "y":
			o.At.Y = member.coordinate()
		case "width":
			o.Size.X = cmp.Or(member.coordinate(), o.Size.X)
		case "height":
			o.Size.Y = cmp.Or(member.coordinate(), o.Size.Y)
		case "rotation":
			o.Rotation = member.coordinate()
		case "opacity":
			o.Opacity = member.fixed(0, 1, o.Opacity)
		case "visible":
			o.Visible = member.flag(true)
		case "gid":
			if c := member.cell(); c.GID() != 0 {
				o.setShape(TileShape)
				if o.Tile, o.Flip = findTile(tiles, c), c.Flip(); o.Tile == nil {
					e.failf("the object's tile %d is in no tileset", c.GID())
				} else if o.Tile.Deleted() {
					e.warnf("the object's tile %d is not in the tileset %q; delete the object or replace its tile", c.GID(), o.Tile.Set.Name)
				}
				unchanged = nil
			}
		case "point", "ellipse", "capsule":
			if !e.doc.json || member.flag(false) {
				o.setShape(shapeTags[name])
			}
		case "polygon", "polyline":
			if member.exists() {
				o.setShape(shapeTags[name])
				o.Points = r.readPoints(member)
			}
		case "text":
			if member.exists() {
				o.setShape(TextShape)
			}
		}
	}
	own := r.readProperties(e)
	if len(own) > 0 {
		unchanged = nil
	} else if unchanged == nil && o.Tile != nil && len(o.Tile.Properties) > 0 {
		r.quota.properties.take(e, len(o.Properties)) // the template's, to be combined with another tile's
	}
	o.Properties = r.override(e, o.Properties, own)
	return unchanged
}

func (r *reader) inheritFromTile(e element, o *Object, unchanged *template) {
	if o.Tile == nil {
		return
	}
	o.Class = cmp.Or(o.Class, o.Tile.Class)
	o.Size = Point{cmp.Or(o.Size.X, Fixed(o.Tile.Rect.Dx())*One), cmp.Or(o.Size.Y, Fixed(o.Tile.Rect.Dy())*One)}
	if unchanged != nil {
		o.Properties = unchanged.combined
	} else {
		o.Properties = r.override(e, o.Tile.Properties, o.Properties)
	}
}

var shapeTags = map[string]Shape{
	"point": PointShape, "ellipse": EllipseShape, "capsule": CapsuleShape, "polygon": PolygonShape, "polyline": PolylineShape,
}

// setShape drops whatever shape came from a template.
func (o *Object) setShape(s Shape) { o.Shape, o.Tile, o.Flip, o.Points = s, nil, 0, nil }

func (r *reader) readPoints(e element) (points []Point) {
	if e.doc.json {
		for p := range e.expect(array).members {
			if r.quota.points.take(p, 1) {
				points = append(points, p.point("x", "y"))
			}
		}
		return points
	}
	for pair := range strings.FieldsSeq(e.need("points").text()) {
		first, second, _ := strings.Cut(pair, ",")
		x, okX := parseNumber(first)
		y, okY := parseNumber(second)
		if !okX || !okY || max(x, -x, y, -y) > maxCoordinate {
			e.failf("%.40q is not a point x,y within ±%d", pair, maxCoordinate)
		}
		if !r.quota.points.take(e, 1) {
			return nil
		}
		points = append(points, Point{toFixed(x), toFixed(y)})
	}
	return points
}
