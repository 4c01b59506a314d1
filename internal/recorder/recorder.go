// Package recorder writes what sapper play --record asks for: one recording of all the games of a run.
package recorder

import (
	"errors"
	"fmt"
	"os"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/replay"
	"github.com/sapper-engine/sapper/game/scenario"
)

// Recorder is the file of one run. If it fails, play goes on without it.
type Recorder struct {
	file     *os.File
	scenario *scenario.Scenario
	seeded   bool
	warn     func(error)
	writer   *replay.Recorder // nil until a game begins
	failed   bool
}

// Open leaves what the file holds until a game begins. Seeded says that a seed alone
// gives the world that a new game begins with; if not, that world is written out.
func Open(path string, sc *scenario.Scenario, seeded bool, warn func(error)) (*Recorder, error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return nil, err
	}
	return &Recorder{file: file, scenario: sc, seeded: seeded, warn: warn}, nil
}

// Began is for game.Config.
func (r *Recorder) Began(s *sim.Sim, origin *replay.Header) {
	encode := func() ([]byte, error) { return r.scenario.Encode(s) }
	if r.writer != nil {
		r.writer.Loaded(s, encode)
		return
	}
	var header replay.Header
	var err error
	if origin != nil && r.seeded {
		header = *origin
	} else {
		header.Save, err = encode()
	}
	if info, unknown := r.file.Stat(); err == nil && unknown == nil && info.Mode().IsRegular() {
		err = r.file.Truncate(0)
	}
	if err != nil {
		r.warn(fmt.Errorf("this game is not being recorded: %w", err))
		return
	}
	header.Game, header.Digest = r.scenario.ID, r.scenario.Digest
	r.writer = replay.Record(r.file, header, s)
}

// Ticked is for game.Config.
func (r *Recorder) Ticked() {
	if r.writer == nil {
		return
	}
	if err := r.writer.Sync(); err != nil && !r.failed {
		r.failed = true
		r.warn(fmt.Errorf("the recording has stopped: %w", err))
	}
}

// Close ends the recording.
func (r *Recorder) Close() (err error) {
	if r.writer != nil {
		err = r.writer.Close()
	}
	return errors.Join(err, r.file.Close())
}
