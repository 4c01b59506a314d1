package worldview_test

import (
	"runtime"
	"slices"
	"strings"
	"testing"
	"weak"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/worldview"
	"github.com/sapper-engine/sapper/internal/alloctest"
)

func TestOnlyTheHerosLevelShows(t *testing.T) {
	inBothViews(t, open(40), func(t *testing.T, s *show) {
		cook, alone := s.w.Named("cook"), s.picture()
		actor, _ := cook.Actor()
		s.w.Launch(actor, world.Fireball, spot(25, 20).Pos)
		if s.pass(1); len(s.w.Missiles) != 1 || !slices.Equal(s.picture(), alone) || s.report.Characters != 1 {
			t.Error("the cellar shows in the yard")
		}
		yard := weak.Make(must(s.level.Load(s.settings.View)).Scene)
		must(0, s.w.Place(world.Hero, world.Spot{Level: 1, Pos: spot(18.5, 20.5).Pos}))
		if s.picture(); s.mover(cook) == nil || len(s.Frame.Movers) < 3 {
			t.Error("the cook or the fireball is missing from the cellar")
		}
		if runtime.GC(); yard.Value() != nil {
			t.Error("the yard's scene is still in memory")
		}
	})
}

func TestDollsFollowWhoIsNear(t *testing.T) {
	inBothViews(t, open(80), func(t *testing.T, s *show) {
		dolls := func() (count int) {
			s.picture()
			for _, d := range s.View.Dolls {
				if d != nil {
					count++
				}
			}
			return count
		}
		boar := s.hatch("boar", 70, 70)
		if dolls() != 1 {
			t.Error("a distant boar has a doll")
		}
		must(0, s.w.Place(boar, spot(22.5, 20.5)))
		if dolls() != 2 || s.report.Characters != 2 {
			t.Error("a boar nearby has none")
		}
		s.w.Destroy(boar)
		wolf := s.hatch("wolf", 22.5, 20.5)
		if wolf.Slot() != boar.Slot() || dolls() != 2 || s.Dressed(wolf).Template().ID != "wolf" || s.Dressed(boar) != nil {
			t.Error("the slot's new character is not a wolf")
		}
		if s.w.SetHidden(wolf, true); s.pixelsOf(wolf) != 0 || s.report.Characters != 1 {
			t.Error("a hidden wolf shows")
		}
	})
}

func TestWornPropsShowOverTheLook(t *testing.T) {
	inBothViews(t, open(40), func(t *testing.T, s *show) {
		bare, hat := s.picture(), must(s.w.MakeIn(s.w.Defs.Objects["hat"], 1, world.Hero))
		if !slices.Equal(s.picture(), bare) {
			t.Error("a carried hat shows")
		}
		must(0, s.w.Wear(hat, world.Hero))
		hatted, look := s.picture(), s.Look()
		if slices.Equal(hatted, bare) || slices.Contains(look.Wear, "wizard_hat") {
			t.Error("a worn hat should show, and stay out of the look")
		}
		if s.w.Destroy(hat); !slices.Equal(s.picture(), bare) {
			t.Error("the hat stays on")
		}
		look.Template = "elf"
		if must(0, s.SetLook(look)); slices.Equal(s.picture(), bare) || s.Dressed(world.Hero).Template().ID != "elf" {
			t.Error("the new look does not show")
		}
		if look.Template = "dragon"; s.SetLook(look) == nil || s.Look().Template != "elf" {
			t.Error("a bad look should be refused")
		}
	})
}

func TestMissingArtIsReportedOnce(t *testing.T) {
	inBothViews(t, open(40), func(t *testing.T, s *show) {
		s.picture()
		s.w.Character(s.hatch("boar", 22, 22)).Outfit = "no-such-outfit"
		riddle, said := s.drop("riddle", 18, 20), ""
		for range 4 {
			if err := s.update(); err != nil {
				said += err.Error()
			}
		}
		if !strings.Contains(said, "no-such-outfit") || !strings.Contains(said, "no-such-clip") || s.pixelsOf(riddle) == 0 {
			t.Errorf("reported %q; a stand-in should show", said)
		}
	})
}

func TestEverythingHasAnIcon(t *testing.T) {
	s := newShow(t, open(40), worldview.Settings{})
	seen := map[string]string{}
	for _, id := range []string{"hat", "key", "table", "vase", "idea"} {
		prop := &world.Prop{Object: s.w.Defs.Objects[id]}
		icon, tint := s.Icon(prop)
		if size := icon.Size(); icon.Ink().Empty() || max(size.X, size.Y) > 32 || tint != (blitter.Tint{}) {
			t.Errorf("%s: an icon of %v, tinted %v", id, size, tint)
		}
		if cloth := icon.Image().NRGBAAt(icon.Size().X/2, icon.Size().Y/2); id == "hat" && cloth.R/2 <= cloth.G {
			t.Errorf("the hat is %v, and not dyed red", cloth)
		}
		if other, same := seen[string(icon.Image().Pix)]; same || alloctest.Count(func() { s.Icon(prop) }) != 0 {
			t.Errorf("%s looks like %q, or allocates each time", id, other)
		}
		seen[string(icon.Image().Pix)] = id
	}
	if s.Portrait(world.Hero).Ink().Empty() || !s.Portrait(world.NoProp).Ink().Empty() {
		t.Error("the hero should have a portrait, and nobody none")
	}
}

func TestIndoorsHasNoDay(t *testing.T) {
	sc := open(40)
	for mode := range light.Mode(light.Modes) {
		s := newShow(t, sc, worldview.Settings{Light: mode})
		sunlit := s.picture()
		must(0, s.w.Place(world.Hero, world.Spot{Level: 1, Pos: s.w.Actors[level.Hero].Pos}))
		noon := s.picture()
		if s.w.Clock = 0; !slices.Equal(s.picture(), noon) || noon[0] >= sunlit[0] || noon[0] == 0 {
			t.Errorf("%v: the cellar changes with the hour, or its floor is %04x against %04x outside", mode, noon[0], sunlit[0])
		}
	}
}

func TestLightWaitsWhileTimeHurries(t *testing.T) {
	s := newShow(t, open(40), worldview.Settings{})
	noon := s.picture()[0]
	for range 11 {
		if s.pass(int(world.Hour)); s.picture()[0] != noon {
			t.Fatalf("baked again at %d", s.w.Clock/world.Hour)
		}
	}
	if s.pass(1); s.picture()[0] >= noon {
		t.Error("night does not fall afterwards")
	}
}
