package tilemap

import (
	"fmt"
	"image"

	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/game/internal/foreign"
	"github.com/sapper-engine/sapper/rleasm"
)

// pieceSide is that of the squares into which a large static is cut, before the zoom.
const pieceSide = 512

// scenery sorts placed tiles for a map that is walked in. What lies flat goes to the
// ground. The rest are statics, each painted no sooner than those that Tiled
// draws beneath it, so that sorting them among characters keeps the picture.
type scenery struct {
	*ground
	inBlock []blockStatics // by block
	statics []static
}

type static struct {
	placedTile
	key scene.Key
}

// blockStatics is what statics there are in a block.
type blockStatics struct {
	last  int32 // the one that is painted last, counted from 1
	layer int32 // the lowest of their layers
}

func (s *scenery) sort() error {
	floor := true
	for depth, l := range s.Layers {
		overhead := IsOverhead(l) || l.Kind == tiled.ImageLayer && len(s.statics) > 0
		err := s.each(l, func(st placedTile) error {
			key := scene.Key{Band: scene.Upright}
			switch {
			case st.ink.Empty():
				return nil
			case overhead:
				key.Band = scene.Overhead
			case !s.stands(st, l, floor):
				key.Band = scene.Ground
			}
			foot := st.foot.Sub(s.origin).Mul(s.zoom)
			key.X, key.Base = int32(foot.X), int32(foot.Y)
			return s.add(static{st, key}, int32(depth))
		})
		if err != nil {
			return err
		}
		floor = floor && (l.Kind != tiled.TileLayer || !l.Visible)
	}
	return nil
}

// stands reports whether a character can go behind a placed tile.
func (s *scenery) stands(st placedTile, l *tiled.Layer, floor bool) bool {
	if l.Kind != tiled.TileLayer {
		return l.Kind == tiled.ObjectLayer
	}
	tall := s.rise(st) > s.cell.Y*3/4
	return tall && (!floor || isSolid(st.tile.Properties) || len(st.tile.Shapes) > 0)
}

func (*scenery) rise(st placedTile) int { return st.foot.Y - st.at.Y - st.ink.Min.Y }

func (s *scenery) add(st static, depth int32) error {
	blocks := s.under(st.ink.Add(st.at))
	if blocks.Empty() { // an offset has taken it off the map
		return nil
	}
	flat := st.key.Band == scene.Ground
	for block := range foreign.Points(blocks) {
		// Flat tiles do not raise their neighbours in a layer, or that would spread across the map.
		if c := s.inBlock[foreign.Index(s.blocks, block)]; c.last != 0 && (!flat || c.layer < depth) {
			if beneath := s.statics[c.last-1].key; beneath.Compare(st.key) > 0 {
				st.key = beneath
			}
		}
	}
	if st.key.Band == scene.Ground {
		return s.addTile(st.placedTile)
	}
	if st.blend != tiled.Normal {
		return errBlend
	}
	if len(s.statics) == maxStatics {
		return fmt.Errorf("%w: it has over the limit of %d standing and overhead tiles", errTooLarge, maxStatics)
	}
	st.key.ID = uint32(len(s.statics))
	s.statics = append(s.statics, st)
	for block := range foreign.Points(blocks) {
		c := &s.inBlock[foreign.Index(s.blocks, block)]
		if c.last == 0 {
			c.layer = depth
		} else if s.statics[c.last-1].key.Compare(st.key) > 0 {
			continue
		}
		c.last = int32(len(s.statics))
	}
	return nil
}

// Piece is part of a picture, with its corner in the scene's pixels from where the picture is placed.
type Piece struct {
	Art    *scene.Art
	Corner image.Point
}

func (s *scenery) place(b *scene.Builder) (err error) {
	pieces := make([][]Piece, len(s.pictures))
	for _, st := range s.statics {
		if pieces[st.id] == nil {
			if pieces[st.id], err = st.cut(s.zoom); err != nil {
				return err
			}
		}
		p := scene.Placement{Anchor: image.Pt(int(st.key.X), int(st.key.Base)), Band: st.key.Band, ID: st.key.ID}
		if !s.Closed && (p.Band == scene.Overhead || s.rise(st.placedTile)*s.zoom > foreign.WaistHigh) {
			p.Traits = scene.Opens
		}
		for _, part := range pieces[st.id] {
			p.Art, p.Offset = part.Art, st.at.Sub(s.origin).Mul(s.zoom).Add(part.Corner).Sub(p.Anchor)
			b.Static(p)
		}
	}
	return nil
}

func (p *picture) cut(zoom int) (pieces []Piece, err error) {
	for n := range foreign.Points(covering(p.ink.Sub(p.ink.Min), image.Pt(pieceSide, pieceSide))) {
		part := image.Rect(0, 0, pieceSide, pieceSide).Add(p.ink.Min.Add(n.Mul(pieceSide))).Intersect(p.ink)
		art, err := foreign.Art(p.timing.durations(), func(phase int) (rleasm.Sprite, error) {
			return rleasm.Encode(magnify(p.pixels[phase].SubImage(part).(*image.NRGBA), zoom))
		})
		if err != nil {
			return nil, err
		}
		pieces = append(pieces, Piece{art, part.Min.Mul(zoom)})
	}
	return pieces, nil
}
