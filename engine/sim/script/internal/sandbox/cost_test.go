package sandbox

import (
	"cmp"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// operands are values that make some operation costly. Each is built anew for each place that it takes.
var operands = []string{
	`0`, `1 << 255`, `-2147483647`, `2147483647`, `1e308`, `1e-308`, `None`, `len`, `lambda x: x`,
	`"a"`, `"ab" * N`, `"é" * N`, `" a" * N`, `"9" * N`, `"%s" * 1000`, `"%(k)s" * 1000`, `"{k}{0}" * 1000`, `bytes("ab" * N)`,
	`("ab" * N).elems()`, `("ab" * N).codepoints()`, `bytes("ab" * N).elems()`, `range(N)`,
	`list(range(N))`, `[i + 0.5 for i in range(N)]`, `["ab" * N] * N`, `[list(range(N))] * N`, `[(i, i) for i in range(N)]`, `(1e308,) * 1000`,
	`doubled(lambda x: (x, x))`, `doubled(lambda x: [x, x])`, `doubled(lambda x: {0: x, 1: x})`, `cyclic()`, `[doubled(lambda x: (x, x))]`,
	`{i: i for i in range(N)}`, `{"k": "ab" * N}`, `set(range(N))`, `set([tuple(range(N))])`, `emptied()`,
}

const operandHelpers = `
N = 2000
def doubled(pair):
    x = 1
    for _ in range(9):
        x = pair(pair(pair(x)))
    return x
def cyclic():
    l = []
    l.extend([l] * N)
    return l
def emptied():
    s = set(range(N))
    while len(s) > 1: s.pop()
    return s
`

// operations returns statements on a, b and c: one for every builtin, method and operator that Starlark has.
func operations() []string {
	all := []string{
		"a[b]", "a[b] = c", "a[b] += c", "a[b:]", "a[::b]", "a[::b][::b][::b]", "{a: b}", "{a: 0, b: 0}", "{k: 0 for k in a}", "[x for x in a]",
		"x, y = a", "-a", "~a", "not a", "(lambda *args: 0)(*a)", "(lambda **kwargs: 0)(**a)", "a.format(b, k = c)", "print(sep = b, *a)",
		"zip(*a)", "sorted(a, key = b)", "max(a, key = b)", "min(*a)", "getattr(a, 'index')(b)", "int(x = a)",
	}
	for op := syntax.PLUS; op <= syntax.NOT_IN; op++ {
		if _, err := dialect.Parse("", fmt.Sprintf("a %s b", op), 0); err == nil {
			all = append(all, fmt.Sprintf("a %s b", op))
		}
	}
	for _, name := range starlark.Universe.Keys() {
		if _, callable := starlark.Universe[name].(starlark.Callable); callable {
			all = append(all, name+"()", name+"(a)", name+"(a, b)")
		}
	}
	methods := map[string]bool{}
	for _, v := range withMethods {
		for _, name := range v.AttrNames() {
			methods[name] = true
		}
	}
	for _, name := range slices.Sorted(maps.Keys(methods)) {
		all = append(all, "a."+name+"()", "a."+name+"(b)", "a."+name+"(b, c)")
	}
	return all
}

var withMethods = []starlark.HasAttrs{starlark.String(""), starlark.Bytes(""), new(starlark.List), new(starlark.Dict), new(starlark.Set)}

func TestEveryBuiltinAndMethodHasACost(t *testing.T) {
	for name, v := range starlark.Universe {
		_, callable := v.(starlark.Callable)
		if _, listed := builtinCosts[name]; listed != callable {
			t.Errorf("the function %s has no cost", name)
		}
	}
	for _, v := range withMethods {
		listed := slices.Sorted(maps.Keys(methodCosts(v)))
		if v.Type() == "bytes" {
			listed = []string{"elems"} // which makes only a view
		}
		if !slices.Equal(listed, v.AttrNames()) {
			t.Errorf("%s has the methods %v, and costs for %v", v.Type(), v.AttrNames(), listed)
		}
	}
}

// trial runs operations one at a time on one meter.
type trial struct {
	*Meter
	globals starlark.StringDict
	t       testing.TB
	values  [3][]starlark.Value // by place and operand
	rebuilt uint64              // bytes that building them has taken
}

const trialSteps = 10_000

func newTrial(t testing.TB, statements []string) *trial {
	source := operandHelpers
	for i, operand := range operands {
		source += fmt.Sprintf("def operand%d(): return %s\n", i, operand)
	}
	for i, statement := range statements {
		source += fmt.Sprintf("def operation%d(a, b, c): %s\n", i, statement)
	}
	r := &trial{Meter: new(Meter), t: t}
	var err error
	if r.globals, err = load(r.Meter, "a.star", source); err != nil {
		t.Fatal(err)
	}
	r.Thread = &starlark.Thread{OnMaxSteps: r.CheckLimits, Print: func(*starlark.Thread, string) {}}
	for place := range r.values {
		for i := range operands {
			r.values[place] = append(r.values[place], r.build(i))
		}
	}
	return r
}

func (r *trial) call(name string, i int, steps uint64, args ...starlark.Value) (starlark.Value, error) {
	r.ForgetKeys()
	r.limit = steps
	Attach(r.Thread, 0)
	return starlark.Call(r.Thread, r.globals[fmt.Sprint(name, i)], args, nil)
}

func (r *trial) build(operand int) starlark.Value {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	v, err := r.call("operand", operand, MaxSteps)
	r.keys.keep() // the operand outlasts the call, as a global would
	runtime.ReadMemStats(&after)
	r.rebuilt += after.TotalAlloc - before.TotalAlloc
	if err != nil {
		r.t.Fatal(operands[operand], err)
	}
	return v
}

// each gives visit a function that runs a statement, for each choice of operands that could differ.
func (r *trial) each(index int, statement string, visit func(name string, run func() error)) {
	uses := func(name string) bool {
		return slices.Contains(strings.FieldsFunc(statement, func(c rune) bool { return c < 'a' || c > 'z' }), name)
	}
	for i := range operands {
		for j := range operands {
			ks := []int{j}
			if uses("c") && !strings.HasPrefix(statement, "a[") {
				ks = []int{3, 10} // a large count, and a long string
			}
			var err error
			for _, k := range ks {
				a := r.values[0][i]
				length := starlark.Len(a)
				visit(fmt.Sprintf("%s, with a = %s, b = %s, c = %s", statement, operands[i], operands[j], operands[k]), func() error {
					_, err = r.call("operation", index, trialSteps, a, r.values[1][j], r.values[2][k])
					return err
				})
				if now := starlark.Len(a); now > length+100 || now < length/2 || err == nil && strings.HasPrefix(statement, "a[b] ") {
					r.values[0][i] = r.build(i)
				}
			}
			if !uses("b") || err != nil && (strings.Contains(err.Error(), "field or method") || strings.Contains(err.Error(), " arguments, want")) {
				break
			}
		}
		if !uses("a") {
			break
		}
	}
}

// An operation that walked a doubled value without paying would not end.
func TestEveryOperationPaysForWhatItAllocates(t *testing.T) {
	const (
		perStep = 200 // bytes, garbage included
		slack   = 32 << 10
		message = 4 << 20 // an error may quote an operand, once
	)
	statements := operations()
	r := newTrial(t, statements)
	var before, after runtime.MemStats
	for i, statement := range statements {
		allowed, worst := uint64(slack), ""
		r.rebuilt = 0
		runtime.ReadMemStats(&before)
		r.each(i, statement, func(name string, run func() error) {
			err := run()
			if allowed += perStep*min(r.Thread.Steps, trialSteps) + 1<<10; err != nil {
				allowed += 8*uint64(len(err.Error())) + 4<<10
				if !strings.HasPrefix(Explain(err), "scripts/a.star:") || len(err.Error()) > message {
					worst = name
				}
			}
		})
		runtime.ReadMemStats(&after)
		if worst != "" {
			t.Errorf("the error of %s has no place, or is too long", worst)
		}
		if taken := after.TotalAlloc - before.TotalAlloc - r.rebuilt; taken > allowed {
			t.Errorf("%s took %d KiB over all its operands, and paid for %d", statement, taken>>10, allowed>>10)
		}
	}
}

// BenchmarkDearestStep finds the operations whose steps take longest. A call has a million steps,
// so the figure is also the milliseconds for which the worst script can run.
func BenchmarkDearestStep(b *testing.B) {
	type result struct {
		name  string
		nanos float64
	}
	statements := operations()
	r := newTrial(b, statements)
	var results []result
	for b.Loop() {
		for i, statement := range statements {
			worst := result{}
			r.each(i, statement, func(name string, run func() error) {
				least := 1e9
				for try := 0; try < 4 && least > worst.nanos; try++ {
					start := time.Now()
					err := run()
					nanos, steps := float64(time.Since(start)), float64(r.Thread.Steps)+10
					if err != nil && r.Thread.Steps < trialSteps {
						steps = MaxSteps // it ends the script, so it happens once
					}
					least = min(least, nanos/steps)
				}
				if least > worst.nanos {
					worst = result{name, least}
				}
			})
			results = append(results, worst)
		}
	}
	slices.SortFunc(results, func(x, y result) int { return cmp.Compare(y.nanos, x.nanos) })
	for _, result := range results[:30] {
		fmt.Printf("%.0f ns: %s\n", result.nanos, result.name)
	}
	b.ReportMetric(results[0].nanos, "ns/step")
}
