package autoplay

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/script"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// watchHints returns a test of whether a hint with some words has been given, and not yet withdrawn.
func (p *player) watchHints() (stands func(words string) bool) {
	var hints []string
	p.afterTick = func() {
		for _, n := range p.Board.Notices {
			switch n.Kind {
			case prompt.Hint:
				hints = append(hints, n.Text)
			case prompt.HintOver:
				hints = slices.DeleteFunc(hints, func(text string) bool { return text == n.Text })
			}
		}
	}
	return func(words string) bool {
		return slices.ContainsFunc(hints, func(text string) bool { return strings.Contains(text, words) })
	}
}

func TestAdviceGoesWithItsCauseAndACorpseIsNoSack(t *testing.T) {
	p := begin(t)
	stands, hero := p.watchHints(), p.World.Character(world.Hero)
	raider, _ := p.World.Hatch(p.World.Defs.Species["raider"], 100, p.World.Locate(world.Hero))
	hero.Stats["max_health"] = 4 * hero.Stats["health"]
	p.World.Character(raider).Foe = world.Hero
	p.until("advice on wounds", func() bool { return stands("badly hurt") })

	hero.Stats["health"], p.World.Character(raider).Stats["health"] = hero.Stats["max_health"], 1
	p.Do(sim.Command{Verb: sim.Attack, Prop: raider})
	p.until("advice on searching", func() bool { return stands("search them") })
	p.use(raider)
	for range script.RefreshTicks {
		p.tick()
	}
	p.want(!stands("badly hurt") && !stands("search them"), "the advice goes once the hero is well and searching")
	i := slices.IndexFunc(p.Board.Windows, func(w prompt.Window) bool { return w.Owner == raider })
	p.want(i >= 0 && p.Board.Windows[i].Art == "" && p.Board.Windows[i].Title == "Body of the raider", "a corpse opens as a body")
}

func TestTheSheetFollowsWhatIsPutOnInAShop(t *testing.T) {
	p, _ := shopping(t)
	armour := p.stat("total_armour")
	p.want(p.stat("most_damage") > 0, "damage is reckoned from the start")
	p.deal("Buy", "jerkin")
	p.deal("Wear", "jerkin")
	p.want(p.stat("total_armour") == armour+1, "the jerkin counts at once")
}

func TestASpellShowsItsCostAndEffectBeforeItIsBought(t *testing.T) {
	p := begin(t)
	p.tell("orrin", "fire")
	spell, text := p.World.Defs.Objects["fireball"].Traits, p.Board.Question.Text
	p.want(strings.Contains(text, fmt.Sprint(spell["mana"].Int, " mana")) && strings.Contains(text, spell["about"].Text), "the offer describes the spell")
}

func TestAdviceOnVenomGoesWithTheSpider(t *testing.T) {
	p := begin(t)
	stands := p.watchHints()
	spider, _ := p.World.Hatch(p.World.Defs.Species["spider"], 100, p.World.Locate(world.Hero))
	p.World.Character(spider).Foe, p.World.Character(spider).Stats["health"] = world.Hero, 500
	p.until("advice on venom", func() bool { return stands("green ring") })
	stillStands := func() bool {
		for range script.RefreshTicks {
			p.tick()
		}
		return stands("green ring")
	}
	p.want(stillStands(), "the advice stays while the spider fights")
	p.World.Kill(spider)
	p.want(!stillStands(), "the advice goes with the spider")
}
