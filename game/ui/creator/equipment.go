// Package creator dresses characters. hero.go is the menu in which a player makes a hero, and
// equipment.go is the map viewer's window, which offers every item. They share preview.go and palette.go.
package creator

import (
	"cmp"
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/outfit"
)

// The places of things in the equipment window.
var (
	windowArea   = image.Rect(0, 0, 320, 480)
	portraitArea = image.Rect(15, 20, 89, 102)
	nameArea     = image.Rect(96, 14, 284, 36)
	closeArea    = image.Rect(287, 15, 305, 33)
	bodyRow      = image.Rect(96, 40, 305, 60)
	skinRow      = image.Rect(96, 66, 305, 82)
	hairRow      = image.Rect(96, 87, 305, 103)
	previewArea  = image.Rect(59, 112, 261, 316)
	ghostArea    = image.Rect(263, 329, 306, 349)
	offerTitle   = image.Rect(15, 364, 305, 378)
	offerGrid    = image.Rect(15, 381, 305, 421)
	dyeRow       = image.Rect(15, 428, 305, 444)
	hintArea     = image.Rect(15, 449, 305, 465)
)

// Equipment is the window. Its picture is composed in Tick when something changes,
// so Draw only copies it, adds the preview, and allocates nothing.
type Equipment struct {
	ui.Pane
	screen   image.Point
	idleHint string

	hero    *outfit.Character // nil while closed
	slot    string            // whose items are on offer
	pages   map[string]int    // by list
	hovered *ui.Control
	preview *Preview
	actor   *world.Actor
	ticks   int   // since it opened
	err     error // the first of this tick
}

// NewEquipment returns a closed window for a screen of some size. The hint shows while the pointer is over nothing.
func NewEquipment(theme *ui.Theme, screen image.Point, hint string) *Equipment {
	return &Equipment{Pane: ui.Pane{Canvas: theme.On(nil)}, screen: screen, idleHint: hint}
}

// Open shows a character.
func (e *Equipment) Open(hero *outfit.Character) error {
	const feetFromFloor, zoom = 15, 2
	e.Resize(windowArea)
	e.hero, e.pages, e.err, e.preview = hero, map[string]int{}, nil, NewPreview(e.Canvas, previewArea, feetFromFloor, zoom)
	e.place(0)
	e.compose()
	return e.err
}

// Close hides the window and frees its pictures.
func (e *Equipment) Close() {
	e.hero, e.Dst, e.Controls, e.hovered, e.preview, e.actor, e.ticks = nil, nil, nil, nil, nil, nil, 0
}

// IsOpen reports whether the window shows.
func (e *Equipment) IsOpen() bool { return e.hero != nil }

// place docks the window at the left, where it leaves the hero in sight. On a
// screen too short for it, the window slides as the pointer moves down.
func (e *Equipment) place(pointerY int) {
	const dock = 8
	spare := ui.PlayArea(e.screen).Size().Sub(windowArea.Size())
	e.At = image.Pt(min(max(spare.X, 0), dock), max(spare.Y/2, 0))
	if over := windowArea.Dy() - e.screen.Y; over > 0 {
		e.At.Y = -over * min(max(pointerY, 0), e.screen.Y) / e.screen.Y
	}
}

// Tick handles the pointer. After an error the window still works.
func (e *Equipment) Tick(in *input.State) error {
	if !e.IsOpen() {
		return nil
	}
	e.ticks, e.err = e.ticks+1, nil
	e.place(in.Pointer().Y)
	var action func()
	if c := e.Clicked(in, input.ButtonLeft); c != nil {
		action = c.Activate
	} else if c := e.Clicked(in, input.ButtonRight); c != nil {
		action = c.Delete
	}
	if action != nil {
		if action(); e.err == nil && e.IsOpen() {
			e.compose()
		}
	}
	e.hovered = e.ControlAt(in.Pointer(), nil)
	return e.err
}

func (e *Equipment) check(err error) { e.err = cmp.Or(e.err, err) }

// AddTo lists the window, if it is open. The preview does what actor is doing.
func (e *Equipment) AddTo(list *ui.DisplayList, actor *world.Actor) {
	e.actor = actor
	list.Widget(e, e.Bounds(), ui.Digest(e.ticks))
}

// Draw implements ui.Widget.
func (e *Equipment) Draw(clip *framebuf.Surface) {
	const ticksToTurn = 24
	local := clip.Moved(clip.Rect.Min.Sub(e.At))
	c, doll := e.On(&local), e.hero.Doll
	c.Copy(e.Dst, image.Point{})
	facing := uint8((int(facingUs.Facing) + e.ticks/ticksToTurn) % paperdoll.Facings)
	e.preview.Draw(&local, doll, doll.Template.Pose(paperdoll.Action(e.actor.Action), facing, e.actor.ActionTicks*world.TickMillis))
	color, hint := ui.Ash, e.idleHint
	if e.hovered != nil {
		c.Shade(e.hovered.Area, ui.Gold, blitter.Opaque/6)
		color, hint = ui.Chalk, e.hovered.Hint
	}
	c.Pen(c.Fonts.Small(), color).Middle(hintArea, hint)
}
