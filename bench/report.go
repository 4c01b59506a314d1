package bench

import (
	"math"
	"runtime"
	"strings"

	"github.com/klauspost/cpuid/v2"

	"github.com/sapper-engine/sapper/bench/internal/peer"
	"github.com/sapper-engine/sapper/rleasm"
)

// Report is the outcome of a Run. Its JSON keys are stable.
type Report struct {
	CPU      string    `json:"cpu"`
	Features []string  `json:"features"` // those that bear on the kernels
	Go       string    `json:"go"`
	Best     string    `json:"best"`
	Peers    []string  `json:"peers"` // with their versions
	Clock    string    `json:"clock"`
	Rounds   int       `json:"rounds"`
	Sets     []SetInfo `json:"sets"`
	Results  []Result  `json:"results"`
}

// SetInfo describes a set as it was encoded. Figures are means for a frame.
type SetInfo struct {
	Name        string  `json:"name"`
	Soft        bool    `json:"soft"` // alpha kept, for pixelalpha, rather than cut
	Frames      int     `json:"frames"`
	Pixels      float64 `json:"pixels"`
	Runs        float64 `json:"runs"`
	Bytes       float64 `json:"bytes"`
	StreamBytes float64 `json:"stream_bytes"`
	RunLength   int     `json:"run_length,omitempty"` // of a set in the sweep
}

// Result is one implementation's speed on one set in one mode. Each Vs is how
// many times as fast it is as another, or 0 where that one did not run.
type Result struct {
	Set         string  `json:"set"`
	Mode        string  `json:"mode"`
	Impl        string  `json:"impl"`
	Kind        Kind    `json:"kind"`
	Code        string  `json:"code,omitempty"` // the kernel whose loop ran, or two joined by +
	NsPerSprite float64 `json:"ns_per_sprite"`
	MpixelsPerS float64 `json:"mpixels_per_s"`
	Spread      float64 `json:"spread"` // interquartile range over the median
	VsGo        float64 `json:"vs_go,omitempty"`
	VsRepmovsw  float64 `json:"vs_repmovsw,omitempty"`
	VsMemcpy    float64 `json:"vs_memcpy,omitempty"`
	VsPeer      float64 `json:"vs_peer,omitempty"`
	FastestPeer string  `json:"fastest_peer,omitempty"`
	Note        string  `json:"note,omitempty"`
}

func newReport(e effort) *Report {
	r := &Report{
		CPU: strings.TrimSpace(cpuid.CPU.BrandName), Features: []string{}, Best: rleasm.Best(), Peers: peer.Versions(),
		Go: runtime.Version() + " " + runtime.GOOS + "/" + runtime.GOARCH, Clock: clockName, Rounds: e.rounds,
	}
	if r.CPU == "" {
		r.CPU = "unnamed " + runtime.GOARCH + " CPU"
	}
	for _, f := range []cpuid.FeatureID{
		cpuid.SSE2, cpuid.AVX2, cpuid.AVX512F, cpuid.AVX512BW, cpuid.AVX512VL, cpuid.AVX512VBMI2, cpuid.ERMS, cpuid.FSRM, cpuid.ASIMD,
	} {
		if cpuid.CPU.Has(f) {
			r.Features = append(r.Features, f.String())
		}
	}
	return r
}

func (w *workload) info(set Set, soft bool) SetInfo {
	var total rleasm.Stats
	bytes := 0
	for _, s := range w.sprites {
		stats := s.Stats()
		total.Pixels += stats.Pixels
		total.Runs += stats.Runs
		total.StreamBytes += stats.StreamBytes
		bytes += s.Bytes()
	}
	mean := func(sum int) float64 { return rounded(float64(sum) / float64(len(w.sprites))) }
	return SetInfo{set.Name, soft, len(w.sprites), mean(total.Pixels), mean(total.Runs), mean(bytes), mean(total.StreamBytes), set.sweep}
}

// rounded keeps four significant digits, which is more than any timing has.
func rounded(v float64) float64 {
	if v == 0 {
		return 0
	}
	scale := math.Pow(10, max(0, 3-math.Floor(math.Log10(v))))
	return math.Round(v*scale) / scale
}

func (t *trial) results(all []timings) []Result {
	byName, fastestPeer := map[string]timings{}, ""
	for i, c := range t.contenders {
		byName[c.name] = all[i]
		if c.kind == Peer && (fastestPeer == "" || all[i].median() < byName[fastestPeer].median()) {
			fastestPeer = c.name
		}
	}
	var results []Result
	for i, c := range t.contenders {
		ns := all[i].median()
		versus := func(name string) float64 { return rounded(all[i].speedOver(byName[name])) }
		results = append(results, Result{
			Set: t.set, Mode: t.mode, Impl: c.name, Kind: c.kind, Code: c.code, Note: c.note,
			NsPerSprite: rounded(ns), MpixelsPerS: rounded(1000 * t.pixels / ns), Spread: rounded(all[i].spread()),
			VsGo: versus("go"), VsRepmovsw: versus("repmovsw"), VsMemcpy: versus("memcpy"),
			VsPeer: versus(fastestPeer), FastestPeer: fastestPeer,
		})
	}
	return results
}

// groups splits the results into the trials that they came from.
func (r *Report) groups() (groups [][]Result) {
	for i, result := range r.Results {
		if i == 0 || result.Set != r.Results[i-1].Set || result.Mode != r.Results[i-1].Mode {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], result)
	}
	return groups
}
