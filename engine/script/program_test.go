package script

import (
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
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
		`load("../game.toml", "x")`:           "no such script",
		`hero()`:                              "no world while scripts load",
		`random(3)`:                           "no world while scripts load",
		`vars["x"] = 1`:                       "no world while scripts load",
		`x = vars["x"]`:                       "no world while scripts load",
		`ask("?", ["a"])`:                     "no world while scripts load",
		`handlers(eat = lambda self, who: 1)`: `no message "eat"`,
		`handlers(start = lambda: 1)`:         `no message "start"`,
		`handlers(use = 3)`:                   "want a function",
		`handlers(use = lambda a, b, c: 1)`:   "cannot be called as use(self, who)",
		`act("dance", 3)`:                     "must be one of stand, walk",
		`wait(1, ticks = 2)`:                  "got ticks twice",
		`wait()`:                              "missing argument for ticks",
		"while True: pass":                    "too many steps",
		"def f(): f()\nf()":                   "nested too deeply",
		"def f():\n def g(): g()\n return g\nx = f()": "calls itself",
		"#" + strings.Repeat(" ", maxFileSize):        "bytes at most",
	} {
		_, err := compile("a.star", source)
		wantError(t, err, "scripts/a.star", want)
	}
}

func TestLargeValuesAreStopped(t *testing.T) {
	for _, body := range []string{
		`"x" * 1000000000`,
		`1000000000 * [0]`,
		`s *= 1000000`,
		`while True: s += s`,
		`while True: s = s + s`,
		`while True: s = "%s%s" % (s, s)`,
		`while True: s = "{}{}".format(s, s)`,
		`while True: s = s.replace("x", s)`,
		`while True: s = s.join([s, s, s])`,
		`while True: s = getattr(s, "join")(s.elems())`,
		`while True: s = repr([s, s])`,
		`while True: l += l`,
		`while True: l.extend(l)`,
		`while True: l = [l, l]; str(l)`,
		`while True: n *= n`,
		`while True: n = n << 500`,
		`while True: n <<= 500`,
		`while True: l.append(s * 60)`,
		`while True: l.append(l[:])`,
		`while True: l.append(list(l))`,
		`while True: l.append(s.upper())`,
		`list(range(1000000000))`,
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := compile("a.star", "def f():\n  s, l, n = 'x' * 1000, [1], 3\n  "+body+"\nf()")
		runtime.ReadMemStats(&after)
		wantError(t, err, "scripts/a.star:3:")
		if taken := (after.TotalAlloc - before.TotalAlloc) >> 20; taken > 100 {
			t.Errorf("%s took %d MiB", body, taken)
		}
	}
}

func TestGuardsKeepTheMeaning(t *testing.T) {
	_, err := compile("a.star", `
def same(got, want):
    if got != want: fail(got, "is not", want)

def noting(order, x):
    order.append(x)
    return x

def f():
    a, b, order = 6, 4, []
    same([a + b, a - b, a * b, a % b, a | b, a & b, a ^ b, a << b, a * 0.5], [10, 2, 24, 2, 6, 4, 2, 96, 3.0])
    same(a * (b + a * (a - b)) - b, 92)
    same(noting(order, 1) + noting(order, 2) * noting(order, 3), 7)
    same(order, [1, 2, 3])
    alias = order
    order += (4,)
    same(alias, [1, 2, 3, 4])
    order = order + [5]
    same((len(alias), order[3:]), (4, [4, 5]))
    d = {"n": 1}
    e = d
    d |= {"m": 2}
    d["n"] += b
    d["m"] *= b
    same(e.items(), [("n", 5), ("m", 8)])
    same(("ab" * 2, "%s-%d" % ("a", a), ",".join(["a", "b"]).upper(), [0] * -1), ("abab", "a-6", "A,B", []))
    same(set([1, 2]) - set([2]), set([1]))
    same(sorted([3, 1, 2], key = lambda x: -x), [3, 2, 1])
f()
`)
	if err != nil {
		t.Fatal(err)
	}
	_, err = compile("a.star", `x = "a" + [1]`)
	wantError(t, err, "a.star:1:9: unknown binary op: string + list")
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
