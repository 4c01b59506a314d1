package autoplay

import (
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const theirs, mine = 0, 1

// ware returns the first of a kind on one side of the open trade.
func (p *player) ware(side int, kind string) prompt.Ware {
	wares := p.Board.Trading().Trade.Sides[side]
	i := slices.IndexFunc(wares, func(w prompt.Ware) bool { return p.kind(w.Prop) == kind })
	p.want(i >= 0, "the trade lists "+kind)
	return wares[i]
}

func shopping(t *testing.T) (p *player, purse int) {
	p = begin(t)
	p.tell("idris", "buy")
	return p, p.count("coin")
}

func TestHaggling(t *testing.T) {
	p, purse := shopping(t)
	p.want(p.ware(theirs, "jerkin").Price == 18, "he asks the full price")
	p.deal("Haggle", "jerkin")
	p.Do(sim.Command{Verb: sim.Answer, N: 12})
	p.want(p.Board.Question.Choices[0] == "Pay 15 coins", "he comes down")
	p.choose("Pay")
	p.want(p.count("jerkin") == 1 && p.count("coin") == purse-15, "it is bought for less")
	p.want(p.ware(mine, "jerkin").Price == 15, "it would go back for what was paid, and no more")

	p.deal("Haggle", "bow")
	p.Do(sim.Command{Verb: sim.Answer, N: 3})
	bow := p.ware(theirs, "bow")
	p.want(bow.Price == 38 && len(bow.Actions) == 1, "an insult raises his prices, and ends the haggling")
	p.deal("Buy", "bow")
	p.want(p.count("bow") == 0 && p.count("coin") == purse-15, "nothing is sold on credit")
}

func TestEveryDealCanBeUndoneAtItsPrice(t *testing.T) {
	p, purse := shopping(t)
	p.deal("Buy", "lockpick")
	p.deal("Buy", "lockpick")
	p.want(p.Board.Question == nil && p.count("lockpick") == 2 && p.count("coin") == purse-8, "one press buys one")
	p.deal("Return", "lockpick")
	p.want(p.count("lockpick") == 1 && p.count("coin") == purse-4, "one goes back for what it cost")
	p.deal("Buy", "lockpick")

	p.Do(sim.Command{Verb: sim.Cancel})
	p.tell("idris", "buy")
	p.deal("Sell all", "lockpick")
	p.want(p.count("lockpick") == 0 && p.count("coin") == purse-4, "at a later visit they fetch half")
	p.deal("Buy back", "lockpick")
	p.deal("Buy back", "lockpick")
	p.want(p.count("lockpick") == 2 && p.count("coin") == purse-8, "they come back for what they fetched")
	p.want(p.ware(theirs, "lockpick").Price == 4, "the rest cost what they did")
}

func TestTheSellListFollowsWhatIsWorn(t *testing.T) {
	p, _ := shopping(t)
	p.deal("Buy", "jerkin")
	p.deal("Wear", "jerkin")
	worn := p.ware(mine, "jerkin")
	p.want(worn.Note == "Worn" && len(worn.Actions) == 1, "what is worn is not sold by a slip")
	p.deal("Take off", "jerkin")
	p.deal("Return", "jerkin")
}

func TestAFullPackOrAFullStockLosesNothing(t *testing.T) {
	p, purse := shopping(t)
	fill := func(holder world.PropID) {
		for p.World.Room(holder) > 0 {
			_, err := p.World.MakeIn(p.World.Defs.Objects["vase"], 1, holder)
			p.want(err == nil, "a vase fits")
		}
	}
	fill(world.Hero)
	p.deal("Buy", "jerkin")
	p.want(p.count("coin") == purse && p.ware(theirs, "jerkin").Price == 18, "what cannot be carried is not sold")
	fill(p.held(p.named("idris"), "stock")[0])
	vases := p.count("vase")
	p.deal("Sell", "vase")
	p.deal("Buy back", "vase")
	p.want(p.count("coin") == purse && p.count("vase") == vases, "the keeper makes room, and it can be bought back")
}
