// Package autoplay plays the built-in game as a player would: by commands alone.
// playthrough.go is its route through every quest, made of the steps in actions.go and player.go.
package autoplay

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// maxWait is how long a player waits for anything.
const maxWait = 26 * int(world.Hour)

// player gives commands and waits for what comes of them. It reads the world, and never changes it otherwise.
type player struct {
	*sim.Sim
	fail       func(format string, args ...any) // does not return
	afterTick  func()                           // may be nil; the notices are still on the board
	controller Controller                       // gives the commands and the ticks; nil means that the player does
	log        []string                         // what has been said and shown
	calling    int                              // which to choose
	perk       int                              // which line of them to follow
	dodges     bool                             // it steps off marked ground
}

func (p *player) tick() {
	p.Tick()
	for _, n := range p.Board.Notices {
		if n.Kind == prompt.Fault {
			p.fail("a script failed: %s", n.Text)
		}
		if n.Kind == prompt.Message || n.Kind == prompt.Bark || n.Kind == prompt.Hint {
			p.log = append(p.log, n.Text)
		}
	}
	if p.afterTick != nil {
		p.afterTick()
	}
	p.Board.Notices = p.Board.Notices[:0]
	p.grow()
}

// skipOpening answers the question that a new game begins with, and skips the rest.
func (p *player) skipOpening() {
	p.grow()
	p.SkipScene()
}

// watchScene waits until the hero takes orders again.
func (p *player) watchScene() {
	p.until("the end of a scene", func() bool { return p.Board.Scene == nil })
}

// grow answers the questions about a calling and perks, which come whenever the hero is at leisure.
func (p *player) grow() {
	for q := p.Board.Question; q != nil; q = p.Board.Question {
		switch {
		case strings.Contains(q.Text, "before the spade"):
			p.Do(sim.Command{Verb: sim.Answer, N: p.calling})
		case strings.HasPrefix(q.Text, "Level "):
			p.Do(sim.Command{Verb: sim.Answer, N: min(p.perk, q.High)})
		default:
			return
		}
	}
}

func (p *player) until(what string, done func() bool) {
	for waited := 0; !done(); waited++ {
		if waited == maxWait || p.Modal() || p.Outcome() != "" {
			p.fail("waiting for %s: gave up at %s after %d ticks; the log ends %q", what, p.situation(), waited, p.logEnd())
		}
		p.tick()
	}
}

func (p *player) logEnd() []string { return p.log[max(len(p.log)-6, 0):] }

func (p *player) situation() string {
	at := p.World.Locate(world.Hero)
	text := fmt.Sprint(p.World.Defs.Maps[at.Level].ID, at.Cell(), p.Outcome(), ", health ", p.stat("health"), " at level ", p.stat("level"))
	if q := p.Board.Question; q != nil {
		text += ", asked " + q.Text
	}
	return text
}

func (p *player) idle() bool {
	return p.Planner.Doing(world.Hero) == "" && !p.World.Walking(0) && !p.steering()
}

// order gives a command, and waits until the hero has done, sat down or been asked something.
func (p *player) order(c sim.Command) {
	p.Do(c)
	p.tick()
	p.until("the hero", func() bool { return p.Modal() || p.idle() || p.World.Character(world.Hero).On != world.NoProp })
}

func (p *player) use(id world.PropID)  { p.order(sim.Command{Verb: sim.Use, Prop: id}) }
func (p *player) take(id world.PropID) { p.order(sim.Command{Verb: sim.Take, Prop: id}) }

func (p *player) useOn(id, target world.PropID) {
	p.order(sim.Command{Verb: sim.UseOn, Prop: id, Target: target})
}

func (p *player) walkTo(label string) {
	p.order(sim.Command{Verb: sim.WalkTo, Pos: p.World.Locate(p.named(label)).Pos})
}

func (p *player) talkTo(label string) {
	if p.use(p.named(label)); p.Board.Conversation == nil {
		p.fail("%s would not talk, at %s", label, p.situation())
	}
}

func (p *player) say(words ...string) {
	for _, word := range words {
		p.Do(sim.Command{Verb: sim.Say, Text: word})
	}
	if c := p.Board.Conversation; c != nil && c.Over && p.Board.Question == nil {
		p.Do(sim.Command{Verb: sim.Cancel})
	}
}

// choose answers the question with the choice that begins with some text.
func (p *player) choose(text string) {
	if q := p.Board.Question; q != nil {
		if i := slices.IndexFunc(q.Choices, func(c string) bool { return strings.HasPrefix(c, text) }); i >= 0 {
			p.Do(sim.Command{Verb: sim.Answer, N: i})
			p.grow()
			return
		}
	}
	p.fail("%q is not on offer at %s", text, p.situation())
}

// press presses the button with some text.
func (p *player) press(owner world.PropID, text string) {
	for _, window := range p.Board.Windows {
		for i, widget := range window.Widgets {
			if window.Owner == owner && widget.Kind == prompt.Button && widget.Text == text {
				p.Do(sim.Command{Verb: sim.Press, Prop: owner, N: i})
				return
			}
		}
	}
	p.fail("no window has %q", text)
}

// deal takes an action, such as "Buy", on the first ware of a kind that has it in the open trade.
func (p *player) deal(action, kind string) {
	if window := p.Board.Trading(); window != nil {
		for _, w := range slices.Concat(window.Trade.Sides[:]...) {
			if i := slices.IndexFunc(w.Actions, func(a prompt.Action) bool { return a.Text == action }); i >= 0 && p.kind(w.Prop) == kind {
				p.Do(sim.Command{Verb: sim.Press, Prop: window.Owner, N: i, Target: w.Prop})
				return
			}
		}
	}
	p.fail("no trade has %q for %s, at %s", action, kind, p.situation())
}

func (p *player) named(label string) world.PropID {
	id := p.World.Named(label)
	if id == world.NoProp {
		p.fail("nothing is named %q", label)
	}
	return id
}

func (p *player) kind(id world.PropID) string {
	if prop := p.World.Prop(id); prop != nil && prop.Object != nil {
		return prop.Object.ID
	}
	return ""
}

// held returns the props of a kind that something holds, at any depth.
func (p *player) held(holder world.PropID, kind string) (found []world.PropID) {
	for _, id := range p.World.AppendContents(nil, holder) {
		if p.kind(id) == kind {
			found = append(found, id)
		}
		found = append(found, p.held(id, kind)...)
	}
	return found
}

// find returns something that the hero has, or that lies close by.
func (p *player) find(kind string) world.PropID {
	at := p.World.Locate(world.Hero)
	for _, id := range p.World.AppendPropsIn(p.held(world.Hero, kind), at.Level, at.Cell().Around(3)) {
		if p.kind(id) == kind {
			return id
		}
	}
	p.fail("there is no %s at %s; the log ends %q", kind, p.situation(), p.logEnd())
	return world.NoProp
}

func (p *player) stat(name string) int { return p.World.Character(world.Hero).Stats[name] }
