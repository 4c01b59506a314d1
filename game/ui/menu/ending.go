package menu

import (
	"cmp"
	"image"
	"slices"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
)

// EpilogueDelay is the ticks without a press after which an ending shows its buttons.
const EpilogueDelay = 40

// ShowEnding tells how the story came out. It takes the
// path of the last save, or blank, and what draws the place where the hero died.
func (m *Menus) ShowEnding(ended *sim.Sim, lastSave string, scenery func(size image.Point) *framebuf.Surface) {
	size := m.Settings.Size
	story := &ui.Message{
		Title: "Epilogue", Text: cmp.Or(ended.Board.Epilogue, "Here the story ends."),
		Width: 560, Headroom: size.Y / 4, Delay: EpilogueDelay, Actions: []ui.Action{{Label: "Title", Do: m.Title}},
	}
	sc := &ui.Screen{Turn: story.Turn, Moving: story.Moving, Backdrop: func(c ui.Canvas) {
		place := c.On(scenery(size))
		c.Blitter.Grey(place.Dst)
		place.Shade(place.Dst.Rect, framebuf.RGB(0x40, 0, 0), blitter.Opaque*3/5)
		c.Copy(place.Dst, size.Sub(place.Dst.Rect.Size()).Div(2))
	}}
	heading, music, loadAt := ui.Capitalised(ended.Outcome()), "death", 0 // the first action has the focus
	switch ended.Outcome() {
	case "death":
		heading = "You have died"
	case "victory":
		music, loadAt, sc.Backdrop = "victory", 1, func(c ui.Canvas) { m.paintArt(c, victoryArt, titleArt) }
	}
	if lastSave != "" {
		story.Actions = slices.Insert(story.Actions, loadAt,
			ui.Action{Label: "Load last save", Do: func() { m.Load(lastSave) }}, ui.Action{Label: "Load another", Do: m.showLoad})
	}
	// A player may still be striking out when the end comes.
	sc.Intercept = func(in *input.State) bool { return story.Intercept(in) || in.Pressed(input.KeySpace) }
	var gold logo
	sc.Compose = func(p *ui.Page) {
		m.drawLogo(p.Canvas, &gold, heading, image.Pt(size.X/2, size.Y/7))
		story.Compose(p)
	}
	m.Sounds.Menu(music)
	m.Clear()
	m.Push(sc)
}
