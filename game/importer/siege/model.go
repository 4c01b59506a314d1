package siege

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"path"
	"strings"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/format/siege"
	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/picture"
)

// trousers gives the layer that a body wears when it has nothing else on its legs.
var trousers = map[string]string{
	`humanmalelayers\basehumanmale.gif`: `HumanMaleLayers\BrownPants`,
	`elfmalelayers\baseelf.gif`:         `ElfMaleLayers\ElfTightsBrown`,
}

// siegeFacing returns Siege's number for a world facing, and worldFacing is its inverse.
func siegeFacing(facing int) int { return (facing + 2) % paperdoll.Facings }
func worldFacing(facing int) int { return (facing + 6) % paperdoll.Facings }

// model is a character or any other animated resource, with its art found.
type model struct {
	*resource
	parts []modelPart // from back to front
	body  int         // among parts
}

// modelPart is one layer of a model.
type modelPart struct {
	*resource
	behind bool // in every frame
}

// errNoBody marks a layered character whose body is not in the game's folder.
var errNoBody = errors.New("its body is missing")

// model dresses a layered character, in its own items but for some changes. Any other resource is one part.
func (lib *library) model(s *resource, changes map[string]string, armed bool) (*model, error) {
	f := &model{resource: s}
	if s.Kind != siege.Layered {
		f.parts = []modelPart{{resource: s}}
		return f, nil
	}
	for _, slot := range siege.Slots {
		if slot == "weapon" && !armed {
			continue
		}
		written, err := lib.layerFor(s.Wears[siege.Body], slot, cmp.Or(changes[slot], s.Wears[slot]))
		if err == nil && written != "" {
			err = f.wear(written, slot == siege.Body)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %s: %w", s.Name, slot, err)
		}
	}
	return f, nil
}

// layerFor returns a blank if nothing shows in the slot.
func (lib *library) layerFor(body, slot, worn string) (string, error) {
	switch {
	case slot == "leg1" && worn == "":
		return trousers[strings.ToLower(body)], nil
	case slot == siege.Body || slot == siege.Head || worn == "":
		return worn, nil
	}
	items, err := lib.game.ItemArt()
	if err != nil {
		return "", err
	}
	return items.Layer(worn, body), nil
}

// wear adds a layer, after the one that it links to. Only a body has to exist.
func (m *model) wear(written string, body bool) error {
	layer, err := m.library.optional(siege.LayerFolder, written)
	switch {
	case err != nil:
		return err
	case layer == nil && body:
		_, err = m.library.game.FindResource(siege.LayerFolder, written)
		return fmt.Errorf("%w: %w", errNoBody, err)
	case layer == nil:
		return nil
	case layer.Linked != "" && !body:
		back, err := m.library.optional(path.Dir(layer.Name), layer.Linked)
		if err != nil {
			return err
		}
		if back != nil {
			m.parts = append(m.parts, modelPart{back, true})
		}
	}
	if body {
		m.body = len(m.parts)
	}
	m.parts = append(m.parts, modelPart{resource: layer})
	return nil
}

// optional returns nil for a layer that is not there, which is normal.
func (lib *library) optional(folder, written string) (*resource, error) {
	s, err := lib.find(folder, written)
	if errors.Is(err, fs.ErrNotExist) {
		lib.missing[written] = true
		return nil, nil
	}
	return s, err
}

// doll returns the model with some actions, by doll.Action. A nil action is one that it lacks.
func (m *model) doll(actions []*siege.Action) *paperdoll.Doll {
	template := &paperdoll.Template{Timings: make([]paperdoll.Timing, len(actions)), Body: paperdoll.Slot(m.body)}
	for i, a := range actions {
		if a != nil {
			template.Timings[i] = timingOf(a)
		}
	}
	order := make([]paperdoll.Slot, len(m.parts))
	for i := range order {
		order[i] = paperdoll.Slot(i)
	}
	for facing := range template.Order {
		template.Order[facing] = order
	}
	d, style := paperdoll.New(template), styleOf(m.Resource)
	if style.Mode == blitter.Alpha { // as in Siege, it is assembled first and blended once
		d.Fade, style = blitter.Opaque-style.Alpha, blitter.Style{}
	}
	for slot, p := range m.parts {
		clips := make(paperdoll.Clips, len(actions))
		for i, a := range actions {
			clips[i] = m.clip(p, a, slot == m.body)
		}
		d.Wear(paperdoll.Slot(slot), &paperdoll.Part{Frames: clips.Frame}, style)
	}
	return d
}

func timingOf(a *siege.Action) paperdoll.Timing {
	timing := paperdoll.Timing{Frames: a.Steps(), Millis: a.Steps() * a.Ticks * siege.TickMillis, Playback: paperdoll.Once}
	if a.Repeats {
		timing.Playback = paperdoll.Loop
	}
	return timing
}

// clip places a part by the model's anchor: all layers share one cell, whatever their own files say.
func (m *model) clip(p modelPart, a *siege.Action, body bool) paperdoll.Clip {
	if a == nil || !m.library.spend(m.Name, image.Pt(frameCost, a.Steps())) { // the clip's own memory
		return nil
	}
	clip := make(paperdoll.Clip, a.Steps())
	for step := range clip {
		for facing := range clip[step] {
			frame := a.Frame(siegeFacing(facing), step)
			layer := p.layer(frame)
			clip[step][facing] = picture.Placed{Sprite: layer.Sprite, Offset: layer.Offset.Sub(m.Anchor), Behind: !body && (p.behind || p.Behind[frame])}
		}
	}
	return clip
}

// resting returns what a resource does when it is left alone, or else holds one frame.
func resting(r *siege.Resource, open bool, frame int) *siege.Action {
	state := "Close"
	if open {
		state = "Open"
	}
	a := cmp.Or(r.Action("Stand"), r.Action("Default"), r.Action(state))
	if a != nil && a.Repeats {
		return a
	}
	held := &siege.Action{Ticks: 1}
	for facing := range held.Frames {
		if a != nil {
			frame = a.Frame(facing, a.Steps())
		}
		held.Frames[facing] = []int{max(frame, 0)}
	}
	return held
}
