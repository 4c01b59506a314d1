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

// bannerLines is the most that is shown of why content was not reloaded.
const bannerLines = 7

// reloading is the standing of the game with its content folder.
type reloading struct {
	update     *scenario.Update // that is yet to be taken in; may be nil
	unfit      bool             // the present game could not be carried over to it
	complaints []scenario.Problem
	banner     *framebuf.Surface // shows them; nil until it is drawn
}

// reloadDue reports whether the next Tick has something to take in. A script cannot
// be carried over half run, so an update waits for questions and conversations.
func (s *Game) reloadDue() bool {
	return len(s.config.Updates) > 0 || s.update != nil && (s.play == nil || !s.unfit && !s.play.over && !s.play.sim().Modal())
}

func (s *Game) tickReload() {
	if len(s.config.Updates) > 0 {
		u := <-s.config.Updates
		if s.update != nil {
			u.Changed = slices.Compact(slices.Sorted(slices.Values(append(u.Changed, s.update.Changed...))))
		}
		if s.complain(u.Problems); u.Scenario != nil {
			s.update, s.unfit = &u, false
		}
	}
	if s.update == nil || !s.reloadDue() {
		return
	}
	if err := s.reload(s.update.Scenario); err != nil {
		s.complain(scenario.Problems(err))
		if s.unfit = true; s.play == nil || errors.Is(err, errOtherGame) {
			s.update = nil
		}
		return
	}
	changed := s.update.Changed
	if slices.ContainsFunc(changed, func(name string) bool { return strings.HasPrefix(asset.Fold(name), "sounds/") }) {
		s.config.Sounds.Reload(s.config.Scenario.FS)
	}
	if s.unfit {
		s.complain(nil)
	}
	s.update, s.unfit, s.backdrop, s.stale = nil, false, nil, true
	switch len(changed) {
	case 0:
	case 1:
		s.say("Reloaded " + changed[0] + ".")
	default:
		s.say(fmt.Sprintf("Reloaded %s and %d more.", changed[0], len(changed)-1))
	}
}

var errOtherGame = errors.New("game.toml: the id has changed, which makes it another game; quit and start again")

// reload carries the world over as a save would. After an error all is as it was.
func (s *Game) reload(next *scenario.Scenario) error {
	before, p := s.config.Scenario, s.play
	if next.ID != before.ID {
		return errOtherGame
	}
	skin, err := hud.ReadSkin(next.FS)
	if err != nil {
		return err
	}
	if s.collect(true); p == nil {
		s.config.Scenario, s.canvas.Skin = next, skin
		return nil
	}
	snapshot, err := p.sim().Snapshot()
	if err != nil {
		return err
	}
	carried, err := next.Restore(snapshot, before.Digest)
	if err != nil {
		return err
	}
	carried.KeepCheckpoints()
	s.config.Scenario = next
	g, err := s.stage(carried, p.game.Extras(), p.game.Vision())
	if err != nil {
		carried.Close()
		s.config.Scenario = before
		return err
	}
	p.sim().Close()
	p.game, p.level, s.canvas.Skin = g, carried.World.Actors[0].Level, skin
	s.logMigration()
	return nil
}

// complain shows why the content was not reloaded, until it is called again.
func (s *Game) complain(problems []scenario.Problem) {
	for _, p := range problems {
		s.config.Warn(p)
	}
	s.complaints, s.banner = problems, nil
}

func (s *Game) drawComplaints(dst *framebuf.Surface) {
	if len(s.complaints) == 0 {
		return
	}
	if width := ui.PlayArea(dst.Rect.Size()).Dx(); s.banner == nil || s.banner.Rect.Dx() != width {
		s.banner = s.newBanner(width)
	}
	s.canvas.Blitter.Tile(dst, s.banner, dst.Rect.Min)
}

func (s *Game) newBanner(width int) *framebuf.Surface {
	var lines []string
	for _, p := range s.complaints {
		lines = append(lines, wrap(p.Error(), width-2*padding)...)
	}
	if len(lines) > bannerLines {
		lines = append(lines[:bannerLines-1], "…and more, which sapper check lists.")
	}
	banner := framebuf.New(width, (len(lines)+1)*linePitch+2*gap)
	s.canvas.Blitter.Fill(banner, banner.Rect, framebuf.RGB(0x58, 0x10, 0x10))
	at := image.Pt(padding, gap+linePitch-4)
	s.canvas.Pen(ui.Body(), ui.Gold).Text(banner, at, "Not reloaded. The old version is still running.")
	for i, line := range lines {
		s.canvas.Pen(ui.Body(), ui.Chalk).Text(banner, at.Add(image.Pt(0, (i+1)*linePitch)), line)
	}
	return banner
}
