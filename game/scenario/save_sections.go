package scenario

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/save"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

// The sections of a save. Each is JSON, but for the extras.
const (
	globalSection     = "global"
	charactersSection = "characters"
	baselineSection   = "basis"
	historySection    = "history"
	levelPrefix       = "level/"
	extraPrefix       = "extra/"
)

// maxValues bounds what decoding a section can allocate, which may be a hundred times its size.
const maxValues = 1 << 21

// global is all that belongs to no character and no level.
type global struct {
	Levels []string     `json:"levels"`          // each has a section
	Parts  []string     `json:"parts,omitempty"` // the sections that version 1 did not have
	State  sim.Snapshot `json:"state"`
}

func pack(snapshot sim.Snapshot, extras map[string][]byte) (map[string][]byte, error) {
	sections := map[string][]byte{}
	for name, data := range extras {
		if name != save.Thumbnail {
			name = extraPrefix + name
		}
		sections[name] = data
	}
	g := global{State: snapshot, Parts: []string{baselineSection, historySection}}
	g.State.World.Characters, g.State.World.Levels, g.State.Baseline, g.State.History = nil, nil, nil, sim.History{}
	for _, level := range snapshot.World.Levels {
		g.Levels = append(g.Levels, level.ID)
		if err := encodeSection(sections, levelPrefix+level.ID, level); err != nil {
			return nil, err
		}
	}
	return sections, errors.Join(
		encodeSection(sections, charactersSection, snapshot.World.Characters), encodeSection(sections, baselineSection, snapshot.Baseline),
		encodeSection(sections, historySection, snapshot.History), encodeSection(sections, globalSection, g))
}

func (s *Saved) unpack(f *save.File) error {
	var g global
	if err := decodeSection(f, globalSection, &g); err != nil {
		return err
	}
	snapshot := g.State
	if err := decodeSection(f, charactersSection, &snapshot.World.Characters); err != nil {
		return err
	}
	if len(g.Parts) > 0 {
		if err := cmp.Or(decodeSection(f, baselineSection, &snapshot.Baseline), decodeSection(f, historySection, &snapshot.History)); err != nil {
			return err
		}
	}
	if len(g.Levels) > maxLevels {
		return save.Damagedf("it lists %d levels, and the limit is %d", len(g.Levels), maxLevels)
	}
	snapshot.World.Levels = make([]world.LevelSnapshot, len(g.Levels))
	seen := map[string]bool{}
	for i, id := range g.Levels {
		if err := decodeSection(f, levelPrefix+id, &snapshot.World.Levels[i]); err != nil {
			return err
		}
		if seen[id] || snapshot.World.Levels[i].ID != id {
			return save.Damagedf("section %q is listed twice, or holds another level", levelPrefix+id)
		}
		seen[id] = true
	}
	s.snapshot, s.content, s.Extras = snapshot, f.Content, map[string][]byte{}
	for section, data := range f.Sections {
		if name, extra := strings.CutPrefix(section, extraPrefix); extra || name == save.Thumbnail {
			s.Extras[name] = data
		}
	}
	return nil
}

func encodeSection[T any](sections map[string][]byte, name string, value T) (err error) {
	if sections[name], err = json.Marshal(value); err != nil {
		return fmt.Errorf("section %q: %w", name, err)
	}
	return checkValues(name, sections[name])
}

func decodeSection[T any](f *save.File, name string, into *T) error {
	data, found := f.Sections[name]
	if !found {
		return save.Damagedf("it has lost section %q", name)
	}
	if err := checkValues(name, data); err != nil {
		return save.Damagedf("%w", err)
	}
	if err := json.Unmarshal(data, into); err != nil {
		return save.Damagedf("section %q: %w", name, err)
	}
	return nil
}

func checkValues(name string, data []byte) error {
	if bytes.Count(data, []byte(",")) > maxValues {
		return fmt.Errorf("section %q is over the limit of %d values", name, maxValues)
	}
	return nil
}
