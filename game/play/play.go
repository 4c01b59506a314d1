package play

import (
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/game/settings"
	"github.com/sapper-engine/sapper/game/ui/hud"
	"github.com/sapper-engine/sapper/game/worldview"
)

// hurryTicks is how many ticks of the sim pass in one of the game while it is
// hurried, so that a night of eight hours takes three seconds.
const hurryTicks = int(8*world.Hour) * world.TickMillis / 3000

// life is what the living game has besides a level.
type life struct {
	scenario *scenario.Scenario
	sim      *sim.Sim
	theatre  *worldview.Presenter
	hud      *hud.HUD
	extras   map[string][]byte // as they were loaded
	levelID  world.LevelID     // the hero's, as last seen
	lost     bool              // the hero's level cannot be shown

	lookSetAside []world.Definition
}

// Play starts the living game.
func Play(sc *scenario.Scenario, s *sim.Sim, opt Options) (*Screen, error) {
	if opt.Sounds != nil {
		opt.Sound = opt.Sounds.Hear
	}
	g, err := newGame(opt, sc.FS, ui.Layout{Dense: true})
	if err != nil {
		return nil, err
	}
	if err := g.live(sc, s, opt.Extras); err != nil {
		return nil, err
	}
	g.relabel()
	g.life.hud.Update()
	g.listen()
	return g, nil
}

// live puts a sim on the screen.
func (g *Screen) live(sc *scenario.Scenario, s *sim.Sim, extras map[string][]byte) error {
	t, err := worldview.NewPresenterIn(sc, s.World, g.options.Pictures)
	if err != nil {
		return err
	}
	t.Projection = g.options.Display.View
	lostLook, lookErr := restoreLook(t, extras, func(item string) string { return sc.Rename(world.ItemKind, item) })
	l, err := t.Level()
	if err != nil {
		return err
	}
	artErr := l.Prepare()
	if err := g.show(l, g.options.Display); err != nil {
		return err
	}
	h := hud.New(hud.Config{
		Canvas: g.canvas, Panels: g.panels, Screen: g.options.Size, Art: sc.FS, Sound: g.options.Sound, Warn: g.options.Warn,
		Devices: g.devices,
	}, s, t, g.display)
	h.Pin(sc.Rename(world.QuestKind, string(extras[questSection])))
	g.life = &life{scenario: sc, sim: s, theatre: t, hud: h, extras: extras, levelID: s.World.Actors[level.Hero].Level}
	g.life.noteLostLook(lostLook)
	g.report(lookErr)
	g.report(artErr)
	return nil
}

// Sim returns the world being played. It is nil in a game from New.
func (g *Screen) Sim() *sim.Sim {
	if g.life == nil {
		return nil
	}
	return g.life.sim
}

func (g *Screen) tickLiving(in *input.State) (quit bool) {
	if g.options.Replay != nil {
		return g.tickReplay(in)
	}
	if menu := g.pressListed(in); menu || g.paused {
		quit = g.tickPause(in, menu || in.Pressed(input.KeyEscape))
	} else {
		g.handle(in)
	}
	if g.devices.Pressed(in, settings.Help) && g.options.Help != nil && (!g.life.hud.Modal() || len(in.Typed()) == 0) {
		g.options.Help()
	}
	if !g.paused {
		g.advance()
		g.follow()
	}
	return quit
}

// tickReplay leaves the player the keys that change only the picture.
func (g *Screen) tickReplay(in *input.State) (quit bool) {
	if quit := g.tickPause(in, in.Pressed(input.KeyEscape)); g.paused {
		return quit
	}
	g.switchVision(in)
	g.life.hud.Watch(in)
	g.options.Replay(g.life.sim)
	g.follow()
	return false
}

// handle gives input to the windows first, then to the map and the game's own keys.
func (g *Screen) handle(in *input.State) {
	h := g.life.hud
	left := h.Handle(in)
	if left.Keys {
		g.controls.direct(&g.display.View, in, g.devices.Walk(in), left.Click, commander{g.life.sim})
		g.switchVision(in)
	} else {
		g.controls = controls{}
	}
	g.tickPause(in, left.Escape)
}

func (g *Screen) advance() {
	s, h := g.life.sim, g.life.hud
	const hurryEffort = 2_000_000 // so that heavy scripts slow the passing of time, and not the window
	for tick, most := 0, s.Effort()+hurryEffort; tick < hurryTicks && !h.Modal() && s.Effort() < most; tick++ {
		if s.Tick(); s.Hurry() == 0 {
			return
		}
	}
}

// follow brings the picture into step with the world, on whichever level the hero is.
func (g *Screen) follow() {
	life := g.life
	if id := life.sim.World.Actors[level.Hero].Level; id != life.levelID {
		life.levelID, life.lost = id, false
		g.display.Unload() // or two levels would be in memory at once
	}
	l, err := life.theatre.Level()
	if err == nil {
		g.report(l.Prepare())
	}
	arrived := err == nil && l != g.level && !life.lost
	if arrived {
		err = g.show(l, g.display.Settings())
		life.hud.Show(g.display)
	}
	if err != nil && !life.lost {
		g.report(err)
	}
	if life.lost = l != g.level; !life.lost && !arrived {
		g.report(g.display.Tick())
	}
	life.hud.Update()
}

// listen brings the sound into step with the world.
func (g *Screen) listen() {
	if p := g.options.Sounds; p != nil {
		p.SetPaused(g.paused)
		p.Follow(g.life.sim.World, g.display.View.Projection, ui.PlayArea(g.options.Size).Dx())
	}
}

// commander walks the hero by commands, so that they can be recorded.
type commander struct{ sim *sim.Sim }

func (c commander) Steer(_ world.ActorID, toward world.Facing) {
	c.sim.Do(sim.Command{Verb: sim.Steer, N: int(toward)})
}

func (c commander) WalkTo(_ world.ActorID, goal world.Pos) bool {
	c.sim.Do(sim.Command{Verb: sim.WalkTo, Pos: goal})
	return true
}
