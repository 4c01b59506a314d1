package tiled

import (
	"image/color"
	"strings"
)

// layerReader reads the layers of a map whose tilesets are known.
type layerReader struct {
	*reader
	m *Map
	// known has ids that were found to be tiles, each at its remainder, which spares most cells a search.
	known [4096]uint32
	chunk []Cell // scratch
	// substitutes has one id for all that a tileset lacks, so that different cells are as few as the tiles.
	substitutes map[*Tile]Cell
	warned      bool // of a deleted tile in this layer
}

var layerTags = map[string]LayerKind{
	"layer": TileLayer, "objectgroup": ObjectLayer, "imagelayer": ImageLayer, "group": GroupLayer,
}

// readMembers reads the layers of a group, or with nil, of the map.
func (r *layerReader) readMembers(owner element, group *Layer) {
	if owner.doc.json {
		for e := range owner.list("", "layers") {
			r.readLayer(e, LayerKind(e.need("type").choice("tilelayer", "objectgroup", "imagelayer", "group")), group)
		}
		return
	}
	for e := range owner.members {
		if kind, ok := layerTags[e.name()]; ok {
			r.readLayer(e, kind, group)
		}
	}
}

func (r *layerReader) readLayer(e element, kind LayerKind, group *Layer) {
	if !r.quota.layers.take(e, 1) {
		return
	}
	l := &Layer{
		Source:  e.source(),
		Kind:    kind,
		ID:      e.get("id").id(),
		Name:    e.get("name").str(),
		Class:   e.get("class").str(),
		Group:   group,
		Visible: e.get("visible").flag(true),
		Opacity: e.get("opacity").fixed(0, 1, One),
		Tint:    e.get("tintcolor").color(white),
		Blend:   Blend(e.get("mode").choice(blendNames...)),
		Offset:  e.point("offsetx", "offsety"),
		Parallax: Point{
			e.get("parallaxx").fixed(-maxParallax, maxParallax, One),
			e.get("parallaxy").fixed(-maxParallax, maxParallax, One),
		},
		Properties: r.readProperties(e),
	}
	if tint := strings.TrimSpace(e.get("tintcolor").text()); tint != "" && tint[0] != '#' {
		e.warnf("layer %q: Tiled ignores the tint %q; start it with #", l.Name, tint)
		l.Tint = white
	}
	if kind == ImageLayer && l.Offset == (Point{}) {
		l.Offset = e.point("x", "y") // as image layers were once saved
	}
	if group != nil {
		l.inherit(group)
	}
	r.m.Layers = append(r.m.Layers, l)

	switch kind {
	case TileLayer:
		r.readCells(e, l)
	case ObjectLayer:
		l.IndexOrder = e.get("draworder").choice("topdown", "index") == 1
		l.Objects = r.readObjects(e, r.m.tiles)
	case ImageLayer:
		l.Image = r.readImage(e)
		l.RepeatX, l.RepeatY = e.get("repeatx").flag(false), e.get("repeaty").flag(false)
	case GroupLayer:
		r.readMembers(e, l)
	}
}

func (l *Layer) inherit(group *Layer) {
	channel := func(a, b uint8) uint8 { return uint8((int(a)*int(b) + 127) / 255) }
	parallax := func(a, b Fixed) Fixed { return min(max(a.times(b), -maxParallax*One), maxParallax*One) }
	a, b := l.Tint, group.Tint
	l.Tint = color.NRGBA{channel(a.R, b.R), channel(a.G, b.G), channel(a.B, b.B), channel(a.A, b.A)}
	l.Visible = l.Visible && group.Visible
	l.Opacity = l.Opacity.times(group.Opacity)
	l.Offset = l.Offset.Add(group.Offset)
	l.Parallax = Point{parallax(l.Parallax.X, group.Parallax.X), parallax(l.Parallax.Y, group.Parallax.Y)}
}
