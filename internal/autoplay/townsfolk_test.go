package autoplay

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

var villagers = strings.Fields("aldric tam osbert maud godwin tilly jory idris orrin anselm hallam eelis wat garth edda yarrow magpie brandt odo col")

// reply returns what a person says to a word, with the hero put beside them. It declines any question that follows.
func (p *player) reply(label, word string) string {
	p.World.PlaceNear(world.Hero, p.World.Locate(p.named(label)))
	p.talkTo(label)
	if word != "" {
		p.Do(sim.Command{Verb: sim.Say, Text: word})
	}
	if p.Board.Question != nil {
		p.Do(sim.Command{Verb: sim.Cancel})
	}
	speech := ""
	if c := p.Board.Conversation; c != nil {
		speech = c.Speech
	}
	for p.Modal() {
		p.Do(sim.Command{Verb: sim.Cancel})
	}
	for _, n := range p.Board.Notices {
		p.want(n.Kind != prompt.Fault, "no script fails: "+n.Text)
	}
	return speech
}

func (p *player) apart(a, b world.PropID) int {
	from, to := p.World.Locate(a).Cell(), p.World.Locate(b).Cell()
	return max(from.X-to.X, to.X-from.X, from.Y-to.Y, to.Y-from.Y)
}

// doing returns those who have a job of some name in hand.
func (p *player) doing(job string) (labels []string) {
	for _, label := range villagers {
		if p.Planner.Doing(p.named(label)) == job {
			labels = append(labels, label)
		}
	}
	return labels
}

func TestPeopleKnowEveryNameThatTheyMention(t *testing.T) {
	// A name is a word on offer, or one that has a capital within a sentence.
	names := regexp.MustCompile(`\[(\w+)\]|[a-z,] ([A-Z][a-z]+)`)
	titles := []string{"old", "master", "brother", "search"}
	p := begin(t)
	for _, label := range append(villagers, "rafe", "hob", "ulf", "dickon", "dob") {
		words := []string{"", "name", "job"}
		for i := 0; i < len(words); i++ {
			speech := p.reply(label, words[i])
			if strings.Contains(speech, "know nothing of that") || strings.HasPrefix(speech, "As I said") {
				t.Errorf("%s mentions %q, and then says %q", label, words[i], speech)
			}
			for _, found := range names.FindAllStringSubmatch(speech, -1) {
				word := strings.ToLower(found[1] + found[2])
				if !slices.Contains(words, word) && !slices.Contains(titles, word) {
					words = append(words, word)
				}
			}
		}
	}
}

func TestPeopleKnowTheirNeighboursAndWhatTheyHaveSaid(t *testing.T) {
	p := begin(t)
	for _, c := range []struct{ label, word, want string }{
		{"brandt", "Aldric", "He is at the smithy"},
		{"maud", "Captain Brandt", "Captain of the watch"},
		{"rafe", "raiders", "Fourteen"},
		{"tam", "tam", "You are talking to him."},
		{"yarrow", "potions", "You have come to the right place. Red for wounds"},
		{"wat", "work", "the matter of the [wolf]"},
		{"odo", "work", "[Edda] could use some help"},
		{"odo", "job", "[Col] walks round by night"},
		{"odo", "narrow", "As I said: It is a narrow life"},
		{"odo", "giraffe", "I know nothing of that."},
	} {
		if got := p.reply(c.label, c.word); !strings.Contains(got, c.want) {
			t.Errorf("%s answers %q with %q, which lacks %q", c.label, c.word, got, c.want)
		}
	}
}

func TestTownsfolkRunFromAFightAndSpeakOfIt(t *testing.T) {
	p := begin(t)
	p.approach("idris")
	p.Do(sim.Command{Verb: sim.Attack, Prop: p.named("idris")})
	p.until("people to run", func() bool { return len(p.doing("flee")) >= 2 })
	fleeing := p.named(p.doing("flee")[0])
	before := p.apart(fleeing, world.Hero)
	for range 60 {
		p.tick()
		p.want(len(p.doing("gossip")) == 0 || p.apart(p.named(p.doing("gossip")[0]), world.Hero) > 8, "nobody gossips beside a fight")
	}
	p.want(p.Modal() || p.apart(fleeing, world.Hero) > before, "the onlooker has run off")
	for p.Modal() {
		p.Do(sim.Command{Verb: sim.Cancel})
	}
	p.want(strings.Contains(p.reply("wat", ""), "raised your hand to Master [Idris], in the square"), "the farmer has heard")
	p.want(!strings.Contains(p.reply("wat", ""), "raised your hand"), "he says it once")
	p.want(strings.Contains(p.reply("wat", "news"), "raised your hand"), "he will say it again if asked")
}

func TestAWitnessFetchesTheWatchAndTheMonkTakesTheBody(t *testing.T) {
	p := begin(t)
	maud := p.named("maud")
	p.approach("maud")
	fetched, attended, mourned := false, false, false
	p.watch(func() {
		fetched = fetched || len(p.doing("fetch")) > 0
		attended = attended || len(p.doing("attend")) > 0
		mourned = mourned || len(p.doing("mourn")) > 0
		for _, label := range p.doing("gossip") {
			p.want(!p.dead(maud) || p.apart(p.named(label), maud) > 3, "nobody gossips beside the body")
		}
	})
	p.World.Character(maud).Stats["health"] = 1
	p.order(sim.Command{Verb: sim.Attack, Prop: maud})
	p.want(p.dead(maud), "she is dead")
	p.until("the watch", p.Modal)
	p.want(fetched, "somebody ran for the watch")
	p.choose("Go to gaol")
	p.until("the monk", func() bool { return p.World.Locate(maud).Level == p.World.Locate(p.named("chapel_altar")).Level })
	p.want(attended && mourned, "the watch came to the body, and somebody stopped at it")
	p.want(strings.Contains(p.reply("odo", "news"), "[Maud]"), "the watch speaks of it")
	p.want(strings.HasPrefix(p.reply("odo", "maud"), "Dead"), "people know that she is dead")
}
