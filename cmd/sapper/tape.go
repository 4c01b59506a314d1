package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/replay"
)

// tape is a recording in progress. If it fails, the game goes on without it.
type tape struct {
	file     *os.File
	recorder *replay.Recorder
	warn     func(error)
	failed   bool
}

func (g *livingGame) newTape(warn func(error)) (t *tape, err error) {
	header := replay.Header{Game: g.scenario.ID, Digest: g.scenario.Digest, Seed: g.flags.seed}
	if !g.fromSeed {
		if header.Save, err = g.scenario.Encode(g.sim, nil); err != nil {
			return nil, fmt.Errorf("recording to %s: %w", g.record, err)
		}
	}
	file, err := os.Create(g.record)
	if err != nil {
		return nil, err
	}
	t = &tape{file: file, recorder: replay.Record(file, header, g.sim), warn: warn}
	if err := t.recorder.Sync(); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return t, nil
}

// taped is a game that is being recorded.
type taped struct {
	engine.Game
	*tape
}

func (t taped) Tick(in *input.State) (quit bool) {
	quit = t.Game.Tick(in)
	if err := t.recorder.Sync(); err != nil && !t.failed {
		t.failed = true
		t.warn(fmt.Errorf("the recording has stopped: %w", err))
	}
	return quit
}
