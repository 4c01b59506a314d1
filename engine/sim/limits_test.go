package sim

import (
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// bystanders are rules that must go on working beside a runaway script.
const bystanders = `
def look(self, who): vars["looked"] = True
def minute(self): who = hero(); who.stats["health"] = now()
def again(*args): after(1, runaway)
def start():
    for _ in range(%d): after(1, runaway)
def pile(): return create("apple", at = spot("inn", 1 + random(9), 1 + random(4)))
def runaway(*args):
    after(1, runaway)
`

func TestRunawayScriptsAreStoppedAndTheGameGoesOn(t *testing.T) {
	for _, c := range []struct{ copies, body, want string }{
		{"1", `while True: pass`, "runaway will not be called for an hour"},
		{"1", `for i in range(60000): x = i * i`, "may take 100000 a tick"},
		{"1000", `for i in range(100): pass`, "tick after tick"},
		{"1", `again()`, "calls are waiting"},
		{"1", `while True: near(hero(), 4096)`, "too many steps"},
		{"1", `for i in range(90): pile().store["a"] = "," * 4000`, "may hold 64 MiB"},
		{"1", `for i in range(300): pile().store["a"] = 1`, "may hold 64 MiB"},
		{"1", `c = named("ann"); c.queue("x", [wait(9999)] + [signal(again, [0] * 1000)] * 99)`, "may hold 64 MiB"},
		{"1", `for i in range(30): journal(str(i), "," * 4000)`, "may hold 64 MiB"},
		{"1", `for i in range(30): after(9999, again, ["," * 4000] * 3)`, "may hold 64 MiB"},
		{"1", `window(pile(), "", [label((0, 0, 1, 1), "," * 4000)] * 128); window(pile(), "", [label((0, 0, 1, 1), "," * 4000)] * 128)`, "may hold 64 MiB"},
		{"1", `create("apple", at = hero(), count = 500)`, "a cell holds at most 10000"},
	} {
		t.Run(c.body, func(t *testing.T) {
			r := withRules(t, strings.Replace(bystanders, "%d", c.copies, 1)+"    "+c.body)
			var faults string
			r.until("the fault", func() bool {
				faults += strings.Join(r.take(prompt.Fault), "\n")
				return strings.Contains(faults, c.want)
			})
			if !strings.HasPrefix(faults, "scripts/rules.star:") || strings.Contains(faults, "rules.star:0") {
				t.Errorf("the faults have no place: %s", faults)
			}
			r.run(3 * int(world.Minute))
			r.take(prompt.Fault)
			if age := int(r.World.Clock) - r.World.Character(world.Hero).Stats["health"]; age > int(world.Minute) {
				t.Errorf("minute has not run for %d ticks", age)
			}
		})
	}
}

func TestThePlayerIsNeverLockedOut(t *testing.T) {
	r := withRules(t, `
def minute(self): self.send("look", None)
def look(self, who):
    while not who: pass
    tell("seen")
`)
	r.run(int(world.Minute))
	r.wantFault("too many steps", "minute will not be called for an hour")
	r.Do(Command{Verb: Look, Prop: world.Hero})
	r.wantLog("seen")
	r.run(int(world.Hour))
	r.wantFault("too many steps")
}

func TestAPauseIsSavedUntilTheScriptsChange(t *testing.T) {
	r := withRules(t, "def minute(self):\n  while True: pass")
	r.run(int(world.Minute))
	r.wantFault("for an hour")
	r = r.reloaded()
	r.run(int(world.Minute)) // with no fault
	r.content = contentOf(t, inn(), map[string]string{"rules": "def minute(self):\n  vars['mended'] = 1"})
	r = r.reloaded()
	r.run(int(world.Minute))
	same(t, "the mended function ran", r.World.Globals["mended"].Int, 1)
}

func TestLimitsAreMetAlikeAfterALoad(t *testing.T) {
	unbroken := withRules(t, `
def start(): after(1, work)
def work():
    after(1, work)
    keys = {"a long key, whose hash is seeded: %d" % i: 0 for i in range(2000)}
    for i in range(30000): vars["reached"] = now() * 100000 + i
`)
	unbroken.run(2)
	broken := unbroken.reloaded()
	for _, r := range []rig{unbroken, broken} {
		r.run(20)
		same(t, "it met the limit", len(r.take(prompt.Fault)) > 0, true)
	}
	same(t, "the hash", broken.Hash(), unbroken.Hash())
	same(t, "where it stopped, on any CPU", unbroken.World.Globals["reached"].Int, 1920315502)
}

func TestEffortCountsTheScriptsOfTicks(t *testing.T) {
	r := withRules(t, "def minute(self):\n  for i in range(1000): pass")
	before := r.Effort()
	r.run(int(world.Minute))
	if effort := r.Effort() - before; effort < 3*5000 || effort > 3*7000 {
		t.Errorf("three calls of a thousand turns took an effort of %d", effort)
	}
}

func TestReplacedValuesDoNotFillTheWorld(t *testing.T) {
	r := withRules(t, `
def start(): after(1, work)
def work():
    after(1, work)
    vars["x"] = ["," * 4000] * 3
`)
	r.run(500) // six times the budget
}

func TestGoodsAreCountedBeforeTheyAreMade(t *testing.T) {
	b := inn()
	nested := b.Goods("sack", 4)
	for range 7 {
		nested = b.Goods("sack", 4, nested)
	}
	b.People[1].Carries = []world.Goods{nested}
	if _, err := New(&Content{Defs: b.Defs}, 1); err == nil || !strings.Contains(err.Error(), "person ann: a list of goods makes more than 4096 props") {
		t.Errorf("got %v", err)
	}
}
