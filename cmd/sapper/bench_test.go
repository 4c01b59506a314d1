package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/bench"
)

func TestBenchWritesEveryOutput(t *testing.T) {
	dir := t.TempDir()
	html, svg, profile := filepath.Join(dir, "r.html"), filepath.Join(dir, "r.svg"), filepath.Join(dir, "cpu.prof")
	markdown := filepath.Join(dir, "r.md")
	// Keys are spelt out, since scripts rely on them.
	report := decode[struct {
		CPU     string `json:"cpu"`
		Best    string `json:"best"`
		Results []struct {
			Set     string    `json:"set"`
			Mode    string    `json:"mode"`
			Cache   string    `json:"cache"`
			Format  string    `json:"format"`
			Samples []float64 `json:"samples"`
			Impl    string    `json:"impl"`
			Kind    string    `json:"kind"`
			Ns      float64   `json:"ns_per_sprite"`
		} `json:"results"`
	}](t, succeed(t, "bench", "--quick", "--json", "--set", "layers", "--mode", "Add", "--kernel", "go", "--cold-size", "1MiB", "--rounds", "3", "--markdown", markdown, "--html", html, "--svg", svg, "--cpuprofile", profile))
	if report.CPU == "" || report.Best == "" || len(report.Results) < 2 {
		t.Fatalf("%+v", report)
	}
	if r := report.Results[0]; r.Set != "layers" || r.Mode != "add" || r.Impl != "go" || r.Kind != "kernel" || r.Ns <= 0 || r.Cache != "hot" || r.Format != "rgb565" || len(r.Samples) != 3 {
		t.Errorf("%+v", r)
	}
	for file, start := range map[string]string{html: "<!DOCTYPE html>", svg: "<svg", markdown: report.CPU, profile: "\x1f\x8b"} {
		if data, err := os.ReadFile(file); err != nil || !strings.HasPrefix(string(data), start) {
			t.Errorf("%s does not start with %q: %v", file, start, err)
		}
	}
}

func TestBenchFailures(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		args   string
		status int
		want   string
	}{
		{"--mode blur", exitBadUsage, "pixelalpha"},
		{"--cache warm", exitBadUsage, "hot, cold"},
		{"--format rgb555", exitBadUsage, "rgb565, xrgb8888"},
		{"--rounds 0", exitBadUsage, "--rounds"},
		{"--cell 32 --sprites a.png", exitBadUsage, "32x48"},
		{"--json --benchstat", exitBadUsage, "benchstat"},
		{"--kernel mmx", exitBadUsage, "valid kernels"},
		{"--set sweep --mode add", exitBadUsage, "only copies"},
		{"--sprites nowhere", exitBadInput, "nowhere"},
		{"--sprites " + t.TempDir(), exitBadInput, "0 PNG files"},
	} {
		if _, stderr, status := sapper(t, strings.Fields("bench --sprites "+version1+"hero.png "+c.args)...); status != c.status || !strings.Contains(stderr, c.want) {
			t.Errorf("%s: exit %d: %s", c.args, status, stderr)
		}
	}
}

func TestBenchCompare(t *testing.T) {
	save := func(name, text string) string { return writeTemp(t, name, []byte(text)) }
	text := succeed(t, "bench", "--quick", "--json", "--sprites", version1+"hero.png", "--set", "sprites", "--mode", "copy,add", "--cache", "hot", "--kernel", "go")
	report := decode[bench.Report](t, text)
	for _, r := range report.Results {
		for i := 0; r.Kind == bench.Kernel && i < len(r.Samples); i++ {
			r.Samples[i] *= 1.15
		}
	}
	old, slower := save("old.json", text), save("new.json", string(must(json.Marshal(report))))
	for _, c := range []struct {
		args   []string
		status int
		want   string
	}{
		{[]string{old, save("windows.json", "\ufeff"+strings.ReplaceAll(text, "\n", "\r\n"))}, 0, "+0.0%"},
		{[]string{old, slower}, exitBadInput, "SLOWER"},
		{[]string{old, slower, "--threshold", "20"}, 0, "+15.0%"},
		{[]string{slower, old}, 0, "faster"},
		{[]string{old, slower, "--threshold", "NaN"}, exitBadUsage, "--threshold"},
		{[]string{old}, exitBadUsage, "2 arg"},
		{[]string{old, "nowhere.json"}, exitBadInput, "nowhere.json"},
	} {
		if stdout, stderr, status := sapper(t, append([]string{"bench", "compare"}, c.args...)...); status != c.status || !strings.Contains(stdout+stderr, c.want) {
			t.Errorf("%v: exit %d: %s%s", c.args, status, stdout, stderr)
		}
	}
}
