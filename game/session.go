package game

import (
	"image"
	"slices"
	"time"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/play"
	"github.com/sapper-engine/sapper/game/saves"
	"github.com/sapper-engine/sapper/game/ui/menu"
)

// In ticks.
const (
	autosaveEvery = int(5 * time.Minute / engine.Tick)
	// arrivalDelay keeps the autosave out of the frames in which a level is loaded.
	arrivalDelay = 10
	// endingDelay lets the last blow be seen, and the keys that dealt it be let go.
	endingDelay = 60
)

// enemyRange is how near an enemy must be to put off an autosave.
const enemyRange = 12 * world.CellSize

// session is a game in progress.
type session struct {
	sim    *sim.Sim
	play   *play.Game
	menus  *menu.Menus
	folder *saves.Folder
	worker *worker
	wanted func() // shows the menu that play asked for in this tick; may be nil

	autosaveName string    // of its file, which is this hero's own
	autosaveTime time.Time // when that file was written, as far as this session knows
	last         string    // the path that it was last saved to or loaded from
	unsaved      bool
	level        world.LevelID // where the hero was at the last tick
	arrived      bool          // and there has been no autosave since
	untilSave    int
	failing      bool // the last autosave failed, and the player has been told

	sinceEnded int
	over       bool // the ending is shown
}

func (s *session) alive() bool {
	return s.sim.Outcome() == "" && !s.sim.World.Character(world.Hero).Dead
}

// ending reports whether the story is over, and its last words have been read.
func (s *session) ending() bool {
	return s.sim.Outcome() != "" && !s.sim.Modal() && s.sim.Board.Scene == nil
}

func (s *session) tickEnding() {
	if s.sinceEnded++; s.sinceEnded >= endingDelay {
		s.showEnding()
	}
}

func (s *session) showEnding() {
	s.worker.wait()
	s.over = true
	last := s.last
	if last == "" && len(s.folder.Slots()) > 0 {
		last = s.folder.Slots()[0].Path
	}
	// The menu must not hold s.play, which is let go before another game is loaded.
	s.menus.ShowEnding(s.sim, last, func(size image.Point) *framebuf.Surface { return s.play.Scenery(size) })
}

// drawStill draws the game as it stands, on a surface that is not the screen.
func (s *session) drawStill(dst *framebuf.Surface) {
	s.play.Interrupt()
	s.play.Draw(dst, engine.Frame{Between: 255})
}

// migration returns what an update has taken from the game that has just begun, and given back.
func (s *session) migration() sim.Report {
	r := s.sim.Migration()
	r.SetAside = slices.Concat(r.SetAside, s.play.LookSetAside())
	return r
}

// autosaveDue counts a tick. It waits for a scene to finish, since a closing one would leave a save that cannot be played.
func (s *session) autosaveDue() bool {
	if level := s.sim.World.Actors[0].Level; level != s.level {
		s.level, s.arrived, s.untilSave = level, true, arrivalDelay
	}
	s.untilSave = max(s.untilSave-1, 0)
	playing := !s.sim.Modal() && s.sim.Hurry() == 0 && s.sim.Board.Scene == nil
	return s.untilSave == 0 && playing && s.alive() && (s.arrived || !enemyNear(s.sim.World))
}

func enemyNear(w *world.World) bool {
	hero := &w.Actors[0]
	for i := 1; i < len(w.Actors); i++ {
		a := &w.Actors[i]
		if dx, dy := a.Pos.X-hero.Pos.X, a.Pos.Y-hero.Pos.Y; a.Level != hero.Level || max(dx, -dx, dy, -dy) > enemyRange {
			continue
		}
		if c := w.Character(w.PropOf(world.ActorID(i))); c != nil && !c.Dead && w.Hostile(c.ID, world.Hero) {
			return true
		}
	}
	return false
}
