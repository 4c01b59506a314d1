package levelbuild

import (
	"cmp"
	"errors"
	"slices"
	"unique"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/tilemap"
	"github.com/sapper-engine/sapper/internal/parallel"
)

func artFolder(p view.Projection) string { return "art/" + p.String() + "/" }

// artKey is all of a model that decides its pictures.
type artKey struct {
	sheet, clip string
	sides       string // the letters of the suffixes to try, in order; a space stands for none
	distorted   bool
	tile        tilemap.Look
}

func (m model) art() artKey { return artKey{m.sheet, m.clip, m.sides, m.Distort, m.tile} }

// usedArt is some art that a scene shows.
type usedArt struct {
	artKey
	needed bool // by something other than a fixture
	pieces []piece
}

// sceneArt is the art of the models of a scene.
type sceneArt map[unique.Handle[model]]*usedArt

// load reads each sheet and each clip that some statics use once, a few sheets at a time.
// What is wrong with the art of fixtures alone is lacking, and not an error.
func (a sceneArt) load(statics []static, l *Loader, p view.Projection, cache *picture.Cache) (lacking, err error) {
	var sheets []string // in the order of first use
	bySheet, byKey := map[string][]*usedArt{}, map[artKey]*usedArt{}
	for _, s := range statics {
		if a[s.model] != nil {
			continue
		}
		m := s.model.Value()
		used := byKey[m.art()]
		if used == nil {
			if used = (&usedArt{artKey: m.art()}); bySheet[m.sheet] == nil {
				sheets = append(sheets, m.sheet)
			}
			byKey[used.artKey], bySheet[m.sheet] = used, append(bySheet[m.sheet], used)
		}
		a[s.model], used.needed = used, used.needed || !m.fixture
	}
	faults := make([]error, len(sheets))
	errs := parallel.Do(len(sheets), func(i int) (err error) {
		if sheets[i] == "" {
			faults[i] = loadTiles(bySheet[""], l.tileSheets)
			return nil
		}
		faults[i], err = loadSheet(bySheet[sheets[i]], l.sheets, p, cache)
		return err
	})
	return errors.Join(faults...), errors.Join(errs...)
}

// loadTiles is loadSheet for the fixtures that have none.
func loadTiles(all []*usedArt, sheets *tilemap.Sheets) (lacking error) {
	for _, used := range all {
		var err error
		used.pieces, err = tilePieces(sheets, used.tile)
		lacking = cmp.Or(lacking, err)
	}
	return lacking
}

func loadSheet(all []*usedArt, library *asset.Library, p view.Projection, cache *picture.Cache) (lacking, err error) {
	sheet, err := library.Open(artFolder(p) + all[0].sheet)
	if err != nil && !slices.ContainsFunc(all, func(u *usedArt) bool { return u.needed }) {
		return err, nil
	} else if err != nil {
		return nil, err
	}
	for _, used := range all {
		if used.pieces, err = used.artKey.pieces(sheet, p, cache); err != nil && used.needed {
			return nil, err
		}
		lacking = errors.Join(lacking, err)
	}
	return lacking, nil
}

// place adds the statics that load has had to a scene, without some traits.
func (a sceneArt) place(out *scene.Builder, statics []static, p view.Mapping, without scene.Traits) {
	count := 0
	for _, s := range statics {
		count += len(a[s.model].pieces)
	}
	out.Grow(count + count/8) // some are cut into columns
	for _, s := range statics {
		m := s.model.Value()
		at := m.placement(p, s.corner)
		if at.When, at.Traits = s.when, m.traits; m.hung {
			at.Layer = int16(len(companions)) // over the wall
		}
		for _, piece := range a[s.model].pieces {
			placed := piece.on(m.footprint, p).placed(at, p.Projection)
			placed.Traits &^= without
			out.Static(placed)
		}
	}
}
