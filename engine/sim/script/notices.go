package script

import (
	"strings"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const (
	maxNotices = 1024
	keptFaults = 64
	quietTicks = 1000 // before the same fault is reported again
	maxFaults  = 256  // that are remembered

	noticeSteps = 20 // for showing one
)

// Notices puts messages, sounds and the scripts' faults on the board.
type Notices struct {
	world    *world.World
	board    *prompt.Board
	reported map[string]int // the tick at which each fault was last
}

// Tell adds a line to the player's log.
func (n *Notices) Tell(text string) {
	n.add(prompt.Notice{Kind: prompt.Message, Text: text, Spot: n.world.Locate(world.Hero)})
}

// fault reports an error, unless one at the same place was reported lately.
func (n *Notices) fault(text string) {
	place, _, _ := strings.Cut(text, ": ")
	if last, seen := n.reported[place]; seen && n.world.Ticks-last < quietTicks {
		return
	}
	if len(n.reported) >= maxFaults {
		clear(n.reported)
	}
	n.reported[strings.Clone(place)] = n.world.Ticks
	n.add(prompt.Notice{Kind: prompt.Fault, Text: text})
}

// add makes room, if nobody empties the board, by dropping the older half of it but for the first faults.
// What would only be seen or heard in passing is left out while a scene is skipped.
func (n *Notices) add(notice prompt.Notice) {
	passing := notice.Kind == prompt.Bark || notice.Kind == prompt.Float || notice.Kind == prompt.Sound
	if passing && n.board.Scene != nil && n.board.Scene.Skipping {
		return
	}
	if notices := n.board.Notices; len(notices) >= maxNotices {
		kept := notices[:0]
		for i, old := range notices {
			if i >= len(notices)/2 || old.Kind == prompt.Fault && len(kept) < keptFaults {
				kept = append(kept, old)
			}
		}
		n.board.Notices = kept
	}
	n.board.Notices = append(n.board.Notices, notice)
}
