package bench

import (
	"bytes"
	"encoding/json"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
)

// simulated is a run on a machine whose speed differs by a third from run to run, by a tenth from case to
// case and by a little from contender to contender, and whose rounds are now and then disturbed.
func simulated(seed uint64, factor func(Result) float64) *Report {
	random, r := rand.New(rand.NewPCG(seed, 1)), &Report{Size: "800x600"}
	run := 0.3 * random.Float64()
	for _, set := range []string{"layers", "enemies", "tiles"} {
		for _, mode := range []string{"copy", "alpha", "add"} {
			for i := range 4 {
				machine := run + 0.1*random.NormFloat64()
				for _, c := range []Contender{kernelContender("go", "go"), kernelContender("sse2", "sse2"), kernelContender("avx2", "avx2"), reference, memcpy} {
					x := Result{Case: Case{set, mode, Caches()[i%2], Formats()[i/2]}, Impl: c.Name, Kind: c.kind}
					own := machine + 0.01*random.NormFloat64()
					for range 11 {
						x.Samples = append(x.Samples, 100*factor(x)*math.Exp(own+0.05*random.ExpFloat64()))
					}
					r.Results = append(r.Results, x)
				}
			}
		}
	}
	return r
}

func scaled(by float64, which func(Result) bool) func(Result) float64 {
	return func(r Result) float64 {
		if which(r) {
			return by
		}
		return 1
	}
}

func unchanged(Result) float64 { return 1 }

func TestCompareTellsSlowdownsFromNoise(t *testing.T) {
	for _, c := range []struct {
		name      string
		factor    func(Result) float64
		threshold float64
		want      string
	}{
		{"no change", unchanged, 5, ""},
		{"a slower machine", func(Result) float64 { return 1.5 }, 5, ""},
		{"the others are faster", scaled(0.5, func(r Result) bool { return r.Impl == "sse2" || r.Impl == "avx2" }), 5, ""},
		{"under the threshold", scaled(1.15, Result.isOurs), 20, ""},
		{"every kernel", scaled(1.15, Result.isOurs), 5, "all kernels in "},
		{"one kernel", scaled(1.15, func(r Result) bool { return r.Impl == "sse2" }), 5, "sse2 in "},
		{"one loop", scaled(1.15, func(r Result) bool { return r.Impl == "go" && r.Mode == "add" }), 5, "go in add"},
		{"one row", scaled(1.5, func(r Result) bool { return r.Impl == "go" && r.Case == Case{"tiles", "add", hot, "rgb565"} }), 5, "go in tiles, add, hot, rgb565"},
	} {
		for seed := range uint64(10) {
			comparison, err := Compare(simulated(seed, unchanged), simulated(100+seed, c.factor), c.threshold)
			check(t, err)
			if err := comparison.Err(); (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
				t.Errorf("%s, seed %d: %v, want %q", c.name, seed, err, c.want)
			}
		}
	}
}

func TestCompareRefusesUnlikeRuns(t *testing.T) {
	for want, spoil := range map[string]func(*Report){
		"screens differ":      func(r *Report) { r.Size = "640x480" },
		"art differs":         func(r *Report) { r.Sets = []SetInfo{{Name: "tiles", Frames: 3}} },
		"lacks the reference": func(r *Report) { r.Results = r.Results[:3] },
		"--rounds 5":          func(r *Report) { r.Results[0].Samples = []float64{1, 2} },
		"in common":           func(r *Report) { r.Results = r.Results[3:5] },
	} {
		after := simulated(2, unchanged)
		spoil(after)
		if _, err := Compare(simulated(1, unchanged), after, 5); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v, want %q", err, want)
		}
	}
}

func TestBadReportsNameTheCause(t *testing.T) {
	const named = `{"set":"s","mode":"m","cache":"hot","format":"f","impl":"go","kind":"kernel","samples":`
	for text, want := range map[string]string{
		"":                                  "r.json:1: this is not",
		"{\n\"results\": 3}":                "r.json:2: this is not",
		`{"frame_hash":"ab"}`:               "no results",
		`{"results":[{"set":"s"}]}`:         "the first release",
		`{"results":[{"samples":[]}]}`:      "result 1 (, in , , , ) lacks",
		`{"results":[` + named + `[1,0]}]}`: "not above 0",
		`{"results":[` + named + `[1]},` + named + `[1]}]}`: "result 2 (go, in s, m, hot, f) is there twice",
	} {
		if _, err := parseReport("r.json", text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", text, err, want)
		}
	}
}

func FuzzCompare(f *testing.F) {
	seed := simulated(1, unchanged)
	seed.Results = seed.Results[:20]
	text, err := json.Marshal(seed)
	if err != nil {
		f.Fatal(err)
	}
	f.Add(string(text))
	f.Fuzz(func(t *testing.T, text string) {
		r, err := parseReport("r.json", text)
		if err != nil {
			return
		}
		if c, err := Compare(seed, r, 5); err == nil {
			check(t, c.WriteText(new(bytes.Buffer)))
		}
		if c, err := Compare(r, r, 0); err == nil && c.Err() != nil {
			t.Errorf("a report is slower than itself: %v", c.Err())
		}
	})
}
