package autoplay

import (
	"os"
	"regexp"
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

func manual(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("../../docs/story.md")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// documentedQuests returns the first column of the manual's table of quests.
func documentedQuests(t *testing.T) (titles []string) {
	t.Helper()
	_, rest, _ := strings.Cut(manual(t), "| Quest |")
	table, _, _ := strings.Cut(rest, "\n\n")
	for _, row := range regexp.MustCompile(`(?m)^\| (.+?) \|`).FindAllStringSubmatch(table, -1) {
		titles = append(titles, row[1])
	}
	return titles
}

func TestWinningByPowderAndPersuasion(t *testing.T) {
	p := begin(t)
	p.playThrough()
	p.wantEnding("The sea has the diggings", "Ulf's men went home", "Garth has his son back", "flowers", "leaves a hen out", "rings every noon")
	titles := documentedQuests(t)
	p.want(len(titles) == len(p.Board.Quests), "the journal has the quests of the manual, and no others")
	for _, title := range titles {
		p.want(p.finished(title), title+" is finished")
	}
	t.Logf("%d ticks, level %d, %d coins", p.Steps, p.stat("level"), p.count("coin"))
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

	p.pass("wilds_road")
	p.ask("hob", "cinders")
	p.pass("keep_gate_inside")
	p.approach("ulf")
	p.want(p.World.Globals["truce"].Int == 1, "the raiders keep the truce")
	p.ask("ulf", "fight")
	p.journey("the duel", p.named("ulf"), func() bool { return p.World.Character(p.named("ulf")).Dead })
	p.loot(p.named("ulf"))
	p.wear("horned_helm", "kettle_helm")
	p.readInTheStudy()
	p.descend()
	p.blast("heartstone", "sluice_lever")
	p.finish()
	p.wantEnding("your last keg", "What was left of the raiders", "with no lantern")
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
	p.pass("smiths_cottage_inside")
	p.use(p.find("searching"))
	p.use(p.named("raiders_demand"))
	p.pass("smiths_cottage_outside")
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
	for p.Outcome() == "" && p.Steps < patience {
		for p.Modal() {
			p.Do(sim.Command{Verb: sim.Cancel})
		}
		p.tick()
	}
	p.want(p.Outcome() == "death" && warlock.Stats["health"] == warlock.Stats["max_health"], "blows are wasted on him")
}
