package view

import (
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/framebuf"
)

// overhang leads from the viewport's corners to those of the ground whose scenery can show in it.
var overhang = image.Rect(-192, -128, 192, 288)

// fieldStep is how many cells the field of view moves by, so that scrolling seldom needs a new look.
const fieldStep = 4

// Sight is line of sight on the screen. Put it in View.Sight, and Compose then
// reshapes walls and leaves out the props and characters that the focus cannot
// see. Call Blackout once the frame is drawn. A nil Sight sees everything.
type Sight struct {
	XRay bool // walls hide nothing

	eye        *sight.Eye
	projection Mapping
	viewport   image.Point
	camera     image.Point
	blackout   blackout
}

// NewSight returns nil for a nil map. fixtures may be nil. Nothing allocates after it,
// but in the isometric view without XRay, whose lists grow as they are needed.
func NewSight(m *sight.Map, fixtures sight.Fixtures, p Projection, viewport image.Point) *Sight {
	return Mapping{Projection: p}.Sight(m, fixtures, viewport)
}

// Sight is NewSight for cells of any size.
func (p Mapping) Sight(m *sight.Map, fixtures sight.Fixtures, viewport image.Point) *Sight {
	if m == nil {
		return nil
	}
	s := &Sight{projection: p, viewport: viewport}
	largest := s.field().Inset(-fieldStep).Size()
	s.eye, s.blackout = sight.NewEye(m, largest), newBlackout(p, largest)
	s.eye.Fixtures = fixtures
	return s
}

func (s *Sight) field() image.Rectangle {
	const odd = fieldStep - 1
	c := s.projection.Cells(image.Rectangle{Min: overhang.Min, Max: s.viewport.Add(overhang.Max)}.Add(s.camera))
	return image.Rect(c.Min.X&^odd, c.Min.Y&^odd, (c.Max.X+odd)&^odd, (c.Max.Y+odd)&^odd)
}

// look returns the switches of a frame.
func (s *Sight) look(from world.Cell, camera image.Point) []uint8 {
	if s == nil {
		return nil
	}
	s.camera = camera
	if field := s.field(); s.eye.Look(from, field, s.XRay) || field != s.blackout.field {
		s.blackout.findPatches(s.eye, field)
	}
	return s.eye.Switches
}

// seesAny reports whether any of some cells was in sight at the latest Compose.
func (s *Sight) seesAny(cells image.Rectangle) bool {
	for cell := range world.CellsOf(cells) {
		if s == nil || s.eye.Sees(cell) {
			return true
		}
	}
	return false
}

// Sees reports whether a place was in sight at the latest Compose.
func (s *Sight) Sees(at world.Pos) bool { return s == nil || s.eye.Sees(at.Cell()) }

// Blackout covers what was out of sight at the latest Compose. The viewport is
// at the top-left corner of dst, and the rest of dst is left alone.
func (s *Sight) Blackout(blit *blitter.Blitter, dst *framebuf.Surface) {
	if s != nil {
		play := dst.Sub(image.Rectangle{Max: s.viewport}.Add(dst.Rect.Min))
		play = play.Moved(s.camera)
		s.Update(new(framebuf.Damage))
		s.Cover(blit, &play)
	}
}

// Update and Cover are Blackout in two steps, for a caller who keeps the last picture.
// Update damages the map pixels where the blackout has changed.
func (s *Sight) Update(damage *framebuf.Damage) {
	if s != nil {
		s.blackout.show(image.Rectangle{Max: s.viewport}.Add(s.camera), damage)
	}
}

// Cover blacks out a part of the viewport, which is addressed in map pixels.
func (s *Sight) Cover(blit *blitter.Blitter, clip *framebuf.Surface) {
	if s != nil {
		s.blackout.draw(blit, clip)
	}
}
