package siege

import (
	"image"
	"image/color"
	"math"
	"strings"
)

// The types of the blocks that matter to a picture.
const (
	blockTileSize = iota
	blockMap
	blockTileNames
	blockDiamondNames
	blockObjectNames
	blockLower
	blockUpper
	blockDiamonds
	_
	blockObject
	blockScene
	blockOtherObjectNames  = 15
	blockOtherTileNames    = 16
	blockOtherDiamondNames = 17

	blockHeaderBytes = 8
	levelVersion     = 3
)

// Level is a .lvl file. Its indexes into the lists of names are valid.
type Level struct {
	Name string      // the file's
	Size image.Point // in tiles
	// The names are paths without extensions, under ArtLib/Tiles and, for objects, ArtLib/Resources.
	TileNames, DiamondNames, ObjectNames []string

	Quarters []Quarter
	Objects  []Object
	Scenes   []Scene

	layers         [2][]RectTile // in the order of laying, over the fill
	fill, variants int
	seed           uint32
	attributes     int
}

// RectTile is a rectangular tile. A large one covers the places to its right and below.
type RectTile struct {
	At          image.Point // in tiles
	Name, Frame int
}

// Side is an edge of a tile's place.
type Side uint8

// The sides.
const (
	Right Side = iota
	Top
	Left
	Bottom
)

// Quarter is the half of a diamond tile that lies along one side of a place.
type Quarter struct {
	At                   image.Point
	Side                 Side
	Name, Shape, Variant int
}

// Scene is a state of a level, such as night.
type Scene struct {
	Name    string
	Ambient color.RGBA
}

// Rectangles yields the tiles in the order of laying, each with its layer, 0 or 1.
// It starts with the fill, which is in every place that no other covers.
func (l *Level) Rectangles(yield func(layer int, t RectTile) bool) {
	random := l.seed
	for i := 0; l.fill >= 0 && i < l.Size.X*l.Size.Y; i++ {
		random = random*134775813 + 1 // Delphi's generator, so that the variants are Siege's
		if !yield(0, RectTile{l.place(i), l.fill, int(uint64(random) * uint64(l.variants) >> 32)}) {
			return
		}
	}
	for layer, tiles := range l.layers {
		for _, t := range tiles {
			if !yield(layer, t) {
				return
			}
		}
	}
}

func (l *Level) place(i int) image.Point { return image.Pt(i%l.Size.X, i/l.Size.X) }

// DecodeLevel checks all of a .lvl file, but none of the files that it names.
func DecodeLevel(name string, data []byte) (*Level, error) {
	c, l := newCursor(name, data), &Level{Name: name}
	c.expect("the mark of a Siege level", LevelMagic)
	if version := c.field("the version", 4); version != levelVersion {
		c.fail("the version is %d, and only %d is known", version, levelVersion)
	}
	for c.more() {
		kind := c.field("a block's type", 4)
		size := c.ranged("a block's size", 4, blockHeaderBytes, maxFileBytes) - blockHeaderBytes
		if c.bytes("a block", size); c.err != nil {
			break
		}
		c.at, c.end = c.last, c.at
		l.readBlock(c, kind)
		c.at, c.end = c.end, len(data)
		c.expect("the mark after a block", "\xA0\xA0\x00\x00")
	}
	if l.Size == (image.Point{}) {
		c.failAt(len(data), "the file ends without giving the map's size")
	}
	if c.err != nil {
		return nil, c.err
	}
	return l, nil
}

func (l *Level) readBlock(c *cursor, kind int) {
	switch kind {
	case blockTileSize:
		if size := c.field("the tile size", 4); size != TileWidth/CellWidth {
			c.fail("the tile size is %d, and only 4, for 64x32 pixels, is supported", size)
		}
	case blockMap:
		l.readMap(c)
	case blockTileNames, blockOtherTileNames:
		readNames(c, &l.TileNames)
	case blockDiamondNames, blockOtherDiamondNames:
		readNames(c, &l.DiamondNames)
	case blockObjectNames, blockOtherObjectNames:
		readNames(c, &l.ObjectNames)
	case blockLower, blockUpper:
		l.readTiles(c, &l.layers[kind-blockLower])
	case blockDiamonds:
		l.readQuarters(c)
	case blockObject:
		l.readObject(c)
	case blockScene:
		l.readScene(c)
	}
}

func (l *Level) readMap(c *cursor) {
	if l.Size != (image.Point{}) {
		c.fail("the map's size is given twice")
	}
	l.Size.X = c.ranged("the map's width", 4, 1, maxMapSides-1)
	l.Size.Y = c.ranged("the map's height", 4, 1, maxMapSides-l.Size.X)
	l.seed = uint32(c.field("the seed", 4))
	l.fill = c.ranged("the fill tile", 4, -1, len(l.TileNames)-1)
	l.variants = max(c.ranged("the fill tile's variants", 4, 0, maxFrames)-1, 0)
}

// readNames keeps blank lines, since names are found by their number.
func readNames(c *cursor, names *[]string) {
	if *names != nil {
		c.fail("a list of names is given twice")
	}
	*names = []string{}
	for line := range strings.Lines(c.text("a list of names")) {
		name := strings.TrimSpace(line)
		if len(name) > maxNameBytes {
			c.fail("name %d of a list has more than %d bytes", len(*names), maxNameBytes)
		}
		*names = append(*names, name)
	}
	if len(*names) > maxNames {
		c.fail("a list has %d names, and the limit is %d", len(*names), maxNames)
	}
}

func (l *Level) readPlace(c *cursor, laid, most int) image.Point {
	places := l.Size.X * l.Size.Y
	i := c.field("a tile's place", 4)
	switch {
	case i < 0 || i >= places:
		c.fail("a tile's place is %d, but the map has %d", i, places)
	case laid >= most*places:
		c.fail("a layer has more than %d tiles for each place of the map", most)
	default:
		return l.place(i)
	}
	return image.Point{}
}

func (l *Level) readTiles(c *cursor, layer *[]RectTile) {
	for c.more() {
		tile := RectTile{At: l.readPlace(c, len(*layer), 2), Name: c.ranged("a tile's name", 2, 0, len(l.TileNames)-1)}
		within := c.field("a tile's offset", 2) // not 0 for the other places that a large tile covers
		if tile.Frame = c.field("a tile's frame", 1) - 1; within == 0 {
			*layer = append(*layer, tile)
		}
	}
}

func (l *Level) readQuarters(c *cursor) {
	for c.more() {
		at := l.readPlace(c, len(l.Quarters), 4)
		if len(l.Quarters) > maxQuarters {
			c.fail("more than %d halves of diamond tiles", maxQuarters)
		}
		for range c.ranged("the number of quarters", 1, 0, 4) {
			q := Quarter{
				At: at, Side: Side(c.ranged("a quarter's side", 1, 1, 4) - 1),
				Name:  c.ranged("a diamond's name", 2, 0, len(l.DiamondNames)-1),
				Shape: c.ranged("a diamond's shape", 1, 0, len(shapeNames)-1), Variant: c.field("a diamond's variant", 1) - 1,
			}
			if q.Variant >= 0 {
				l.Quarters = append(l.Quarters, q)
			}
		}
	}
}

func (l *Level) readScene(c *cursor) {
	if len(l.Scenes) == maxScenes {
		c.fail("more than %d scenes", maxScenes)
	}
	colour, percent := c.field("the ambient colour", 4), c.ranged("the ambient percentage", 4, 0, math.MaxInt16)
	c.field("the sun", 4)
	l.Scenes = append(l.Scenes, Scene{c.text("a scene's name"), colourOf(colour, percent)})
}

// colourOf reads a Windows colour, which has red in its low byte.
func colourOf(colour, percent int) color.RGBA {
	channel := func(shift int) uint8 { return uint8(min((colour>>shift&255*percent+50)/100, 255)) }
	return color.RGBA{R: channel(0), G: channel(8), B: channel(16), A: 255}
}
