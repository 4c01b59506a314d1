package siege

import (
	"fmt"
	"image"
	"path"
	"slices"

	"github.com/sapper-engine/sapper/engine/format/siege"
	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/game/internal/foreign"
	"github.com/sapper-engine/sapper/internal/contactsheet"
)

// Contact returns every frame of a resource: by action, or by shape for diamond
// tiles, and then the frames that none of those lists. A layered character is dressed and armed.
func Contact(file, head string) (*contactsheet.Sheet, error) {
	if !is(file, head, siege.ResourceMagic, ".pox") {
		return nil, foreign.ErrUnknown
	}
	f, err := Open(file)
	if err != nil {
		return nil, err
	}
	sheet, err := newLibrary(f.game).contact(f.name)
	return sheet, f.inFolder(err)
}

func (lib *library) contact(name string) (*contactsheet.Sheet, error) {
	s, err := lib.open(name)
	if err != nil {
		return nil, err
	}
	f, err := lib.model(s, nil, true)
	if err != nil {
		return nil, err
	}
	if s.Kind == siege.Static || s.Kind == siege.Tiles || s.Kind == siege.Icon {
		s.Anchor = image.Point{} // they are placed by their cells
	}
	sheet, listed := &contactsheet.Sheet{Title: fmt.Sprintf("%s (%s)", path.Base(name), s.Kind)}, map[int]bool{}
	for i := range s.Actions {
		sheet.Clips = append(sheet.Clips, f.actionClip(&s.Actions[i], listed))
	}
	for _, shape := range s.Shapes {
		s.appendStills(sheet, shape.Name, shape.Frames, listed)
	}
	var rest []int
	for frame := range s.Frames {
		if !listed[frame] {
			rest = append(rest, frame)
		}
	}
	if s.appendStills(sheet, "frames", rest, listed); lib.err != nil {
		return nil, lib.err
	}
	if slices.ContainsFunc(sheet.Clips, func(c contactsheet.Clip) bool { return !blank(c) }) {
		sheet.Clips = slices.DeleteFunc(sheet.Clips, blank) // many layers are drawn for only some actions
	}
	if sheet.Len() == 0 {
		return nil, fmt.Errorf("%s: it has no frames to draw", name)
	}
	return sheet, nil
}

func blank(c contactsheet.Clip) bool {
	return !slices.ContainsFunc(c.Cells, func(cell scene.Mover) bool { return !cell.Bounds().Empty() })
}

func (m *model) actionClip(a *siege.Action, listed map[int]bool) contactsheet.Clip {
	d := m.doll([]*siege.Action{a})
	clip, facings := contactsheet.Clip{Name: a.Name, Millis: timingOf(a).Millis}, 1
	if a.Turns {
		clip.Facings, facings = siege.Facings[:], paperdoll.Facings
	}
	for step := range a.Steps() {
		for facing := range facings {
			listed[a.Frame(facing, step)] = true
			layers := d.AppendLayers(nil, paperdoll.Pose{Frame: step, Facing: uint8(worldFacing(facing))})
			clip.Cells = append(clip.Cells, scene.Mover{Layers: layers, Fade: d.Fade})
		}
	}
	return clip
}

func (r *resource) appendStills(to *contactsheet.Sheet, name string, frames []int, listed map[int]bool) {
	clip := contactsheet.Clip{Name: name}
	for _, frame := range frames {
		layer := r.layer(frame)
		layer.Offset, listed[frame] = layer.Offset.Sub(r.Anchor), true
		clip.Cells = append(clip.Cells, contactsheet.Cell(layer))
	}
	if len(frames) > 0 {
		to.Clips = append(to.Clips, clip)
	}
}
