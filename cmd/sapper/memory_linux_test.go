package main

import (
	"bytes"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/game/content"
)

func TestOnlyUntouchedPagesAreReleased(t *testing.T) {
	var smaps strings.Builder
	for _, m := range [][3]string{
		{"1000-2000 r-xp 0 08:01 7 /my games/sapper", "0", "0"},
		{"2000-3000 r--p 0 08:01 7 /my games/sapper", "0", "0"},
		{"3000-4000 r--p 0 08:01 7 /my games/sapper", "4", "0"},
		{"4000-5000 r--p 0 08:01 7 /my games/sapper", "0", "4"},
		{"5000-6000 rw-p 0 08:01 7 /my games/sapper", "0", "0"},
		{"6000-7000 r--p 0 08:01 8 /lib/libc.so", "0", "0"},
		{"7000-8000 r-xp 0 00:00 0 [vdso]", "0", "0"},
		{"8000-9000 r--p 0 00:00 0", "0", "0"},
	} {
		smaps.WriteString(m[0] + "\nRss: 4 kB\nAnonymous: " + m[1] + " kB\nSwap: " + m[2] + " kB\n")
	}
	if got := pristine(strings.NewReader(smaps.String())); !slices.Equal(got, []addresses{{0x1000, 0x2000}, {0x2000, 0x3000}, {0x6000, 0x7000}}) {
		t.Errorf("got %x", got)
	}
	before := must(fs.ReadFile(content.FS(), "terrain.toml"))
	if releaseEmbedded(true); !bytes.Equal(before, must(fs.ReadFile(content.FS(), "terrain.toml"))) {
		t.Error("an embedded file has changed")
	}
}
