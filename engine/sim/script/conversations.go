package script

import (
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/script/internal/sandbox"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const (
	maxWords = 64 // on offer from one person; the oldest is forgotten
	byeWord  = "bye"
)

var defaultWords = []prompt.Word{{Text: "name"}, {Text: "job"}, {Text: byeWord}}

// Conversations runs the hero's conversation, and remembers the words that each person has put on offer.
type Conversations struct {
	world   *world.World
	board   *prompt.Board
	notices *Notices
	scripts interface {
		SendThen(then func(bool), message Message, self world.PropID, args ...world.Value)
		handler(id world.PropID, message Message) *starlark.Function
	}
	hurry  *int                           // which a conversation ends
	learnt map[world.PropID][]prompt.Word // by whom they were learnt from
}

// Begin opens a conversation between the hero and a character, unless one is open or either is dead.
func (t *Conversations) Begin(with world.PropID) bool {
	npc, hero := t.world.Character(with), t.world.Character(world.Hero)
	if t.board.Conversation != nil || npc == nil || npc == hero || npc.Dead || hero.Dead {
		return false
	}
	t.turnToward(npc, hero)
	t.turnToward(hero, npc)
	*t.hurry = 0
	t.board.Conversation = &prompt.Conversation{With: with, Words: t.wordsOf(with)}
	t.respond("")
	return true
}

// turnToward leaves alone whoever is sitting or lying.
func (t *Conversations) turnToward(who, other *world.Character) {
	if actor, _ := who.ID.Actor(); who.On == world.NoProp {
		t.world.Face(actor, t.world.Locate(other.ID).Pos)
	}
}

// Say puts a word, on offer or not, to whomever the hero is talking with.
func (t *Conversations) Say(text string) {
	if word := keyword(text); word != "" && t.board.Conversation != nil {
		t.respond(word)
	}
}

func (t *Conversations) respond(word string) {
	c := t.current()
	c.Asked, c.Speech = word, ""
	t.scripts.SendThen(func(bool) {
		if t.board.Conversation == c {
			t.responded(word)
		}
	}, talk, c.With, propValue(world.Hero), world.Value{Kind: world.TextValue, Text: word})
}

func (t *Conversations) responded(word string) {
	c := t.current()
	if i := indexOfWord(c.Words, word); i >= 0 && word != byeWord {
		c.Words[i].Asked = true
	}
	npc := t.world.Character(c.With)
	c.Over = c.Over || word == byeWord || npc == nil || npc.Dead || t.world.Character(world.Hero).Dead
	if !c.Over && t.scripts.handler(c.With, talk) == nil {
		t.notices.Tell(fmt.Sprintf(prompt.NoAnswer, npc.Name))
		c.Over = true
	}
	if c.Over && c.Speech == "" {
		t.End()
	}
}

// End closes any conversation. The words of a person, but not of a monster, are remembered.
func (t *Conversations) End() {
	c := t.board.Conversation
	if c == nil {
		return
	}
	if npc := t.world.Character(c.With); npc != nil && npc.Person != nil {
		t.learnt[c.With] = c.Words
	}
	t.board.Conversation = nil
	t.board.Revision++
}

// current returns the one that is open, for changing.
func (t *Conversations) current() *prompt.Conversation {
	if t.board.Conversation == nil {
		sandbox.Refuse("no conversation is open")
	}
	t.board.Revision++
	return t.board.Conversation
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

// offer keeps "bye" last.
func offer(talk *prompt.Conversation, text string) {
	word := keyword(text)
	if word == "" || indexOfWord(talk.Words, word) >= 0 {
		return
	}
	if oldest := len(defaultWords) - 1; len(talk.Words) >= maxWords {
		talk.Words = slices.Delete(talk.Words, oldest, oldest+1)
	}
	talk.Words = slices.Insert(talk.Words, len(talk.Words)-1, prompt.Word{Text: word})
}

// offerAnew puts a word on offer from a character as one that has not been asked, in the open
// conversation or else in the next. Only a person's words are kept from one to the next.
func (t *Conversations) offerAnew(npc *world.Character, text string) {
	talk := t.board.Conversation
	open := talk != nil && talk.With == npc.ID
	switch {
	case open:
		t.board.Revision++
	case npc.Person == nil:
		return
	default:
		talk = &prompt.Conversation{Words: t.wordsOf(npc.ID)}
	}
	offer(talk, text)
	if i := indexOfWord(talk.Words, keyword(text)); i >= 0 {
		talk.Words[i].Asked = false
	}
	if !open {
		t.learnt[npc.ID] = talk.Words
	}
}

// wordsOf returns a copy of the words with which a character's next conversation begins.
func (t *Conversations) wordsOf(npc world.PropID) []prompt.Word {
	if words := t.learnt[npc]; words != nil {
		return slices.Clone(words)
	}
	return slices.Clone(defaultWords)
}
