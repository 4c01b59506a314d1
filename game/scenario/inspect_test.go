package scenario

import (
	"strings"
	"testing"
)

// helpers is a module for the lines under test to load.
const helpers = `
SNACK = "aple"
def give(who, kind, count = 1):
    create(kind, who, count)
def maybe(kind):
    if kind != "nothing":
        create(kind, hero())
def greet(who, word): pass
def loose(first, *rest, **named): pass
bell = handlers(wear = greet)
`

// inspectLine puts a line of code in a function, on line 3 of a script.
func inspectLine(t *testing.T, line string) []Problem {
	t.Helper()
	source := "load('helpers.star', 'SNACK', 'give', 'maybe', 'loose', 'bell', hello = 'greet')\ndef f(self, who):\n    " + line + "\n"
	sc, problems := Opener{}.Inspect(hamlet(t, edit{"scripts/helpers.star", "", helpers}, edit{"scripts/extra.star", "", source}), nil)
	if sc == nil {
		t.Fatalf("%s: the game no longer opens: %v", line, problems)
	}
	return problems
}

func TestMistakesInScriptsAreFoundWithoutPlaying(t *testing.T) {
	for line, says := range map[string]string{
		`who.launch("dart", self)`:                     `unknown missile "dart"`,
		`burst(at = self, kind = "firebal")`:           `did you mean "fireball"?`,
		`who.perform("dance", 5)`:                      `unknown action "dance"`,
		`return act("atack", 5)`:                       `did you mean "attack"?`,
		`return who.action == "sti"`:                   `did you mean "sit"?`,
		`hatch(pick(["rat", "rta"]), self)`:            `unknown species "rta": nothing in species/ defines it; did you mean "rat"?`,
		`return named("wel")`:                          `did you mean "well"?`,
		`return spot("celar", 1, 1)`:                   `did you mean "cellar"?`,
		`who.schedule, who.foe = "never", None`:        `unknown schedule "never"`,
		`who.outfit = "ghost"`:                         `unknown outfit "ghost"`,
		`who.facing = "nort"`:                          `did you mean "north"?`,
		`who.tint = "red"`:                             `"red" is no colour`,
		`who.set_state("wet", 5, colour = "#12345g")`:  `"#12345g" is no colour`,
		`self.send("uses", who)`:                       `did you mean "use"?`,
		`scene([picture("art/map.png")])`:              `unknown picture "art/map.png"`,
		`give(who, "cion")`:                            `unknown object "cion": nothing in objects/ defines it; did you mean "coin"?`,
		`tell("a", "b")`:                               "tell(text): too many arguments: got 2, want at most 1",
		`who.face()`:                                   "face(place): missing argument for place",
		`create("coin", who, cuont = 2)`:               `there is no parameter cuont; did you mean "count"?`,
		`create("coin", who, into = who)`:              "into is given twice",
		`vars.get()`:                                   "missing argument for key",
		`hero().wear(1, 2)`:                            "too many arguments",
		`hello(who)`:                                   "greet(who, word): missing argument for word",
		`give(who, "coin", amount = 2)`:                "there is no parameter amount",
		`loose(more = 1)`:                              "missing argument for first",
		`return signal(hello)`:                         "greet(who, word) will be called as greet(who): missing argument for word",
		`after(5, hello, 1, 2, 3)`:                     "too many arguments",
		`return button((0, 0, 9, 9), "Go", hello, 1)`:  "will be called as greet(owner, who, _)",
		`who.queue("job", [], failed = maybe)`:         "will be called as maybe(who, reason)",
		`after(5, lambda: None)`:                       "defined at the top level",
		`return ware(self, 1, [("Buy", hello)])`:       "will be called as greet(keeper, who, thing)",
		`sale = [("Buy", maybe)]; ware(self, 1, sale)`: "will be called as maybe(keeper, who, thing)",
		`zone(self, "arc", who, 1, 9)`:                 `unknown shape "arc": the choices are circle`,
		`return difficulty() == "hrad"`:                `did you mean "hard"?`,
		`scene([speech("ada", "Ho")])`:                 `"ada" is a text, where a prop or a spot is needed; named("ada") gives`,
		`who.queue("job", [go("well")])`:               `named("well")`,
		`give("ada", "coin")`:                          `named("ada")`,
		`return who.helth`:                             `no value has the attribute .helth; a prop keeps your own values in .store["helth"]`,
		`return who.is_heor`:                           `did you mean "is_hero"?`,
		`vars.music = "town"`:                          `no store has the attribute .music; write its keys as ["music"]`,
		`return hero().x`:                              "no prop has the attribute .x",
		`who.bark("Ho")`:                               "there is a function bark(who, text)",
		`who.dead = True`:                              ".dead cannot be set",
		`return who.dead()`:                            ".dead is no method",
		`wait(10)`:                                     "wait does nothing by itself",
		`scene([fade_out(), shake(5)])`:                "or in a scene use cue_shake",
		`who.queue("job", [wait(1), bark(who, "Ho")])`: "list a signal of that",
	} {
		problems := inspectLine(t, line)
		if len(problems) != 1 || !strings.HasPrefix(problems[0].Error(), "scripts/extra.star:3: ") || !strings.Contains(problems[0].Message, says) {
			t.Errorf("%s gave %q\nwant one with %s", line, problems, says)
		}
	}
	if problems := inspectLine(t, "create(SNACK, who)"); len(problems) != 1 || !strings.HasPrefix(problems[0].Error(), "scripts/helpers.star:2: ") {
		t.Errorf("a constant gave %q", problems)
	}
}

func TestSoundScriptsRaiseNoAlarm(t *testing.T) {
	for _, line := range []string{
		`create(*["coin", who])`, `create(**{"kind": "coin"})`, `loose(1, 2, 3, anything = 4)`, `return signal(hello, *self.contents)`,
		`bell.wear(self, who)`, `return "a b".split(" ", 1), "ab".find("b", 0, 2), [1].index(1), "a".count("a"), {}.get(1, 2)`,
		`maybe("nothing")`, `kind = "none"; kind = "coin"; create(kind, who)`, `wait = tell; wait("x")`, `return [tell(1, 2) for tell in [hello]]`,
		`return self.kind in "coin or hat"`, `return self.kind == SNACK`, `who.schedule = ""`, `who.tint = None`, `who.d1 += 1`,
		`scene([pick([wait(1), wait(2)]), picture(None)])`, `who.queue("job", [], failed = hello)`, `return self.at.x + self.at.offset(1, 1).y`,
		`return ware(self, 1, [("Buy", give), (name_of("coin"), loose)])`, `zone(self, "cone", named("well"), 1, 9)`, `return difficulty() in ("easy", "hard")`,
	} {
		if problems := inspectLine(t, line); len(problems) > 0 {
			t.Errorf("%s gave %q", line, problems)
		}
	}
}

func TestASchedulesFunctionMustTakeAPersonAndAPlace(t *testing.T) {
	_, problems := Opener{}.Inspect(hamlet(t, edit{schedules, "life.work", "extra.idle"}, edit{"scripts/extra.star", "", "def idle(who): pass"}), nil)
	if len(problems) != 1 || !strings.HasPrefix(problems[0].Error(), schedules+`:6: schedule "ada": idle(who) will be called as idle(who, place)`) {
		t.Errorf("got %q", problems)
	}
}

func TestWhatNothingUsesIsFound(t *testing.T) {
	noWay := edit{green, "stair-foot", "well"}
	spare := edit{"schedules/spare.toml", "", "version = 1\n[schedules]\nday_2 = [{ from = '01:00', at = 'well' }]"}
	running := func(line string) edit { return edit{"scripts/extra.star", "", "def f(who):\n    " + line} }
	for _, c := range []struct {
		edits []edit
		want  string
	}{
		{nil, ""},
		{[]edit{noWay}, `game.toml:6: nothing leads to the level "cellar"`},
		{[]edit{noWay, running(`return who.level == "cellar"`)}, `game.toml:6: nothing leads`},
		{[]edit{noWay, running(`who.move_to(spot("cellar", 1, 1))`)}, ""},
		{[]edit{noWay, running(`return named("stair-%s" % who.name)`)}, ""},
		{[]edit{spare}, `schedules/spare.toml:3: nothing uses the schedule "day_2"`},
		{[]edit{spare, running(`who.schedule = "day_" + str(2)`)}, ""},
	} {
		files := hamlet(t, c.edits...)
		unused := must(Open(files)).Unused(files)
		if len(unused) != min(len(c.want), 1) || c.want != "" && !strings.HasPrefix(unused[0].Error(), c.want) {
			t.Errorf("%v gave %q, want %s", c.edits, unused, c.want)
		}
	}
}

func TestAStartOnASolidCellIsAProblemThatStopsNoGame(t *testing.T) {
	for _, c := range []struct {
		edit
		says string
	}{
		{edit{green, `"well" x="256" y="256"`, `"well" x="32" y="32"`}, `green.tmx:15: object 4: person "wren" starts at "well", but its cell 1,1 is blocked`},
		{edit{green, `"home" x="96" y="64"`, `"home" x="96" y="32"`}, `person "ada" starts at "home"`},
		{edit{green, `x="192" y="384"`, `x="64" y="32"`}, `a way leads to "stair-head"`},
	} {
		sc, problems := Opener{}.Inspect(hamlet(t, c.edit), nil)
		if sc == nil || len(problems) != 1 || !strings.Contains(problems[0].Error(), c.says) {
			t.Errorf("%s gave %q, want %s", c.new, problems, c.says)
		}
	}
}

func TestAWordThatCanNeverBeHeardIsFound(t *testing.T) {
	const rest = `
GEM, NAMES = "x", ["ann", "Bob"]
WOLF = "Wolf"
def same(a): return a == "Bob"
def reply(topics, said): return topics.get(said)
def again(said): return again(said)
bob = handlers(talk = chat)
`
	for line, says := range map[string]string{
		`word == "Самоцвет"`:                                   `write "самоцвет"`,
		`"old  mill " != word`:                                 `write "old mill"`,
		`word not in ("a", WOLF)`:                              `write "wolf"`,
		`word in {"a": "B", "Ann": 1}`:                         `write "ann"`,
		`{"Ann": 1}[word]`:                                     `write "ann"`,
		`"Old " in word`:                                       `write "old "`,
		`word.startswith("Old ")`:                              `write "old "`,
		`same(word)`:                                           `write "bob"`,
		`reply({"Ann": "Hi"}, word)`:                           `write "ann"`,
		`word in ("", "old mill", "ключ")`:                     "",
		`word.title() == "Ann"`:                                "",
		`who.name == "Ann"`:                                    "",
		`word in "Ann and Bob"`:                                "",
		`same(word) or same(who.name)`:                         "",
		`again(word)`:                                          "",
		`word == "Ann" or chat(self, who, "Ann")`:              "",
		`[word == "Ann" for word in NAMES]`:                    "",
		`word = word.title(); return word == "Ann"`:            "",
		`all = {"ELSE": 1}; return all.get(word, all["ELSE"])`: "",
	} {
		_, problems := Opener{}.Inspect(hamlet(t, edit{"scripts/extra.star", "", "def chat(self, who, word):\n    " + line + rest}), nil)
		if len(problems) != min(len(says), 1) || says != "" && !strings.Contains(problems[0].Message, says) {
			t.Errorf("%s gave %q, want %s", line, problems, says)
		}
	}
}

func TestAnUnknownControlIsFound(t *testing.T) {
	script := func(line string) edit {
		return edit{"scripts/extra.star", "", "TIP = '{jornal}'\ndef f(who):\n    " + line}
	}
	help := func(text string) edit {
		return edit{gameFileName, "version = 1", "version = 1\nhelp = [{ text = '" + text + "' }]"}
	}
	for e, says := range map[edit]string{
		script(`hint("{journal} or {jornal}")`):         `extra.star:3: unknown control {jornal}, which would be shown as it is written; did you mean "journal"?`,
		script(`hint(TIP)`):                             "extra.star:1: unknown control {jornal}",
		script(`tell("%s: {Journal}" % who.name)`):      `did you mean "journal"?`,
		script(`return caption(who.name + "{журнал}")`): "the choices are journal, A",
		script(`return speech(who, "{ A }")`):           "unknown control { A }",
		help("{jornal}"):                                "game.toml:2: unknown control {jornal}",
		help("{Journal} {A}"):                           "",
		script(`hint("{who}".format(who = who.name))`):  "",
		script(`hint("{} {a, b} {%s} {open" % "A")`):    "",
	} {
		sc, problems := Opener{KeyNames: []string{"journal", "A"}}.Inspect(hamlet(t, e), nil)
		if sc == nil || len(problems) != min(len(says), 1) || says != "" && !strings.Contains(problems[0].Error(), says) {
			t.Errorf("%s gave %q, want %s", e.new, problems, says)
		}
	}
}

func TestANameInAMapThatIsNotListedIsExplained(t *testing.T) {
	files := hamlet(t, edit{green, "stair-foot", "loft"},
		edit{"levels/attic.tmx", "", `<map orientation="orthogonal" width="1" height="1" tilewidth="32" tileheight="32">
<objectgroup><object id="1" name="Loft" type="mark"/></objectgroup></map>`})
	const want = `"loft" is in levels/attic.tmx, which is not one of the game's levels; add "attic" to levels in game.toml`
	if _, problems := (Opener{}).Inspect(files, nil); len(problems) != 1 || !strings.HasSuffix(problems[0].Message, want) {
		t.Errorf("got %q", problems)
	}
}
