package sandbox

import (
	"runtime"
	"runtime/debug"
	"strings"
	"testing"
	"testing/fstest"

	"go.starlark.net/starlark"
)

// These tests make gigabytes of garbage beside a tiny heap, which would be collected all the time.
func TestMain(m *testing.M) {
	debug.SetGCPercent(400)
	m.Run()
}

// load takes names and sources in turn, and returns the globals of them all.
func load(m *Meter, files ...string) (starlark.StringDict, error) {
	folder := fstest.MapFS{}
	for i := 0; i < len(files); i += 2 {
		folder["scripts/"+files[i]] = &fstest.MapFile{Data: []byte(files[i+1])}
	}
	names, globals := m.Predeclared(), starlark.StringDict{}
	modules, err := Compile(folder, "scripts", names)
	if err != nil {
		return nil, err
	}
	return globals, m.Load(modules, names, func(g Global) error { globals[g.Name] = g.Value; return nil })
}

func run(files ...string) error {
	_, err := load(new(Meter), files...)
	return err
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got the error %v, want one with %q", err, part)
		}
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
		`while True: l.append([{}, {}, {}, {}])`,
		`while True: l.append(set(range(60000)))`,
		`"%(k)s" * 10000 % {"k": s * 60}`,
		`zip(*[range(60000)] * 60000)`,
		`print(sep = s * 60, *range(60000))`,
		`while True: "a b".rsplit(None, 2000000000)`,
		`while True: range(1)[::1 << 30][::1 << 30][::1 << 30]`,
		`int("9" * 60000)`,
		`while True: n += n`,
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		err := run("a.star", "def f():\n  s, l, n = 'x' * 1000, [1], 3\n  "+body+"\nf()")
		runtime.ReadMemStats(&after)
		wantError(t, err, "scripts/a.star:3:")
		if taken := (after.TotalAlloc - before.TotalAlloc) >> 20; taken > 100 {
			t.Errorf("%s took %d MiB", body, taken)
		}
	}
}

// Each of these would run for seconds or for ever if it cost a step.
func TestCostlyOperationsAreStopped(t *testing.T) {
	for _, body := range []string{
		`-1 in big`, `-1 not in tuple(big)`, `max(big)`, `min(big, key = abs)`, `any([0] * 9 + big) and all(big[1:])`, `sorted(big)`,
		`big == big`, `big < big`, `[big] * 9 == [big] * 9`, `big.index(9999)`, `big.insert(0, big.pop(0))`, `big.remove(big[-1]); big.append(-1)`,
		`0.5 in big`, `1e308 % 1e-308`, `"%f" % 1e308`, `(lambda *a: 0)(*big)`, `(lambda **k: 0)(**names)`, `names == names`, `wide()`,
		`{tuple(big): 0}`, `names.get((text,) * 9)`, `names.keys()`, `set(big) <= set(big)`, `dict(names)`,
		`text.count("a")`, `"b" * 99 in text`, `text.strip("é" * 99)`, `text.isdigit()`, `hash(text)`, `text == text[:-1] + "b"`,
		`{i << 32: 0 for i in range(300)}`, `{(text[:99], i << 32): 0 for i in range(300)}`, `set([i / 300 for i in range(300)])`,
		`twins[0]`, `0 in twins`, `twins.get(0)`, `getattr(twins, "get")(0)`, `emptied.clear()`, `emptied <= emptied`,
	} {
		err := run("a.star", `
big, text, names, twins = list(range(10000)), "a" * 60000, {str(i): 0 for i in range(2000)}, {i << 32: 0 for i in range(300)}
emptied = set(big)
emptied.clear()
def wide(): return 0 and [`+strings.Repeat("0,", 5000)+`]
def f():
    for _ in range(200): "x" * 60000 # to use up most of the steps quickly
    for _ in range(4000):
        `+body+`
f()`)
		if err == nil || !strings.Contains(err.Error(), "too many steps") || !strings.Contains(err.Error(), "in f, scripts/a.star:9:") {
			t.Errorf("%s: got %v", body, err)
		}
	}
}

func TestOrdinaryWorkOnLargeValuesIsCheap(t *testing.T) {
	for _, body := range []string{
		`d[i] += d[i] and 1`, `i in d`, `d.get(str(i))`, `d[str(i)] = d.setdefault((i // 99, i % 99), 0)`, `d.update({i: 0})`, `d.pop(i)`, `d |= {i: 0}`,
		`big.append(big)`, `big += [i]`, `big[i] = big[-1]`, `big[i:i + 2]`, `big.pop()`, `len(big)`, `0 in big`, `big == []`, `big != None`, `max(i, 3)`,
		`s.add(i * 1024); i in s`, `s.discard(i)`, `text[i]`, `text.startswith("b")`, `text[i:i + 9].upper()`, `"%d of %s" % (i, "x")`, `text == "x"`,
	} {
		err := run("a.star", `
def f():
    big, d, s, text = list(range(30000)), {i: i for i in range(10000)}, set(range(10000)), "a" * 60000
    for i in range(10000):
        `+body+`
f()`)
		if err != nil {
			t.Errorf("%s: %v", body, err)
		}
	}
}

func TestLoadingIsLimitedAsAWhole(t *testing.T) {
	const heavy = "def f():\n  for i in range(200):\n    'x' * 60000\nf()\n"
	err := run("a.star", heavy, "b.star", heavy+`load("c.star", "f2")`, "c.star", heavy+"f2 = f", "d.star", heavy, "e.star", heavy)
	wantError(t, err, "all the scripts together may take 2000000 to load")
	var files []string
	for _, name := range "abcdefghijklmnopq" {
		files = append(files, string(name)+".star", strings.Repeat("#", maxFileSize))
	}
	err = run(files...)
	wantError(t, err, "scripts/q.star: with this one, the scripts are over 4 MiB")
}

func TestGuardsKeepTheMeaning(t *testing.T) {
	err := run("a.star", `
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
    same([a < b, a <= b, a > b, a >= b, a == b, a != b, a <= a, a < a], [False, False, True, True, False, True, True, False])
    same([-a % b, a % -b, (a << 30) * (b << 30), a in [b, 6.0], a not in (b, a), "b" in "abc", [] in {a: b}], [2, -2, 24 << 60, True, False, True, False])
    same([order[::-2], order[1::9], order[3:1:9], order[::-9], [][::-1], "abc"[::-1], list(range(9)[2::3])], [[5, 3, 1], [2], [], [5], [], "cba", [2, 5, 8]])
    same([max(a, b), min(order), max("ab", "b", "cd", key = len), min([2.5, 2]), max({"a": 1, "b": 0})], [6, 1, "ab", 2, "b"])
    same(sorted(["bb", "a", "cc", "d"], key = len, reverse = True), ["bb", "cc", "a", "d"])
    same(sorted([3, 1, 2], key = lambda x: -x), [3, 2, 1])
f()
`)
	if err != nil {
		t.Fatal(err)
	}
	err = run("a.star", `x = "a" + [1]`)
	wantError(t, err, "a.star:1:9: unknown binary op: string + list")
}

func TestOnlyCountersGoUnguarded(t *testing.T) {
	for _, source := range []string{
		"def f():\n  for i in range(1): pass\n  i = 'x'\n  return i * 999999999",
		"def f():\n  for i in range(1): return [i * 999999999 for i in ['x']]",
		"def f():\n  for i in range(1): return (lambda i: i * 999999999)('x')",
		"def f(i = 'x'):\n  for i in range(0): pass\n  return i * 999999999",
		"def f(range = lambda n: ['x']):\n  for i in range(1): return i * 999999999",
	} {
		err := run("a.star", source+"\nf()")
		wantError(t, err, "too large")
	}
}
