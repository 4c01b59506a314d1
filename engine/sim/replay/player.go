package replay

import (
	"errors"
	"fmt"

	"github.com/sapper-engine/sapper/engine/sim"
)

// ErrDiverged is in the error of a replay whose world is not the recorded one.
var ErrDiverged = errors.New("the replay diverged")

// Game is what a recording is played in.
type Game struct {
	ID, Digest string
	Content    *sim.Content
	Decode     func(save []byte) (*sim.Sim, error)
}

// Player gives a recording's commands to a game of its own.
type Player struct {
	Recording *Recording

	game    Game
	sim     *sim.Sim
	next    int // event
	given   int // how many times the next event's command has been
	matched int // the step of the latest hash that was right
	ticks   int
}

// Play returns a player at the start. Content with another digest is tried
// all the same, since most edits change nothing that a given recording meets.
func (r *Recording) Play(game Game) (p *Player, err error) {
	if r.Game != "" && r.Game != game.ID {
		return nil, fmt.Errorf("%s: the recording is from another game: %q, not %q", r.Name, r.Game, game.ID)
	}
	p = &Player{Recording: r, game: game}
	if r.Save == nil {
		p.sim, err = sim.NewAs(game.Content, r.Seed, r.Hero)
	} else {
		p.sim, err = game.Decode(r.Save)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: at its start: %w", r.Name, err)
	}
	p.matched = p.sim.Steps
	return p, nil
}

// Sim returns the game, which is another after each recorded load. The caller closes the last.
func (p *Player) Sim() *sim.Sim { return p.sim }

// Done reports whether the recording is over, or has failed.
func (p *Player) Done() bool { return p.next == len(p.Recording.events) }

// Step gives the commands that are due, and ticks. It returns without a tick
// after a load, and whenever a command leaves a dialog open, so that each can be drawn.
func (p *Player) Step() error {
	for !p.Done() {
		e := &p.Recording.events[p.next]
		pause, err := p.advance(e)
		if err != nil {
			p.next = len(p.Recording.events)
			return fmt.Errorf("%s:%d: %w", p.Recording.Name, e.line, err)
		} else if pause {
			break
		}
	}
	return nil
}

// advance does e if it is due, and otherwise ticks toward it.
func (p *Player) advance(e *event) (pause bool, err error) {
	switch due := e.step + p.given; {
	case due < p.sim.Steps || due-p.sim.Steps > maxSteps-p.ticks:
		return true, p.diverged("this line is for step %d", due)
	case due > p.sim.Steps:
		return true, p.tick()
	}
	if p.given++; p.given >= e.times {
		p.next, p.given = p.next+1, 0
	}
	switch {
	case e.times > 0:
		p.sim.Do(e.command)
		return p.sim.Modal(), nil
	case e.save != nil:
		return true, p.load(e.save)
	case !e.hashed:
		return false, nil
	}
	if hash := p.sim.Hash(); hash != e.hash {
		return true, p.diverged("the world's hash is %016x, and %016x was recorded", hash, e.hash)
	}
	p.matched = p.sim.Steps
	return false, nil
}

func (p *Player) tick() error {
	before := p.sim.Steps
	if p.sim.Tick(); p.sim.Steps == before {
		const cause = "the game is waiting for the player, where the recorded one went on"
		if p.ticks < len(p.Recording.checks) {
			return p.divergedAt(fmt.Sprintf("at step %d", before), cause)
		}
		return p.diverged(cause)
	}
	if p.ticks++; p.ticks > len(p.Recording.checks) {
		return nil
	}
	if recorded := p.Recording.checks[p.ticks-1]; recorded != (check{}) && recorded != checkOf(p.sim) {
		return p.divergedAt(fmt.Sprintf("at step %d", p.sim.Steps), "the world after that tick is not the recorded one")
	}
	return nil
}

func (p *Player) load(save []byte) error {
	loaded, err := p.game.Decode(save)
	if err != nil {
		return err
	}
	p.sim.Close()
	p.sim, p.matched = loaded, loaded.Steps
	return nil
}

func (p *Player) diverged(format string, args ...any) error {
	when := fmt.Sprintf("between steps %d and %d", p.matched, p.sim.Steps)
	if p.matched == p.sim.Steps {
		when = fmt.Sprintf("at step %d", p.matched)
	}
	return p.divergedAt(when, fmt.Sprintf(format, args...))
}

func (p *Player) divergedAt(when, cause string) error {
	err := fmt.Errorf("%w %s: %s", ErrDiverged, when, cause)
	if recorded := p.Recording.Digest; recorded != "" && recorded != p.game.Digest {
		err = fmt.Errorf("%w; the game's content has changed since it was recorded", err)
	}
	return err
}
