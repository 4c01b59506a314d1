package autoplay

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/content"
)

func loadRelease(t *testing.T, name string) *player {
	t.Helper()
	data, err := os.ReadFile("testdata/release/" + name + ".sav")
	if err != nil {
		t.Fatal(err)
	}
	s, err := content.Scenario().Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	if lost := s.Migration().SetAside; len(lost) > 0 {
		t.Fatalf("the update has set aside %v", lost)
	}
	return &player{Sim: s, fail: t.Fatalf}
}

func TestSavesOfTheReleaseArePlayedToTheEnd(t *testing.T) {
	for _, c := range []struct {
		save, queued string
		play         func(*player)
	}{
		{"start", "", (*player).playThrough},
		{"ambush", "combat.land", (*player).playFromTheAmbush},
		{"warlock", "combat.hurl", (*player).finish},
	} {
		t.Run(c.save, func(t *testing.T) {
			p := loadRelease(t, c.save)
			jobs, _ := json.Marshal(p.Planner.Snapshot())
			p.want(strings.Contains(string(jobs), c.queued), "the old function is still queued")
			p.want(slices.Contains(p.World.Character(p.named("malchus")).Flags, "eruption"), "those whom the save holds have learnt marked attacks")
			marked := false
			p.watch(func() { marked = marked || len(p.Board.Zones) > 0 })
			c.play(p)
			p.want(p.Outcome() == "victory" && marked, "the game is won, against enemies who mark their attacks")
		})
	}
}

func TestAnOldHeroIsOfferedTheChoicesThatTheyMissed(t *testing.T) {
	for save, perks := range map[string]int{"road": 1, "warlock": 6} {
		p := loadRelease(t, save)
		p.place(world.Hero, "square", 0)
		p.wait(8 * int(world.Minute))
		known := 0
		for _, id := range p.World.AppendContents(nil, world.Hero) {
			if thing := p.World.Prop(id); thing.Where == world.Known && p.heard(thing.Object.Name+": ") {
				known++
			}
		}
		p.want(p.count("pikeman") == 1 && known == 1+perks, save+"'s hero has a calling, and a perk for each level after the first")
	}
}
