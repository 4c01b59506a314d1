package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/replay"
	"github.com/sapper-engine/sapper/game/scenario"
)

// tape records all the games of one run. If it fails, play goes on without it.
type tape struct {
	file     *os.File
	scenario *scenario.Scenario
	seeded   bool // a seed alone gives the world that a new game begins with
	warn     func(error)
	recorder *replay.Recorder // nil until a game begins
	failed   bool
}

// openTape leaves what the file holds until a game begins.
func openTape(path string, sc *scenario.Scenario, seeded bool, warn func(error)) (*tape, error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return nil, err
	}
	return &tape{file: file, scenario: sc, seeded: seeded, warn: warn}, nil
}

// began is a shell's Began.
func (t *tape) began(s *sim.Sim, origin *replay.Header) {
	encode := func() ([]byte, error) { return t.scenario.Encode(s, nil) }
	if t.recorder != nil {
		t.recorder.Loaded(s, encode)
		return
	}
	var header replay.Header
	var err error
	if origin != nil && t.seeded {
		header = *origin
	} else {
		header.Save, err = encode()
	}
	if info, unknown := t.file.Stat(); err == nil && unknown == nil && info.Mode().IsRegular() {
		err = t.file.Truncate(0)
	}
	if err != nil {
		t.warn(fmt.Errorf("this game is not being recorded: %w", err))
		return
	}
	header.Game, header.Digest = t.scenario.ID, t.scenario.Digest
	t.recorder = replay.Record(t.file, header, s)
}

// ticked is a shell's Ticked.
func (t *tape) ticked() {
	if t.recorder == nil {
		return
	}
	if err := t.recorder.Sync(); err != nil && !t.failed {
		t.failed = true
		t.warn(fmt.Errorf("the recording has stopped: %w", err))
	}
}

func (t *tape) close() (err error) {
	if t.recorder != nil {
		err = t.recorder.Close()
	}
	return errors.Join(err, t.file.Close())
}
