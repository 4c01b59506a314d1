package sim

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// TestAPI runs each test_ function of testdata/api.star in a new game. One that has
// queued jobs leaves their names in vars["pending"], and their signals clear it.
func TestAPI(t *testing.T) {
	source, err := os.ReadFile("testdata/api.star")
	if err != nil {
		t.Fatal(err)
	}
	content := contentOf(t, inn(), map[string]string{"rules": string(source)})
	for _, match := range regexp.MustCompile(`(?m)^def (test_\w+)`).FindAllStringSubmatch(string(source), -1) {
		t.Run(match[1], func(t *testing.T) {
			r := begin(t, content)
			r.scripts.Call(world.Call{Function: "rules." + match[1]}, world.Hero)
			r = r.reloaded()
			r.until("the pending job", func() bool { return r.World.Globals["pending"].Kind == world.NoValue })
		})
	}
}

func TestMistakesAreFaults(t *testing.T) {
	for statement, want := range map[string]string{
		`vars["x"] = 1.5`:                               "got float",
		`vars["x"] = [[0.5]]`:                           "got float",
		`vars["x"] = {}`:                                "got dict",
		`vars["x"] = 1 << 64`:                           "64 bits",
		`vars["x"] = "x" * 5000`:                        "limit is 4096",
		`vars["x"] = ["x" * 4000] * 9`:                  "too large to store",
		`vars["x"] = "é"[:1]`:                           "not UTF-8",
		`l = []; l.append(l); vars["x"] = l`:            "nested more than 8",
		`for i in range(5000): vars[str(i)] = 1`:        "already has 4096 keys",
		`who.stats["health"] = 0.5`:                     "want int",
		`TABLE.append(1)`:                               "frozen",
		`traits("coin")["price"] = 1`:                   "frozen",
		`self.d1 = 256`:                                 "from 0 to 255",
		`self.kind = "coin"`:                            "no such field",
		`self.stats`:                                    "is not a character",
		`self.destroy(); self.name`:                     "that is gone",
		`who.destroy()`:                                 "cannot be destroyed",
		`who.find("coin").d3 = 0`:                       "cannot hold 0",
		`who.schedule = "none"`:                         "no schedule",
		`create("pear", who)`:                           `no object "pear"`,
		`near(who, 1, "pear")`:                          "no object or species",
		`near(who, float("nan"))`:                       "from 0 to 4096",
		`near(who, 1, sort = True)`:                     "no parameter sort",
		`spot("moon", 1, 1)`:                            "no level",
		`random(0)`:                                     "from 1 to",
		`signal(lambda who: 1)`:                         "top-level function",
		`who.queue("x", [1])`:                           "want task",
		`while True: who.queue("x", [wait(1)])`:         "jobs already",
		`say("hello")`:                                  "no conversation",
		`ask("?", [])`:                                  "no choices",
		`ask_number("?", 2, 1)`:                         "high is 1",
		`label((1, 2, 3), "x")`:                         "(x, y, width, height)",
		`self.send("eat")`:                              "no message",
		`self.send("look", who)`:                        "nested too deeply",
		`[0 for i in range(9999) for j in range(9999)]`: "too many steps",
		`while True: create("apple", at = who.at)`:      "too many steps",
		`while ask("?", ["a"]) == None: pass`:           "too many steps",
	} {
		t.Run(statement, func(t *testing.T) {
			r := withRules(t, "TABLE = []\ndef look(self, who):\n  "+statement+"\ndef minute(self): vars['ran'] = None")
			r.Unattended = true
			r.Do(Command{Verb: Look, Prop: r.named("apple")})
			r.wantFault("scripts/rules.star:3:", want)
			r.run(5)
			same(t, "steps", r.Steps, 5)
			same(t, "the hash after a reload", r.reloaded().Hash(), r.Hash())
		})
	}
}

func TestFaultsShowTheStackAndAreNotRepeated(t *testing.T) {
	r := withRules(t, `
def share(n):
    return 1 // n
def look(self, who):
    share(0)
def minute(self):
    self.send("look", self)
`)
	r.run(900)
	r.wantFault(strings.Join([]string{
		"scripts/rules.star:3:14: floored division by zero",
		"in share, scripts/rules.star:3:14",
		"in look, scripts/rules.star:5:10",
		"in minute, scripts/rules.star:7:14",
	}, "\n  "))
	r.run(900)
	r.wantFault("division by zero")
}

func TestNoticesAreBoundedButKeepFaults(t *testing.T) {
	r := withRules(t, `
def start(): fail("early")
def look(self, who):
    for i in range(5000): print(i)
`)
	r.Do(Command{Verb: Look, Prop: world.Hero})
	log := r.take(prompt.Message)
	same(t, "the log is short", len(log) <= 1024, true)
	same(t, "its last line", log[len(log)-1], "4999")
	r.wantFault("early")
}
