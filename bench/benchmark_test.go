package bench

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/format/flare"
	"github.com/sapper-engine/sapper/rleasm"
)

// BenchmarkBlit has the cases of sapper bench, on Flare's art if it is
// installed. Compare kernels with: benchstat -col /kernel
func BenchmarkBlit(b *testing.B) {
	dir, _ := flare.Installed()
	art, err := LoadSets(dir)
	if err != nil {
		b.Fatal(err)
	}
	steps, err := Options{Art: art}.plan()
	if err != nil {
		b.Fatal(err)
	}
	on, err := newStage(rleasm.Available())
	if err != nil {
		b.Fatal(err)
	}
	var ws workloads
	for _, s := range steps {
		set, mode := s.names()
		b.Run(fmt.Sprintf("set=%s/mode=%s", set, mode), func(b *testing.B) {
			t, err := ws.prepare(on, s)
			if err != nil {
				b.Fatal(err)
			}
			defer t.close()
			if err := t.check(); err != nil {
				b.Fatal(err)
			}
			for _, c := range t.contenders {
				b.Run("kernel="+strings.ReplaceAll(c.name, "/", "-"), func(b *testing.B) { timeLaps(b, t, c) })
			}
		})
	}
}

// timeLaps reports a sprite as the operation, although it can only run whole laps.
func timeLaps(b *testing.B, t *trial, c contender) {
	laps := 0
	for b.Loop() {
		c.lap(laps)
		laps++
	}
	ns := float64(b.Elapsed()) / float64(laps*t.sprites)
	b.ReportMetric(ns, "ns/op")
	b.ReportMetric(1000*t.pixels/ns, "Mpixel/s")
}
