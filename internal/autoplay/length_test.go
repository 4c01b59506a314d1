package autoplay

import (
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const (
	wordsPerMinute = 200
	commandTime    = 2 * time.Second
	// earshot is about half of the screen. A bark from further off is not seen.
	earshot = 12
)

// length models how long a person would take to do what a scripted player does. See docs/story.md.
type length struct {
	ticks, words, commands int

	shown    map[string]bool // the texts that were on the board at the last look
	revision int             // of the board then
}

// measure counts all that a player does from now on.
func measure(p *player) *length {
	l := &length{}
	p.OnCommand = func(int, sim.Command) {
		l.commands++
		l.read(&p.Board)
	}
	p.afterTick = func() {
		hurried := p.Hurry() > 0
		if !hurried {
			l.ticks++
		}
		for _, n := range p.Board.Notices {
			if n.Kind == prompt.Message || n.Kind == prompt.Hint || n.Kind == prompt.Bark && !hurried && p.hears(n.Prop) {
				l.words += len(strings.Fields(n.Text))
			}
		}
		l.read(&p.Board)
	}
	return l
}

func (p *player) hears(id world.PropID) bool {
	at, hero := p.World.Locate(id), p.World.Locate(world.Hero)
	x, y := at.Cell().X-hero.Cell().X, at.Cell().Y-hero.Cell().Y
	return at.Level == hero.Level && x*x+y*y <= earshot*earshot
}

// read counts the words of each text that has come up since the last look.
func (l *length) read(b *prompt.Board) {
	if l.shown != nil && b.Revision == l.revision {
		return
	}
	now := map[string]bool{}
	for _, text := range textsOf(b) {
		if !l.shown[text] && !now[text] {
			l.words += len(strings.Fields(text))
		}
		now[text] = true
	}
	l.shown, l.revision = now, b.Revision
}

func textsOf(b *prompt.Board) []string {
	texts := []string{b.Epilogue}
	if q := b.Question; q != nil {
		texts = append(append(texts, q.Text), q.Choices...)
	}
	if c := b.Conversation; c != nil {
		texts = append(texts, c.Speech)
	}
	for _, w := range b.Windows {
		for _, widget := range w.Widgets {
			texts = append(texts, widget.Text)
		}
	}
	for _, q := range b.Quests {
		texts = append(texts, q.Title, q.Todo)
		for _, e := range q.Entries {
			texts = append(texts, e.Text)
		}
	}
	return texts
}

func (l *length) acting() time.Duration {
	return time.Duration(l.ticks) * world.TickMillis * time.Millisecond
}

func (l *length) reading() time.Duration {
	return time.Duration(l.words) * time.Minute / wordsPerMinute
}
func (l *length) deciding() time.Duration { return time.Duration(l.commands) * commandTime }
func (l *length) total() time.Duration    { return l.acting() + l.reading() + l.deciding() }

func TestLengthCountsWordsOnceAndLeavesOutSleep(t *testing.T) {
	p := begin(t)
	p.walkTo("tavern_bed")
	l := measure(p)
	p.tick()
	*l = length{shown: l.shown, revision: l.revision}

	p.use(p.named("tavern_bed"))
	const asked = "How long will you sleep? Until dawn, Until noon, Until late at night, For some hours, Not now"
	p.Do(sim.Command{Verb: sim.Say, Text: "which leaves the question up"})
	p.choose("Until noon")
	if want := len(strings.Fields(asked)); l.words != want || l.commands != 3 {
		t.Errorf("%d words and %d commands, want %d and 3", l.words, l.commands, want)
	}
	awake := l.ticks
	p.until("noon", func() bool { return p.Hurry() == 0 })
	if p.linger(10); l.ticks-awake != 11 { // with the tick of waking
		t.Errorf("a sleep and 10 ticks count as %d", l.ticks-awake)
	}
	if got := (&length{ticks: 2000, words: 400, commands: 90}).total(); got != 6*time.Minute {
		t.Errorf("1, 2 and 3 minutes make %v", got)
	}
}

func TestLengthIsAsTheManualSays(t *testing.T) {
	p := begin(t)
	l := measure(p)
	p.playThrough()
	t.Logf("%d ticks, %.1f min; %d words, %.1f min; %d commands, %.1f min; %.1f min in all",
		l.ticks, l.acting().Minutes(), l.words, l.reading().Minutes(), l.commands, l.deciding().Minutes(), l.total().Minutes())
	stated := regexp.MustCompile(`model gives \*\*(\d+) minutes`).FindStringSubmatch(manual(t))
	if stated == nil {
		t.Fatal("docs/story.md states no length")
	}
	if minutes, _ := strconv.Atoi(stated[1]); (l.total() - time.Duration(minutes)*time.Minute).Abs() > time.Minute {
		t.Errorf("docs/story.md says %d minutes; give it the figures above", minutes)
	}
}
