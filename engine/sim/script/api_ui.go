package script

import (
	"image"
	"math"
	"reflect"
	"strings"

	"go.starlark.net/starlark"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/script/internal/sandbox"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const (
	maxChoices = 32
	maxPitch   = 48
)

var defaultWindowSize = image.Pt(240, 160)

// conversationFunctions ask questions, and speak for the other party of a conversation.
var conversationFunctions = functions{
	"ask(text, choices, speaker?)": func(c call) starlark.Value {
		c.refuseInRefresh()
		q := &prompt.Question{Text: c.arg(0).text(), Speaker: c.arg(2).idOrNone()}
		for _, choice := range c.arg(1).list(maxChoices) {
			q.Choices = append(q.Choices, choice.text())
		}
		if q.High = len(q.Choices) - 1; q.High < 0 {
			sandbox.Refuse("there are no choices")
		}
		return c.Runner.ask(q)
	},
	"ask_number(text, low, high, start?, speaker?)": func(c call) starlark.Value {
		c.refuseInRefresh()
		q := &prompt.Question{Text: c.arg(0).text(), Low: c.arg(1).integer(), Speaker: c.arg(4).idOrNone()}
		q.High = c.arg(2).between(q.Low, math.MaxInt32)
		q.Start = min(max(c.arg(3).orInt(q.Low).integer(), q.Low), q.High)
		return c.Runner.ask(q)
	},
	"say(text)": noResult(say),
	"offer(*words)": noResult(func(c call) {
		talk := c.Conversations.current()
		for _, word := range c.rest() {
			c.spend(functionSteps)
			offer(talk, argument{c.Machine, "words", word}.word())
		}
	}),
	"offer_anew(npc, word)": noResult(func(c call) {
		c.spend(functionSteps)
		c.Conversations.offerAnew(c.arg(0).character(), c.arg(1).word())
	}),
	"end_talk()": noResult(func(c call) { c.Conversations.current().Over = true }),
	"converse(npc)": func(c call) starlark.Value {
		c.refuseInRefresh()
		npc := c.arg(0).character().ID
		c.spend(searchSteps)
		if c.Runner.current().inConversation {
			c.Conversations.End()
		}
		return starlark.Bool(c.Conversations.Begin(npc))
	},
}

func say(c call) {
	talk, text := c.Conversations.current(), c.arg(0).text()
	if len(talk.Speech)+len(text) > maxText {
		sandbox.Refuse("a reply is %d bytes at most", maxText)
	}
	if talk.Speech != "" && text != "" {
		talk.Speech += " "
	}
	talk.Speech += text
	c.spend(len(talk.Speech)/32 + functionSteps*strings.Count(text, "["))
	for _, part := range strings.Split(text, "[")[1:] {
		if bracketed, _, closed := strings.Cut(part, "]"); closed {
			_, word := prompt.Keyword(bracketed)
			offer(talk, word)
		}
	}
}

// noticeFunctions show and play things without stopping the game.
var noticeFunctions = functions{
	"tell(text:keys)": noResult(func(c call) {
		c.spend(noticeSteps)
		c.Notices.Tell(c.arg(0).text())
	}),
	"bark(who, text)": noResult(func(c call) {
		c.spend(noticeSteps)
		c.Notices.add(prompt.Notice{Kind: prompt.Bark, Prop: c.arg(0).id(), Spot: c.arg(0).spot(), Text: c.arg(1).text()})
	}),
	"rise(prop, text, colour?, large?)": noResult(rise),
	"sound(name:effect, at, pitch?)": noResult(func(c call) {
		at, id := c.arg(1).place()
		c.spend(noticeSteps)
		c.Notices.add(prompt.Notice{
			Kind: prompt.Sound, Text: c.arg(0).word(), Prop: id, Spot: at, Pitch: c.arg(2).orInt(0).between(-maxPitch, maxPitch),
		})
	}),
	"journal(title, text, todo?, goal?)": noResult(func(c call) {
		quest := prompt.Quest{Title: c.arg(0).word(), Todo: c.arg(2).orBlank().text(), Goal: c.arg(3).idOrNone()}
		text := c.arg(1).text()
		c.memory.take(world.TextSize(quest.Todo) + world.TextSize(text))
		c.spend(noticeSteps + len(c.board.Quests))
		if c.journal.write(quest, prompt.Entry{Time: c.world.Clock, Text: text}); text != "" {
			c.Notices.add(prompt.Notice{Kind: prompt.Journal, Text: quest.Title})
		}
	}),
	"hint(text:keys, holds?:call.hero)": noResult(giveHint),
	"request_target(prop, text, on?, at?)": noResult(func(c call) {
		target := &prompt.Target{Prop: c.arg(0).id(), Text: c.arg(1).text(), On: c.onByDefault(2), At: c.arg(3).flag()}
		if !target.On && !target.At {
			sandbox.Refuse("on and at are both false")
		}
		c.SetTarget(target)
	}),
}

// windowFunctions open windows, and make the widgets that go in them.
var windowFunctions = functions{
	"window(owner, title, widgets, art?:window, size?)": noResult(makeWindow),
	"live_window(owner, fn:call.owner.who, *args)":      noResult(openLiveWindow),
	"close_window(owner)":                               noResult(func(c call) { c.Windows.Close(c.arg(0).idOrNone()) }),
	"has_window(owner)":                                 boolResult(func(c call) bool { return c.Windows.indexOf(c.arg(0).idOrNone()) >= 0 }),
	"label(rect, text, dark?) at load": func(c call) starlark.Value {
		return newWidget(prompt.Widget{Kind: prompt.Label, Rect: c.arg(0).rect(), Text: c.arg(1).text(), Dark: c.arg(2).flag()})
	},
	"button(rect, text, fn:call.owner.who, *args)": func(c call) starlark.Value {
		return newWidget(prompt.Widget{Kind: prompt.Button, Rect: c.arg(0).rect(), Text: c.arg(1).text(), Call: c.arg(2).call(c.rest())})
	},
	"contents(rect, holder)": func(c call) starlark.Value {
		return newWidget(prompt.Widget{Kind: prompt.Contents, Rect: c.arg(0).rect(), Of: c.arg(1).id()})
	},
	"item_list(rect, items, fn:call.owner.who.prop, *args)": func(c call) starlark.Value {
		w := prompt.Widget{Kind: prompt.List, Rect: c.arg(0).rect(), Call: c.arg(2).call(c.rest())}
		for _, item := range c.arg(1).list(maxItems) {
			pair := item.exactly(2, "(prop, caption)")
			w.Items = append(w.Items, prompt.Item{Prop: pair[0].id(), Caption: pair[1].text()})
		}
		return newWidget(w)
	},
}

func makeWindow(c call) {
	w := prompt.Window{Owner: c.arg(0).id(), Title: c.arg(1).word(), Art: c.arg(3).orBlank().word(), Size: defaultWindowSize}
	if c.arg(4).given() {
		size := c.arg(4).exactly(2, "(width, height)")
		w.Size = image.Pt(size[0].pixels(), size[1].pixels())
	}
	for _, element := range c.arg(2).list(maxWidgets) {
		w.Widgets = append(w.Widgets, as[*widget](element, "widget").Widget)
	}
	c.openWindow(w)
}

// openWindow leaves a live window so while it is being built again, and the board alone if it comes out the same.
func (m *Machine) openWindow(w prompt.Window) {
	if i := m.Windows.indexOf(w.Owner); i >= 0 && m.refreshing {
		w.Build = m.board.Windows[i].Build
		if reflect.DeepEqual(w, m.board.Windows[i]) {
			return
		}
	}
	m.memory.take(windowSize(w))
	m.Windows.open(w)
}

type widget struct {
	sandbox.Opaque
	prompt.Widget
}

func newWidget(w prompt.Widget) starlark.Value { return &widget{Widget: w} }

func (w *widget) String() string { return "<widget>" }
func (w *widget) Type() string   { return "widget" }

func (a argument) exactly(count int, shape string) []argument {
	if starlark.Len(a.Value) != count {
		a.want(shape)
	}
	return a.list(count)
}

func (a argument) pixels() int { return a.between(0, maxPixels) }

func (a argument) rect() image.Rectangle {
	parts := a.exactly(4, "(x, y, width, height)")
	x, y := parts[0].pixels(), parts[1].pixels()
	return image.Rect(x, y, x+parts[2].pixels(), y+parts[3].pixels())
}
