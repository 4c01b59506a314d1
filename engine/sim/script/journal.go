package script

import (
	"fmt"
	"slices"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/script/internal/sandbox"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const (
	maxQuests  = 256
	maxEntries = 64 // of one quest, after which the oldest goes
)

// journal keeps the quests on the board.
type journal struct{ board *prompt.Board }

// write moves a quest to the end of the journal if it is new or has a new entry. A mere change
// of step leaves it in place, so that the player goes on following the same quest. It makes
// new slices, since snapshots share the old ones.
func (j journal) write(quest prompt.Quest, entry prompt.Entry) {
	quests := slices.Clone(j.board.Quests)
	place := len(quests)
	if i := slices.IndexFunc(quests, func(q prompt.Quest) bool { return q.Title == quest.Title }); i >= 0 {
		quest.Entries = quests[i].Entries
		if quests, place = slices.Delete(quests, i, i+1), place-1; entry.Text == "" {
			place = i
		}
	} else if len(quests) == maxQuests {
		sandbox.Refuse("the journal has %d quests, which is the limit", maxQuests)
	}
	if entry.Text != "" {
		kept := quest.Entries[max(len(quest.Entries)+1-maxEntries, 0):]
		quest.Entries = append(slices.Clip(kept), entry)
	}
	j.board.Quests = slices.Insert(quests, place, quest)
	j.board.Revision++
}

func (j journal) size() (size int64) {
	for _, q := range j.board.Quests {
		size += world.TextSize(q.Todo)
		for _, entry := range q.Entries {
			size += world.TextSize(entry.Text)
		}
	}
	return size
}

func (j journal) restore(quests []prompt.Quest) error {
	if len(quests) > maxQuests {
		return fmt.Errorf("the journal has %d quests, and the limit is %d", len(quests), maxQuests)
	}
	for i, q := range quests {
		long := slices.ContainsFunc(q.Entries, func(e prompt.Entry) bool { return len(e.Text) > maxText })
		if long || len(q.Entries) > maxEntries || len(q.Title) > maxName || len(q.Todo) > maxText {
			return fmt.Errorf("quest %d is too long", i+1)
		}
	}
	j.board.Quests = quests
	return nil
}
