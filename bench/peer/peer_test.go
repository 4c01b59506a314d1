//go:build peers

package peer

import (
	"image"
	"os"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/bench"
)

// Run fails on a wrong picture, so this checks every way of every library in every mode.
func TestEveryPeerDrawsRightly(t *testing.T) {
	art, err := bench.LoadSets("", image.Point{})
	if err != nil {
		t.Fatal(err)
	}
	peers, absent := All()
	report, err := bench.Run(t.Context(), bench.Options{
		Art: art, Contenders: peers, Sets: []string{"layers", "clipped-tiles", "screen"}, Kernels: []string{"go"},
		Quick: true, Rounds: 1, ColdBytes: 1 << 20,
	})
	if err != nil {
		t.Fatal(err)
	}
	ran := map[string]bool{}
	for _, r := range report.Results {
		ran[r.Impl] = true
	}
	for _, p := range peers {
		if !ran[p.Name] {
			t.Errorf("%s never ran", p.Name)
		}
	}
	want := []string{"sdl2", "allegro4", "pixman"}
	if _, err := os.Stat("../../bin/peers/lib/libSDL3.so.0"); err == nil { // where make puts it
		want = append(want, "sdl3")
	}
	for _, name := range want {
		if !ran[name] {
			t.Errorf("%s did not run", name)
		}
	}
	for _, l := range libraries {
		if ran[l.name] == strings.Contains(strings.Join(absent, "\n"), l.name+" (") {
			t.Errorf("%s ran: %v, and the absent are %q", l.name, ran[l.name], absent)
		}
	}
	t.Log(report.Peers, absent)
}
