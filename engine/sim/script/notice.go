package script

import (
	"go.starlark.net/starlark"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const (
	maxNotices = 1024
	keptFaults = 64
	maxPitch   = 48

	noticeSteps = 20 // for showing it
)

var noticeBuiltins = functions{
	"tell(text)": func(c call) starlark.Value {
		c.spend(noticeSteps)
		c.Tell(c.arg(0).text())
		return nil
	},
	"bark(who, text)":  func(c call) starlark.Value { return c.noticeOver(prompt.Bark) },
	"rise(prop, text)": func(c call) starlark.Value { return c.noticeOver(prompt.Float) },
	"sound(name, at, pitch?)": func(c call) starlark.Value {
		at, id := c.arg(1).place()
		c.spend(noticeSteps)
		c.notify(prompt.Notice{
			Kind: prompt.Sound, Text: c.arg(0).word(), Prop: id, Spot: at, Pitch: c.arg(2).orInt(0).between(-maxPitch, maxPitch),
		})
		return nil
	},
	"request_target(prop, text, on?, at?)": func(c call) starlark.Value {
		target := &prompt.Target{Prop: c.arg(0).id(), Text: c.arg(1).text(), On: c.onByDefault(2), At: c.arg(3).flag()}
		if !target.On && !target.At {
			refuse("on and at are both false")
		}
		c.SetTarget(target)
		return nil
	},
}

func (c call) noticeOver(kind prompt.NoticeKind) starlark.Value {
	at, id := c.arg(0).spot(), c.arg(0).id()
	c.spend(noticeSteps)
	c.notify(prompt.Notice{Kind: kind, Text: c.arg(1).text(), Prop: id, Spot: at})
	return nil
}

// SetTarget makes a request for a target, or with nil withdraws it.
func (m *Machine) SetTarget(t *prompt.Target) {
	if t != m.board.Target {
		m.board.Target = t
		m.board.Revision++
	}
}

// Tell adds a line to the player's log.
func (m *Machine) Tell(text string) {
	m.notify(prompt.Notice{Kind: prompt.Message, Text: text, Spot: m.world.Locate(world.Hero)})
}

// notify makes room, if nobody empties the board, by dropping the older half of it but for the first faults.
func (m *Machine) notify(n prompt.Notice) {
	if notices := m.board.Notices; len(notices) >= maxNotices {
		kept := notices[:0]
		for i, old := range notices {
			if i >= len(notices)/2 || old.Kind == prompt.Fault && len(kept) < keptFaults {
				kept = append(kept, old)
			}
		}
		m.board.Notices = kept
	}
	m.board.Notices = append(m.board.Notices, n)
}
