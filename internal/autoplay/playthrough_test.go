package autoplay

import (
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

func (p *player) wantEnding(phrases ...string) {
	for _, phrase := range phrases {
		p.want(p.Outcome() == "victory" && strings.Contains(p.Board.Epilogue, phrase), "the epilogue has "+phrase)
	}
}

func (p *player) finished(title string) bool {
	return slices.ContainsFunc(p.Board.Quests, func(q prompt.Quest) bool { return q.Title == title && q.Todo == "" })
}

// watch adds to what is done after each tick.
func (p *player) watch(next func()) {
	before := p.afterTick
	p.afterTick = func() {
		if before != nil {
			before()
		}
		next()
	}
}

// every calls do once in some ticks, unless the player is being asked something or time is hurried.
func (p *player) every(ticks int, do func()) {
	p.watch(func() {
		if p.Steps%ticks == 0 && !p.Modal() && p.Hurry() == 0 {
			do()
		}
	})
}

// A whole game is slow, so all the checks that run beside one share two. Each returns what it asserts at the end.
func TestWinningByPowderAndPersuasion(t *testing.T) {
	play := func(checks ...func(*testing.T, *player) (atEnd func())) *player {
		p := begin(t)
		for _, check := range checks {
			defer check(t, p)()
		}
		p.playThrough()
		return p
	}
	p := play(journalLeadsThroughTheKeep, everyQuestionCanBeSaved, inferringOldDefinitionsChangesNothing)
	p.wantEnding("The sea has the diggings", "Ulf's men went home", "Garth has his son back", "flowers", "leaves a hen out", "rings every noon", "through the wall", "Magpie", "Rafe")
	p.want(len(p.Board.Quests) == 8, "the journal has all eight quests")
	for _, quest := range p.Board.Quests {
		p.want(quest.Todo == "", quest.Title+" is finished")
	}
	if reloaded := play(goesOnFromSaves, goesOnFromUpdates); reloaded.Hash() != p.Hash() {
		t.Errorf("after saves and updates the hash is %x, want %x", reloaded.Hash(), p.Hash())
	}
}

func journalLeadsThroughTheKeep(t *testing.T, p *player) func() {
	ahead := []string{"gate_post", "postern_rubble", "keep_postern_way", "ulf", "keep_way_down", "heartstone", "sluice_lever", "malchus"}
	p.watch(func() {
		if len(ahead) > 0 && slices.ContainsFunc(p.Board.Quests, func(q prompt.Quest) bool { return q.Goal == p.named(ahead[0]) }) {
			ahead = ahead[1:]
		}
	})
	return func() {
		if len(ahead) > 0 {
			t.Errorf("the mark was never on %s", ahead[0])
		}
	}
}

func TestWinningByPasswordAndTheSword(t *testing.T) {
	p := begin(t)
	p.report()
	p.buy("aldric", "sword", "round_shield")
	p.feedTheWolf()
	p.beginPowder()
	p.catchTheTraitor("Give him up")
	p.sleep(p.named("tavern_bed"), "Until noon")
	p.want(p.World.Within(p.named("garth"), p.named("guardroom"), 2*world.CellSize), "the traitor has given himself up")
	p.ask("hallam", "carts")
	p.buy("idris", "sulphur", "jerkin")
	p.use(p.named("grindstone"))
	p.buy("yarrow", "red_potion")

	p.takeExit("wilds_road")
	p.ask("hob", "cinders")
	p.takeExit("keep_gate_inside")
	p.approach("ulf")
	p.want(p.World.Globals["truce"].Int == 1, "the raiders keep the truce")
	p.ask("ulf", "fight")
	p.travel("the duel", p.named("ulf"), func() bool { return p.World.Character(p.named("ulf")).Dead })
	p.loot(p.named("ulf"))
	p.wear("horned_helm", "kettle_helm")
	p.readInTheStudy()
	p.descend()
	p.blast("heartstone", "sluice_lever")
	p.finish()
	p.wantEnding("your last keg", "What was left of the raiders", "with no lantern", "talked your way", "a last verse")
	t.Logf("%d ticks, level %d, %d coins", p.Steps, p.stat("level"), p.count("coin"))
}

func TestTheGreyLadyIsLaidByHerSong(t *testing.T) {
	p := begin(t)
	p.buy("aldric", "round_shield")
	p.take(p.named("tavern_lute"))
	p.sleep(p.named("tavern_bed"), "Until late")
	p.ask("elin", "sing")
	p.use(p.find("lute"))
	for _, note := range "EDCDEEG" {
		p.press(p.find("lute"), string(note))
	}
	p.sleep(p.named("tavern_bed"), "Until noon")
	p.ask("anselm", "lady")
	p.want(p.finished("The Grey Lady") && p.count("mending") == 1, "the monk is grateful")
}

func TestTheDemandUnderTheBedExposesGarthByDay(t *testing.T) {
	p := begin(t)
	p.ask("garth", "why")
	p.takeExit("smiths_cottage_inside")
	p.use(p.find("searching"))
	p.use(p.named("raiders_demand"))
	p.takeExit("smiths_cottage_outside")
	p.approach("garth")
	p.talkTo("garth")
	p.say("why")
	p.choose("Keep his secret")
	p.want(p.World.Globals["password"].Int == 1 && p.World.Clock < 20*world.Hour, "he confesses before nightfall")
}

func TestTheWarlockIsWardedAndCanKill(t *testing.T) {
	p := begin(t)
	if err := p.World.Place(world.Hero, p.World.Locate(p.named("summon_1"))); err != nil {
		t.Fatal(err)
	}
	warlock := p.World.Character(p.named("malchus"))
	p.Do(sim.Command{Verb: sim.Attack, Prop: warlock.ID})
	for p.Outcome() == "" && p.Steps < maxWait {
		for p.Modal() {
			p.Do(sim.Command{Verb: sim.Cancel})
		}
		p.tick()
	}
	p.want(p.Outcome() == "death" && warlock.Stats["health"] == warlock.Stats["max_health"], "blows are wasted on him")
}
