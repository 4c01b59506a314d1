package tiled

import (
	"cmp"
	"image"
	"iter"
	"math"
	"slices"
	"strconv"
)

var alignments = []string{
	"unspecified", "topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright",
}

func (r *reader) readTileset(e element) *Tileset {
	if !r.quota.tilesets.take(e, 1) {
		return nil
	}
	offset := e.child("tileoffset")
	set := &Tileset{
		Source:         e.source(),
		Name:           e.get("name").str(),
		TileSize:       image.Pt(e.need("tilewidth").length(), e.need("tileheight").length()),
		Offset:         image.Pt(offset.get("x").signed(), offset.get("y").signed()),
		alignment:      e.get("objectalignment").choice(alignments...),
		FitGrid:        e.get("tilerendersize").choice("tile", "grid") == 1,
		PreserveAspect: e.get("fillmode").choice("stretch", "preserve-aspect-fit") == 1,
		Image:          r.readImage(e),
	}
	if grid := e.child("grid"); grid.get("orientation").text() == "isometric" {
		set.Diamond = grid.size("width", "height", maxSide)
	}
	if set.Image != nil && set.Image.Err == nil {
		r.cutSheet(e, set.setAbsent(nil))
	} else {
		r.collectImages(e, set.setAbsent(set.Image))
	}
	described := map[int]bool{}
	for id, entry := range tileEntries(e) {
		if described[id] {
			entry.failf("tile %d is defined twice", id)
		}
		// Tiled keeps the entries of tiles that a smaller image no longer has.
		if t := set.Tile(id); t != nil {
			described[id] = true
			r.describeTile(entry, t)
		}
	}
	r.readEarlyTileProperties(e, set)
	return set
}

// tileEntries yields what a tileset says of single tiles, with their ids.
func tileEntries(e element) iter.Seq2[int, element] {
	return func(yield func(int, element) bool) {
		if early := e.get("tiles"); e.doc.json && early.kind() == record {
			for entry := range early.members {
				if !yield(keyID(entry), entry) {
					return
				}
			}
			return
		}
		for entry := range e.list("tile", "tiles") {
			if !yield(entry.need("id").integer(0, gidMask), entry) {
				return
			}
		}
	}
}

// keyID returns the tile id that JSON before Tiled 1.2 uses as a key.
func keyID(e element) int {
	id, err := strconv.ParseUint(e.name(), 10, 28)
	if err != nil {
		e.failf("%.40q is not a tile id", e.name())
	}
	return int(id)
}

// readEarlyTileProperties reads the tables in which JSON before Tiled 1.2 keeps
// the properties of tiles and their types.
func (r *reader) readEarlyTileProperties(e element, set *Tileset) {
	types := map[*Tile]element{}
	for entry := range e.get("tilepropertytypes").expect(record).members {
		types[set.Tile(keyID(entry))] = entry
	}
	for entry := range e.get("tileproperties").expect(record).members {
		if t := set.Tile(keyID(entry)); t != nil {
			t.Properties = r.readPropertyTable(entry.expect(record), element{e.doc, types[t].index})
		}
	}
}

func (r *reader) cutSheet(e element, set *Tileset) {
	size := e.size("tilewidth", "tileheight", maxCoordinate)
	margin, spacing := e.get("margin").length(), e.get("spacing").length()
	step := size.Add(image.Pt(spacing, spacing))
	columns := max(0, (set.Image.Size.X-margin+spacing)/step.X)
	rows := max(0, (set.Image.Size.Y-margin+spacing)/step.Y)
	if !r.quota.tiles.take(e, int(min(int64(columns)*int64(rows), maxTiles+1))) {
		return
	}
	set.Tiles = make([]Tile, columns*rows)
	for id := range set.Tiles {
		at := image.Pt(margin+id%columns*step.X, margin+id/columns*step.Y)
		set.Tiles[id] = Tile{Source: set.Source, Set: set, ID: id, Image: set.Image, Rect: image.Rectangle{at, at.Add(size)}}
	}
}

// collectImages also serves a sheet that cannot be read, whose tiles keep what the file says of them.
func (r *reader) collectImages(e element, set *Tileset) {
	for id, entry := range tileEntries(e) {
		img := cmp.Or(set.Image, r.readImage(entry))
		if img == nil || !r.quota.tiles.take(entry, 1) || !entry.spend(appended*int(r.quota.tiles.each)) {
			continue
		}
		at := image.Pt(entry.get("x").length(), entry.get("y").length())
		size := image.Pt(cmp.Or(entry.get("width").length(), img.Size.X), cmp.Or(entry.get("height").length(), img.Size.Y))
		rect := image.Rectangle{at, at.Add(size)}
		if img.Err != nil {
			rect = set.absent.Rect
		} else if rect.Empty() || !rect.In(image.Rectangle{Max: img.Size}) {
			entry.failf("tile %d: %v is outside %s, which is %dx%d", id, rect, img.Path, img.Size.X, img.Size.Y)
		}
		set.Tiles = append(set.Tiles, Tile{Set: set, ID: id, Image: img, Rect: rect})
	}
	slices.SortFunc(set.Tiles, func(a, b Tile) int { return cmp.Compare(a.ID, b.ID) })
}

func (r *reader) describeTile(e element, t *Tile) {
	t.Source, t.Properties = e.source(), r.readProperties(e)
	t.Class = cmp.Or(e.get("class").str(), e.get("type").str()) // only Tiled 1.9 calls it class
	t.Shapes = r.readObjects(e.child("objectgroup"), nil)
	if !e.doc.json {
		e = e.child("animation")
	}
	for frame := range e.list("frame", "animation") {
		id := frame.need("tileid").id()
		shown := t.Set.orAbsent(id)
		if shown.Deleted() {
			frame.warnf("the animation of tile %d shows tile %d, which is not in the tileset; remove that frame", t.ID, id)
		}
		if r.quota.frames.take(frame, 1) {
			t.Animation = append(t.Animation, AnimStep{shown, frame.need("duration").integer(0, math.MaxInt32)})
		}
	}
}
