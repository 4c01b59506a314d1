package story

import (
	"errors"
	"fmt"
	"io"

	"github.com/sapper-engine/sapper/engine/replay"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/game/scenario"
)

const seed = 1

// setback is the panic by which a player gives up. It never leaves this package.
type setback struct{ error }

// Record plays the built-in game from its start to victory, by way of most side quests, and writes the recording.
func Record(w io.Writer, sc *scenario.Scenario) (err error) {
	s, err := sim.New(sc.Content, seed)
	if err != nil {
		return err
	}
	defer s.Close()
	recorder := replay.Record(w, replay.Header{Game: sc.ID, Digest: sc.Digest, Seed: seed}, s)
	defer func() {
		switch r := recover().(type) {
		case nil:
			err = recorder.Close()
		case setback:
			err = errors.Join(r.error, recorder.Close())
		default:
			panic(r)
		}
	}()
	p := newPlayer(s, func(format string, args ...any) {
		panic(setback{fmt.Errorf("the playthrough failed: "+format, args...)})
	})
	p.afterTick = func() {
		if err := recorder.Sync(); err != nil {
			p.fail("%w", err)
		}
	}
	p.playThrough()
	return nil
}

func (p *player) playThrough() {
	p.report()
	p.buy("aldric", "sword")
	p.ask("hallam", "carts")
	p.ask("eelis", "carts")
	p.ask("anselm", "lady")
	p.ask("edda", "brother")
	p.learnSpell("frost")
	p.buy("maud", "bread", "bread")
	p.feedTheWolf()
	p.beginPowder()

	p.pass("wilds_road")
	p.ask("rafe", "bread")
	p.approach("brimstone_vent")
	p.use(p.named("brimstone_vent"))
	p.approach("wreck_chest")
	p.loot(p.named("wreck_chest"))
	p.pass("north_road")

	p.approach("grindstone")
	p.use(p.named("grindstone"))
	p.catchTheTraitor("Keep his secret")
	p.ask("elin")

	p.pass("wilds_road")
	p.sleep(p.nearest("tent"), "Until dawn")
	p.approach("postern")
	p.blast("postern_rubble", "postern")
	p.pass("keep_postern_inside")
	p.readInTheStudy()
	p.freeTheDiggers()
	p.ask("ulf", "ledger")
	p.descend()
	p.use(p.named("sluice_lever"))
	p.finish()
}

func (p *player) report() {
	p.Do(sim.Command{Verb: sim.Close, Prop: p.find("note")})
	p.loot(p.find("sack"))
	p.ask("brandt", "malchus", "keep")
}

func (p *player) feedTheWolf() {
	p.ask("wat", "wolf")
	p.buy("eelis", "fish")
	p.approach("greymuzzle")
	p.use(p.named("greymuzzle"))
	p.choose("Offer her")
	p.ask("wat", "wolf")
	p.wear("greaves")
}

func (p *player) learnSpell(word string) {
	p.approach("orrin")
	p.talkTo("orrin")
	p.say("magic", word)
	p.choose("Pay")
	p.say("bye")
}

// beginPowder gets the two ingredients that the village has.
func (p *player) beginPowder() {
	p.ask("aldric", "powder")
	p.use(p.named("woodpile"))
	p.useOn(p.find("firewood"), p.named("forge"))
	p.pass("cellar_stairs")
	p.use(p.named("cellar_nitre"))
	p.pass("tavern_stairs")
}

func (p *player) catchTheTraitor(verdict string) {
	p.sleep(p.named("tavern_bed"), "Until late")
	p.approach("jetty_end")
	p.until("the lantern", func() bool { return p.Planner.Doing(p.named("garth")) == "lantern" })
	p.talkTo("garth")
	p.say("why")
	p.choose(verdict)
	p.say("bye")
}

func (p *player) readInTheStudy() {
	for _, label := range []string{"book_of_storms", "ledger"} {
		p.approach(label)
		p.use(p.named(label))
	}
}

func (p *player) freeTheDiggers() {
	p.approach("cells_lever")
	p.use(p.named("cells_lever"))
	p.ask("dob", "stone")
}

// descend ends with the warlock's challenge answered.
func (p *player) descend() {
	p.pass("caves_top")
	p.sleep(p.nearest("tent"), "Until noon")
	p.loot(p.nearest("crate"))
	p.approach("warlock_post")
	p.choose("I have come")
	p.choose("We shall see")
}

func (p *player) finish() {
	warlock := p.named("malchus")
	p.journey("the warlock's end", warlock, func() bool { return p.dead(warlock) })
	p.until("the epilogue", func() bool { return p.Outcome() == "victory" })
}
