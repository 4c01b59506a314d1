package worldview

import (
	"image"
	"sync"
	"time"

	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// steps gives a baked scene for each step of the day. Which one depends on the time alone.
type steps struct {
	unlit     *scene.Scene
	sky       func(world.Time) light.Color
	field     *light.Field
	pictures  *picture.Cache
	kiln      func() *light.Baker
	planned   bool // kiln has been called
	now, next litScene
	preloader
}

// litScene is the scene for an ambient colour. The zero litScene is none.
type litScene struct {
	ambient light.Color
	scene   *scene.Scene
}

func (l litScene) is(ambient light.Color) bool { return l.scene != nil && l.ambient == ambient }

func newSteps(unlit *scene.Scene, field *light.Field, sky func(world.Time) light.Color, pictures *picture.Cache) steps {
	s := steps{unlit: unlit, sky: sky, field: field, pictures: pictures}
	s.dropKiln()
	return s
}

// dropKiln lets go of it until it is next needed.
func (s *steps) dropKiln() {
	field, unlit, pictures := s.field, s.unlit, s.pictures
	s.kiln, s.planned = sync.OnceValue(func() *light.Baker { return field.NewBakerIn(unlit, pictures) }), false
}

// rest makes now the scene with no light.
func (s *steps) rest() {
	if !s.now.is(light.White) {
		s.replace(&s.now, s.bake(light.White))
		s.pictures.ReleaseForRepaint()
	}
	if s.replace(&s.next, litScene{}); s.planned {
		s.dropKiln()
	}
}

// replace gives the cache back the room of the old scene's copies.
func (*steps) replace(old *litScene, with litScene) {
	if old.scene != nil {
		light.Discard(old.scene)
	}
	*old = with
}

// advance makes now the scene for a time of day. In the last ticks of a step it bakes what a view
// will show of the next, a part in each, so that the change costs little more than any other frame.
// It leaves the later phases until then, since the cache may lack room for all of both scenes.
func (s *steps) advance(t world.Time, now time.Duration, view image.Rectangle) {
	if ambient := s.sky(midStep(t)); !s.now.is(ambient) {
		s.change(ambient, now, view)
	}
	coming := s.sky(midStep(t + step))
	if coming == light.White && s.now.is(coming) {
		s.rest()
	}
	if s.now.is(coming) || coming == light.White {
		return
	}
	if !s.planned {
		s.planned = true
		go s.kiln()
	}
	if left := int(step - t.OfDay()%step); left <= parts {
		if !s.next.is(coming) {
			s.replace(&s.next, s.bake(coming))
		}
		s.load(s.next.scene, partOf(view, left-1), phasesFrom(now+time.Duration(left)*tick, 0, 2))
	}
}

func (s *steps) change(ambient light.Color, now time.Duration, view image.Rectangle) {
	if !s.next.is(ambient) {
		s.replace(&s.next, litScene{})
		s.replace(&s.now, s.bake(ambient))
		s.pictures.ReleaseForRepaint()
		return
	}
	s.replace(&s.now, s.next)
	s.next, s.arrived = litScene{}, 0
	// Making room for a whole view would drop what has been baked ahead. This makes only what is lacking.
	for row := range partRows {
		s.pictures.Release()
		s.load(s.now.scene, partOf(view, row*partColumns).Union(partOf(view, (row+1)*partColumns-1)), phasesFrom(now, 0, 1))
	}
	s.pictures.Release()
}

func (s *steps) bake(ambient light.Color) litScene {
	if ambient == light.White {
		return litScene{ambient, s.unlit}
	}
	s.planned = true
	return litScene{ambient, s.kiln().Bake(ambient)}
}

func (s *steps) settle() {
	if s.planned {
		s.kiln()
	}
}
