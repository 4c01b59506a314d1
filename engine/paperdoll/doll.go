package paperdoll

import (
	"slices"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/rleasm"
)

// Doll is a character's look: a template, and what it wears in each slot. Dolls
// share templates and parts, but one doll belongs to one goroutine.
type Doll struct {
	Template *Template
	Fade     uint8 // as in scene.Mover: 0 is solid, and more makes a ghost

	worn  []wornPart // by Slot
	ready Actions    // those known to be loaded in every part
	memo  memo

	faced    uint8 // the direction that Pose last showed
	hasFaced bool
}

type wornPart struct {
	part  *Part
	style blitter.Style
}

// frame returns the picture of a pose, and how to draw it.
func (w *wornPart) frame(pose Pose) (picture.Placed, blitter.Style) {
	if w.part == nil || w.part.Dyed == nil || w.style.Tint == (blitter.Tint{}) {
		return w.part.Frame(pose), w.style
	}
	style := w.style
	style.Tint = blitter.Tint{}
	return w.part.Dyed(pose, w.style.Tint), style
}

// New returns a doll that wears nothing, and so draws nothing.
func New(template *Template) *Doll { return &Doll{Template: template} }

// Whole returns a doll that is drawn in one piece, as a monster is.
func Whole(timings []Timing, part *Part, style blitter.Style) *Doll {
	d := New(&Template{Timings: timings})
	for facing := range d.Template.Order {
		d.Template.Order[facing] = []Slot{0}
	}
	d.Wear(0, part, style)
	return d
}

// Wear replaces what is in a slot; a nil part empties it. The style's tint serves as a dye.
func (d *Doll) Wear(slot Slot, part *Part, style blitter.Style) {
	for len(d.worn) <= int(slot) {
		d.worn = append(d.worn, wornPart{})
	}
	d.worn[slot], d.ready = wornPart{part, style}, 0
	d.forget()
}

// AppendLayers appends the layers of a pose, from back to front. Those marked
// Behind go just under the body, in reverse order, as in Siege: what is
// outermost in front of the body is also outermost at its back.
func (d *Doll) AppendLayers(layers []scene.Layer, pose Pose) []scene.Layer {
	underBody := -1
	for _, slot := range d.Template.Order[pose.Facing] {
		if slot == d.Template.Body {
			underBody = len(layers)
		}
		if int(slot) >= len(d.worn) {
			continue
		}
		f, style := d.worn[slot].frame(pose)
		if f.Sprite == (rleasm.Sprite{}) {
			continue
		}
		layer := scene.Layer{Sprite: f.Sprite, Offset: f.Offset, Style: style}
		layers = append(layers, layer)
		if f.Behind && underBody >= 0 {
			copy(layers[underBody+1:], layers[underBody:])
			layers[underBody] = layer
		}
	}
	return layers
}

// Part returns what is in a slot, or nil.
func (d *Doll) Part(slot Slot) *Part {
	if int(slot) >= len(d.worn) {
		return nil
	}
	return d.worn[slot].part
}

// FrameOf returns the picture of a part that the doll wears, as it is drawn in a pose.
func (d *Doll) FrameOf(part *Part, pose Pose) (f picture.Placed) {
	if i := slices.IndexFunc(d.worn, func(w wornPart) bool { return w.part == part }); i >= 0 {
		f, _ = d.worn[i].frame(pose)
	}
	return f
}

// AppendParts appends those that are drawn in a facing, in no particular order.
func (d *Doll) AppendParts(parts []*Part, facing uint8) []*Part {
	for _, slot := range d.Template.Order[facing] {
		if part := d.Part(slot); part != nil {
			parts = append(parts, part)
		}
	}
	return parts
}
