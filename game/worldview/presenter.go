package worldview

import (
	"image"

	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/outfit"
	"github.com/sapper-engine/sapper/game/scenario"
)

// Presenter gives one world its art. It belongs to one goroutine.
type Presenter struct {
	// Projection is the view in which a level is loaded. It follows the view that is shown.
	Projection view.Projection
	*dolls
	*icons

	scenario *scenario.Scenario
	world    *world.World
	maps     *editedMaps
	cache    *Cache

	level   *level.Level
	levelID world.LevelID
	failure error // of loading that level
}

// NewPresenter takes a world that was made from a scenario. A nil cache means a new one. It reads no pixels.
func NewPresenter(sc *scenario.Scenario, w *world.World, cache *Cache) (*Presenter, error) {
	if cache == nil {
		cache = NewCache(nil)
	}
	cache.keepOnly(sc.Levels)
	found := &faults{told: map[string]bool{}}
	dressed := &dolls{fsys: sc.FS, world: w, pictures: cache.pictures, faults: found, interfaceView: sc.Views[0], outfits: map[string]*outfit.Outfit{}}
	if err := dressed.begin(dressed.interfaceView); err != nil {
		return nil, err
	}
	return &Presenter{
		dolls: dressed, icons: &icons{outfit.NewStills(sc.FS, goodsSheet), dressed.Outfits(), sc.Levels[0], cache.pictures, found, map[propLook]iconEntry{}},
		scenario: sc, world: w, maps: newEditedMaps(w, sc.Levels), cache: cache, levelID: world.Nowhere,
	}, nil
}

// Level returns the level that the camera is on: the same pointer, or the same error, until it leaves.
func (t *Presenter) Level() (*level.Level, error) {
	if id := t.world.Camera().Level; id != t.levelID {
		t.level, t.levelID = nil, id
		t.level, t.failure = t.build(id)
	}
	return t.level, t.failure
}

// NewMap returns a blank map, in the memory of the last that was made from the same Cache.
func (t *Presenter) NewMap() level.Map { return t.cache.levelMap }

func (t *Presenter) build(id world.LevelID) (*level.Level, error) {
	l := newLevel(t.scenario, t.maps, id, t.cache, t.icons)
	l.LoadAhead = (&nextLevel{maps: t.maps, cache: t.cache}).tick
	for _, p := range t.scenario.Views {
		if !l.Has(p) {
			continue
		}
		v, loadScenery := l.Views[p], l.Views[p].Load
		v.Dolls = make([]*paperdoll.Doll, world.MaxCharacters)
		v.Dress = func(near image.Rectangle) error { return t.dressNear(v.Dolls, l.Mapping(p), id, near) }
		v.Load = func() error {
			if err := t.begin(p); err != nil {
				return err
			}
			for _, other := range l.Views {
				if other != v && other != nil {
					clear(other.Dolls)
				}
			}
			err := loadScenery()
			if v.Scene != nil {
				t.Projection = p
			}
			return err
		}
	}
	if !l.Has(t.Projection) {
		return loaded(l, l.FirstView())
	}
	return loaded(l, t.Projection)
}

// EmptyLevel returns a level's scenery and props with nobody on it, for a world from world.Furnish.
func EmptyLevel(sc *scenario.Scenario, w *world.World, id world.LevelID) (_ *level.Level, err error) {
	l := newLevel(sc, newEditedMaps(w, sc.Levels), id, NewCache(nil), nil)
	if l.Chart, err = sc.Levels[id].Chart(); err != nil {
		return nil, err
	}
	return loaded(l, l.FirstView())
}

func loaded(l *level.Level, p view.Projection) (*level.Level, error) {
	if _, err := l.Load(p); err != nil {
		return nil, err
	}
	return l, nil
}

// newLevel returns one with no dolls and no view loaded. Without icons, a prop that has no picture is not drawn.
func newLevel(sc *scenario.Scenario, maps *editedMaps, id world.LevelID, cache *Cache, icons *icons) *level.Level {
	w, m := maps.world, maps.at(id)
	l := &level.Level{
		Title: m.Map.Title, Art: sc.FS, Pictures: cache.pictures, World: w, Indoors: m.Map.Indoors, SoleView: len(sc.Views) == 1,
		Ambient: m.Ambient, SeesAll: m.SeesAll, Sight: m.Sight, Fixtures: level.NewFixtures(w, id, m.Fixtures),
	}
	load := func(p view.Projection) error {
		s, err := cache.load(m, p)
		if err != nil {
			return err
		}
		v := l.Views[p]
		v.Scene, v.Baker, v.Lights = s.scene, s.baker, m.Lights(p)
		return s.lacking
	}
	l.Refresh = func() bool {
		latest := maps.at(id)
		if latest == m {
			return false
		}
		m, l.Sight = latest, latest.Sight
		l.Reload(load)
		return true
	}
	for _, p := range sc.Views {
		if !m.Has(p) {
			continue
		}
		l.Cell = m.Mapping(p).Cell
		art := &propPictures{source: m, world: w, level: id, cache: cache.pictures, projection: p, fixtures: l.Fixtures, icons: icons, loaded: map[propLook]*view.Picture{}}
		v := &level.View{Limit: m.Limit(p), Props: &view.Props{World: w, Level: id, Mapping: m.Mapping(p), Picture: art.picture}}
		v.Load = func() error { return load(p) }
		l.Views[p] = v
	}
	return l
}

// faults queues what is wrong with the art for Level.Prepare, which tells each once.
type faults struct {
	waiting []error
	told    map[string]bool
}

func (f *faults) add(err error) {
	if err != nil && !f.told[err.Error()] {
		f.told[err.Error()], f.waiting = true, append(f.waiting, err)
	}
}

func (f *faults) next() (err error) {
	if len(f.waiting) > 0 {
		err, f.waiting = f.waiting[0], f.waiting[1:]
	}
	return err
}
