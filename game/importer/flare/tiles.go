package flare

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"time"

	"github.com/sapper-engine/sapper/engine/format/flare"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/game/internal/foreign"
	"github.com/sapper-engine/sapper/internal/procgen"
	"github.com/sapper-engine/sapper/rleasm"
)

// tileset holds the tiles that maps have used so far.
type tileset struct {
	defined map[uint16]flare.Tile
	loaded  map[uint16]tile
}

type tile struct {
	art    *scene.Art
	offset image.Point
	colour procgen.Color // the mean, for the minimap
	tall   bool          // enough to hide a character
}

func (im *Importer) scene(m geometry) (*scene.Scene, error) {
	tiles, err := im.tilesFor(m.Map)
	if err != nil {
		return nil, err
	}
	b := scene.NewBuilder(scene.IsometricBlock)
	for depth, layer := range m.Layers {
		place, band := b.Static, scene.Upright
		if depth < m.ObjectLayer {
			place, band = b.Diamond, scene.Ground+scene.Band(depth)
		} else if depth > m.ObjectLayer {
			band = scene.Overhead + scene.Band(depth)
		}
		for i, id := range layer.Tiles {
			if id != 0 {
				t, cell := tiles.loaded[id], image.Pt(i%m.Width, i/m.Width)
				p := scene.Placement{Art: t.art, Anchor: m.centre(cell), Offset: t.offset, Band: band}
				if band >= scene.Upright && t.tall {
					p.Traits = scene.Opens
				}
				place(p)
			}
		}
	}
	s, err := b.Build()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", m.Name, err)
	}
	return s, nil
}

func (im *Importer) tilesFor(m *flare.Map) (*tileset, error) {
	tiles := im.tilesets[m.Tileset]
	if tiles == nil {
		defined, err := im.mods.Tileset(m.Tileset)
		if err != nil {
			return nil, err
		}
		tiles = &tileset{defined: defined, loaded: map[uint16]tile{}}
		im.tilesets[m.Tileset] = tiles
	}
	missing := map[uint16]bool{}
	for _, layer := range m.Layers {
		for _, id := range layer.Tiles {
			if id != 0 && tiles.loaded[id].art == nil {
				missing[id] = true
			}
		}
	}
	for _, id := range slices.Sorted(maps.Keys(missing)) { // in this order they come sheet by sheet
		t, err := im.loadTile(tiles.defined[id])
		if err != nil {
			return nil, fmt.Errorf("%s: tile %d: %w", m.Tileset, id, err)
		}
		tiles.loaded[id] = t
	}
	return tiles, nil
}

func (im *Importer) loadTile(t flare.Tile) (tile, error) {
	frames := t.Frames
	if frames == nil {
		frames = []flare.TileFrame{{Rect: t.Rect, Duration: time.Second}}
	}
	sprites, durations := make([]rleasm.Sprite, len(frames)), make([]time.Duration, len(frames))
	for i, frame := range frames {
		var err error
		if sprites[i], err = im.sheets.sprite(t.Image, frame.Rect); err != nil {
			return tile{}, err
		}
		durations[i] = frame.Duration
	}
	art, err := scene.AnimatedArt(sprites, durations)
	tall := t.Offset.Y-sprites[0].Ink().Min.Y > foreign.WaistHigh
	return tile{art, t.Offset.Mul(-1), meanColour(sprites[0].Image()), tall}, err
}
