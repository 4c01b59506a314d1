package rleasm

import (
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/framebuf"
)

func TestKernelChoice(t *testing.T) {
	if !slices.Contains(Available(), Best()) || Available()[0] != "go" || Best() == "repmovsw" {
		t.Fatalf("best %q of %v", Best(), Available())
	}
	for want, name := range map[string]string{"go": " GO ", Best(): ""} {
		if k, err := NewKernel(name); err != nil || k.Name() != want {
			t.Errorf("NewKernel(%q) = %v, want %s", name, err, want)
		}
	}
}

func TestBadKernelNamesListTheValidOnes(t *testing.T) {
	causes := map[string]string{"avx3": "unknown", "go repmovsw": "unknown"}
	for _, name := range []string{"repmovsw", "sse2", "avx2", "avx512", "neon"} {
		if !slices.Contains(Available(), name) {
			causes[name] = "cannot run"
		}
	}
	for name, cause := range causes {
		_, err := NewKernel(name)
		if err == nil || !strings.Contains(err.Error(), cause) || !strings.HasSuffix(err.Error(), strings.Join(Available(), ", ")) {
			t.Errorf("NewKernel(%q): %v", name, err)
		}
	}
}

func TestKernelsReportWhoseCodeRuns(t *testing.T) {
	want := map[string][4]string{ // copy, soft copy, add, palette expansion
		"go":       {"go", "go", "go", "go"},
		"repmovsw": {"repmovsw", "go", "go", "go"},
		"sse2":     {"sse2", "sse2", "sse2", "go"},
		"avx2":     {"avx2", "avx2", "avx2", "go"},
		"avx512":   {"avx512", "avx512", "avx2", "avx512"},
		"neon":     {"neon", "neon", "neon", "go"},
	}
	for _, k := range allKernels(t) {
		got := [4]string{k.ModeCode(framebuf.RGB565, Copy, false), k.ModeCode(framebuf.RGB565, Copy, true), k.ModeCode(framebuf.RGB565, Add, false), k.PassCode(ExpandPass)}
		if got != want[k.Name()] {
			t.Errorf("%s runs %v, want %v", k.Name(), got, want[k.Name()])
		}
	}
}
