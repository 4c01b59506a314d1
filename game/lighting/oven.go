package lighting

import (
	"image"
	"sync"
	"time"

	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/world"
	"github.com/sapper-engine/sapper/framebuf"
)

// The light of a step is baked in the warmUp ticks before it, a part of the view in each.
const (
	warmColumns, warmRows = 4, 16
	warmUp                = warmColumns * warmRows
)

// oven gives a scene for each step of the day. Which one depends on the time alone.
type oven struct {
	unlit     *scene.Scene
	sky       func(world.Time) light.Color
	field     *light.Field
	pictures  *picture.Cache
	kiln      func() *light.Kiln
	kindled   bool // kiln has been called
	now, next batch
	arrived   int             // ticks since the camera jumped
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
func (o *oven) advance(t world.Time, now time.Duration, view image.Rectangle) {
	if ambient := o.sky(midStep(t)); !o.now.is(ambient) {
		if !o.next.is(ambient) {
			o.next = o.start(ambient)
			o.pictures.ReleaseForRepaint()
		} else {
			// Making room for a whole view would drop what has been baked ahead. This makes only what has been lost since.
			for part := range warmUp {
				o.pictures.Release()
				o.warm(o.next.scene, partOf(view, part), phaseAt(now))
			}
			o.pictures.Release()
		}
		o.now, o.next = o.next, batch{}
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
		o.warm(o.next.scene, partOf(view, left-1), everyPhase)
	}
}

// partOf returns one of the warmUp parts of a view.
func partOf(view image.Rectangle, part int) image.Rectangle {
	corner := func(column, row int) image.Point {
		return view.Min.Add(image.Pt(view.Dx()*column/warmColumns, view.Dy()*row/warmRows))
	}
	column, row := part%warmColumns, part/warmColumns
	return image.Rectangle{Min: corner(column, row), Max: corner(column+1, row+1)}
}

func (o *oven) start(ambient light.Color) batch {
	if ambient == light.White {
		return batch{ambient, o.unlit}
	}
	o.kindled = true
	return batch{ambient, o.kiln().Bake(ambient)}
}

// lookAhead warms what a camera has come near since the last call, so that a scroll finds it ready.
func (o *oven) lookAhead(view image.Rectangle, now time.Duration) {
	const lead = 12 // beyond the map buffer, which is up to a block larger
	s, margin := o.now.scene, o.unlit.BlockSize.Add(image.Pt(lead, lead))
	near, last := image.Rectangle{Min: view.Min.Sub(margin), Max: view.Max.Add(margin)}, o.near
	// It moves in steps, or each tick of a walk would ask for the same edge again.
	const odd = 15
	near = image.Rect(near.Min.X&^odd, near.Min.Y&^odd, near.Max.X|odd, near.Max.Y|odd)
	if o.near = near; s.Easel == nil {
		return
	}
	if !last.Overlaps(near) {
		o.arrived = 0
		return
	}
	// After a jump only one phase of what is in view has been made. Each of the rest is made just before it shows.
	const partsATick, longestLoop = warmUp / 4, 64
	if o.arrived < longestLoop {
		for part := range partsATick {
			o.warm(s, partOf(view.Inset(-o.unlit.BlockSize.X), (o.arrived*partsATick+part)%warmUp), phaseAfter(now))
		}
		o.arrived++
	}
	for _, edge := range framebuf.Uncovered(near, last) {
		o.warm(s, edge, everyPhase)
	}
}

// phases chooses a range of a timeline's.
type phases func(scene.Timeline) (first, end int)

func everyPhase(t scene.Timeline) (first, end int) { return 0, t.Phases() }

func phaseAt(now time.Duration) phases {
	return func(t scene.Timeline) (first, end int) { return t.Phase(now), t.Phase(now) + 1 }
}

func phaseAfter(now time.Duration) phases {
	return func(t scene.Timeline) (first, end int) {
		if !t.Animated() {
			return 0, 0
		}
		next := (t.Phase(now) + 1) % t.Phases()
		return next, next + 1
	}
}

// warm asks for some phases of the pictures that a scene usually shows in an area.
func (o *oven) warm(s *scene.Scene, area image.Rectangle, wanted phases) {
	if area.Empty() {
		return
	}
	sprite := func(id scene.ArtID) {
		if id == 0 {
			return
		}
		for phase, end := wanted(s.Easel.ArtTimeline(id)); phase < end; phase++ {
			s.Easel.Sprite(id, phase)
		}
	}
	blocks := s.BlocksIn(area)
	for y := blocks.Min.Y; y < blocks.Max.Y; y++ {
		for x := blocks.Min.X; x < blocks.Max.X; x++ {
			block := s.Block(image.Pt(x, y))
			if block.Base != 0 {
				for phase, end := wanted(s.Easel.TileTimeline(block.Base)); phase < end; phase++ {
					s.Easel.Tile(block.Base, phase)
				}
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
