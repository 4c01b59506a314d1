package tiled

import (
	"cmp"
	"image"
	"slices"
)

// Tileset is a sheet of tiles or a collection of images.
type Tileset struct {
	Source
	Name     string
	TileSize image.Point // in a collection, that of the largest
	Offset   image.Point // added to where its tiles are drawn, in pixels
	// Diamond is the size of the isometric cell, at the bottom left of each tile, along
	// whose axes the tile's Shapes run. It is zero if they are in plain pixels.
	Diamond        image.Point
	FitGrid        bool   // tile layers draw its tiles at the size of the map's cells
	PreserveAspect bool   // a resized tile keeps its proportions
	Image          *Image // nil for a collection
	Tiles          []Tile // all of them, by rising ID; a collection may skip some
	// Err is why its file cannot be read, with the place. It then has no tiles.
	Err error

	alignment int  // of its objects, in alignments
	absent    Tile // stands for every id that is not in Tiles
}

// orAbsent is Tile for an id that something shows.
func (s *Tileset) orAbsent(id int) *Tile {
	if t := s.Tile(id); t != nil {
		return t
	}
	return &s.absent
}

// setAbsent gives the ids that a tileset lacks a picture: none if they were deleted, or else the one that cannot be read.
func (s *Tileset) setAbsent(unreadable *Image) *Tileset {
	s.absent = Tile{Source: s.Source, Set: s, ID: -1, Image: unreadable, Rect: image.Rect(0, 0, max(s.TileSize.X, 1), max(s.TileSize.Y, 1))}
	return s
}

// Tile returns the tile of a local id, or nil.
func (s *Tileset) Tile(id int) *Tile {
	if uint(id) < uint(len(s.Tiles)) && s.Tiles[id].ID == id {
		return &s.Tiles[id]
	}
	i, found := slices.BinarySearchFunc(s.Tiles, id, func(t Tile, id int) int { return cmp.Compare(t.ID, id) })
	if !found {
		return nil
	}
	return &s.Tiles[i]
}

// Tile is one picture of a tileset.
type Tile struct {
	Source     // the tileset's, if the file says nothing of this tile
	Set        *Tileset
	ID         int
	Class      string
	Image      *Image          // nil for a tile that has been deleted
	Rect       image.Rectangle // the part of Image, inside its Size unless it has an Err
	Animation  []AnimStep
	Shapes     []Object // from the collision editor, relative to the top left of Rect
	Properties Properties
}

// Deleted reports whether the tile is one that its tileset no longer has.
func (t *Tile) Deleted() bool { return t.Image == nil }

// AnimStep is a step of a tile's animation.
type AnimStep struct {
	Tile   *Tile // of the same tileset
	Millis int   // may be 0
}
