// Package creator is the equipment screen: a window in which the player dresses the hero.
package creator

import (
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/outfit"
)

const (
	ticksToTurn   = 24
	feetFromFloor = 15
)

// Screen is the window. Its picture is composed in Tick when something changes,
// so Draw only copies it, adds the preview, and allocates nothing.
type Screen struct {
	canvas   *ui.Canvas
	screen   image.Point
	idleHint string
	corner   image.Point // of the window, on the screen

	hero     *outfit.Character // nil while closed
	slot     string            // whose items are on offer
	pages    map[string]int    // by list
	picture  *framebuf.Surface
	controls []control
	hovered  *control
	preview  *Preview
	actor    *world.Actor
	ticks    int   // since it opened
	err      error // the first that composing met
}

// control is a part of the window that answers a click.
type control struct {
	area       image.Rectangle
	hint       string
	click      func() error
	rightClick func() error // may be nil
}

// New returns a closed window for a screen of some size. The hint shows while the pointer is over nothing.
func New(canvas *ui.Canvas, screen image.Point, hint string) *Screen {
	return &Screen{canvas: canvas, screen: screen, idleHint: hint}
}

// Open shows a character.
func (s *Screen) Open(hero *outfit.Character) error {
	s.hero, s.pages = hero, map[string]int{}
	s.picture, s.preview = framebuf.New(window.Dx(), window.Dy()), NewPreview(s.canvas, previewArea, feetFromFloor)
	s.place(0)
	return s.compose()
}

// Close hides the window and frees its pictures.
func (s *Screen) Close() {
	*s = Screen{canvas: s.canvas, screen: s.screen, idleHint: s.idleHint, slot: s.slot}
}

// IsOpen reports whether the window shows.
func (s *Screen) IsOpen() bool { return s.hero != nil }

// Bounds returns the part of the screen that the window covers, which is empty while it is closed.
func (s *Screen) Bounds() image.Rectangle {
	if !s.IsOpen() {
		return image.Rectangle{}
	}
	return window.Add(s.corner)
}

// place docks the window at the left, where it leaves the hero in sight. On a
// screen too short for it, the window slides as the pointer moves down.
func (s *Screen) place(pointerY int) {
	const dock = 8
	spare := ui.PlayArea(s.screen).Size().Sub(window.Size())
	s.corner = image.Pt(min(max(spare.X, 0), dock), max(spare.Y/2, 0))
	if over := window.Dy() - s.screen.Y; over > 0 {
		s.corner.Y = -over * min(max(pointerY, 0), s.screen.Y) / s.screen.Y
	}
}

// Tick handles the pointer. After an error the window still works.
func (s *Screen) Tick(in *input.State) error {
	if !s.IsOpen() {
		return nil
	}
	s.ticks++
	s.place(in.Pointer().Y)
	err := s.handleClicks(in)
	s.hovered = s.controlAt(in.Pointer())
	return err
}

func (s *Screen) handleClicks(in *input.State) error {
	var action func() error
	if at, clicked := in.Clicked(input.ButtonLeft); clicked && s.controlAt(at) != nil {
		action = s.controlAt(at).click
	} else if at, clicked := in.Clicked(input.ButtonRight); clicked && s.controlAt(at) != nil {
		action = s.controlAt(at).rightClick
	}
	if action == nil {
		return nil
	}
	if err := action(); err != nil || !s.IsOpen() {
		return err
	}
	return s.compose()
}

func (s *Screen) controlAt(at image.Point) *control {
	for i := range s.controls {
		if at.Sub(s.corner).In(s.controls[i].area) {
			return &s.controls[i]
		}
	}
	return nil
}

// AddTo lists the window, if it is open. The preview does what actor is doing.
func (s *Screen) AddTo(list *ui.List, actor *world.Actor) {
	if s.IsOpen() {
		s.actor = actor
		list.Widget(s, s.Bounds(), s.ticks)
	}
}

// Draw implements ui.Widget.
func (s *Screen) Draw(dst *framebuf.Surface) {
	actor := s.actor
	blit, local := s.canvas.Blitter, dst.Moved(dst.Rect.Min.Sub(s.corner))
	blit.Tile(&local, s.picture, image.Point{})
	facing, look := uint8((int(facingUs.Facing)+s.ticks/ticksToTurn)%paperdoll.Facings), s.hero.Doll
	s.preview.Draw(&local, look, look.Template.Pose(paperdoll.Action(actor.Action), facing, actor.ActionTicks*world.TickMillis))
	pen, hint := s.canvas.Pen(ui.Small(), ui.Ash), s.idleHint
	if s.hovered != nil {
		blit.Shade(dst, s.hovered.area.Add(s.corner), ui.Gold, blitter.Opaque/6)
		pen.Color, hint = ui.Chalk, s.hovered.hint
	}
	pen.Label(&local, hintArea, hintArea.Max.Y-4, hint)
}
