package levelbuild

import (
	"errors"
	"fmt"
	"iter"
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

// library loads the art of some things: each sheet and each look once, and only what is used.
type library struct {
	art        *asset.Library
	cache      *picture.Cache
	projection view.Projection
	sheets     []*usedSheet // in the order of first use
	named      map[string]*usedSheet
	lacking    error // what is wrong with the art of fixtures
}

type usedSheet struct {
	name  string
	looks []*usedLook // in the order of first use
	known map[look]*usedLook
}

type usedLook struct {
	look
	uses   int
	needed bool // by something other than a fixture
	pieces []piece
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
	return &library{art: art, cache: cache, projection: p, named: map[string]*usedSheet{}}
}

// things yields each with its picture, and gives the same every time.
type things = iter.Seq2[thing, tile]

func (l *library) lookOf(t thing, picture tile) *usedLook {
	sheet := l.named[picture.sheet]
	if sheet == nil {
		sheet = &usedSheet{name: picture.sheet, known: map[look]*usedLook{}}
		l.named[picture.sheet], l.sheets = sheet, append(l.sheets, sheet)
	}
	key := look{picture.clip, t.Distort, t.sides}
	used := sheet.known[key]
	if used == nil {
		used = &usedLook{look: key}
		sheet.known[key], sheet.looks = used, append(sheet.looks, used)
	}
	return used
}

// load reads the sheets, a few at a time, and returns how many placements there will be.
func (l *library) load(all things) (count int, err error) {
	for t, picture := range all {
		used := l.lookOf(t, picture)
		used.uses, used.needed = used.uses+1, used.needed || !t.fixture
	}
	lacking := make([][]error, len(l.sheets))
	err = inParallel(len(l.sheets), func(i int) (err error) {
		lacking[i], err = l.loadSheet(l.sheets[i])
		return err
	})
	l.lacking = errors.Join(slices.Concat(lacking...)...)
	for _, sheet := range l.sheets {
		for _, used := range sheet.looks {
			count += used.uses * len(used.pieces)
		}
	}
	return count, err
}

// place gives add the pieces of the things that load has had.
func (l *library) place(all things, add func(scene.Placement)) {
	for t, picture := range all {
		at := t.placement(l.projection, t.corner)
		if at.When, at.Traits = t.when, t.traits; t.hung {
			at.Layer = int16(len(companions)) // over the wall
		}
		for _, piece := range l.lookOf(t, picture).pieces {
			add(piece.placed(at, l.projection))
		}
	}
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

func (l *library) loadSheet(s *usedSheet) (lacking []error, err error) {
	sheet, err := l.art.Open(artFolder(l.projection) + s.name)
	if err != nil && !slices.ContainsFunc(s.looks, func(u *usedLook) bool { return u.needed }) {
		return []error{err}, nil
	} else if err != nil {
		return nil, err
	}
	for _, used := range s.looks {
		if used.pieces, err = pieces(l.cache, s.name, sheet, used.look); err != nil {
			if err = fmt.Errorf("%s%s.toml: %w", artFolder(l.projection), s.name, err); used.needed {
				return nil, err
			}
			lacking = append(lacking, err)
		}
	}
	return lacking, nil
}
