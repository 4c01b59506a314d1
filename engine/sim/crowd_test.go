package sim

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim/schedule"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/sim/world/worldtest"
)

const crowdRules = `
def minute(self):
    self.stats["health"] = min(self.stats["health"] + 1, 20)

def moved(self, who):
    sound("door", self)
    vars["doors"] = vars.get("doors", 0) + 1

def made(who, table):
    table.store["made"] = table.store.get("made", 0) + 1
    who.stats["made"] += 1

def work(who, table):
    who.queue("work", [reserve(table), go(table), act("work", 30 + random(30), facing = table), signal(made, table),
        release(table), roam(table, 3), wait(10)])

def stroll(who, table):
    who.queue("stroll", [roam(table, 8), wait(random(20)), signal(made, table)])

def turn(self, enemy):
    self.interrupt("fight", [go(enemy), act("attack", 12, facing = enemy), signal(strike, enemy)])

def strike(self, enemy):
    if self.within(enemy) and chance(70):
        harm = 1 + random(3)
        enemy.stats["health"] = max(enemy.stats["health"] - harm, 1)
        enemy.stats["wounds"] += 1
        rise(enemy, "-%d" % harm)
`

const (
	crowdFighters = 32
	crowdHouses   = 8 // along each side of the town
)

func cells(x, y, width, height int) image.Rectangle { return image.Rect(x, y, x+width, y+height) }

// crowd is a town with every character's slot filled. Some fight for ever, and the rest go from house to house.
func crowd(t testing.TB) *Content {
	block := []string{
		"............",
		"..#######...",
		"..#.....#...",
		"..#.....#...",
		"..#.....+...",
		"..#.....#...",
		"..###+###...",
		"............",
		"............",
		"............",
	}
	var rows []string
	for y := range crowdHouses * len(block) {
		rows = append(rows, strings.Repeat(block[y%len(block)], crowdHouses))
	}
	b := worldtest.New()
	b.Level("town", rows...)
	b.Level("arena", strings.Split(strings.Repeat(strings.Repeat(".", 40)+" ", 12), " ")[:12]...)
	mark := func(level, name string, x, y int) string {
		b.Egg(level, name, world.Egg{Kind: world.MarkEgg, Area: cells(x, y, 1, 1)})
		return name
	}
	mark("town", "@", 0, 0)
	const houses = crowdHouses * crowdHouses
	table := func(house int) string { return fmt.Sprint("table", house%houses) }
	for i := range houses {
		b.Prop("town", "table", table(i), i%crowdHouses*12+4, i/crowdHouses*10+3)
	}
	timetables := map[string]schedule.Timetable{}
	for i := range world.MaxCharacters - 1 - crowdFighters {
		id := fmt.Sprint("worker", i)
		b.Person(id, mark("town", id+"-start", i%crowdHouses*12+i/houses*2, i%houses/crowdHouses*10+8))
		for n := range 48 {
			timetables[id] = append(timetables[id], schedule.Entry{
				From: world.Time(n*30+i%30) * world.Minute,
				At:   table(i + n%3*(1+i/houses*4)),
				Does: []string{"rules.work", "rules.stroll"}[(n+i/houses)%2],
			})
		}
	}
	for i := range crowdFighters {
		id := fmt.Sprint("fighter", i)
		b.Person(id, mark("arena", id+"-start", 2+i/4*5, 1+i%4*3)).Behaviour = []world.Behaviour{world.Good, world.Evil}[i%2]
	}
	content := contentOf(t, b, map[string]string{"rules": crowdRules})
	content.Timetables = timetables
	return content
}

// wantBusy checks that the crowd is the load that it is meant to be.
func (r rig) wantBusy() {
	r.t.Helper()
	active := 0
	for c := range r.World.Characters() {
		if c.Stats["made"]+c.Stats["wounds"] > 0 || r.Planner.Doing(c.ID) != "" {
			active++
		}
	}
	if doors := r.World.Globals["doors"].Int; active < world.MaxCharacters*95/100 || doors < 100 {
		r.t.Errorf("%d characters are active, and doors have moved %d times", active, doors)
	}
}

func TestSavingDoesNotChangeTheFuture(t *testing.T) {
	const ticks = 700
	content := crowd(t)
	unbroken, broken := begin(t, content), begin(t, content)
	unbroken.run(2 * ticks)
	unbroken.wantBusy()
	broken.run(ticks)
	broken = broken.reloaded()
	same(t, "the hash stood still", broken.Hash() == unbroken.Hash(), false)
	broken.run(ticks)
	same(t, "the hash", broken.Hash(), unbroken.Hash())
}

func TestTickWithNoScriptAllocatesNothing(t *testing.T) {
	r := withRules(t, tellingRules)
	r.Do(Command{Verb: Use, Prop: r.held(world.Hero, "coin")})
	same(t, "allocations", testing.AllocsPerRun(200, func() {
		r.Do(Command{Verb: Steer, N: int(world.East)})
		r.Tick()
	}), 0)
}

func TestDamagedSnapshotsAreRefused(t *testing.T) {
	r := withRules(t, tellingRules)
	r.Do(Command{Verb: Use, Prop: r.held(world.Hero, "coin")})
	for name, damage := range map[string]func(*ScriptState){
		"steps":  func(r *ScriptState) { r.Steps = -1 },
		"hurry":  func(r *ScriptState) { r.Hurry = -1 },
		"size":   func(r *ScriptState) { r.Windows[0].Size.X = 1 << 20 },
		"window": func(r *ScriptState) { r.Windows = append(r.Windows, r.Windows[0]) },
	} {
		snapshot, err := r.Snapshot()
		if err != nil {
			t.Fatal(err)
		}
		damage(&snapshot.Scripts)
		if _, err := Restore(r.content, snapshot); err == nil {
			t.Errorf("damage to the %s went unnoticed", name)
		}
	}
}

func BenchmarkTick255(b *testing.B) {
	r := begin(b, crowd(b))
	r.run(int(world.Hour))
	b.ReportAllocs()
	for b.Loop() {
		r.Tick()
	}
	r.wantBusy()
}
