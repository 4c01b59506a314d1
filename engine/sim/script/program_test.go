package script

import (
	"image"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/schedule"
	"github.com/sapper-engine/sapper/engine/sim/script/internal/sandbox"
	"github.com/sapper-engine/sapper/engine/sim/world/worldtest"
)

// compile takes names and sources in turn.
func compile(files ...string) (*Program, error) {
	folder := fstest.MapFS{}
	for i := 0; i < len(files); i += 2 {
		folder["scripts/"+files[i]] = &fstest.MapFile{Data: []byte(files[i+1])}
	}
	return Compile(folder, "scripts")
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got the error %v, want one with %q", err, part)
		}
	}
}

func TestExports(t *testing.T) {
	p, err := compile(
		"Lib.STAR", "\ufeffdef f(self, who):\r\n    pass\r\n",
		"a.star", `load("LIB.star", "f")`+"\nbase = handlers(use = f)\nmore = handlers(base, look = base.use)\nnumber = 3",
		"notes.txt", "not a script",
	)
	if err != nil {
		t.Fatal(err)
	}
	if !p.HasFunction("lib.f") || !p.HasHandlers("a.more") || p.HasHandlers("lib.f") || p.HasFunction("a.number") || p.HasFunction("a.f") {
		t.Errorf("the exports are %v", p)
	}
	if _, err := compile(); err != nil {
		t.Errorf("with no folder: %v", err)
	}
}

func TestEveryModuleIsReportedOnce(t *testing.T) {
	_, err := compile(
		"a.star", "x = (",
		"b.star", "def f():\n  one\n  two",
		"c.star", "\n\nx = 1 // 0",
		"d.star", `load("c.star", "x")`,
		"e.star", `load("f.star", "x")`,
		"f.star", `load("e.star", "x")`,
		"rules.star", "\ndef take(self): pass",
	)
	wantError(t, err, "scripts/a.star:1:", "scripts/b.star:2:3: undefined: one", "scripts/b.star:3:3: undefined: two",
		"scripts/c.star:3:7: floored division", "scripts/f.star:1:1: cannot load e.star: the loads form a cycle: e, f, e",
		"scripts/rules.star:2:1: take cannot be called as take(self, who)")
	if lines := strings.Count(err.Error(), "\n") + 1; lines != 6 {
		t.Errorf("got %d lines, want 6:\n%v", lines, err)
	}
}

func TestErrorsAtLoad(t *testing.T) {
	for source, want := range map[string]string{
		`load("../game.toml", "x")`:                   "no such script",
		`hero()`:                                      "no world while scripts load",
		`random(3)`:                                   "no world while scripts load",
		`vars["x"] = 1`:                               "no world while scripts load",
		`x = vars["x"]`:                               "no world while scripts load",
		`ask("?", ["a"])`:                             "no world while scripts load",
		`handlers(eat = lambda self, who: 1)`:         `no message "eat"`,
		`handlers(start = lambda: 1)`:                 `no message "start"`,
		`handlers(use = 3)`:                           "want a function",
		`handlers(use = lambda a, b, c: 1)`:           "cannot be called as use(self, who)",
		`wait(1, ticks = 2)`:                          "got ticks twice",
		`wait()`:                                      "missing argument for ticks",
		"while True: pass":                            "too many steps",
		"x = 1\ny = '\xe9t\xe9'":                      "a.star:2: the line is not UTF-8",
		"x = 1\n\x00y = 2":                            "a.star:2: the line has a NUL",
		"x = 1" + strings.Repeat(" + 1", 5000):        "a.star:1:5: the code is nested too deeply",
		"x = " + strings.Repeat("lambda: ", 20) + "1": "nest 16 deep",
		"x = " + strings.Repeat("9", 80):              "a.star:1:5: an int has 256 bits",
		strings.Repeat("x", 200) + " = 1":             "a name is 128 bytes",
		"range(1 << 32, (1 << 32) + 1)":               "does not fit in 32 bits",
		"[].insert(1 << 32, 0)":                       "does not fit in 32 bits",
		"set().difference()":                          "got 0 arguments",
		"def f(): f()\nf()":                           "nested too deeply",
		"def f():\n def g(): g()\n return g\nx = f()": "calls itself",
		"#" + strings.Repeat(" ", 256<<10):            "bytes at most",
	} {
		_, err := compile("a.star", source)
		wantError(t, err, "scripts/a.star", want)
	}
}

func FuzzCompile(f *testing.F) {
	f.Add("def f(a, b):\n  a += b * 2\n  return '%s' % a[1:].join([])\nx = handlers(use = f)\nf([1], [2])")
	f.Add(`load("a.star", "x")` + "\ny = [act('sit', n) for n in range(3)]")
	f.Fuzz(func(t *testing.T, source string) {
		if _, err := compile("a.star", source); err != nil && !strings.Contains(err.Error(), "scripts/a.star") {
			t.Errorf("the error names no file: %v", err)
		}
	})
}

func TestLoadingDoesNotPayForWhatTheWorldHasDone(t *testing.T) {
	b := worldtest.New()
	b.Level("room", "@.")
	w := b.World(t)
	for w.Work() < 2*workPerStep*sandbox.MaxSteps {
		w.AppendPropsIn(nil, 0, image.Rect(0, 0, 2, 1))
	}
	p, err := compile("a.star", "PAUSES = [wait(n) for n in range(99)]")
	if err == nil {
		_, err = NewMachine(p, w, schedule.New(w, nil, nil), new(prompt.Board))
	}
	if err != nil {
		t.Error(err)
	}
}

func TestHabitsOfPythonAreNamed(t *testing.T) {
	for line, says := range map[string]string{
		`tell(f"Hi {who}")`:    "no f-strings",
		`x = rF'{a}'`:          "no f-strings",
		"x = f\"\"\"{a}\"\"\"": "no f-strings",
		`import random`:        "no import",
		`from a import b`:      "no import",
		`x = y is None`:        "no is",
		`try:`:                 "no exceptions",
		`x = "of" "is" # is`:   "got string literal",
		`x = elf"a"`:           "got string literal",
		`x = 'f"a" \' is' + *`: "want primary",
	} {
		_, err := compile("a.star", "'''It is\nf\"a\"'''\n"+line+"\ny = f'later'")
		wantError(t, err, "scripts/a.star:3:", says)
	}
}
