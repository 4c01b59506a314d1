package flare

import (
	"image"
	"math"
	"time"
)

// Tileset holds tiles by the ids that map layers use.
type Tileset map[uint16]Tile

// Tile is a rectangle of an image. Its top left corner is drawn at the centre of
// its cell minus Offset.
type Tile struct {
	Image  string
	Rect   image.Rectangle
	Offset image.Point
	Frames []TileFrame // looped in place of Rect; nil for a still tile
}

// TileFrame is one step of a tile's animation. It has the tile's size and offset.
type TileFrame struct {
	Rect     image.Rectangle
	Duration time.Duration // positive
}

// Tileset reads a file such as tilesetdefs/tileset_cave.txt.
func (m *Mods) Tileset(name string) (Tileset, error) {
	p := tilesetParser{parser: m.parse(name), tiles: Tileset{}, sheets: map[uint16]sheet{}}
	for _, s := range p.sections {
		p.section(p.keyed(s))
	}
	if len(p.tiles) == 0 {
		p.fail(p.sections[0].position, "not a tileset: it has no tile lines")
	}
	return p.tiles, p.err
}

type tilesetParser struct {
	*parser
	tiles  Tileset
	sheets map[uint16]sheet // by tile
}

func (p *tilesetParser) section(s section) {
	var current sheet
	for _, e := range s.entries {
		switch e.key {
		case "img":
			current = p.sheet(e, e.value)
		case "tile":
			p.addTile(e, current)
		}
	}
	// An animation may be written before its tile.
	for _, e := range s.entries {
		if e.key == "animation" && p.err == nil {
			p.animate(e)
		}
	}
}

func (p *tilesetParser) addTile(e entry, from sheet) {
	if from.name == "" {
		p.fail(e.position, "a tile comes before any img line")
	}
	fields := p.fields(e, "id,x,y,w,h,ox,oy")
	id, tile := p.tileID(e, fields[0]), Tile{Image: from.name}
	tile.Rect, tile.Offset = p.placement(e, from, fields[1:])
	p.tiles[id], p.sheets[id] = tile, from
}

func (p *tilesetParser) animate(e entry) {
	fields := e.list()
	if len(fields) < 4 || len(fields)%3 != 1 || len(fields)/3 > maxTileFrames {
		p.fail(e.position, "want animation=id;x,y,duration;... with 1 to %d frames", maxTileFrames)
		return
	}
	id := p.tileID(e, fields[0])
	tile, defined := p.tiles[id]
	if !defined {
		return // no map can show it
	}
	tile.Frames = nil
	for rest := fields[1:]; len(rest) > 0; rest = rest[3:] {
		corner := p.point(e, "a position", rest, 0, maxPixels)
		frame := TileFrame{p.cut(e.position, p.sheets[id], corner, tile.Rect.Size()), p.duration(e, rest[2])}
		if frame.Duration == 0 {
			p.fail(e.position, "a tile's frame must last at least 1ms")
		}
		tile.Frames = append(tile.Frames, frame)
	}
	p.tiles[id] = tile
}

func (p *parser) tileID(e entry, text string) uint16 {
	return uint16(p.number(e, "a tile id", text, 0, math.MaxUint16))
}
