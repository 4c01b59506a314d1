package tiled

import (
	"cmp"
	"errors"
	"image"
	"image/color"
	"iter"
	"slices"
)

func (r *reader) readMap(e element) *Map {
	order := e.get("renderorder").choice("right-down", "right-up", "left-down", "left-up")
	m := &Map{
		Source:      e.source(),
		Orientation: Orientation(e.need("orientation").choice(orientations...)),
		Leftward:    order >= 2,
		Upward:      order%2 == 1,
		StaggerX:    e.get("staggeraxis").choice("y", "x") == 1,
		StaggerEven: e.get("staggerindex").choice("odd", "even") == 1,
		Infinite:    e.get("infinite").flag(false),
		TileSize:    e.size("tilewidth", "tileheight", maxCoordinate),
		Background:  e.get("backgroundcolor").color(color.NRGBA{}),
		Properties:  r.readProperties(e),
	}
	switch m.Orientation {
	case Hexagonal:
		m.HexSide = e.get("hexsidelength").length()
	case Oblique:
		m.Skew = image.Pt(e.get("skewx").integer(-maxSkew, maxSkew), e.get("skewy").integer(-maxSkew, maxSkew))
	}
	if !m.Infinite {
		m.Bounds.Max = e.size("width", "height", maxSide)
		checkArea(e, m.Bounds)
	}
	m.Size = image.Pt(min(e.get("width").length(), maxSide), min(e.get("height").length(), maxSide))
	m.tiles = r.readTileRanges(e.list("tileset", "tilesets"))
	if e.failed() {
		return nil
	}
	layers := layerReader{reader: r, m: m, substitutes: map[*Tile]Cell{}}
	layers.readMembers(e, nil)

	m.Warnings, m.LostTemplate, m.Outside = r.warnings, r.lostTemplate, r.outside
	for _, t := range m.tiles {
		m.Tilesets = append(m.Tilesets, t.set)
	}
	for _, t := range r.ofTemplates {
		if !slices.Contains(m.Tilesets, t.set) {
			m.Tilesets = append(m.Tilesets, t.set)
		}
	}
	return m
}

// checkArea reports whether reading may go on with a map of some bounds.
func checkArea(e element, bounds image.Rectangle) bool {
	if w, h := bounds.Dx(), bounds.Dy(); w > maxSide || h > maxSide || w*h > maxArea {
		e.failf("%dx%d cells is over the limit of %d a side and %d in all", w, h, maxSide, maxArea)
	}
	return !e.failed()
}

// readTileRanges reads the tilesets of a map or a template, by rising first id.
func (r *reader) readTileRanges(tilesets iter.Seq[element]) []tileRange {
	var ranges []tileRange
	listed := quota{what: "tiles", limit: maxTiles} // a file may be listed more than once
	for e := range tilesets {
		t := tileRange{first: uint32(e.need("firstgid").integer(1, gidMask))}
		if len(ranges) == maxTilesets {
			e.failf("over the limit of %d tilesets", maxTilesets)
		}
		if source := e.get("source"); source.exists() {
			t.set = r.includeTileset(source)
		} else {
			t.set = r.readTileset(e)
		}
		if e.failed() || !listed.take(e, len(t.set.Tiles)) {
			return nil
		}
		// Tiled gives an empty tileset the same first id as the next, and lets the later one win.
		if i, taken := slices.BinarySearchFunc(ranges, t.first, compareFirst); taken {
			ranges[i] = t
		} else {
			ranges = slices.Insert(ranges, i, t)
		}
	}
	return ranges
}

// includeTileset returns an empty tileset for a file that is not there, is of
// some other format, or is built into the editor.
func (r *reader) includeTileset(source element) *Tileset {
	_, err := r.find(source)
	if err != nil {
		err = source.source().Errorf("%w", err)
	} else if set := include(source, "tileset", r.tilesets, r.readTileset); errors.Is(r.err, errForeign) {
		err, r.err = r.err, nil
	} else {
		return set
	}
	if !r.quota.tilesets.take(source, 1) {
		return nil
	}
	set := &Tileset{Source: source.source(), Name: source.str()}
	if isBuiltIn(set.Name) {
		return set.setAbsent(nil)
	}
	set.Err = err
	r.warn(err)
	return set.setAbsent(&Image{Source: set.Source, Err: err})
}

func compareFirst(t tileRange, gid uint32) int { return cmp.Compare(t.first, gid) }
