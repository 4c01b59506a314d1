package scenario

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/schedule"
)

const schedulesFolder = "schedules"

type schedulesFile struct {
	asset.Versioned
	Schedules map[string][]scheduleEntry `toml:"schedules"`
}

type scheduleEntry struct {
	From   string `toml:"from"`
	At     string `toml:"at"`
	Does   string `toml:"does"`
	Chance *int64 `toml:"chance"`
	When   string `toml:"when"`
}

func (r *reader) readSchedules() {
	table := func(f *schedulesFile) map[string][]scheduleEntry { return f.Schedules }
	eachDefinition(r, schedulesFolder, "schedule", table, func(s site, id string, entries []scheduleEntry) {
		var timetable schedule.Timetable
		size := 0
		for i, e := range entries {
			timetable = append(timetable, r.entry(s.item(i), e))
			if size += 1 + len(timetable[i].When); size > schedule.MaxEntries {
				r.failf(s.item(i), "a schedule has at most %d entries and conditions", schedule.MaxEntries)
				break
			}
		}
		slices.SortStableFunc(timetable, func(a, b schedule.Entry) int { return cmp.Compare(a.From, b.From) })
		r.timetables[id] = timetable
	})
}

func (r *reader) entry(s site, e scheduleEntry) schedule.Entry {
	entry := schedule.Entry{
		From:   r.timeOfDay(s, "from", e.From),
		At:     refer(&r.anyone, s.at("at"), asset.Fold(e.At)),
		Does:   refer(&r.functions, s.at("does"), e.Does),
		Chance: r.whole(s, "chance", e.Chance, 100, 1, 100),
	}
	if strings.TrimSpace(e.When) != "" {
		var err error
		if entry.When, err = schedule.ParseConditions(e.When); err != nil {
			r.failf(s.at("when"), "%w", err)
		}
	}
	return entry
}
