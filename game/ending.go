package game

import (
	"cmp"
	"image"
	"slices"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
)

// showEnding tells how the story came out, under the hero's name.
func (s *Game) showEnding() {
	const width = 560
	s.collect(true)
	s.play.over = true
	ended, size := s.play.sim(), s.settings.Size
	heading, music := "You have died", "death"
	if s.play.won() {
		heading, music = "Victory", "victory"
	} else if ended.Outcome() != music {
		heading = ui.Capitalised(ended.Outcome())
	}
	l := &letter{
		title: ended.World.Character(world.Hero).Name, text: cmp.Or(ended.Board.Epilogue, "Here the story ends."),
		width: width, headroom: size.Y / 4, actions: []action{{label: "Title", do: s.showTitle}},
	}
	if last := s.lastSave(); last != "" {
		at := 0 // the first has the focus
		if s.play.won() {
			at = 1
		}
		l.actions = slices.Insert(l.actions, at, action{label: "Load last save", do: func() { s.load(last) }}, action{label: "Load another", do: s.showLoad})
	}
	var gold logo
	sc := l.screen()
	// A player may still be striking out when the end comes.
	sc.intercept = func(in *input.State) bool { return in.Pressed(input.KeySpace) }
	sc.compose = func(p *page) {
		if err := gold.draw(p, heading, image.Pt(size.X/2, size.Y/7), size.X*3/5); err != nil {
			s.config.Warn(err)
		}
		l.compose(p)
	}
	s.config.Sounds.Menu(music)
	s.showOnly(sc)
}
