package lighting

import (
	"sync"
	"testing"

	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/world"
)

func stepped(t world.Time) light.Color { return Ambient(midStep(t)) }

func (o *oven) at(t world.Time) *scene.Scene {
	o.advance(t)
	return o.now.await()
}

func TestTheSkyChangesSmoothly(t *testing.T) {
	for now := world.Time(0); now <= world.Day; now++ {
		a, b := painted(Ambient(now)), painted(Ambient(now+1))
		if jump := max(a.R-b.R, b.R-a.R, a.G-b.G, b.G-a.G, a.B-b.B, b.B-a.B); jump > 1 {
			t.Fatalf("tick %d: from %v to %v", now, a, b)
		}
	}
	if night := Ambient(0); Ambient(world.Afternoon) != light.White || stepped(world.Afternoon) != light.White || night.R > 100 || night.B <= night.R {
		t.Errorf("the afternoon is %v and the night %v", Ambient(world.Afternoon), night)
	}
	if got := Period(world.Day + 19*hour); got != "Dusk" {
		t.Errorf("19:00 is %s", got)
	}
}

func TestEachStepIsBakedOnceAndAhead(t *testing.T) {
	var mutex sync.Mutex
	unlit := &scene.Scene{}
	bakedFor := map[*scene.Scene]light.Color{unlit: light.White}
	o := oven{unlit: unlit, sky: Ambient, bake: func(_ *scene.Scene, ambient light.Color) *scene.Scene {
		mutex.Lock()
		defer mutex.Unlock()
		s := &scene.Scene{}
		bakedFor[s] = ambient
		return s
	}}
	ready, shown := map[*scene.Scene]bool{unlit: true}, map[*scene.Scene]bool{}
	for now := world.Afternoon; now < world.Afternoon+world.Day; now += world.Minute {
		s := o.at(now)
		if o.settle(); !ready[s] || bakedFor[s] != stepped(now) {
			t.Fatalf("tick %d: baked for %v, want %v; ready beforehand: %v", now, bakedFor[s], stepped(now), ready[s])
		}
		shown[s] = true
		for baked := range bakedFor {
			ready[baked] = true
		}
	}
	if len(shown) != 18 || len(bakedFor) != len(shown) {
		t.Errorf("%d scenes shown of %d, want day, night and eight steps each way", len(shown), len(bakedFor))
	}
	if s := o.at(23 * hour); bakedFor[s] != Ambient(0) {
		t.Errorf("a jump to night shows %v", bakedFor[s])
	}
}
