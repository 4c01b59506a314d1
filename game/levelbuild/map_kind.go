package levelbuild

import (
	"image"
	"path"
	"strconv"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/format/tiled"
)

// drawnHint ends a complaint about a plan that may have been meant as a drawn map.
const drawnHint = "; to have the map drawn with its own tiles, give it the bool property drawn"

// isDrawn tells a map that is drawn with its own tiles from a plan, by the rule in docs/levels.md.
// A sound plan is never taken for a drawn map. Where the rule could be wrong, it comes with a warning.
func (k *kinds) isDrawn(m *tiled.Map) (drawn bool, doubt error) {
	if p := m.Properties.Get("drawn"); p != nil {
		drawn, _ = strconv.ParseBool(strings.TrimSpace(p.Value)) // the builder reports any other value
		return drawn, nil
	}
	var ground, others []*tiled.Tile
	planned := hasPlanWords(m)
	for _, tile := range paintedTiles(m) {
		class := asset.Fold(tile.Class)
		kind, piece, _ := strings.Cut(class, ".")
		switch {
		case k.Walls[kind].Sheet != "" && wallPieces[piece].clip != "":
			planned = true
		case k.doc != nil && (k.groundIndex(class) >= 0 || class == keptClear):
			ground = append(ground, tile)
		default:
			others = append(others, tile)
		}
	}
	switch {
	case k.doc == nil: // a map that can only be a plan is told that the file is missing
		return !planned || others != nil || hasImageLayer(m), nil
	case planned:
		return false, nil
	case m.Orientation != tiled.Orthogonal || m.Infinite || m.TileSize.X != m.TileSize.Y:
		return others != nil || ground != nil || hasImageLayer(m), nil
	case others != nil && len(ground) >= len(others):
		return true, m.Errorf("the map is drawn with its own tiles, because the class %q of tile %d in %q is not a ground of %s. If it is a plan, mend that tile; if not, give the map the bool property drawn",
			others[0].Class, others[0].ID, others[0].Set.Name, kindsFile)
	case others != nil || ground == nil:
		return others != nil || hasImageLayer(m), nil
	case asset.Fold(path.Base(ground[0].Set.File)) != "ground.tsx":
		return false, m.Errorf("the map is read as a plan, because the class of each of its tiles is a ground of %s%s. To keep it a plan, give it the property ground", kindsFile, drawnHint)
	}
	return false, nil
}

// hasPlanWords reports whether a map has a property, or a class of object, that means something only in a plan.
func hasPlanWords(m *tiled.Map) bool {
	for _, l := range m.Layers {
		for i := range l.Objects {
			if class := asset.Fold(l.Objects[i].Class); class == "ground" || class == "walls" || class == "scatter" || strings.ContainsAny(class, `/\`) {
				return true
			}
		}
	}
	return m.Properties.Get("ground") != nil || m.Properties.Get("extent") != nil
}

func hasImageLayer(m *tiled.Map) bool {
	for _, l := range m.Layers {
		if l.Image != nil {
			return true
		}
	}
	return false
}

// paintedTiles returns the different tiles in a map's cells, less those that have been deleted.
func paintedTiles(m *tiled.Map) (tiles []*tiled.Tile) {
	seen := map[uint32]bool{0: true}
	for _, l := range m.Layers {
		var last tiled.Cell
		for i, c := range l.Cells {
			if c == last || seen[c.GID()] || !m.Infinite && !cellOf(l, i).In(m.Bounds) {
				continue
			}
			if last, seen[c.GID()] = c, true; !m.Tile(c).Deleted() {
				tiles = append(tiles, m.Tile(c))
			}
		}
	}
	return tiles
}

// cellOf returns the place of one of a layer's Cells.
func cellOf(l *tiled.Layer, i int) image.Point {
	return l.Bounds.Min.Add(image.Pt(i%l.Bounds.Dx(), i/l.Bounds.Dx()))
}
