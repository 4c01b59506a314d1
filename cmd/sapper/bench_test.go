package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestBenchWritesEveryOutput(t *testing.T) {
	dir := t.TempDir()
	html, svg, profile := filepath.Join(dir, "r.html"), filepath.Join(dir, "r.svg"), filepath.Join(dir, "cpu.prof")
	// Keys are spelt out, since scripts rely on them.
	report := decode[struct {
		CPU     string `json:"cpu"`
		Best    string `json:"best"`
		Results []struct {
			Set  string  `json:"set"`
			Mode string  `json:"mode"`
			Impl string  `json:"impl"`
			Kind string  `json:"kind"`
			Ns   float64 `json:"ns_per_sprite"`
		} `json:"results"`
	}](t, succeed(t, "bench", "--quick", "--json", "--set", "layers", "--mode", "Add", "--kernel", "go", "--html", html, "--svg", svg, "--cpuprofile", profile))
	if report.CPU == "" || report.Best == "" || len(report.Results) < 2 {
		t.Fatalf("%+v", report)
	}
	if r := report.Results[0]; r.Set != "layers" || r.Mode != "add" || r.Impl != "go" || r.Kind != "kernel" || r.Ns <= 0 {
		t.Errorf("%+v", r)
	}
	for file, start := range map[string]string{html: "<!DOCTYPE html>", svg: "<svg", profile: "\x1f\x8b"} {
		if data, err := os.ReadFile(file); err != nil || !strings.HasPrefix(string(data), start) {
			t.Errorf("%s does not start with %q: %v", file, start, err)
		}
	}
}

func TestBenchFailures(t *testing.T) {
	for _, c := range []struct {
		args   string
		status int
		want   string
	}{
		{"--mode blur", exitBadUsage, "pixelalpha"},
		{"--kernel mmx", exitBadUsage, "valid kernels"},
		{"--set sweep --mode add", exitBadUsage, "only copies"},
		{"--sprites nowhere", exitBadInput, "nowhere"},
		{"--sprites " + t.TempDir(), exitBadInput, "0 PNG files"},
	} {
		if _, stderr, status := sapper(t, strings.Fields("bench "+c.args)...); status != c.status || !strings.Contains(stderr, c.want) {
			t.Errorf("%s: exit %d: %s", c.args, status, stderr)
		}
	}
}
