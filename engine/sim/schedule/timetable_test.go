package schedule

import (
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

func TestRoutineEndsWithItsEntryButQueuedJobsFinish(t *testing.T) {
	r, a, _ := inHouse(t, Entry{From: 9 * world.Hour, At: "2"}, Entry{From: 22 * world.Hour, At: "1", Does: "rest"})
	chair := r.w.Named("chair")
	r.scripts["rest"] = func(who world.PropID) { r.queue(who, reserve(chair), sit(chair, 20*hour)) }
	r.run(hour - 2)
	r.expect(r.w.Character(a).On == chair && r.Reserver(chair) == a, "last night's entry has A in the chair")
	r.queue(a, signal("errand"))
	r.run(minute + 3)
	r.expect(r.w.Character(a).On == world.NoProp && r.Reserver(chair) == world.NoProp, "the chair is free")
	r.logged("A rest", "A errand")
	r.run(200)
	r.expect(r.at(a, "2"), "A is at the next place")
}

func TestChanceIsRolledOnceADayAndHoldsPastMidnight(t *testing.T) {
	r, a, _ := inHouse(t, Entry{From: 6 * world.Hour}, Entry{From: 22 * world.Hour, Chance: 30})
	nights := 0
	for day := range world.Time(300) {
		entryAt := func(h world.Time) int {
			r.w.Clock = day*world.Day + h*world.Hour
			r.Reconsider(a)
			return r.agents.recorded(a).Day.Entry
		}
		entry := entryAt(22)
		r.expect(entryAt(23) == entry && entryAt(27) == entry && entryAt(30) == 0, "one roll lasts the night")
		nights += entry
	}
	r.expect(nights > 60 && nights < 120, "about 30% of nights have the entry")
}

func TestConditionsAreNoticedAndAnIdleDoesIsSpared(t *testing.T) {
	when, err := ParseConditions("fair and bell < 2 AND not feud and mood == 'sour'")
	r, a, _ := inHouse(t, Entry{At: "2", When: when}, Entry{Does: "idle"})
	r.must(err)
	r.run(10 * minute)
	r.expect(len(r.log) == 10, "Does is called once a minute")
	r.w.Globals["fair"] = world.Value{Kind: world.IntValue, Int: 7}
	r.w.Globals["mood"] = world.Value{Kind: world.TextValue, Text: "sour"}
	r.run(minute)
	r.expect(r.Doing(a) == commuteName || r.at(a, "2"), "A has set off")
	r.w.Globals["bell"] = world.Value{Kind: world.IntValue, Int: 2}
	r.run(minute)
	r.expect(r.agents.recorded(a).Day.Entry == 1, "the other entry is back")
}

func TestSetTimetableSurvivesASave(t *testing.T) {
	r, a, _ := inHouse(t, Entry{At: "1"})
	r.must(r.SetTimetable(a, "below"))
	r.expect(r.SetTimetable(a, "none") != nil && r.SetTimetable(world.Hero, "below") != nil, "bad timetables are refused")
	r = r.reloaded()
	r.run(hour)
	r.expect(r.Timetable(a) == "below" && r.at(a, "y"), "A keeps to the new timetable")
}

func TestBadConditionsAreExplained(t *testing.T) {
	for text, want := range map[string]string{
		"a or b": "column 3", "a and": "found the end", "a = 1": "comparison", "a == 'x": "does not end", "not a < 1": "opposite",
		"a < 99999999999999999999": "whole number", "a == b": "quotes", strings.Repeat("a", 2000): "limit",
	} {
		if _, err := ParseConditions(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzParseConditions(f *testing.F) {
	f.Add("\ufeffa and b >= -2\r\n and not c and d != 'e'")
	f.Fuzz(func(t *testing.T, text string) {
		all, _ := ParseConditions(text)
		for _, c := range all {
			if c.Global == "" || !strings.Contains(text, c.Global) || c.Op > GreaterOrEqual {
				t.Fatalf("%q gives %+v", text, c)
			}
		}
	})
}
