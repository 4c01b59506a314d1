package game

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/game/ui/hud"
)

// reloader is the standing of the game with its content folder.
type reloader struct {
	updates  <-chan scenario.Update
	warn     func(error)
	pending  *scenario.Update // that is yet to be taken in; may be nil
	unfit    bool             // the present game could not be carried over to it
	problems []scenario.Problem
	banner   *framebuf.Surface // shows them; nil until it is drawn
}

// due reports whether the next Tick has something to take in. A script cannot be carried
// over half run, so an update waits for the session's questions and conversations.
func (r *reloader) due(s *session) bool {
	return len(r.updates) > 0 || r.pending != nil && (s == nil || !r.unfit && !s.over && !s.sim.Modal())
}

func (r *reloader) receive() {
	if len(r.updates) == 0 {
		return
	}
	u := <-r.updates
	if r.pending != nil {
		u.Changed = slices.Compact(slices.Sorted(slices.Values(append(u.Changed, r.pending.Changed...))))
	}
	if r.setProblems(u.Problems); u.Scenario != nil {
		r.pending, r.unfit = &u, false
	}
}

// setProblems shows why the content was not reloaded, until it is called again.
func (r *reloader) setProblems(problems []scenario.Problem) {
	for _, p := range problems {
		r.warn(p)
	}
	r.problems, r.banner = problems, nil
}

// drawProblems reports whether there are any.
func (r *reloader) drawProblems(c ui.Canvas) bool {
	const mostLines = 7
	if len(r.problems) == 0 {
		return false
	}
	if width := ui.PlayArea(c.Dst.Rect.Size()).Dx(); r.banner == nil || r.banner.Rect.Dx() != width {
		var lines []string
		for _, p := range r.problems {
			lines = append(lines, c.Fonts.Body().Wrap(strings.TrimSpace(p.Error()), width-2*ui.Padding)...)
		}
		if len(lines) > mostLines {
			lines = append(lines[:mostLines-1], "…and more, which sapper check lists.")
		}
		r.banner = framebuf.New(width, (len(lines)+1)*ui.LinePitch+2*ui.Gap)
		c.On(r.banner).Fill(r.banner.Rect, framebuf.RGB(0x58, 0x10, 0x10))
		pen := c.On(r.banner).Pen(c.Fonts.Body(), ui.Gold)
		under := pen.Lines(image.Pt(ui.Padding, ui.Gap+ui.LinePitch-4), ui.LinePitch, []string{"Not reloaded. The old version is still running."})
		pen.In(ui.Chalk).Lines(under, ui.LinePitch, lines)
	}
	c.Copy(r.banner, c.Dst.Rect.Min)
	return true
}

func (g *Game) tickReload() {
	r := &g.reloader
	if r.receive(); r.pending == nil || !r.due(g.session) {
		return
	}
	if err := g.reload(r.pending.Scenario); err != nil {
		r.setProblems(scenario.Problems(err))
		if r.unfit = true; g.session == nil || errors.Is(err, errOtherGame) {
			r.pending = nil
		}
		return
	}
	g.offerControls()
	if g.session != nil { // the lighting may have changed
		if err := g.session.play.Reconfigure(); err != nil {
			g.config.Warn(err)
		}
	}
	changed := r.pending.Changed
	if slices.ContainsFunc(changed, func(name string) bool { return strings.HasPrefix(asset.Fold(name), "sounds/") }) {
		g.config.Sounds.Reload(g.config.Scenario.FS)
	}
	if r.unfit {
		r.setProblems(nil)
	}
	r.pending, r.unfit = nil, false
	if g.menus.Repaint(); len(changed) == 1 {
		g.menus.Say("Reloaded " + changed[0] + ".")
	} else if len(changed) > 1 {
		g.menus.Say(fmt.Sprintf("Reloaded %s and %d more.", changed[0], len(changed)-1))
	}
}

var errOtherGame = errors.New("game.toml: the id has changed, which makes it another game; quit and start again")

// reload carries the world over as a save would. After an error all is as it was.
func (g *Game) reload(next *scenario.Scenario) error {
	before, s := g.config.Scenario, g.session
	if next.ID != before.ID {
		return errOtherGame
	}
	skin, err := hud.ReadSkin(next.FS)
	if err != nil {
		return err
	}
	if g.worker.wait(); s == nil {
		g.config.Scenario, g.theme.Skin, g.theme.Fonts = next, skin, next.Fonts
		return nil
	}
	old := s.sim
	snapshot, err := old.Snapshot()
	if err != nil {
		return err
	}
	carried, err := next.Restore(snapshot, before.Digest)
	if err != nil {
		return err
	}
	carried.KeepCheckpoints()
	g.config.Scenario = next
	if err := g.reshow(carried); err != nil {
		carried.Close()
		g.config.Scenario = before
		return err
	}
	old.Close()
	s.level, g.theme.Skin, g.theme.Fonts = carried.World.Actors[0].Level, skin, next.Fonts
	g.menus.LogMigration(s.migration())
	return nil
}
