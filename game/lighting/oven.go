package lighting

import (
	"sync"

	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/world"
)

// oven bakes a scene for each step of the day, one step ahead. Which scene it
// gives depends on the time alone, never on how fast the baking went.
type oven struct {
	unlit     *scene.Scene
	bake      func(*scene.Scene, light.Color) *scene.Scene
	now, next batch
}

// batch is a scene that is baked or being baked. The zero batch is none.
type batch struct {
	ambient light.Color
	await   func() *scene.Scene
}

func (b batch) is(ambient light.Color) bool { return b.await != nil && b.ambient == ambient }

// scene waits only if the time has jumped, or a step has passed faster than one bake.
func (o *oven) scene(t world.Time) *scene.Scene {
	if ambient := stepped(t); !o.now.is(ambient) {
		if !o.next.is(ambient) {
			o.next = o.start(ambient)
		}
		o.now, o.next = o.next, batch{}
	}
	baked := o.now.await()
	if coming := stepped(t + step); !o.now.is(coming) && !o.next.is(coming) {
		o.next = o.start(coming)
	}
	return baked
}

func (o *oven) start(ambient light.Color) batch {
	unlit, bake := o.unlit, o.bake
	if ambient == light.White {
		return batch{ambient, func() *scene.Scene { return unlit }}
	}
	b := batch{ambient, sync.OnceValue(func() *scene.Scene { return bake(unlit, ambient) })}
	go b.await()
	return b
}

func (o *oven) settle() {
	if o.next.await != nil {
		o.next.await()
	}
}
