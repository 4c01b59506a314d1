package script

import (
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// bytesPerStep is how much of what is stored, or counted, makes a step.
const bytesPerStep = 256

// store takes room from the world's one budget for something that a script is about to keep in it.
//
// Nothing is given back when a value is replaced or its owner goes. Instead, when the
// running total passes the limit, what is really there is counted and becomes the total.
func (m *Machine) store(size int64) {
	m.charge(size * step / bytesPerStep)
	if m.budget.Memory+size > world.MaxStored {
		m.budget.Memory = m.countStored()
		m.spend(int(min(m.budget.Memory/bytesPerStep, maxSteps)))
		m.payForWork()
	}
	if m.budget.Memory+size > world.MaxStored {
		refuse("the world is full: its stores, jobs, timers, windows and journal may hold %d MiB in all", world.MaxStored>>20)
	}
	m.budget.Memory += size
}

func (m *Machine) countStored() int64 {
	size := m.world.Stored() + m.planner.Stored()
	for _, t := range m.timers {
		size += t.Call.Size()
	}
	for i := range m.board.Windows {
		size += windowSize(&m.board.Windows[i])
	}
	for _, q := range m.board.Quests {
		size += world.TextSize(q.Todo)
		for _, entry := range q.Entries {
			size += world.TextSize(entry.Text)
		}
	}
	return size
}

func windowSize(w *prompt.Window) (size int64) {
	for i := range w.Widgets {
		size += widgetSize(&w.Widgets[i])
	}
	return size
}

func widgetSize(w *prompt.Widget) int64 {
	const frame, item = 512, 128
	size := frame + world.TextSize(w.Text) + w.Call.Size()
	for _, it := range w.Items {
		size += item + world.TextSize(it.Caption)
	}
	return size
}
