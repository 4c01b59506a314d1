package worldview

import (
	"image"
	"time"

	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// bakedScenes gives a scene for each step of the day. Which one depends on the time alone.
type bakedScenes struct {
	unlit     *scene.Scene
	sky       func(world.Time) light.Color
	baker     *light.Baker
	pictures  *picture.Cache
	now, next litScene
	started   bool // now has been chosen
	preloader
}

// bakingTicks is how long before a step it is baked. Any sooner, and a walker would leave much of it behind.
const bakingTicks = 32

// litScene is the scene for an ambient colour. The zero litScene is none.
type litScene struct {
	ambient light.Color
	scene   *scene.Scene
}

func (l litScene) is(ambient light.Color) bool { return l.scene != nil && l.ambient == ambient }

// replace gives the cache back the room of the old scene's copies.
func (l *litScene) replace(with litScene) {
	if l.scene != nil {
		light.Discard(l.scene)
	}
	*l = with
}

// newBakedScenes goes on from the baker's latest, whose pictures the cache may still have.
func newBakedScenes(unlit *scene.Scene, baker *light.Baker, sky func(world.Time) light.Color, pictures *picture.Cache) bakedScenes {
	b := bakedScenes{unlit: unlit, sky: sky, baker: baker, pictures: pictures}
	b.now.ambient, b.now.scene = baker.Latest()
	return b
}

// showUnlit makes now the scene with no light, and lets go of the baker's plan.
func (b *bakedScenes) showUnlit() {
	b.jumpTo(light.White)
	b.next.replace(litScene{})
	b.baker.Reset()
}

// jumpTo makes now the scene for an ambient colour, with nothing made ahead.
func (b *bakedScenes) jumpTo(ambient light.Color) {
	first := b.now.scene == nil // so the cache has just been cleared
	if b.started = true; b.now.is(ambient) {
		return
	}
	b.next.replace(litScene{})
	if b.now.replace(b.bake(ambient)); !first {
		b.pictures.ReleaseForRepaint()
	}
}

// advance makes now the scene for a time of day. In the last ticks of a step it bakes what a view
// will show of the next, a part in each, so that the change costs little more than any other frame.
// It leaves the later phases until then, since the cache may lack room for all of both scenes.
func (b *bakedScenes) advance(t world.Time, now time.Duration, view image.Rectangle) {
	half := b.unlit.BlockSize.Div(2) // since the map buffer is a little larger
	view = image.Rectangle{Min: view.Min.Sub(half), Max: view.Max.Add(half)}
	if ambient := b.sky(midStep(t)); b.next.is(ambient) {
		b.showNext(now, view)
	} else {
		b.jumpTo(ambient)
	}
	coming := b.sky(midStep(t + step))
	if coming == light.White && b.now.is(coming) {
		b.showUnlit()
	}
	if b.now.is(coming) || coming == light.White {
		return
	}
	b.baker.PlanAhead()
	if left := int(step - t.OfDay()%step); left <= bakingTicks {
		if !b.next.is(coming) {
			b.next.replace(b.bake(coming))
		}
		b.load(b.next.scene, partOf(view, left-1, bakingTicks), phases{now + time.Duration(left)*tick, 0, 2})
	}
}

func (b *bakedScenes) showNext(now time.Duration, view image.Rectangle) {
	b.now.replace(b.next)
	b.next, b.arrived = litScene{}, 0
	// Making room for a whole view would drop what has been baked ahead. This makes only what is lacking.
	const parts = 16
	for part := range parts {
		b.pictures.Release()
		b.load(b.now.scene, partOf(view, part, parts), phases{now, 0, 1})
	}
	b.pictures.Release()
}

func (b *bakedScenes) bake(ambient light.Color) litScene {
	if ambient == light.White {
		return litScene{ambient, b.unlit}
	}
	return litScene{ambient, b.baker.Bake(ambient)}
}
