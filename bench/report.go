package bench

import (
	"cmp"
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"

	"github.com/klauspost/cpuid/v2"

	"github.com/sapper-engine/sapper/rleasm"
)

// Report is the outcome of a Run. Its JSON keys are stable.
type Report struct {
	CPU        string    `json:"cpu"`
	Features   []string  `json:"features"` // those that bear on the kernels
	Go         string    `json:"go"`
	Best       string    `json:"best"`
	Peers      []string  `json:"peers"` // with their versions
	Absent     []string  `json:"absent,omitempty"`
	Clock      string    `json:"clock"`
	Rounds     int       `json:"rounds"`
	Size       string    `json:"size"`
	CacheBytes int       `json:"cache_bytes"` // of the last level; 0 if it is not known
	ColdBytes  int       `json:"cold_bytes"`  // of frames that each contender is given in a cold case
	Sets       []SetInfo `json:"sets"`
	Results    []Result  `json:"results"`
}

// SetInfo describes a set as it was encoded. Figures are means for a frame.
type SetInfo struct {
	Name        string  `json:"name"`
	Format      string  `json:"format"`
	Soft        bool    `json:"soft"` // alpha kept, for pixelalpha, rather than cut
	Frames      int     `json:"frames"`
	Pixels      float64 `json:"pixels"`
	Runs        float64 `json:"runs"`
	Bytes       float64 `json:"bytes"`
	StreamBytes float64 `json:"stream_bytes"`
	RunLength   int     `json:"run_length,omitempty"` // of a set in the sweep
	// RunHistogram counts the whole set's runs of 1 pixel, of 2 to 3, of 4 to 7, and so on.
	RunHistogram []int `json:"run_histogram"`
}

// Result is one contender's speed in one case. Each Vs is how many times as fast
// it is as another, or 0 where that one did not run.
type Result struct {
	Case
	Impl        string    `json:"impl"`
	Kind        Kind      `json:"kind"`
	Code        string    `json:"code,omitempty"` // the kernel whose loop ran, or two joined by +
	NsPerSprite float64   `json:"ns_per_sprite"`
	NsPerPixel  float64   `json:"ns_per_pixel"`
	MpixelsPerS float64   `json:"mpixels_per_s"`
	Spread      float64   `json:"spread"` // interquartile range over the median
	VsGo        float64   `json:"vs_go,omitempty"`
	VsRepmovsw  float64   `json:"vs_repmovsw,omitempty"`
	VsMemcpy    float64   `json:"vs_memcpy,omitempty"`
	VsPeer      float64   `json:"vs_peer,omitempty"`
	FastestPeer string    `json:"fastest_peer,omitempty"`
	Noise       []string  `json:"noise,omitempty"` // the keys of the ratios that cannot be told from 1
	Note        string    `json:"note,omitempty"`
	FrameBytes  int       `json:"frame_bytes"` // the least that the frames which it drew from hold
	Samples     []float64 `json:"samples"`     // nanoseconds a sprite, in each round
}

func newReport(opt Options, e schedule) *Report {
	r := &Report{
		CPU: cmp.Or(strings.TrimSpace(cpuid.CPU.BrandName), "unnamed "+runtime.GOARCH+" CPU"), Features: []string{}, Best: rleasm.Best(), Absent: opt.Absent,
		Go: runtime.Version() + " " + runtime.GOOS + "/" + runtime.GOARCH, Clock: clockName, Rounds: e.rounds,
		Size: fmt.Sprintf("%dx%d", opt.Size.X, opt.Size.Y), CacheBytes: lastLevelCache(), ColdBytes: opt.ColdBytes,
	}
	for _, c := range append(slices.Clone(opt.Contenders), imageDraw) {
		r.Peers = distinct(append(r.Peers, cmp.Or(c.Library, c.Name)))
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

// rounded keeps four significant digits, which is more than any timing has.
func rounded(v float64) float64 {
	if v == 0 {
		return 0
	}
	scale := math.Pow(10, max(0, 3-math.Floor(math.Log10(v))))
	return math.Round(v*scale) / scale
}

func (t *trial) results(all []timings) (results []Result) {
	byName, fastestPeer := map[string]timings{}, ""
	for i, e := range t.contenders {
		byName[e.Name] = all[i]
		if e.kind != Peer {
			continue
		}
		if ratio, _ := all[i].speedOver(byName[fastestPeer]); ratio == 0 || ratio > 1 {
			fastestPeer = e.Name
		}
	}
	for i, e := range t.contenders {
		ns := all[i].median()
		r := Result{
			Case: t.Case, Impl: e.Name, Kind: e.kind, Code: e.code, Note: e.Note, FastestPeer: fastestPeer, FrameBytes: e.bytes, Samples: all[i],
			NsPerSprite: rounded(ns), NsPerPixel: rounded(ns / max(t.pixels, 1)), MpixelsPerS: rounded(1000 * t.pixels / ns), Spread: rounded(all[i].spread()),
		}
		versus := func(key, name string) float64 {
			ratio, noise := all[i].speedOver(byName[name])
			if noise && name != e.Name {
				r.Noise = append(r.Noise, key)
			}
			return rounded(ratio)
		}
		r.VsGo, r.VsRepmovsw = versus("vs_go", "go"), versus("vs_repmovsw", "repmovsw")
		r.VsMemcpy, r.VsPeer = versus("vs_memcpy", memcpyName), versus("vs_peer", fastestPeer)
		results = append(results, r)
	}
	return results
}

// info returns the first description of a set.
func (r *Report) info(set string) SetInfo {
	return find(r.Sets, func(s SetInfo) bool { return s.Name == set })
}

// ofArt reports whether a set is the user's art as it is, and not one made from it or the sweep's.
func (s SetInfo) ofArt() bool {
	return s.RunLength == 0 && !isThreaded(s.Name) && s.Name != clippedSet && !strings.HasPrefix(s.Name, clippedSet+"-")
}

// art returns the sets that are ofArt.
func (r *Report) art() []SetInfo { return filter(r.Sets, SetInfo.ofArt) }

// group is the results of one case.
type group []Result

// groups splits the results by case.
func (r *Report) groups() []group {
	return partition(group(r.Results), func(x Result) Case { return x.Case })
}

// group returns the results of a case, if it ran.
func (r *Report) group(c Case) group {
	return filter(r.Results, func(x Result) bool { return x.Case == c })
}

// of returns a contender's result, or the zero Result if it did not run.
func (g group) of(impl string) Result {
	return find(g, func(r Result) bool { return r.Impl == impl })
}

// speedOver returns how many times as fast r was as other, or 0 if either did not run.
func (r Result) speedOver(other Result) float64 {
	ratio, _ := timings(r.Samples).speedOver(other.Samples)
	return ratio
}
