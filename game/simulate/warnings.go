package simulate

import (
	"fmt"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const maxFaultsShown = 50

// FormatTime gives a time such as "day 1, 09:00".
func FormatTime(t world.Time) string {
	hour, minute := t.HourMinute()
	return fmt.Sprintf("day %d, %02d:%02d", t/world.Day+1, hour, minute)
}

// WarnOfMigration names what loading a save has set aside or brought back.
func WarnOfMigration(s *sim.Sim, warn func(error)) {
	for _, d := range s.Migration().SetAside {
		warn(fmt.Errorf("the %s %q is no longer defined, and is set aside", d.Kind, d.ID))
	}
	for _, d := range s.Migration().Returned {
		warn(fmt.Errorf("the %s %q is defined again, and is back", d.Kind, d.ID))
	}
}

// FaultLog warns of each different fault of the scripts once, and counts them all.
type FaultLog struct {
	warn  func(error)
	shown map[string]bool
	count int
}

// NewFaultLog returns an empty log.
func NewFaultLog(warn func(error)) *FaultLog { return &FaultLog{warn: warn, shown: map[string]bool{}} }

// Drain empties the game's notices, as an interface would.
func (l *FaultLog) Drain(s *sim.Sim) {
	for _, notice := range s.Board.Notices {
		if notice.Kind != prompt.Fault {
			continue
		}
		l.count++
		if !l.shown[notice.Text] && len(l.shown) < maxFaultsShown {
			l.shown[notice.Text] = true
			l.warn(fmt.Errorf("%s: %s", FormatTime(s.World.Clock), notice.Text))
		}
	}
	s.Board.Notices = s.Board.Notices[:0]
}
