package timedemo

import (
	"bytes"
	"fmt"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/replay"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/play"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/game/screen"
	"github.com/sapper-engine/sapper/internal/autoplay"
)

const (
	victory      = "victory" // the outcome that counts as winning
	hurriedSteps = 200       // in a frame while the hero sleeps or waits, about as in play
)

// recording drives a demo from a replay.
type recording struct {
	scenario *scenario.Scenario
	player   *replay.Player
	options  play.Options
	game     *play.Game
	err      error
}

// Recorded returns a demo that ends with the recording, and fails if that diverges. It has no Level.
func Recorded(sc *scenario.Scenario, player *replay.Player) *Demo {
	return &Demo{Name: player.Recording.Name, recording: &recording{scenario: sc, player: player}}
}

// Playthrough names the demo that plays the game from its start to victory.
const Playthrough = "playthrough"

// playthrough is recorded afresh, so that it follows any change to the game.
func playthrough() (*Demo, error) {
	var text bytes.Buffer
	sc := content.Scenario()
	if err := autoplay.Record(&text, sc); err != nil {
		return nil, err
	}
	read, err := replay.Read(Playthrough, &text)
	if err != nil {
		return nil, err
	}
	player, err := sc.Play(read)
	if err != nil {
		return nil, err
	}
	return Recorded(sc, player), nil
}

func (r *recording) start(opt screen.Options) (shown, error) {
	if !r.player.Recording.Complete && opt.Warn != nil {
		opt.Warn(fmt.Errorf("%s: the recording is cut off, and replays as far as step %d", r.player.Recording.Name, r.player.Recording.Steps))
	}
	r.options = play.Options{Screen: opt, Replay: r.step}
	return r.show()
}

func (r *recording) show() (_ shown, err error) {
	r.game, err = play.New(r.scenario, r.player.Sim(), r.options)
	return r.game, err
}

func (r *recording) step(s *sim.Sim) {
	for n := 0; n < hurriedSteps && r.err == nil && s == r.player.Sim(); n++ {
		if r.err = r.player.Step(); s.Hurry() == 0 || s.Modal() {
			return
		}
	}
}

// follow returns the game to draw after a tick, which is another after a recorded load.
func (r *recording) follow() (shown, error) {
	if r.err != nil || r.game.Sim() == r.player.Sim() {
		return r.game, r.err
	}
	r.game.Settle()
	return r.show()
}

// finish closes the game, and returns its hash and whether it was won.
func (r *recording) finish() (hash uint64, won bool) {
	s := r.player.Sim()
	defer s.Close()
	return s.Hash(), s.Outcome() == victory
}
