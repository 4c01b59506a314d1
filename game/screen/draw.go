package screen

import (
	"image"
	"time"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/worldview"
)

// Report describes one frame.
type Report struct {
	ui.Timings
	Characters, Lights, Shadows int // in view
}

// Draw implements engine.Game.
func (s *Screen) Draw(dst *framebuf.Surface, frame engine.Frame) {
	s.painter.surface = nil
	s.Redraw(dst, frame, nil)
}

// Redraw implements engine.Incremental.
func (s *Screen) Redraw(dst *framebuf.Surface, frame engine.Frame, damage *framebuf.Damage) {
	if s.Modal { // the world has stopped, so walkers are drawn where the last tick left them
		frame.Between = view.Now
	}
	shift := s.Display.Compose(frame.Between, s.markGoal)

	area := ui.PlayArea(s.Options.Size)
	if s.Staged && !s.Paused {
		area = ui.StageArea(s.Options.Size)
	}
	if area != s.painter.area {
		s.painter.area, s.painter.surface = area, nil
	}
	s.Display.Stale.Move(area.Min)

	start := time.Now()
	s.listInterface(frame.Between)
	if shift == (image.Point{}) {
		s.painter.list.AddChanges(&s.Display.Stale)
	} else {
		s.painter.list.AddScrolled(shift, &s.Display.Stale)
		damage.Add(area)
	}
	s.last = Report{Timings: ui.Timings{Interface: time.Since(start)}}

	s.painter.playArea(dst, s.Display, shift, damage, &s.last.Timings)

	start = time.Now()
	for _, panel := range around(area, s.Options.Size) {
		s.last.Redrawn += s.painter.panel(dst, panel, damage)
	}
	s.last.Interface += time.Since(start)
	s.painter.surface = dst
	s.record(frame)
}

// around returns the parts of a screen to the left and the right of an area, and above and below it. They do not overlap.
func around(area image.Rectangle, screen image.Point) [4]image.Rectangle {
	return [...]image.Rectangle{
		image.Rect(0, 0, area.Min.X, screen.Y), image.Rect(area.Max.X, 0, screen.X, screen.Y),
		image.Rect(area.Min.X, 0, area.Max.X, area.Min.Y), image.Rect(area.Min.X, area.Max.Y, area.Max.X, screen.Y),
	}
}

func (s *Screen) markGoal(frame *scene.Frame) {
	if goal, walking := s.Level.World.Destination(level.Hero); walking && !s.Staged {
		s.marker.add(frame, s.Display.View.Mapping(), goal)
	}
}

func (s *Screen) listInterface(between int) {
	list := s.painter.list
	list.Palette = s.Theme.Palette
	list.Begin(image.Rectangle{Max: s.Options.Size})
	if s.Paused {
		list.Widget(&s.pause, s.pause.Play, 0)
	}
	if !s.plotted && !s.Staged {
		s.updatePanels()
	}
	if !s.Staged || s.Paused {
		s.Panels.AddTo(list)
	}
	if !s.Paused {
		s.Windows(list, between)
	}
	if s.showTimings {
		s.overlay.AddTo(list)
	}
}

func (s *Screen) updatePanels() {
	s.plotted = true
	s.plot()
	if now := s.Level.World.Clock; !s.Clockless {
		hour, minute := now.HourMinute()
		s.Panels.Clock = ui.Clock{Hour: hour, Minute: minute, Period: worldview.Period(now)}
	}
}

// record completes the report of a frame.
func (s *Screen) record(frame engine.Frame) {
	r, shown, shifting := &s.last, s.Display.Report(), s.last.Copy
	r.Stats, r.Scene, r.Light = s.Options.Renderer.Stats(), shown.Scene, shown.Light
	r.Copy += shifting
	r.Characters, r.Shadows = shown.Characters, shown.Shadows
	r.Tick, r.Present, r.Interval, r.Screen = frame.Tick, frame.Present, frame.Interval, s.Options.Size.X*s.Options.Size.Y
	s.overlay.Record(r.Timings)
}

// Moving implements engine.Interpolated.
func (s *Screen) Moving() bool { return s.Display.Report().Moving }

// LastFrame describes the latest Draw or Redraw.
func (s *Screen) LastFrame() Report {
	s.last.Lights = s.Display.Lights()
	return s.last
}

// Scenery returns a new picture of the middle of the play area, of at most a size, with no interface over it.
func (s *Screen) Scenery(size image.Point) *framebuf.Surface {
	area := ui.PlayArea(s.Options.Size)
	size = image.Pt(min(size.X, area.Dx()), min(size.Y, area.Dy()))
	picture := framebuf.New(size.X, size.Y).Moved(area.Max.Div(2).Sub(size.Div(2)))
	s.Display.Draw(&picture, view.Now)
	s.painter.surface = nil // the display's next frame follows this one
	return &picture
}
