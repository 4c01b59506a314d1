package tiled

import (
	"fmt"
	"strings"
	"sync"
)

// TilesetPool lets maps that are kept in memory together have one copy of each tileset, which
// can take far more than their cells. The zero value is empty. It is safe for concurrent use.
type TilesetPool struct{ byKey sync.Map }

// Share gives a map the pool's copies of its tilesets, and the pool those that it lacks.
// All its maps must have been read from the same files.
func (p *TilesetPool) Share(m *Map) {
	copies, used := map[*Tileset]*Tileset{}, map[*Tileset]bool{}
	for i, own := range m.Tilesets {
		key := own.File
		if own.File == m.File {
			key = own.plainKey()
		}
		if key == "" || own.Err != nil {
			continue
		}
		stored, _ := p.byKey.LoadOrStore(key, own)
		// The sizes differ only if the file changed between two readings.
		if shared := stored.(*Tileset); len(shared.Tiles) == len(own.Tiles) && !used[shared] {
			m.Tilesets[i], copies[own], used[shared] = shared, shared, true
		}
	}
	for i, r := range m.tiles {
		if shared := copies[r.set]; shared != nil {
			m.tiles[i].set = shared
		}
	}
	for _, l := range m.Layers {
		for i := range l.Objects {
			if o := &l.Objects[i]; o.Tile != nil && copies[o.Tile.Set] != nil {
				o.Tile = copies[o.Tile.Set].orAbsent(o.Tile.ID)
			}
		}
	}
}

// plainKey is equal for tilesets inside maps that are cut alike from one picture. It is blank
// for one that has properties or shapes, since a message about those must name its own map.
func (s *Tileset) plainKey() string {
	if s.Image == nil || s.Image.Err != nil || s.Image.Embedded() || len(s.Tiles) == 0 {
		return ""
	}
	var key strings.Builder
	fmt.Fprintf(&key, "%q %q %v", s.Name, s.Image.Path, s.Image.Key)
	fmt.Fprint(&key, s.TileSize, s.Offset, s.Diamond, s.FitGrid, s.PreserveAspect, s.alignment, len(s.Tiles), s.Tiles[0].Rect, s.Tiles[len(s.Tiles)-1].Rect)
	for i := range s.Tiles {
		t := &s.Tiles[i]
		if len(t.Properties)+len(t.Shapes) > 0 || t.Image != s.Image {
			return ""
		}
		if t.Class != "" || len(t.Animation) > 0 {
			fmt.Fprintf(&key, ";%d %q", t.ID, t.Class)
		}
		for _, step := range t.Animation {
			fmt.Fprintf(&key, " %d:%d", step.Tile.ID, step.Millis)
		}
	}
	return key.String()
}
