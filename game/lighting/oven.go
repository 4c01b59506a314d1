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
	sky       func(world.Time) light.Color
	now, next batch
}

// batch is a scene that is baked or being baked. The zero batch is none.
type batch struct {
	ambient light.Color
	await   func() *scene.Scene
}

func (b batch) is(ambient light.Color) bool { return b.await != nil && b.ambient == ambient }

// advance makes now the batch for a time. It waits only if the time has jumped, or a step has passed faster than one bake.
func (o *oven) advance(t world.Time) {
	if ambient := o.sky(midStep(t)); !o.now.is(ambient) {
		if !o.next.is(ambient) {
			o.next = o.start(ambient)
		}
		o.now, o.next = o.next, batch{}
	}
	o.now.await()
	if coming := o.sky(midStep(t + step)); !o.now.is(coming) && !o.next.is(coming) {
		o.next = o.start(coming)
	}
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
