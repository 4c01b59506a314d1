package game

import (
	"image"
	"slices"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/framebuf"
)

// Draw implements engine.Game.
func (s *Game) Draw(dst *framebuf.Surface, frame engine.Frame) {
	if len(s.screens) == 0 {
		s.play.game.Draw(dst, frame)
	} else {
		s.refresh() // before the first Tick
		s.canvas.Blitter.Tile(dst, s.picture, dst.Rect.Min)
	}
	s.shown, s.covered = len(s.screens) > 0, len(s.complaints) > 0
	s.drawComplaints(dst)
}

// Redraw implements engine.Incremental.
func (s *Game) Redraw(dst *framebuf.Surface, frame engine.Frame, damage *framebuf.Damage) {
	switch s.refresh(); {
	case s.covered || len(s.complaints) > 0:
		s.Draw(dst, frame)
		damage.AddAll()
	case len(s.screens) == 0:
		s.play.game.Redraw(dst, frame, damage)
	case !s.shown:
		copyChanged(dst, s.picture, damage)
		s.shown = true
	}
}

// Moving implements engine.Interpolated. A menu changes only in its ticks.
func (s *Game) Moving() bool { return len(s.screens) == 0 && s.play.game.Moving() }

// copyChanged makes dst like src, which has the same bounds, and damages the rows that were not.
func copyChanged(dst, src *framebuf.Surface, damage *framebuf.Damage) {
	for y := dst.Rect.Min.Y; y < dst.Rect.Max.Y; y++ {
		if !slices.Equal(dst.Row(y), src.Row(y)) {
			copy(dst.Row(y), src.Row(y))
			damage.Add(image.Rect(dst.Rect.Min.X, y, dst.Rect.Max.X, y+1))
		}
	}
}
