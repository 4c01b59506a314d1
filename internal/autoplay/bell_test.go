package autoplay

import (
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/content"
)

const bellQuest = "The Drowned Bell"

func (p *player) wait(ticks int) {
	for range ticks {
		p.tick()
	}
}

func (p *player) bellPage() prompt.Quest {
	p.wait(12)
	i := slices.IndexFunc(p.Board.Quests, func(q prompt.Quest) bool { return q.Title == bellQuest })
	p.want(i >= 0, "the quest has begun")
	return p.Board.Quests[i]
}

// wantStep checks the to-do and its goal, which is the sexton if there is no label.
func (p *player) wantStep(todo, label string) {
	page, goal := p.bellPage(), p.sexton()
	if label != "" {
		goal = p.named(label)
	}
	if !strings.Contains(page.Todo, todo) || page.Goal != goal {
		p.fail("the journal says %q at %v, not %q at %s (%v); the log is %q", page.Todo, page.Goal, todo, label, goal, p.log)
	}
}

func (p *player) sexton() world.PropID {
	for c := range p.World.Characters() {
		if c.Species.ID == "sexton" {
			return c.ID
		}
	}
	return world.NoProp
}

func (p *player) standsAt(kind, label string) bool {
	return p.World.Locate(p.nearest(kind)).Cell() == p.World.Locate(p.named(label)).Cell()
}

// armed begins a game with a sword, and nothing learnt about the bell.
func armed(t *testing.T) *player {
	t.Helper()
	p := begin(t)
	p.report()
	p.buy("aldric", "sword")
	return p
}

// meetTheSexton opens the gate without reading anything, and ends in his conversation.
func (p *player) meetTheSexton() {
	p.pullLevers("dunn", "bet", "abel", "clem")
	p.wantStep("The way is open", "drowned_bell")
	p.approach("drowned_bell")
	p.want(p.Board.Conversation != nil, "the sexton speaks first")
}

func (p *player) findTheBell() {
	p.wantStep("Look at the bell", "drowned_bell")
	p.want(p.sexton() == world.NoProp, "the sexton is gone")
	p.visit("drowned_bell")
	p.takeExit("crypt_stairs")
}

// wantLit checks that a person has a word on offer which is not grey from having been asked.
func (p *player) wantLit(label, word string) {
	p.wait(2)
	p.tell(label)
	p.want(slices.Contains(p.Board.Conversation.Words, prompt.Word{Text: word}), label+" has something new to say of "+word)
	p.say("bye")
}

// reload goes on from a snapshot.
func (p *player) reload(t *testing.T) {
	t.Helper()
	snapshot, err := p.Snapshot()
	if err != nil {
		t.Fatal(err)
	}
	if p.Sim, err = sim.Restore(content.Scenario().Content, snapshot); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Close)
}

func TestTheBellIsRaisedByFollowingTheJournal(t *testing.T) {
	p := armed(t)
	from := p.Steps
	p.ask("godwin", "bell")
	p.wantStep("Ask Brother Anselm", "anselm")
	p.ask("anselm", "bell")
	p.wantStep("Try the door", "undercroft_door")
	p.takeExit("undercroft_stairs")
	p.visit("undercroft_door")
	p.wantStep("Fetch the undercroft's key", "undercroft_key")
	p.takeExit("crypt_stairs")
	p.take(p.named("undercroft_key"))
	p.wantStep("Unlock the door", "undercroft_door")
	p.takeExit("undercroft_stairs")
	p.visit("undercroft_door")
	p.wantStep("Search the undercroft", "ringers_gate")
	p.approach("ringers_gate")
	for _, tomb := range []string{"dunns_tomb", "abels_tomb", "clems_tomb", "bets_tomb"} {
		p.wantStep("Read the ringers' tombs", tomb)
		p.visit(tomb)
	}
	p.wantStep("Pull the four levers", "bets_lever")
	p.meetTheSexton()
	p.say("annis", "letter", "bye")
	p.wantStep("Bring the sexton word", "confession")
	p.visit("confession")
	p.wantStep("about the letter", "")
	p.visit("drowned_bell")
	p.say("letter")
	p.wear("sextons_maul")
	p.want(p.count("sextons_maul") == 1, "he hands over his maul")
	p.findTheBell()
	p.wantLit("anselm", "bell")
	p.decide("anselm", "bell", "Nothing, yet")
	p.wantLit("anselm", "bell")
	p.wantLit("godwin", "bell")
	p.wantStep("Hear what Godwin", "godwin")
	p.decide("godwin", "bell", "Make no promise")
	p.wantStep("or take Godwin's money", "anselm")
	p.decide("anselm", "bell", "Tell him the truth")
	p.want(p.finished(bellQuest) && p.count("ringers_mantle") == 1, "the monk is grateful")
	t.Logf("%d ticks, at %s", p.Steps-from, p.situation())

	purse := p.count("coin")
	p.ask("godwin", "bell")
	p.want(p.count("coin") == purse && p.standsAt("chapel_bell", "bell_stand"), "the bell is up, and there is no secret to sell")
	p.reload(t)
	noons := 0
	for range 2 * world.Day {
		p.log = p.log[:0]
		if p.tick(); p.heard("rings noon") {
			noons++
			p.want(p.World.Clock%world.Day/world.Minute == 12*60, "it is noon")
		}
	}
	p.want(noons == 2, "it rings once a day")
}

func TestTheSextonIsFoughtAndTheSecretKept(t *testing.T) {
	p := armed(t)
	p.goBelow()
	p.meetTheSexton()
	p.say("fight")
	p.want(!p.Modal() && p.World.Character(world.Hero).Foe == p.sexton(), "the fight begins at once")
	p.wantStep("Beat the sexton", "")
	p.fight(p.sexton())
	t.Log(p.situation())
	p.wait(12)
	p.want(p.count("sextons_maul") == 1, "he yields his maul")
	p.findTheBell()
	purse := p.count("coin")
	p.decide("godwin", "bell", "Keep his secret")
	p.ask("godwin", "bell")
	p.ask("anselm", "bell")
	p.want(p.finished(bellQuest) && p.count("coin") == purse+80 && p.count("ringers_mantle") == 0, "silence is paid for once")
	p.want(p.standsAt("headstone", "nolls_plot") && p.World.Named("drowned_bell") != world.NoProp, "there is a stone, and the bell stays below")
}

func TestPowderAndWordOfAnnisNeedNoLevers(t *testing.T) {
	p := armed(t)
	p.ask("edda", "bell")
	p.beginPowder()
	p.buy("idris", "sulphur")
	p.use(p.named("grindstone"))
	p.goBelow()
	p.approach("undercroft_rubble")
	p.want(p.heard("spikes"), "the drain is trapped")
	p.want(p.heard("holes in the floor"), "the trap gives warning")
	cache := p.named("undercroft_cache")
	p.want(p.World.Prop(cache).Hidden, "the cache is hidden")
	p.use(p.find("searching"))
	p.loot(cache)
	p.want(p.count("gem") == 1, "Search finds the cache")
	p.blast("undercroft_rubble", "drain_cover")
	p.wantStep("The way is open", "drowned_bell")
	p.approach("drowned_bell")
	p.say("bye")
	p.wantStep("about Annis", "")
	p.use(p.sexton())
	p.say("annis")
	p.findTheBell()
	p.want(p.count("sextons_maul") == 1 && p.World.Named("ringers_gate") != world.NoProp, "the gate was never opened")
}

func TestOnlyTheRingersOrderOpensTheGate(t *testing.T) {
	p := armed(t)
	p.goBelow()
	p.pullLevers("abel", "bet", "clem", "dunn")
	p.want(p.heard("sour jangle") && p.heard("gets up to complain"), "a wrong order is noticed")
	p.walkTo("drowned_bell")
	p.want(!p.Modal() && !p.World.Within(world.Hero, p.named("drowned_bell"), 4*world.CellSize), "the way is barred")
	p.pullLevers("dunn", "abel", "abel", "dunn", "bet")
	p.reload(t)
	p.pullLevers("abel", "clem")
	p.want(p.World.Named("ringers_gate") == world.NoProp, "a false start can be taken back")
}

func TestTheTruthCanBeToldWithGodwinDead(t *testing.T) {
	p := armed(t)
	p.ask("edda", "bell")
	p.goBelow()
	p.meetTheSexton()
	p.say("annis")
	p.findTheBell()
	p.World.Kill(p.named("godwin"))
	p.wantStep("Tell Brother Anselm about the bell.", "anselm")
	p.decide("anselm", "bell", "Tell him the truth")
	p.want(p.finished(bellQuest), "the quest is over")
}

func TestNobodyIsLockedInTheUndercroft(t *testing.T) {
	p := armed(t)
	p.goBelow()
	p.order(sim.Command{Verb: sim.Drop, Prop: p.named("undercroft_key"), Pos: p.World.Locate(world.Hero).Pos})
	p.wantStep("Try the door", "undercroft_door")
	p.take(p.named("undercroft_key"))
	p.approach("abels_tomb")
	p.useOn(p.named("undercroft_key"), p.named("undercroft_door"))
	p.want(p.heard("does not fit") && p.World.Prop(p.named("undercroft_door")).D2 == 0, "the door will not lock again")
}

func TestTheBellIsHeardOnlyAtNight(t *testing.T) {
	p := begin(t)
	p.walkTo("chapel_yard")
	p.wait(int(world.Hour))
	p.want(!p.heard("A bell tolls"), "the day is quiet")
	p.sleep(p.named("tavern_bed"), "Until late")
	p.walkTo("chapel_yard")
	p.want(p.heard("A bell tolls"), "it tolls")
	p.wantStep("Ask Brother Anselm", "anselm")
}

func TestMagpieKnowsWhereTheKeyIs(t *testing.T) {
	p := begin(t)
	p.walkTo("guardroom")
	p.talkTo("magpie")
	p.say("bell", "bye")
	p.wantStep("Fetch the undercroft's key", "undercroft_key")
}

func TestTheEpilogueRemembersTheBell(t *testing.T) {
	for _, end := range []struct{ who, choice, line string }{
		{"anselm", "Tell him the truth", "rings every noon"},
		{"godwin", "Keep his secret", "still drowned"},
	} {
		p := armed(t)
		p.ask("edda", "bell")
		p.goBelow()
		p.meetTheSexton()
		p.say("annis")
		p.findTheBell()
		p.decide(end.who, "bell", end.choice)

		// The main quest has its own tests, so the warlock is only got out of the way.
		if err := p.World.Place(world.Hero, p.World.Locate(p.named("sluice_lever"))); err != nil {
			t.Fatal(err)
		}
		for p.use(p.named("sluice_lever")); p.Modal(); p.use(p.named("sluice_lever")) {
			p.Do(sim.Command{Verb: sim.Cancel})
		}
		p.World.Kill(p.named("malchus"))
		p.until("the epilogue", func() bool { return p.Outcome() != "" })
		p.wantEnding(end.line)
	}
}
