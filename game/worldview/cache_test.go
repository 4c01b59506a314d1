package worldview_test

import (
	"runtime"
	"slices"
	"strings"
	"testing"
	"weak"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/worldview"
)

func TestOnlyOneViewsSceneIsKept(t *testing.T) {
	inBothViews(t, open(40), func(t *testing.T, s *show) {
		before := s.picture()
		first, other := weak.Make(must(s.level.Load(s.settings.View)).Scene), s.settings
		other.View = (other.View + 1) % view.Projections
		must(0, s.Change(other))
		must(0, s.Tick())
		if runtime.GC(); first.Value() != nil {
			t.Error("the first view's scene is still in memory")
		}
		must(0, s.Change(s.settings))
		if after := s.picture(); !slices.Equal(before, after) {
			t.Error("the first view has come back changed")
		}
	})
}

func TestThoseLongAwayGiveUpTheirArt(t *testing.T) {
	inBothViews(t, open(80), func(t *testing.T, s *show) {
		boar := s.hatch("boar", 22, 22)
		actor, _ := boar.Actor()
		s.picture()
		body := weak.Make(s.View.Dolls[actor].Part(0))
		must(0, s.w.Place(boar, spot(70, 70)))
		s.w.Ticks += 1000
		s.picture()
		if runtime.GC(); body.Value() != nil {
			t.Error("the boar's art is still in memory")
		}
	})
}

func TestAFixtureWithNoArtIsReportedAndLeftOut(t *testing.T) {
	inBothViews(t, open(40, "statue 22.5 20.5", "plinth 18.5 20.5", "barrel 22.5 22.5 name=barrel"), func(t *testing.T, s *show) {
		if err := s.update(); err == nil || !strings.Contains(err.Error(), "no-such-sheet") || !strings.Contains(err.Error(), "no-such-plinth") {
			t.Errorf("got %v", err)
		}
		if s.pixelsOf(s.w.Named("barrel")) == 0 {
			t.Error("the barrel, from the plinth's sheet, is missing")
		}
	})
}

// A cache too small for one frame forgets and remakes everything, and moves what it keeps.
func TestTheCachesBudgetNeverChangesThePicture(t *testing.T) {
	inBothViews(t, open(40, "barrel 22.5 22.5"), func(t *testing.T, s *show) {
		s.w.Clock = 22 * world.Hour
		s.hatch("boar", 22, 20)
		want := s.picture()
		for _, budget := range []int{0, 200 << 10, 1 << 20} {
			must(0, s.Change(worldview.Settings{View: (s.settings.View + 1) % view.Projections}))
			must(0, s.Change(s.settings))
			s.level.Pictures.Resize(budget)
			made := s.level.Pictures.Made()
			if s.picture(); !slices.Equal(s.picture(), want) || s.level.Pictures.Made() == made {
				t.Errorf("with %d bytes the picture differs, or nothing was made again", budget)
			}
		}
	})
}

func TestALargeLevelIsKeptWhileTheHeroIsInSmallOnes(t *testing.T) {
	const yard, cellar, hut = 0, 1, 2
	sc := open(40, "barrel 22.5 22.5")
	inBothViews(t, sc, func(t *testing.T, s *show) {
		cache := worldview.NewCache(nil)
		s.Presenter = must(worldview.NewPresenter(sc, s.w, cache))
		s.Projection, s.w.Clock = s.settings.View, 22*world.Hour
		enter := func(id world.LevelID) (pixels []uint16, made int64) {
			must(0, s.w.Place(world.Hero, world.Spot{Level: id, Pos: spot(20.5, 20.5).Pos}))
			before := must(s.Level()).Pictures.Made()
			return s.picture(), s.level.Pictures.Made() - before
		}
		want, first := enter(yard)
		kept := weak.Make(s.level.Views[s.settings.View].Scene)
		inHut, _ := enter(hut)
		s.Presenter = must(worldview.NewPresenter(sc, s.w, cache)) // as when a save is loaded
		s.Projection = s.settings.View
		if again, _ := enter(hut); !slices.Equal(again, inHut) {
			t.Error("the hut has changed")
		}
		if got, made := enter(yard); !slices.Equal(got, want) || made > first/4 || s.level.Views[s.settings.View].Scene != kept.Value() {
			t.Errorf("the yard has changed or was made again: %d bytes of pictures, and %d at first", made, first)
		}
		enter(hut)
		enter(cellar)
		if runtime.GC(); kept.Value() != nil {
			t.Error("two large levels are in memory")
		}
	})
}

func TestASmallLevelIsMadeAsTheHeroWalksUpToIt(t *testing.T) {
	inBothViews(t, open(40, "way 24.5 20.5 to=mat"), func(t *testing.T, s *show) {
		s.picture()
		s.w.WalkTo(level.Hero, spot(24.5, 20.5).Pos)
		for s.w.Actors[level.Hero].Pos.X < spot(23.8, 0).X && s.w.Ticks < 200 {
			s.pass(1)
			s.picture()
		}
		must(0, s.w.Place(world.Hero, s.w.Locate(s.w.Named("mat"))))
		before, cold := s.level.Pictures.Made(), showOf(t, open(40), s.w, s.settings)
		got, want := s.picture(), cold.picture()
		if made, all := s.level.Pictures.Made()-before, cold.level.Pictures.Made(); !slices.Equal(got, want) || made > all/2 {
			t.Errorf("the hut looks different, or %d bytes of its %d were made on arrival", made, all)
		}
	})
}
