package script

import (
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const (
	maxQuests  = 256
	maxEntries = 64 // of one quest, after which the oldest goes
)

var journalBuiltins = functions{
	"journal(title, text, todo?, goal?)": func(c call) starlark.Value {
		none := starlark.String("")
		quest := prompt.Quest{Title: c.arg(0).word(), Todo: c.arg(2).or(none).text(), Goal: c.arg(3).idOrNone()}
		text := c.arg(1).text()
		c.store(world.TextSize(quest.Todo) + world.TextSize(text))
		c.spend(noticeSteps + len(c.board.Quests))
		c.write(quest, text)
		return nil
	},
	"hint(text)": func(c call) starlark.Value {
		c.spend(noticeSteps)
		c.notify(prompt.Notice{Kind: prompt.Hint, Text: c.arg(0).text()})
		return nil
	},
}

// write moves a quest to the end of the journal if it is new or has a new entry. A mere change
// of step leaves it in place, so that the player goes on following the same quest. It makes
// new slices, since snapshots share the old ones.
func (m *Machine) write(quest prompt.Quest, text string) {
	quests := slices.Clone(m.board.Quests)
	place := len(quests)
	if i := slices.IndexFunc(quests, func(q prompt.Quest) bool { return q.Title == quest.Title }); i >= 0 {
		quest.Entries = quests[i].Entries
		if quests, place = slices.Delete(quests, i, i+1), place-1; text == "" {
			place = i
		}
	} else if len(quests) == maxQuests {
		refuse("the journal has %d quests, which is the limit", maxQuests)
	}
	if text != "" {
		kept := quest.Entries[max(len(quest.Entries)+1-maxEntries, 0):]
		quest.Entries = append(slices.Clip(kept), prompt.Entry{Time: m.world.Clock, Text: text})
		m.notify(prompt.Notice{Kind: prompt.Journal, Text: quest.Title})
	}
	m.board.Quests = slices.Insert(quests, place, quest)
	m.board.Revision++
}

func checkJournal(quests []prompt.Quest) error {
	if len(quests) > maxQuests {
		return fmt.Errorf("the journal has %d quests, and the limit is %d", len(quests), maxQuests)
	}
	for i, q := range quests {
		long := slices.ContainsFunc(q.Entries, func(e prompt.Entry) bool { return len(e.Text) > maxText })
		if long || len(q.Entries) > maxEntries || len(q.Title) > maxName || len(q.Todo) > maxText {
			return fmt.Errorf("quest %d is too long", i+1)
		}
	}
	return nil
}
