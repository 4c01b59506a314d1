package bench

import (
	"image"
	"testing"

	"github.com/sapper-engine/sapper/engine/format/flare"
)

// BenchmarkBlit has the cases of sapper bench, on Flare's art if it is
// installed. Compare kernels with: benchstat -col /kernel
func BenchmarkBlit(b *testing.B) {
	dir, _ := flare.Installed()
	art, err := LoadSets(dir, image.Point{})
	if err != nil {
		b.Fatal(err)
	}
	r, err := newRunner(Options{Art: art})
	if err != nil {
		b.Fatal(err)
	}
	for _, s := range r.specs {
		// One name has all four levels, so that a case which is not asked for is not made ready.
		b.Run(s.benchmarkName(), func(b *testing.B) {
			err := r.try(s, func(t *trial) {
				for _, e := range t.contenders {
					b.Run("kernel="+nameReplacer.Replace(e.Name), func(b *testing.B) { timeLaps(b, t, &e) })
				}
			})
			if err != nil {
				b.Fatal(err)
			}
		})
	}
}

// timeLaps reports a sprite as the operation, although it can only run whole laps.
func timeLaps(b *testing.B, t *trial, e *loaded) {
	for b.Loop() {
		e.drawLap()
	}
	ns := float64(b.Elapsed()) / float64(b.N*len(t.laps[0]))
	b.ReportMetric(ns, "ns/op")
	b.ReportMetric(1000*t.pixels/ns, "Mpixel/s")
}
