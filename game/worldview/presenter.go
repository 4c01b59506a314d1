package worldview

import (
	"cmp"
	"fmt"
	"sync"

	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/levelbuild"
	"github.com/sapper-engine/sapper/game/outfit"
	"github.com/sapper-engine/sapper/game/scenario"
)

// Presenter shows one world. It belongs to one goroutine.
type Presenter struct {
	// Projection is the view in which a level is loaded. It follows the view that is shown.
	Projection view.Projection

	scenario *scenario.Scenario
	world    *world.World
	pictures *picture.Cache

	wardrobes [view.Projections]*outfit.Library // the top-down one is opened when it is needed
	outfits   map[string]*outfit.Outfit         // by file; nil if it cannot be read
	look      *outfit.Outfit                    // the hero's, if it has been set
	roles     [world.MaxCharacters]role         // by world.ActorID
	contents  []world.PropID                    // scratch space
	icons     icons

	level   *level.Level
	levelID world.LevelID
	failure error // of loading that level

	faults []error // for the next Prepare
	told   map[string]bool
}

// NewPresenter returns a theatre for a world that was made from a scenario. It reads no pixels.
func NewPresenter(sc *scenario.Scenario, w *world.World) (*Presenter, error) {
	return NewPresenterIn(sc, w, nil)
}

// NewPresenterIn is New with a cache for all the art, which may outlive the theatre. Nil means a new one.
func NewPresenterIn(sc *scenario.Scenario, w *world.World, pictures *picture.Cache) (*Presenter, error) {
	t := &Presenter{pictures: cmp.Or(pictures, new(picture.Cache)), scenario: sc, world: w, levelID: world.Nowhere, outfits: map[string]*outfit.Outfit{}, told: map[string]bool{}}
	if err := t.openWardrobe(view.Iso); err != nil {
		return nil, err
	}
	return t, nil
}

func (t *Presenter) openWardrobe(p view.Projection) (err error) {
	if t.wardrobes[p] != nil {
		return nil
	}
	if t.wardrobes[p], err = outfit.Open(t.scenario.FS, outfit.View(p.String())); err == nil {
		t.wardrobes[p].Pictures = t.pictures
	}
	return err
}

// Level returns the level that the hero is on: the same pointer, or the same
// error, until they leave it. The theatre then lets go of its art.
func (t *Presenter) Level() (*level.Level, error) {
	if id := t.world.Actors[level.Hero].Level; id != t.levelID {
		t.level, t.levelID = nil, id
		t.level, t.failure = t.build(id)
	}
	return t.level, t.failure
}

// strike clears the stage of all but the hero.
func (t *Presenter) strike() {
	clear(t.roles[level.Hero+1:])
	t.dropUnworn()
}

func (t *Presenter) build(id world.LevelID) (*level.Level, error) {
	l := set(t.scenario, t.world, id, t.pictures, t.Icon)
	l.Dolls, l.Cast = make([]*paperdoll.Doll, world.MaxCharacters), t.cast
	l.LoadScene = func(p view.Projection) (*scene.Scene, error) {
		t.strike()
		s, err := t.scenario.Places[id].SceneIn(p, t.pictures)
		if s != nil {
			t.Projection = p
		}
		return s, err
	}
	bare := l.LoadTop
	l.LoadTop = func() (*level.Stage, error) {
		if err := t.openWardrobe(view.Top); err != nil {
			return nil, err
		}
		stage, err := bare()
		if err == nil {
			stage.Dolls = make([]*paperdoll.Doll, world.MaxCharacters)
		}
		return stage, err
	}
	return opened(l, t.scenario.Places[id], t.Projection)
}

// EmptyLevel returns a level's scenery and props with nobody on it, for a world from world.Furnish.
func EmptyLevel(sc *scenario.Scenario, w *world.World, id world.LevelID) (*level.Level, error) {
	return opened(set(sc, w, id, new(picture.Cache), nil), sc.Places[id], view.Iso)
}

// set returns a level that lacks its scenes and its chart.
func set(sc *scenario.Scenario, w *world.World, id world.LevelID, cache *picture.Cache, icon iconFunc) *level.Level {
	p := sc.Places[id]
	switches := make(map[int]int32, len(p.Fixtures))
	for _, f := range p.Fixtures {
		switches[f.Origin] = f.Switch
	}
	l := &level.Level{Title: p.Map.Title, Art: sc.FS, Pictures: cache, World: w, Indoors: p.Map.Indoors, Sight: p.Sight, Fixtures: level.NewFixtures(w, id, switches)}
	stageIn := func(in view.Projection) *level.Stage {
		art := &gallery{place: p, cache: cache, projection: in, fixtures: l.Fixtures, icon: icon, pictures: map[likeness]*view.Picture{}}
		return &level.Stage{Lights: p.Lights(in), Limit: p.Limit(in), Props: &view.Props{World: w, Level: id, Projection: in, Picture: art.picture}}
	}
	iso := stageIn(view.Iso)
	l.Lights, l.Limit, l.Props = iso.Lights, iso.Limit, iso.Props
	l.LoadScene = func(in view.Projection) (*scene.Scene, error) { return p.SceneIn(in, cache) }
	l.LoadTop = func() (*level.Stage, error) { return stageIn(view.Top), nil }
	return l
}

// opened loads a level's chart, and its scene in one view.
func opened(l *level.Level, p *levelbuild.Map, in view.Projection) (*level.Level, error) {
	var charting sync.WaitGroup
	var uncharted error
	charting.Go(func() { l.Chart, uncharted = p.Chart() })
	_, err := l.Stage(in)
	if charting.Wait(); err != nil {
		return nil, err
	}
	if uncharted != nil {
		return nil, fmt.Errorf("%s: %w", l.Title, uncharted)
	}
	return l, nil
}

// report keeps a fault, if it is a new one, for the next Prepare.
func (t *Presenter) report(err error) {
	if err != nil && !t.told[err.Error()] {
		t.told[err.Error()], t.faults = true, append(t.faults, err)
	}
}

func (t *Presenter) nextFault() (err error) {
	if len(t.faults) > 0 {
		err, t.faults = t.faults[0], t.faults[1:]
	}
	return err
}
