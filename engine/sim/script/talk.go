package script

import (
	"math"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const (
	maxChoices = 32
	maxWords   = 64 // on offer from one person; the oldest is forgotten
	farewell   = "bye"
)

var standingWords = []prompt.Word{{Text: "name"}, {Text: "job"}, {Text: farewell}}

var talkBuiltins = functions{
	"ask(text, choices, speaker?)": func(c call) starlark.Value {
		q := &prompt.Question{Text: c.arg(0).text(), Speaker: c.arg(2).idOrNone()}
		for _, choice := range c.arg(1).list(maxChoices) {
			q.Choices = append(q.Choices, choice.text())
		}
		if q.High = len(q.Choices) - 1; q.High < 0 {
			refuse("there are no choices")
		}
		answer, err := c.ask(q)
		must(err)
		return answer
	},
	"ask_number(text, low, high, start?, speaker?)": func(c call) starlark.Value {
		q := &prompt.Question{Text: c.arg(0).text(), Low: c.arg(1).integer(), Speaker: c.arg(4).idOrNone()}
		q.High = c.arg(2).between(q.Low, math.MaxInt32)
		q.Start = min(max(c.arg(3).orInt(q.Low).integer(), q.Low), q.High)
		answer, err := c.ask(q)
		must(err)
		return answer
	},
	"say(text)": say,
	"offer(*words)": func(c call) starlark.Value {
		talk := c.conversation()
		for _, word := range c.rest() {
			c.spend(nativeSteps)
			offer(talk, argument{c.Machine, "words", word}.word())
		}
		return nil
	},
	"end_talk()": func(c call) starlark.Value {
		c.conversation().Over = true
		return nil
	},
	"converse(npc)": func(c call) starlark.Value {
		npc := c.arg(0).character().ID
		c.spend(searchSteps)
		if c.running[len(c.running)-1].talking {
			c.EndConversation()
		}
		return starlark.Bool(c.Converse(npc))
	},
}

// conversation returns the one that is open, for changing.
func (m *Machine) conversation() *prompt.Conversation {
	if m.board.Conversation == nil {
		refuse("no conversation is open")
	}
	m.board.Revision++
	return m.board.Conversation
}

func say(c call) starlark.Value {
	talk, text := c.conversation(), c.arg(0).text()
	if len(talk.Speech)+len(text) > maxText {
		refuse("a reply is %d bytes at most", maxText)
	}
	if talk.Speech != "" && text != "" {
		talk.Speech += " "
	}
	talk.Speech += text
	c.spend(len(talk.Speech)/32 + nativeSteps*strings.Count(text, "["))
	for _, part := range strings.Split(text, "[")[1:] {
		if word, _, closed := strings.Cut(part, "]"); closed {
			offer(talk, word)
		}
	}
	return nil
}

// keyword makes letter case and spacing count for nothing. It is blank if text will not do.
func keyword(text string) string {
	if len(text) > maxName {
		return ""
	}
	return strings.ToLower(strings.Join(strings.Fields(strings.ToValidUTF8(text, "")), " "))
}

func indexOfWord(words []prompt.Word, text string) int {
	return slices.IndexFunc(words, func(w prompt.Word) bool { return w.Text == text })
}

// offer keeps the farewell last.
func offer(talk *prompt.Conversation, text string) {
	word := keyword(text)
	if word == "" || indexOfWord(talk.Words, word) >= 0 {
		return
	}
	if oldest := len(standingWords) - 1; len(talk.Words) >= maxWords {
		talk.Words = slices.Delete(talk.Words, oldest, oldest+1)
	}
	talk.Words = slices.Insert(talk.Words, len(talk.Words)-1, prompt.Word{Text: word})
}

// Converse opens a conversation between the hero and a character, unless one is open or either is dead.
func (m *Machine) Converse(with world.PropID) bool {
	npc, hero := m.world.Character(with), m.world.Character(world.Hero)
	if m.board.Conversation != nil || npc == nil || npc == hero || npc.Dead || hero.Dead {
		return false
	}
	m.turnToward(npc, hero)
	m.turnToward(hero, npc)
	words := m.learnt[with]
	if words == nil {
		words = standingWords
	}
	m.Hurry = 0
	m.board.Conversation = &prompt.Conversation{With: with, Words: slices.Clone(words)}
	m.respond("")
	return true
}

// turnToward leaves alone whoever is sitting or lying.
func (m *Machine) turnToward(who, other *world.Character) {
	if actor, _ := who.ID.Actor(); who.On == world.NoProp {
		m.world.Face(actor, m.world.Locate(other.ID).Pos)
	}
}

// Say puts a word, on offer or not, to whomever the hero is talking with.
func (m *Machine) Say(text string) {
	if word := keyword(text); word != "" && m.board.Conversation != nil {
		m.respond(word)
	}
}

func (m *Machine) respond(word string) {
	c := m.conversation()
	c.Asked, c.Speech = word, ""
	m.SendThen(func(bool) {
		if m.board.Conversation == c {
			m.responded(word)
		}
	}, talk, c.With, world.Value{Kind: world.PropValue, Prop: world.Hero}, world.Value{Kind: world.TextValue, Text: word})
}

func (m *Machine) responded(word string) {
	c := m.conversation()
	if i := indexOfWord(c.Words, word); i >= 0 && word != farewell {
		c.Words[i].Asked = true
	}
	npc := m.world.Character(c.With)
	c.Over = c.Over || word == farewell || npc == nil || npc.Dead || m.world.Character(world.Hero).Dead
	if !c.Over && !m.Handles(c.With, talk) {
		m.Tell(npc.Name + " does not answer.")
		c.Over = true
	}
	if c.Over && c.Speech == "" {
		m.EndConversation()
	}
}

// EndConversation closes any conversation. The words of a person, but not of a monster, are remembered.
func (m *Machine) EndConversation() {
	c := m.board.Conversation
	if c == nil {
		return
	}
	if npc := m.world.Character(c.With); npc != nil && npc.Person != nil {
		m.learnt[c.With] = c.Words
	}
	m.board.Conversation = nil
	m.board.Revision++
}
