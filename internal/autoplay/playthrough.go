package autoplay

import (
	"errors"
	"fmt"
	"io"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/replay"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/scenario"
)

const seed = 1

// failure is the panic by which a player gives up. It never leaves this package.
type failure struct{ error }

// Record plays the built-in game from its start to victory, by way of every quest, and writes the recording.
func Record(w io.Writer, sc *scenario.Scenario) (err error) {
	s, err := sim.New(sc.Content, seed)
	if err != nil {
		return err
	}
	defer s.Close()
	recorder := replay.Record(w, replay.Header{Game: sc.ID, Digest: sc.Digest, Seed: seed}, s)
	s.OnTick = nil // a check at every tick would count in the times of the demo that replays this
	defer func() {
		switch r := recover().(type) {
		case nil:
			err = recorder.Close()
		case failure:
			err = errors.Join(r.error, recorder.Close())
		default:
			panic(r)
		}
	}()
	p := &player{Sim: s, fail: func(format string, args ...any) {
		panic(failure{fmt.Errorf("the playthrough failed: "+format, args...)})
	}}
	p.skipOpening()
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

	p.takeExit("wilds_road")
	p.ask("rafe", "bread")
	p.playFromTheAmbush()
}

func (p *player) playFromTheAmbush() {
	p.visit("brimstone_vent")
	p.approach("wreck_chest")
	p.loot(p.named("wreck_chest"))
	p.takeExit("north_road")

	p.visit("grindstone")
	p.catchTheTraitor("Keep his secret")
	p.ask("elin")
	p.sleep(p.named("tavern_bed"), "Until noon")
	p.ask("anselm", "lady")
	p.bailMagpie()
	p.raiseTheBell()

	p.takeExit("wilds_road")
	p.sleep(p.nearest("tent"), "Until dawn")
	p.approach("postern")
	for range 2 * world.Minute { // the journal notices once a minute
		p.tick()
	}
	p.blast("postern_rubble", "postern")
	p.takeExit("keep_postern_inside")
	p.readInTheStudy()
	p.freeTheDiggers()
	p.ask("ulf", "ledger")
	p.descend()
	p.use(p.named("sluice_lever"))
	p.finish()
}

func (p *player) report() {
	p.loot(p.find("sack"))
	p.ask("brandt", "malchus", "keep")
}

func (p *player) feedTheWolf() {
	p.ask("wat", "wolf")
	p.buy("eelis", "fish")
	p.visit("greymuzzle")
	p.choose("Offer her")
	p.ask("wat", "wolf")
	p.wear("greaves")
}

func (p *player) learnSpell(word string) {
	p.tell("orrin", "magic", word)
	p.choose("Pay")
	p.say("bye")
}

// beginPowder gets the two ingredients that the village has.
func (p *player) beginPowder() {
	p.ask("aldric", "powder")
	p.use(p.named("woodpile"))
	p.useOn(p.find("firewood"), p.named("forge"))
	p.takeExit("cellar_stairs")
	p.use(p.named("cellar_nitre"))
	p.takeExit("tavern_stairs")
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

func (p *player) bailMagpie() {
	p.approach("cell_door")
	p.talkTo("magpie")
	p.say("out", "bell", "bye")
	p.decide("brandt", "bail", "Pay")
	p.digUpTheNest()
}

func (p *player) digUpTheNest() {
	p.walkTo("magpies_willow")
	p.use(p.find("searching"))
	p.loot(p.named("magpies_nest"))
}

// raiseTheBell reads every clue, as one who did not know the answers would have to.
func (p *player) raiseTheBell() {
	p.ask("godwin", "bell")
	p.ask("anselm", "bell")
	p.approach("undercroft_key")
	p.goBelow()
	p.visit("undercroft_door")
	p.approach("ringers_gate")
	p.visit("dunns_tomb", "abels_tomb", "clems_tomb", "bets_tomb")
	p.pullLevers("dunn", "bet", "abel", "clem")
	p.approach("drowned_bell")
	p.say("bell", "godwin", "letter", "bye")
	p.visit("confession", "drowned_bell")
	p.say("letter")
	p.wear("sextons_maul")
	p.visit("drowned_bell")
	p.takeExit("crypt_stairs")
	p.decide("godwin", "bell", "Make no promise")
	p.decide("anselm", "bell", "Tell him the truth")
	p.wear("ringers_mantle")
}

func (p *player) goBelow() {
	p.take(p.named("undercroft_key"))
	p.takeExit("undercroft_stairs")
}

func (p *player) pullLevers(ringers ...string) {
	for _, ringer := range ringers {
		p.visit(ringer + "s_lever")
	}
}

func (p *player) readInTheStudy() { p.visit("book_of_storms", "ledger") }

func (p *player) freeTheDiggers() {
	p.visit("cells_lever")
	p.ask("dob", "stone")
}

// descend ends with the warlock's challenge answered.
func (p *player) descend() {
	p.takeExit("caves_top")
	p.sleep(p.nearest("tent"), "Until noon")
	p.loot(p.nearest("crate"))
	p.approach("warlock_post")
	p.choose("I have come")
	p.choose("We shall see")
}

func (p *player) finish() {
	warlock := p.named("malchus")
	p.watchScene()
	p.dodges = p.Board.Difficulty != prompt.Easy
	p.travel("the warlock's end", warlock, func() bool { return p.dead(warlock) })
	p.until("the epilogue", func() bool { return p.Outcome() == "victory" })
}
