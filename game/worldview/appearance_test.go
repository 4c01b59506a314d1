package worldview_test

import (
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

func TestTintsShowOnCharactersAndThings(t *testing.T) {
	inBothViews(t, open(40), func(t *testing.T, s *show) {
		vase, hero := s.w.Prop(s.drop("vase", 18, 20)), s.w.Character(world.Hero)
		plain := s.picture()
		for _, p := range []*world.Prop{vase, s.w.Prop(world.Hero)} {
			if p.Tint = world.RGB(64, 200, 64); slices.Equal(s.picture(), plain) {
				t.Errorf("the tint of prop %d does not show", p.ID)
			}
			if p.Tint = world.RGB(128, 128, 128); !slices.Equal(s.picture(), plain) {
				t.Errorf("grey changes prop %d", p.ID)
			}
		}
		if hero.Flash = (world.Flash{Tint: world.RGB(255, 255, 255), Until: s.w.Ticks + 1}); slices.Equal(s.picture(), plain) {
			t.Error("a flash does not show")
		}
		if hero.Flash.Until--; !slices.Equal(s.picture(), plain) {
			t.Error("a flash outlasts its time")
		}
	})
}

func TestACostumeHidesTheHerosLookAndPortrait(t *testing.T) {
	inBothViews(t, open(40), func(t *testing.T, s *show) {
		look, hero := s.Look(), s.w.Character(world.Hero)
		look.Template = "elf"
		must(0, s.SetLook(look))
		elf, portrait := s.picture(), s.Portrait(world.Hero).Image().Pix
		if s.w.SetCostume(hero, "maid"); slices.Equal(s.picture(), elf) || slices.Equal(s.Portrait(world.Hero).Image().Pix, portrait) || s.Look().Template != "elf" {
			t.Error("the costume should show, and stay out of the look")
		}
		if s.w.SetCostume(hero, ""); !slices.Equal(s.picture(), elf) {
			t.Error("the look does not come back")
		}
	})
}

func TestAMissileShowsOnlyTheArtThatItNames(t *testing.T) {
	sc := open(40)
	flight := world.Flight{Speed: 64, Height: world.CellSize, Range: 4 * world.CellSize}
	sc.Content.Defs.Missiles = append(world.BuiltinMissiles(),
		world.MissileDef{ID: "unseen", Flight: flight, BurstTicks: 1},
		world.MissileDef{ID: "mug", Flight: flight, BurstTicks: 1, Look: world.MissileLook{Sheet: "furniture/tavern", Clip: "mug", Light: world.RGB(9, 9, 9), LightRadius: 8}})
	inBothViews(t, sc, func(t *testing.T, s *show) {
		s.picture()
		before := len(s.Frame.Movers)
		for shown := range 2 {
			s.w.Launch(0, world.Blast+1+world.MissileKind(shown), spot(30, 20).Pos)
			s.pass(3)
			if s.picture(); len(s.Frame.Movers) != before+shown {
				t.Errorf("it adds %d movers, want %d", len(s.Frame.Movers)-before, shown)
			}
		}
	})
}
