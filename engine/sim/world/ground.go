package world

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
)

// MaxGroundEdits is how many tiles of all the levels together may differ from their maps.
const MaxGroundEdits = 1 << 16

// TileKey names one cell of one of a map's layers.
type TileKey struct {
	Cell  Cell
	Layer string // blank on a map that has only its ground
}

// GroundEdits has the tiles of a level that differ from its map's. A blank one is none.
type GroundEdits map[TileKey]string

// Footing is what the ground, walls and scenery of a cell stop.
type Footing struct{ Blocked, Opaque bool }

// Terrain says what a map is like under some edits, which it neither keeps nor changes. It is read-only.
// Each method takes a cell of the map.
type Terrain interface {
	// Ground returns the name of a cell's ground.
	Ground(edits GroundEdits, at Cell) string
	// Tile returns the name of what a layer has in a cell, or "".
	Tile(edits GroundEdits, at TileKey) (string, error)
	// Check takes an edit, in which a blank layer means the one that has the cell's ground. It returns the key
	// under which to keep it, or the same key with usual set if it is what the map has anyway.
	Check(edits GroundEdits, at TileKey, tile string) (key TileKey, usual bool, work int64, err error)
	// Around gives the footing of each cell that an edit of one cell can have changed.
	Around(edits GroundEdits, at Cell, each func(Cell, Footing)) (work int64)
}

// TileSnapshot is an entry of GroundEdits.
type TileSnapshot struct {
	Cell  [2]int `json:"cell"`
	Layer string `json:"layer,omitempty"`
	Tile  string `json:"tile,omitempty"`
}

// groundState is what play has done to the ground of a level.
type groundState struct {
	edits    GroundEdits
	digest   fingerprint // of those, in any order
	revision int
}

var errOffMap = errors.New("the spot is not on the map")

func (ls *LevelSet) terrainAt(at Spot) (*level, error) {
	switch l := ls.level(at.Level); {
	case !l.contains(at.Cell()):
		return nil, errOffMap
	case l.def.Terrain == nil:
		return nil, errors.New("the ground of this level cannot change")
	default:
		return l, nil
	}
}

// Ground returns the name of the ground at a spot, or "".
func (ls *LevelSet) Ground(at Spot) string {
	l, err := ls.terrainAt(at)
	if err != nil {
		return ""
	}
	return l.def.Terrain.Ground(l.ground.edits, at.Cell())
}

// Tile returns the name of what a layer has at a spot, or "".
func (ls *LevelSet) Tile(at Spot, layer string) (string, error) {
	l, err := ls.terrainAt(at)
	if errors.Is(err, errOffMap) {
		return "", nil
	} else if err != nil {
		return "", err
	}
	return l.def.Terrain.Tile(l.ground.edits, TileKey{at.Cell(), layer})
}

// SetTile changes what a layer has at a spot; a blank layer means the ground. Names are in lower case.
// Whoever is left standing in a solid cell steps out of it when they next move.
func (ls *LevelSet) SetTile(at Spot, layer, tile string) error {
	l, err := ls.terrainAt(at)
	if err != nil {
		return err
	}
	g := &l.ground
	key, usual, work, err := l.def.Terrain.Check(g.edits, TileKey{at.Cell(), layer}, tile)
	*ls.work += work + int64(len(ls.byID))
	old, edited := g.edits[key]
	switch {
	case err != nil:
		return err
	case usual && !edited, !usual && edited && old == tile:
		return nil
	case !edited && ls.countEdits() >= MaxGroundEdits:
		return fmt.Errorf("%w: at most %d tiles can differ from the maps", ErrFull, MaxGroundEdits)
	case edited:
		g.digest -= tileDigest(key, old)
		delete(g.edits, key)
	case g.edits == nil:
		g.edits = GroundEdits{}
	}
	if g.revision++; !usual {
		g.edits[key], g.digest = tile, g.digest+tileDigest(key, tile)
	}
	*ls.work += l.def.Terrain.Around(g.edits, key.Cell, l.setFooting)
	return nil
}

func (ls *LevelSet) countEdits() (count int) {
	for i := range ls.byID {
		count += len(ls.byID[i].ground.edits)
	}
	return count
}

func tileDigest(key TileKey, tile string) fingerprint {
	f := textDigest(tile)
	f.add(int64(key.Cell.X), int64(key.Cell.Y), int64(textDigest(key.Layer)))
	return f
}

func (l *level) setFooting(c Cell, now Footing) {
	has := l.square(c).has &^ (hasWall | hasOtherFooting)
	if now.Opaque {
		has |= hasWall
	}
	if now.Blocked != l.def.Grid.Blocked(c) {
		has |= hasOtherFooting
	}
	l.setFeatures(c, has)
}

// GroundEdits returns those of a level, which the caller must not change or keep, and a
// number that grows with each change to them. That is 0 while there has been none, and is not saved.
func (ls *LevelSet) GroundEdits(level LevelID) (edits GroundEdits, revision int) {
	g := &ls.level(level).ground
	return g.edits, g.revision
}

func (l *level) footingBlocks(c Cell) bool { return l.def.Grid.Blocked(c) != l.has(c, hasOtherFooting) }

// Footing returns that of a cell as it is now, without its props.
func (ls *LevelSet) Footing(level LevelID, c Cell) Footing {
	l := ls.level(level)
	return Footing{l.footingBlocks(c), l.has(c, hasWall)}
}

// BareGrid returns a new grid of what a level's ground, walls and scenery now block.
func (ls *LevelSet) BareGrid(level LevelID) *Grid {
	l := ls.level(level)
	grid := NewGrid(l.bounds.Dx(), l.bounds.Dy())
	for c := range CellsOf(l.bounds) {
		if l.footingBlocks(c) {
			grid.Block(c)
		}
	}
	return grid
}

// Sorted returns the keys in reading order, and then by layer.
func (e GroundEdits) Sorted() []TileKey {
	return slices.SortedFunc(maps.Keys(e), func(a, b TileKey) int {
		return cmp.Or(a.Cell.Y-b.Cell.Y, a.Cell.X-b.Cell.X, cmp.Compare(a.Layer, b.Layer))
	})
}

func (e GroundEdits) snapshot() (saved []TileSnapshot) {
	for _, key := range e.Sorted() {
		saved = append(saved, TileSnapshot{[2]int{key.Cell.X, key.Cell.Y}, key.Layer, e[key]})
	}
	return saved
}

// readGround leaves out an edit whose cell, layer or tile the map no longer has.
func (r *restorer) readGround(s *Snapshot) {
	count := 0
	for _, l := range s.Levels {
		if count += len(l.Tiles); count > MaxGroundEdits {
			r.fail("the save has more than %d changed tiles", MaxGroundEdits)
			return
		}
		id := r.levelByID(l.ID)
		for _, saved := range l.Tiles {
			if c := (Cell{saved.Cell[0], saved.Cell[1]}); r.level(id).contains(c) {
				_ = r.SetTile(Spot{id, c.Centre()}, saved.Layer, saved.Tile)
			}
		}
	}
}
