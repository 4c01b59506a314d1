package hud

import (
	"fmt"
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/settings"
	"github.com/sapper-engine/sapper/rleasm"
)

// unreadTicks is how long a line ignores the player, who may still be clicking on the world or on the last line.
const unreadTicks = 8

// Scene is the interface while a script stages one. It stands in for the HUD and the panels, and is
// used as the HUD is. Of the HUD it keeps only speech over heads, questions and conversations.
type Scene struct {
	hud   *HUD
	shown prompt.Scene // as of the last Update
	age   int          // the ticks for which its line has been there, up to unreadTicks

	surround   surround
	line, skip *pane
	next       string // says how to go on from the line
	picture    rleasm.Sprite
}

// NewScene returns the interface to the scene on a HUD's board. Close it when that ends.
func NewScene(h *HUD) *Scene {
	h.desktop.menu, h.desktop.grab, h.desktop.choosing, h.focus.picker.request = nil, grab{}, false, nil
	*h.overhead = overhead{env: h.env}
	h.rearrange(ui.StageArea(h.Screen), h.screenRect())
	return &Scene{hud: h, surround: surround{env: h.env}, line: h.newPane(), skip: h.newPane()}
}

// Close gives the screen back to the HUD and the panels.
func (s *Scene) Close() { s.hud.rearrange(areasBesidePanels(s.hud.Screen)) }

func (s *Scene) asking() bool { return s.hud.desktop.modal != nil }

// Handle turns a tick's input into commands.
func (s *Scene) Handle(in *input.State) {
	h := s.hud
	if s.asking() {
		h.Handle(in)
		h.desktop.menu = nil // it has only orders for the hero
		return
	}
	h.Devices.leaveModal(in)
	h.Devices.navigator.Release()
	next := pressedLeft(in) || h.Devices.entered(in) || in.Pressed(input.KeySpace) || h.Devices.Pressed(in, settings.Use)
	switch {
	case s.shown.Skipping:
	case ui.Cancelled(in) || s.skip.Clicked(in, input.ButtonLeft) != nil:
		h.sim.Do(sim.Command{Verb: sim.Cancel})
	case next && s.shown.Text != "" && s.age == unreadTicks:
		h.sim.Do(sim.Command{Verb: sim.Next})
	}
}

// Still reports whether the picture will change only through input.
func (s *Scene) Still() bool {
	if s.asking() {
		return s.hud.Still()
	}
	return s.shown.Waiting && s.age == unreadTicks && !s.hud.Devices.busy()
}

// Update brings the pictures into step with the board, which must still have a scene.
func (s *Scene) Update() {
	h, last := s.hud, s.shown
	s.shown = *h.sim.Board.Scene
	h.takeNotices()
	h.followBoard()
	h.overhead.update()
	h.view.display.ShowZones(h.sim.Board.Zones)
	h.effects.fade = 0 // into a level, which a scene does for itself
	if s.asking() {
		h.desktop.modal.refresh()
		h.tooltip.update()
	} else {
		h.view.display.Highlight(world.NoProp)
	}
	if s.shown.Skipping {
		s.shown = prompt.Scene{Skipping: true, Darkness: prompt.Black}
	}
	s.age = min(s.age+1, unreadTicks)
	if s.shown.Lines != last.Lines {
		s.age = 0
	}
	if s.shown.Picture != last.Picture {
		h.Fault(s.loadPicture())
	}
	s.composeLine()
	s.composeSkip()
}

func (s *Scene) loadPicture() error {
	s.picture = rleasm.Sprite{}
	if s.shown.Picture == "" {
		return nil
	}
	name, err := asset.Find(s.hud.Art, ".", s.shown.Picture)
	if err != nil {
		return fmt.Errorf("a scene's picture: %w", err)
	}
	img, err := asset.ReadPicture(s.hud.Art, name)
	if err != nil {
		return err
	}
	s.picture, err = rleasm.Encode(asset.Fit(img, s.hud.Screen))
	return err
}

// composeLine puts it at the foot of the screen, and makes it as tall as it must be.
func (s *Scene) composeLine() {
	const margin = 10
	p, shown := s.line, &s.shown
	if shown.Text == "" || !p.Begin(p.Devices.Digest().Int(shown.Lines)) {
		return
	}
	s.next = p.Devices.worded("Click, or Enter{gamepad}Press {A}")
	var face rleasm.Sprite
	speaks := p.world.Prop(shown.Speaker) != nil
	if speaks {
		face = p.face(shown.Speaker)
	}
	indent, heading := 0, 0
	if face.Size() != (image.Point{}) {
		indent = portraitSize.X
	}
	if speaks {
		heading = linePitch
	}
	width := min(conversationWidth, p.play.Dx()-2*edgeMargin)
	lines := p.Fonts.Body().Wrap(p.Devices.withKeys(shown.Text), width-indent-3*margin)
	p.card(width, max(heading+len(lines)*linePitch+2*margin+gap, portraitSize.Y))
	text := p.Dst.Rect.Inset(margin)
	text.Min.X += indent
	if indent > 0 {
		p.Portrait(image.Rectangle{Max: portraitSize}, face)
	}
	if speaks {
		p.Pen(p.Fonts.Bold(), ui.Gold).Left(ui.CutTop(&text, heading, 0), p.name(shown.Speaker))
	} else {
		text.Min.Y = ui.Centre(text).Y - len(lines)*linePitch/2
	}
	for _, line := range lines {
		if row := ui.CutTop(&text, linePitch, 0); speaks {
			p.Pen(p.Fonts.Body(), ui.Chalk).Left(row, line)
		} else {
			p.Pen(p.Fonts.Body(), ui.Chalk).Middle(row, line)
		}
	}
	p.MoveTo(image.Pt((p.Screen.X-width)/2, p.Screen.Y), p.screenRect().Inset(3))
}

func (s *Scene) composeSkip() {
	p, label := s.skip, s.hud.Theme.Sprintf("Skip: %s", s.hud.Devices.cancelName())
	if !p.Begin(ui.Digest(0).Text(label)) {
		return
	}
	p.card(p.Fonts.Small().Width(label)+2*padding, fieldHeight)
	p.Pen(p.Fonts.Small(), ui.Ash).Middle(p.Dst.Rect, label)
	p.Add(ui.Control{Area: p.Dst.Rect})
	p.MoveTo(image.Pt(p.Screen.X, 0), p.screenRect().Inset(edgeMargin))
}

// AddTo lists all of the screen but the world.
func (s *Scene) AddTo(list *ui.DisplayList, between int) {
	h, screen := s.hud, list.Clip
	if size := s.picture.Size(); size != (image.Point{}) {
		list.Fill(screen, 0)
		list.Sprite(s.picture, h.Screen.Sub(size).Div(2), blitter.Style{})
	} else {
		for _, area := range framebuf.Uncovered(screen, h.play) {
			list.Widget(&s.surround, area, 0)
		}
		list.Clip = h.play
		s.addOverhead(list, between)
		list.Clip = screen
	}
	if s.shown.Darkness > 0 {
		list.Shade(screen, 0, uint8(blitter.Opaque*s.shown.Darkness/prompt.Black))
	}
	switch {
	case s.asking():
		h.desktop.modal.AddTo(list)
		h.tooltip.light(list, h.desktop.modal)
		h.pointer.addTo(list, h.tooltip)
	case !s.shown.Skipping:
		s.skip.AddTo(list)
		s.addLine(list)
	}
}

// addOverhead points out whoever is speaking. Other people's chatter shows only between lines.
func (s *Scene) addOverhead(list *ui.DisplayList, between int) {
	h := s.hud
	if s.shown.Text == "" {
		h.overhead.addTo(list, between)
	} else if h.world.Prop(s.shown.Speaker) != nil {
		if head, seen := h.view.display.Above(s.shown.Speaker, between); seen {
			list.Arrow(head.Add(h.play.Min).Sub(image.Pt(0, gap)), image.Pt(0, 1))
		}
	}
}

func (s *Scene) addLine(list *ui.DisplayList) {
	if s.shown.Text == "" {
		return
	}
	s.line.AddTo(list)
	if s.shown.Waiting {
		corner, font := s.line.Bounds().Max, s.line.Fonts.Small()
		list.Text(font, ui.Amber, corner.Sub(image.Pt(font.Width(s.next)+edgeMargin, gap+1)), s.next)
	}
}

// surround is the panels' wall, bare and dimmed. It has no picture of its own, since it is seldom painted.
type surround struct{ *env }

// Draw implements ui.Widget.
func (s *surround) Draw(clip *framebuf.Surface) {
	c := s.Theme.On(clip)
	c.Cover(s.screenRect(), c.Panel)
	c.Frame(s.play.Inset(-ui.PlaqueBorder), c.PlaqueFrame)
	c.Shade(clip.Rect, 0, blitter.Opaque/2)
}
