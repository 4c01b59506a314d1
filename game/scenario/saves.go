package scenario

import (
	"fmt"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/replay"
	"github.com/sapper-engine/sapper/engine/sim/save"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// Store returns what lists, checks and writes the scenario's saves.
func (sc *Scenario) Store() save.Store {
	return save.Store{Game: sc.ID, Verify: func(f *save.File) error { return new(Saved).unpack(f) }}
}

// Snapshot is a game as it was once. It shares nothing with the sim, so another goroutine may save it.
type Snapshot struct {
	header   save.Header
	snapshot sim.Snapshot
}

// Capture does the part of saving for which the game must stand still.
func (sc *Scenario) Capture(s *sim.Sim) (m Snapshot, err error) {
	w := s.World
	m.header = save.Header{Game: sc.ID, Title: sc.Title, Hero: w.Character(world.Hero).Name, Content: sc.Digest}
	if sc.Offers("clock") {
		m.header.Time = int64(w.Clock)
	}
	if level := w.Locate(world.Hero).Level; level != world.Nowhere {
		m.header.Place = w.Defs.Maps[level].Title
	}
	m.snapshot, err = s.Snapshot()
	return m, err
}

// File returns a save for the scenario's Store. Extras are the interface's own
// sections; the one named save.Thumbnail can be read without the rest.
func (m Snapshot) File(extras map[string][]byte) (*save.File, error) {
	sections, err := pack(m.snapshot, extras)
	return &save.File{Header: m.header, Sections: sections}, err
}

// File is Capture and Snapshot.File at once.
func (sc *Scenario) File(s *sim.Sim, extras map[string][]byte) (*save.File, error) {
	m, err := sc.Capture(s)
	if err != nil {
		return nil, err
	}
	return m.File(extras)
}

// Encode returns the bytes of a save that has no extras.
func (sc *Scenario) Encode(s *sim.Sim) ([]byte, error) {
	f, err := sc.File(s, nil)
	if err != nil {
		return nil, err
	}
	return f.Encode()
}

// Saved is a game that has been read and checked, but has no world yet.
type Saved struct {
	Extras map[string][]byte

	scenario      *Scenario
	path, content string
	snapshot      sim.Snapshot
}

// Load reads a game, and the extras that were saved with it. If the content has changed, see Sim.Migration.
func (sc *Scenario) Load(path string) (*sim.Sim, map[string][]byte, error) {
	saved, err := sc.Read(path)
	if err != nil {
		return nil, nil, err
	}
	s, err := saved.Restore()
	return s, saved.Extras, err
}

// Read and Restore are Load in two steps, for a caller who frees the memory of another game between them.
func (sc *Scenario) Read(path string) (*Saved, error) {
	saved := &Saved{scenario: sc, path: path}
	if _, err := (save.Store{Game: sc.ID, Verify: saved.unpack}).Read(path); err != nil {
		return nil, err
	}
	return saved, nil
}

// Restore makes the game's world.
func (s *Saved) Restore() (*sim.Sim, error) {
	restored, err := s.scenario.Restore(s.snapshot, s.content)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", s.path, save.Damagedf("%w", err))
	}
	return restored, nil
}

// Decode is the reverse of Encode.
func (sc *Scenario) Decode(data []byte) (*sim.Sim, error) {
	var saved Saved
	if _, err := (save.Store{Game: sc.ID, Verify: saved.unpack}).Decode(data); err != nil {
		return nil, err
	}
	s, err := sc.Restore(saved.snapshot, saved.content)
	if err != nil {
		return nil, save.Damagedf("%w", err)
	}
	return s, nil
}

// Replay reads a recording of this game, and returns a player at its start.
func (sc *Scenario) Replay(path string) (*replay.Player, error) {
	file, err := asset.OpenOrdinary(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	recording, err := replay.Read(path, file)
	if err != nil {
		return nil, err
	}
	return sc.Play(recording)
}

// Play returns a player at the start of a recording of this game.
func (sc *Scenario) Play(recording *replay.Recording) (*replay.Player, error) {
	return recording.Play(replay.Game{ID: sc.ID, Digest: sc.Digest, Content: sc.Content, Decode: sc.Decode})
}
