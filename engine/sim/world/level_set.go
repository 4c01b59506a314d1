package world

import "github.com/sapper-engine/sapper/engine/sim/path"

// LevelSet holds the levels, and the spatial index by which the props and eggs on them are found.
type LevelSet struct {
	// Low reports whether missiles pass over a blocked cell, as they do water or
	// a table. Its answers must not change. Nil means that they pass over none.
	// It is only for a world from New: a Map says what is Opaque.
	Low func(Cell) bool

	work  *int64
	props *PropTable

	byID []level
	none level // has no cells, and stands for any that does not exist

	links      []link // the lists of props of all cells
	spareLinks int32
	linked     int // how many are in use
	linkLimit  int // those of the maps, and as many more as can be made
}

func (ls *LevelSet) level(id LevelID) *level {
	if uint(id) < uint(len(ls.byID)) {
		return &ls.byID[id]
	}
	return &ls.none
}

func (ls *LevelSet) onMap(at Spot) bool { return ls.level(at.Level).contains(at.Cell()) }

// LevelNamed returns the level whose map has an id.
func (ls *LevelSet) LevelNamed(id string) (LevelID, bool) {
	for i := range ls.byID {
		if m := ls.byID[i].def; m != nil && m.ID == id {
			return LevelID(i), true
		}
	}
	return Nowhere, false
}

// mapID is the reverse of LevelNamed.
func (ls *LevelSet) mapID(level LevelID) string { return ls.level(level).def.ID }

// GridOf returns what is blocked on a level, solid props and shut doors
// included. A level that does not exist has no cells.
func (ls *LevelSet) GridOf(level LevelID) *Grid { return ls.level(level).grid }

// Revision grows whenever a placed Fixed prop of a level changes its aspect or
// object, is hidden or shown, or goes. It is for drawing, and is not saved.
func (ls *LevelSet) Revision(level LevelID) int { return ls.level(level).revision }

// Changes grows whenever a prop other than a character comes onto, moves on or
// leaves the map of a level. It is for drawing, and is not saved.
func (ls *LevelSet) Changes(level LevelID) int { return ls.level(level).changes }

func (ls *LevelSet) bumpRevision(p *Prop) {
	if p.Origin != 0 && p.Object != nil && p.Object.Fixed {
		ls.level(p.Home).revision++
	}
}

// Ways returns a level's way eggs, by slot. The caller must not change the slice.
func (ls *LevelSet) Ways(level LevelID) []PropID { return ls.level(level).ways }

// Placed returns the prop made from a placement, wherever it is now, or NoProp if it is gone.
func (ls *LevelSet) Placed(level LevelID, origin int) PropID {
	return ls.props.existing(ls.level(level).placed[origin])
}

// Placement returns what a prop was made from, or nil if play made it.
func (ls *LevelSet) Placement(p *Prop) *Placement {
	if p.Origin == 0 {
		return nil
	}
	return ls.level(p.Home).origins[p.Origin]
}

// Anchored reports whether a prop follows its placement: it is an egg, or a fixed thing that is as and where its map has it.
func (ls *LevelSet) Anchored(p *Prop) bool {
	at := ls.Placement(p)
	return at != nil && (p.Egg != nil || p.Object == at.Object && p.Object.Fixed && p.Where == OnMap && p.Facing == at.Facing%8 &&
		p.Spot == Spot{p.Home, ls.GridOf(p.Home).Clamp(at.Pos)})
}

// Opaque reports whether a wall, a window or a shut door stops sight and missiles at a cell.
func (ls *LevelSet) Opaque(level LevelID, c Cell) bool {
	l := ls.level(level)
	if l.def == nil {
		return l.grid.Blocked(c) && (ls.Low == nil || !ls.Low(c))
	}
	return l.opaque(c)
}

// register lets a prop be found by its placement and name, and an egg by its area.
func (ls *LevelSet) register(e *Prop) {
	if e.Origin != 0 {
		ls.level(e.Home).placed[e.Origin] = e.ID
	}
	if e.Name != "" {
		ls.props.names[e.Name] = e.ID
	}
	if e.Egg != nil {
		ls.indexEgg(e)
	}
}

// findRegions is called once the levels have their props.
func (ls *LevelSet) findRegions() {
	for i := range ls.byID {
		ls.byID[i].regions = path.NewRegions(ls.byID[i].routeGrid)
	}
}

// SetHidden hides or shows a prop.
func (ls *LevelSet) SetHidden(id PropID, hidden bool) {
	if p := ls.props.Prop(id); p != nil && p.Hidden != hidden {
		p.Hidden = hidden
		ls.bumpRevision(p)
	}
}

func (ls *LevelSet) setAspect(p *Prop, aspect uint8) {
	if p.Aspect == aspect {
		return
	}
	if p.Aspect = aspect; p.Where == OnMap {
		ls.updateFeatures(p)
	}
	ls.bumpRevision(p)
}
