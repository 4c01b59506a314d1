package game

import (
	"errors"
	"fmt"
	"time"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/replay"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/play"
	levelscreen "github.com/sapper-engine/sapper/game/screen"
	"github.com/sapper-engine/sapper/game/settings"
	"github.com/sapper-engine/sapper/game/worldview"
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
	game     *play.Game
	autosave string // the name of its file, which is this hero's own
	last     string // the path that it was last saved to or loaded from
	unsaved  bool
	wanted   func() // shows the screen that the game asked for in this tick; may be nil

	level      world.LevelID // where the hero was at the last tick
	arrived    bool          // and there has been no autosave since
	untilSave  int
	sinceEnded int
	over       bool // the ending is shown
	failing    bool // the last autosave failed, and the player has been told
}

func (p *session) sim() *sim.Sim { return p.game.Sim() }

// Playing returns the game in progress, or nil.
func (s *Game) Playing() *sim.Sim {
	if s.play == nil {
		return nil
	}
	return s.play.sim()
}

// ending reports whether the story is over, and its last words have been read.
func (p *session) ending() bool { return p.sim().Outcome() != "" && !p.sim().Modal() }

func (p *session) won() bool { return p.sim().Outcome() == "victory" }

// begin makes a sim the one that is played. After an error it is closed, and the game before goes on.
func (s *Game) begin(next *sim.Sim, origin *replay.Header, extras map[string][]byte, path string) error {
	return s.replace(s.suspend(), next, origin, extras, path)
}

// replace is begin, once the game before has been suspended.
func (s *Game) replace(before *suspended, next *sim.Sim, origin *replay.Header, extras map[string][]byte, path string) error {
	g, err := s.stage(next, extras, worldview.Settings{})
	if err != nil {
		next.Close()
		return errors.Join(err, s.revive(before))
	}
	if before != nil {
		before.world.Close()
	}
	s.play = &session{game: g, autosave: s.autosaveName(extras), last: path, level: next.World.Actors[0].Level, untilSave: autosaveEvery}
	if origin != nil {
		s.play.arrived, s.play.untilSave, s.play.unsaved = true, arrivalDelay, true
	}
	next.KeepCheckpoints()
	if s.config.Began != nil {
		s.config.Began(next, origin)
	}
	s.resume()
	return nil
}

// suspended is a session without its game, which holds most of the memory.
type suspended struct {
	session *session
	world   *sim.Sim
	extras  map[string][]byte
	vision  worldview.Settings
}

// suspend frees the memory of the game in progress for the next. It returns nil if there is none.
func (s *Game) suspend() *suspended {
	s.collect(true)
	p := s.play
	if p == nil {
		return nil
	}
	kept := &suspended{p, p.sim(), p.game.Extras(), p.game.Vision()}
	s.play, p.game = nil, nil
	s.machine.unload()
	return kept
}

// revive undoes suspend, or else goes to the title screen.
func (s *Game) revive(kept *suspended) (err error) {
	if kept == nil {
		return nil
	}
	if kept.session.game, err = s.stage(kept.world, kept.extras, kept.vision); err != nil {
		kept.world.Close()
		s.showTitle()
		return fmt.Errorf("nor can the game before be shown again: %w", err)
	}
	s.play = kept.session
	return nil
}

// machine is a renderer, which serves one game after another, and the settings that it was made for.
type machine struct {
	settings settings.Machine
	renderer render.Renderer // nil before the first game
}

func (m machine) unload() {
	_ = m.renderer.Load(render.EmptyScene()) // it began with one
}

// stage shows a sim on the machine of the settings, and in their view and lighting.
func (s *Game) stage(shown *sim.Sim, extras map[string][]byte, vision worldview.Settings) (_ *play.Game, err error) {
	m := s.machine
	if m.renderer == nil || m.settings != s.settings.Machine || s.play != nil { // a game in progress goes on if this fails
		m.settings = s.settings.Machine
		if m.renderer, err = s.config.Renderer(m.settings); err != nil {
			return nil, err
		}
	}
	vision.View, vision.Light = s.settings.View, s.settings.Light
	g, err := play.New(s.config.Scenario, shown, play.Options{
		Screen: levelscreen.Options{
			Size: s.settings.Size, Renderer: m.renderer, Display: vision, Settings: &s.settings,
			KeyName: s.config.Window.KeyName, Warn: s.config.Warn, Menu: func() { s.play.wanted = s.showPause },
		},
		Extras: extras, Sounds: s.config.Sounds, Cache: s.config.Cache, Help: func() { s.play.wanted = s.showHelp },
	})
	if err == nil {
		s.machine = m
	}
	return g, err
}

func (s *Game) endSession() {
	s.collect(true)
	if s.play != nil {
		s.play.sim().Close()
		s.play = nil
		s.machine.unload()
	}
}

func (s *Game) tickPlay(in *input.State) {
	p := s.play
	s.pointer = in.Pointer()
	s.steering.release()
	if p.ending() {
		s.tickEnding()
		return
	}
	typing := p.sim().Modal() && len(in.Typed()) > 0
	p.wanted, p.unsaved = nil, true
	if p.game.Tick(in); s.config.Ticked != nil {
		s.config.Ticked()
	}
	vision := p.game.Vision()
	s.settings.View, s.settings.Light = vision.View, vision.Light
	switch keys := &s.settings.Bindings; {
	case p.ending():
	case in.LostFocus():
		s.showPause()
	case p.wanted != nil:
		p.wanted()
	case typing:
	case keys.Pressed(in, settings.Screenshot):
		s.screenshot()
	case keys.Pressed(in, settings.Quicksave):
		s.quicksave()
	case keys.Pressed(in, settings.Quickload):
		s.quickload()
	case p.autosaveDue():
		s.autosave()
	}
}

// tickEnding keeps input from the game, so that nothing is done after the end.
func (s *Game) tickEnding() {
	var none input.State
	if s.play.game.Tick(&none); s.config.Ticked != nil {
		s.config.Ticked()
	}
	if s.play.sinceEnded++; s.play.sinceEnded >= endingDelay {
		s.showEnding()
	}
}

// autosaveDue counts a tick.
func (p *session) autosaveDue() bool {
	now := p.sim()
	if level := now.World.Actors[0].Level; level != p.level {
		p.level, p.arrived, p.untilSave = level, true, arrivalDelay
	}
	p.untilSave = max(p.untilSave-1, 0)
	return p.untilSave == 0 && !now.Modal() && now.Hurry() == 0 && p.alive() && (p.arrived || !enemyNear(now.World))
}

func (p *session) alive() bool {
	return p.sim().Outcome() == "" && !p.sim().World.Character(world.Hero).Dead
}

func enemyNear(w *world.World) bool {
	hero := &w.Actors[0]
	for i := 1; i < len(w.Actors); i++ {
		a := &w.Actors[i]
		if a.Level != hero.Level || abs(int(a.Pos.X-hero.Pos.X)) > int(enemyRange) || abs(int(a.Pos.Y-hero.Pos.Y)) > int(enemyRange) {
			continue
		}
		if c := w.Character(w.PropOf(world.ActorID(i))); c != nil && !c.Dead && w.Hostile(c.ID, world.Hero) {
			return true
		}
	}
	return false
}
