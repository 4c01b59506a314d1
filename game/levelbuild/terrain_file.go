package levelbuild

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const kindsFile = "terrain.toml"

// kinds is what all the maps of a content folder share. Sheets are named from art/iso and art/top.
type kinds struct {
	asset.Versioned
	Lights  map[string]lightKind
	Ground  []ground
	Walls   map[string]wallKind
	Scenery map[string]map[string]scenery // by sheet and clip
	Scatter map[string]scatter

	doc *asset.Document // nil if the folder has no such file
}

func readKinds(fsys fs.FS) (k *kinds, err error) {
	k = &kinds{}
	name, err := asset.Find(fsys, ".", kindsFile)
	if errors.Is(err, fs.ErrNotExist) {
		return &kinds{Ground: []ground{{Name: void}}}, nil
	} else if err != nil {
		return nil, err
	}
	if k.doc, err = asset.ReadDocument(fsys, name, k); err != nil {
		return nil, err
	}
	errs := []error{foldTable(k, "lights", k.Lights, (*lightKind).check)}
	written := k.Ground
	k.Ground = []ground{{Name: void, Flags: groundFlags{sight.BlocksMovement}}}
	for i, g := range written {
		g.key = fmt.Sprint("ground.", i)
		if err := k.addGround(g); err != nil {
			errs = append(errs, k.doc.Errorf(g.key, "%v", err))
		}
	}
	errs = append(errs, foldTable(k, "walls", k.Walls, func(w *wallKind) error {
		if w.Sheet = asset.Fold(w.Sheet); w.Sheet == "" {
			return errors.New("a wall needs a sheet")
		}
		return nil
	}), foldTable(k, "scatter", k.Scatter, func(s *scatter) error {
		s.On = asset.Fold(s.On)
		return cmp.Or(s.prepare(), k.checkGrounds(strings.Fields(s.On)))
	}))
	for _, sheet := range slices.Sorted(maps.Keys(k.Scenery)) {
		errs = append(errs, foldTable(k, "scenery."+sheet, k.Scenery[sheet], func(s *scenery) error { return cmp.Or(s.check(), k.checkLight(s.Light)) }))
	}
	return k, errors.Join(append(errs, foldTable(k, "scenery", k.Scenery, func(*map[string]scenery) error { return nil }))...)
}

// foldTable prepares each entry of a table, and folds its name.
func foldTable[T any](k *kinds, key string, table map[string]T, prepare func(*T) error) error {
	var errs []error
	written := maps.Clone(table)
	clear(table)
	for _, name := range slices.Sorted(maps.Keys(written)) {
		entry := written[name]
		err := prepare(&entry)
		if _, taken := table[asset.Fold(name)]; taken {
			err = fmt.Errorf("%q is defined twice", name)
		}
		if table[asset.Fold(name)] = entry; err != nil {
			errs = append(errs, k.doc.Errorf(key+"."+name, "%v", err))
		}
	}
	return errors.Join(errs...)
}

func (k *kinds) addGround(g ground) error {
	g.Name, g.Sheet, g.Edge = asset.Fold(g.Name), asset.Fold(cmp.Or(g.Sheet, g.Name)), asset.Fold(g.Edge)
	if g.Name == "" || g.Name == keptClear || k.groundIndex(g.Name) >= 0 {
		return fmt.Errorf("the name %q is blank or taken", g.Name)
	}
	k.Ground = append(k.Ground, g)
	if g.Edge == "" {
		return fmt.Errorf("%s needs an edge", g.Name)
	}
	if g.Faux != nil {
		return cmp.Or(g.Faux.prepare(), k.checkLight(g.Light))
	}
	return k.checkLight(g.Light)
}

func (k *kinds) groundIndex(name string) int {
	return slices.IndexFunc(k.Ground, func(g ground) bool { return g.Name == name })
}

func (k *kinds) checkGrounds(names []string) error {
	for _, name := range names {
		if k.groundIndex(name) < 0 {
			return fmt.Errorf("%s has no ground named %q", kindsFile, name)
		}
	}
	return nil
}

const (
	cellSize = int(world.CellSize)
	maxSide  = 1024
)

// length is written as a decimal number of cells.
type length struct{ units int }

func (l *length) UnmarshalText(text []byte) error {
	cells, err := strconv.ParseFloat(string(text), 64)
	if err != nil || !(cells >= 0 && cells <= maxSide) {
		return fmt.Errorf("%q is not a number of cells from 0 to %d", text, maxSide)
	}
	l.units = int(math.Round(cells * float64(cellSize))) // exact, since cellSize is a power of two
	return nil
}
