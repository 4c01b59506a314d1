package play

import (
	"image"
	"time"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/worldview"
)

// wholePercent is the share of the play area from which it is quicker to paint all of it as one rectangle.
const wholePercent = 70

var damageColor = framebuf.RGB(0xFF, 0x30, 0xE0)

// Report describes one frame.
type Report struct {
	ui.Timings
	Characters, Lights, Shadows int // in view
}

// redrawing is what lets a frame be drawn as the difference from the last.
type redrawing struct {
	list     *ui.List
	surface  *framebuf.Surface // that holds the last frame; nil if none does
	stale    framebuf.Damage   // of a panel, while it is painted
	outlined framebuf.Damage   // what the last frame showed as damaged
	clip     framebuf.Surface  // kept here, as a local's address would escape
}

// Draw implements engine.Game.
func (g *Screen) Draw(dst *framebuf.Surface, frame engine.Frame) {
	g.screen.surface = nil
	g.Redraw(dst, frame, nil)
}

// Redraw implements engine.Incremental.
func (g *Screen) Redraw(dst *framebuf.Surface, frame engine.Frame, damage *framebuf.Damage) {
	if g.life != nil && g.life.hud.Modal() { // nobody is between two places
		frame.Between = view.Now
	}
	s, play := &g.screen, ui.PlayArea(g.options.Size)
	kept := dst == s.surface
	s.surface = dst

	shift := g.display.Compose(frame.Between, g.markGoal)
	stale := &g.display.Stale
	start := time.Now()
	g.listInterface(frame.Between)
	g.last = Report{}
	if shift == (image.Point{}) {
		s.list.AddChanges(stale)
	} else {
		s.list.AddScrolled(shift, stale)
		damage.Add(play)
	}
	g.last.Interface = time.Since(start)
	g.paintPlayArea(dst, shift, kept, damage)

	start = time.Now()
	for _, panel := range g.panels.Areas() {
		if s.stale.Reset(panel); !kept {
			s.stale.AddAll()
		}
		s.list.AddChanges(&s.stale)
		for _, r := range s.stale.Rects() {
			s.clip = dst.Sub(r)
			s.list.Paint(&s.clip)
			damage.Add(r)
		}
		g.last.Redrawn += s.stale.Pixels()
	}
	g.last.Interface += time.Since(start)
	g.record(frame)
}

// paintPlayArea shifts what dst holds, and paints what is stale: first the world, then the interface over it.
func (g *Screen) paintPlayArea(dst *framebuf.Surface, shift image.Point, kept bool, damage *framebuf.Damage) {
	s, stale := &g.screen, &g.display.Stale
	play := stale.Bounds()
	if !kept || 100*stale.Pixels() >= wholePercent*play.Dx()*play.Dy() {
		stale.AddAll()
	}
	g.last.Redrawn = stale.Pixels()
	g.eraseOutlines(shift)
	if shift != (image.Point{}) && !stale.All() {
		start := time.Now()
		s.clip = dst.Sub(play)
		s.clip.Shift(shift)
		g.last.Copy = time.Since(start)
	}
	for _, r := range stale.Rects() {
		s.clip = dst.Sub(r)
		g.display.Paint(&s.clip)
		start := time.Now()
		s.list.Paint(&s.clip)
		g.last.Interface += time.Since(start)
		damage.Add(r)
	}
	for _, r := range s.outlined.Rects() {
		g.canvas.Blitter.Shade(dst, r, damageColor, blitter.Opaque/8)
		g.canvas.Outline(dst, r, damageColor)
	}
}

// eraseOutlines notes what is stale as the next to be outlined, if damage is shown, and then adds the last outlines to it.
func (g *Screen) eraseOutlines(shift image.Point) {
	s, stale := &g.screen, &g.display.Stale
	if !g.showDamage && len(s.outlined.Rects()) == 0 {
		return
	}
	last := s.outlined
	if s.outlined = *stale; !g.showDamage {
		s.outlined.Reset(image.Rectangle{})
	}
	for _, r := range last.Rects() {
		stale.Add(r.Add(shift))
	}
}

func (g *Screen) markGoal(frame *scene.Frame) {
	if goal, walking := g.level.World.Destination(level.Hero); walking {
		g.marker.add(frame, g.display.View.Projection, goal)
	}
}

func (g *Screen) listInterface(between int) {
	list := g.screen.list
	list.Begin(image.Rectangle{Max: g.options.Size})
	if g.paused {
		list.Widget(g.pause, g.pause.Bounds(), 0)
	}
	if !g.plotted {
		g.updatePanels()
	}
	g.panels.AddTo(list)
	if !g.paused && g.life != nil {
		g.life.hud.AddTo(list, between)
	}
	if !g.paused {
		g.equipment.AddTo(list, &g.level.World.Actors[level.Hero])
	}
	if g.showTimings {
		g.overlay.AddTo(list)
	}
}

func (g *Screen) updatePanels() {
	g.plotted = true
	plot(g.panels.Minimap, g.level, g.display.View.Projection)
	now := g.level.World.Clock
	hour, minute := now.HourMinute()
	g.panels.SetClock(ui.Clock{Hour: hour, Minute: minute, Period: worldview.Period(now)})
}

// record completes the report of a frame.
func (g *Screen) record(frame engine.Frame) {
	r, shown, shifting := &g.last, g.display.Report(), g.last.Copy
	r.Stats, r.Scene, r.Light = g.options.Renderer.Stats(), shown.Scene, shown.Light
	r.Copy += shifting
	r.Characters, r.Shadows = shown.Characters, shown.Shadows
	r.Tick, r.Present, r.Interval, r.Screen = frame.Tick, frame.Present, frame.Interval, g.options.Size.X*g.options.Size.Y
	g.overlay.Record(r.Timings)
}

// Moving implements engine.Interpolated.
func (g *Screen) Moving() bool { return g.display.Report().Moving }

// LastFrame describes the latest Draw or Redraw.
func (g *Screen) LastFrame() Report {
	g.last.Lights = g.display.Lights()
	return g.last
}
