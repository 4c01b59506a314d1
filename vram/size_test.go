package vram

import (
	"image"
	"testing"
)

func TestParseSize(t *testing.T) {
	for text, want := range map[string]Size{
		"4MiB": 4 * MiB, " 512 kib ": 512 * KiB, "1.5M": 1536 * KiB, "2mb": 2 * MiB, "1GiB": GiB, "65536": 64 * KiB, "7 B": 7,
	} {
		if got, err := ParseSize(text); got != want || err != nil {
			t.Errorf("ParseSize(%q) = %v, %v; want %v", text, got, err, want)
		}
	}
	for _, text := range []string{"", "MiB", "0", "-4MiB", "0.1", "4 TiB", "1.2.3", "1e3", "NaN", "4 M iB", "99999999999GiB"} {
		if got, err := ParseSize(text); err == nil {
			t.Errorf("ParseSize(%q) = %v, want an error", text, got)
		}
	}
}

func TestSizeAsFlag(t *testing.T) {
	var size Size
	if err := size.Set("1.5mib"); err != nil || size.String() != "1536KiB" {
		t.Errorf("got %v, %v; want 1536KiB", size, err)
	}
	if err := size.Set("lots"); err == nil || size != 1536*KiB {
		t.Errorf("a bad value gave %v, %v; want an error and no change", size, err)
	}
}

func TestDefaultBudgetFollowsScreenArea(t *testing.T) {
	for screen, want := range map[image.Point]Size{
		{320, 200}: 4 * MiB, {800, 600}: 4 * MiB, {1600, 1200}: 16 * MiB, {1920, 1080}: 18 * MiB, {1 << 20, 1 << 20}: MaxBudget,
	} {
		if got := DefaultBudget(screen); got != want {
			t.Errorf("DefaultBudget(%v) = %v, want %v", screen, got, want)
		}
	}
}

func FuzzParseSize(f *testing.F) {
	for _, seed := range []string{"4MiB", " 1.5 kb", "9007199254740991", ".", "1\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		size, err := ParseSize(text)
		if err != nil {
			return
		}
		if again, err := ParseSize(size.String()); size <= 0 || again != size || err != nil {
			t.Errorf("%q is %d bytes and prints as %v, which reads back as %d, %v", text, size, size, again, err)
		}
	})
}
