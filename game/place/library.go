package place

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/view"
)

func artFolder(p view.Projection) string { return "art/" + p.String() + "/" }

// tall is how many cells high scenery must be to open over the hero.
const tall = 2

// library collects uses of art by name, and then loads only what was used.
type library struct {
	art        *asset.Library
	cache      *picture.Cache
	projection view.Projection
	sheets     []string // in the order of first use
	uses       map[string][]use
	lacking    error // what statics found wrong with the art of fixtures
}

// use is a placement that still lacks its art. Its Offset is added to the art's.
type use struct {
	look
	scene.Placement
	fixture bool
}

type look struct {
	clip      string
	distorted bool
	sides     string // the letters of the suffixes to try, in order; a space stands for none
}

// in returns the name of the clip that suits best in a sheet.
func (l look) in(sheet *asset.Compiled) string {
	for _, side := range l.sides {
		if name := strings.TrimSuffix(l.clip+"."+string(side), ". "); sheet.Clip(name) != nil {
			return name
		}
	}
	return l.clip
}

func newLibrary(art *asset.Library, cache *picture.Cache, p view.Projection) *library {
	return &library{art: art, cache: cache, projection: p, uses: map[string][]use{}}
}

func (l *library) show(t thing, objects *catalogue) {
	tile, at := objects.tile(t.object, t.aspect), t.placement(l.projection, t.corner)
	if at.When, at.Traits = t.when, t.traits; t.hung {
		at.Layer = int16(len(companions)) // over the wall
	}
	if l.uses[tile.sheet] == nil {
		l.sheets = append(l.sheets, tile.sheet)
	}
	l.uses[tile.sheet] = append(l.uses[tile.sheet], use{look{tile.clip, t.Distort, t.sides}, at, t.fixture})
}

// statics loads the sheets, a few at a time, and returns every placement that has its art.
func (l *library) statics() ([]scene.Placement, error) {
	placed, lacking := make([][]scene.Placement, len(l.sheets)), make([][]error, len(l.sheets))
	err := inParallel(len(l.sheets), func(i int) (err error) {
		placed[i], lacking[i], err = l.load(l.sheets[i])
		return err
	})
	l.lacking = errors.Join(slices.Concat(lacking...)...)
	return slices.Concat(placed...), err
}

func inParallel(jobs int, do func(job int) error) error {
	errs, turns := make([]error, jobs), make(chan struct{}, min(runtime.GOMAXPROCS(0), 4))
	var running sync.WaitGroup
	for job := range jobs {
		turns <- struct{}{}
		running.Go(func() {
			errs[job] = do(job)
			<-turns
		})
	}
	running.Wait()
	return errors.Join(errs...)
}

// companions are the clips that come with a clip, if its sheet has them.
var companions = []string{"", ".shadow", ".flame", ".smoke"}

func (l *library) load(name string) (placed []scene.Placement, lacking []error, err error) {
	needed := func(u use) bool { return !u.fixture }
	sheet, err := l.art.Open(artFolder(l.projection) + name)
	if err != nil && !slices.ContainsFunc(l.uses[name], needed) {
		return nil, []error{err}, nil
	} else if err != nil {
		return nil, nil, err
	}
	placed = make([]scene.Placement, 0, len(l.uses[name]))
	made := map[look][]piece{}
	for _, u := range l.uses[name] {
		if known, tried := made[u.look]; !tried || known == nil && needed(u) {
			if made[u.look], err = pieces(l.cache, name, sheet, u.look); err != nil {
				if err = fmt.Errorf("%s%s.toml: %w", artFolder(l.projection), name, err); needed(u) {
					return nil, nil, err
				}
				lacking = append(lacking, err)
			}
		}
		for _, piece := range made[u.look] {
			placed = append(placed, piece.placed(u.Placement, l.projection))
		}
	}
	return placed, lacking, nil
}
