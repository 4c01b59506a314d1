package scenario

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/schedule"
)

type scheduleEntry struct {
	From   string `toml:"from"`
	At     string `toml:"at"`
	Does   string `toml:"does"`
	Chance *int64 `toml:"chance"`
	When   string `toml:"when"`
}

func (r *reader) readSchedules() {
	var file struct {
		asset.Versioned
		Schedules map[string][]scheduleEntry `toml:"schedules"`
	}
	eachDefinition(r, schedulesFolder, "schedule", &file, &file.Schedules, func(loc location, id string, entries []scheduleEntry) {
		var timetable schedule.Timetable
		size := 0
		for i, e := range entries {
			timetable = append(timetable, r.entry(loc.item(i), e))
			if size += 1 + len(timetable[i].When); size > schedule.MaxEntries {
				loc.item(i).failf("a schedule has at most %d entries and conditions", schedule.MaxEntries)
				break
			}
		}
		slices.SortStableFunc(timetable, func(a, b schedule.Entry) int { return cmp.Compare(a.From, b.From) })
		r.timetables[id] = timetable
	})
}

func (r *reader) entry(loc location, e scheduleEntry) schedule.Entry {
	entry := schedule.Entry{
		From:   loc.timeOfDay("from", e.From),
		At:     r.refer(loc.at("at"), "label", asset.Fold(e.At)),
		Does:   r.refer(loc.at("does"), "function", e.Does),
		Chance: loc.whole("chance", e.Chance, 100, 1, 100),
	}
	if strings.TrimSpace(e.When) != "" {
		var err error
		if entry.When, err = schedule.ParseConditions(e.When); err != nil {
			loc.at("when").failf("%w", err)
		}
	}
	return entry
}
