package lighting

import (
	"image"
	"sync"

	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/world"
)

// warmUp is how many ticks before a step its light is baked, a strip of the view in each.
const warmUp = 32

// oven gives a scene for each step of the day. Which one depends on the time alone.
type oven struct {
	unlit     *scene.Scene
	sky       func(world.Time) light.Color
	field     *light.Field
	pictures  *picture.Cache
	kiln      func() *light.Kiln
	kindled   bool // kiln has been called
	now, next batch
	near      image.Rectangle // at the latest lookAhead
	statics   []int32         // scratch space
}

// batch is the scene for an ambient colour. The zero batch is none.
type batch struct {
	ambient light.Color
	scene   *scene.Scene
}

func newOven(unlit *scene.Scene, field *light.Field, sky func(world.Time) light.Color, pictures *picture.Cache) oven {
	o := oven{unlit: unlit, sky: sky, field: field, pictures: pictures}
	o.douse()
	return o
}

// douse lets go of the kiln until it is next needed.
func (o *oven) douse() {
	field, unlit, pictures := o.field, o.unlit, o.pictures
	o.kiln, o.kindled = sync.OnceValue(func() *light.Kiln { return field.NewKilnIn(unlit, pictures) }), false
}

// rest makes now the batch with no light.
func (o *oven) rest() {
	if !o.now.is(light.White) {
		o.now = o.start(light.White)
		o.pictures.ReleaseForRepaint()
	}
	if o.next = (batch{}); o.kindled {
		o.douse()
	}
}

func (b batch) is(ambient light.Color) bool { return b.scene != nil && b.ambient == ambient }

// advance makes now the batch for a time of day. It bakes ahead what a view will
// show of the next, so that the change costs little more than any other frame.
func (o *oven) advance(t world.Time, view image.Rectangle) {
	if ambient := o.sky(midStep(t)); !o.now.is(ambient) {
		if !o.next.is(ambient) {
			o.next = o.start(ambient)
		}
		o.now, o.next = o.next, batch{}
		o.pictures.ReleaseForRepaint()
	}
	coming := o.sky(midStep(t + step))
	if coming == light.White && o.now.is(coming) {
		o.rest()
	}
	if o.now.is(coming) || coming == light.White {
		return
	}
	if !o.kindled {
		o.kindled = true
		go o.kiln()
	}
	if left := int(step - t.OfDay()%step); left <= warmUp {
		if !o.next.is(coming) {
			o.next = o.start(coming)
		}
		strip := image.Rect(view.Min.X, view.Min.Y+view.Dy()*(left-1)/warmUp, view.Max.X, view.Min.Y+view.Dy()*left/warmUp)
		o.warm(o.next.scene, strip)
	}
}

func (o *oven) start(ambient light.Color) batch {
	if ambient == light.White {
		return batch{ambient, o.unlit}
	}
	o.kindled = true
	return batch{ambient, o.kiln().Bake(ambient)}
}

// lookAhead warms what a camera has come near since the last call, so that a scroll finds it ready.
func (o *oven) lookAhead(view image.Rectangle) {
	const lead = 12 // beyond the map buffer, which is up to a block larger
	s, margin := o.now.scene, o.unlit.BlockSize.Add(image.Pt(lead, lead))
	near, last := image.Rectangle{Min: view.Min.Sub(margin), Max: view.Max.Add(margin)}, o.near
	if o.near = near; s.Easel == nil || near == last || !last.Overlaps(near) {
		return
	}
	kept := near.Intersect(last)
	o.warm(s, image.Rectangle{Min: near.Min, Max: image.Pt(near.Max.X, kept.Min.Y)})
	o.warm(s, image.Rectangle{Min: image.Pt(near.Min.X, kept.Max.Y), Max: near.Max})
	o.warm(s, image.Rectangle{Min: near.Min, Max: image.Pt(kept.Min.X, near.Max.Y)})
	o.warm(s, image.Rectangle{Min: image.Pt(kept.Max.X, near.Min.Y), Max: near.Max})
}

// warm asks for every phase of the pictures that a scene usually shows in an area.
func (o *oven) warm(s *scene.Scene, area image.Rectangle) {
	if area.Empty() {
		return
	}
	sprite := func(id scene.ArtID) {
		for phase := 0; id != 0 && phase < s.Easel.ArtTimeline(id).Phases(); phase++ {
			s.Easel.Sprite(id, phase)
		}
	}
	blocks := s.BlocksIn(area)
	for y := blocks.Min.Y; y < blocks.Max.Y; y++ {
		for x := blocks.Min.X; x < blocks.Max.X; x++ {
			block := s.Block(image.Pt(x, y))
			for phase := 0; block.Base != 0 && phase < s.Easel.TileTimeline(block.Base).Phases(); phase++ {
				s.Easel.Tile(block.Base, phase)
			}
			for _, id := range block.Quadrants {
				sprite(id)
			}
		}
	}
	o.statics = s.AppendStatics(o.statics[:0], area)
	for _, i := range o.statics {
		if static := &s.Statics[i]; static.When.Holds(nil) {
			sprite(static.Art)
		}
	}
}

func (o *oven) settle() {
	if o.kindled {
		o.kiln()
	}
}
