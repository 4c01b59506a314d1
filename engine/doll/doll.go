package doll

import (
	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/scene"
)

// Doll is a character's look: a template, and what it wears in each slot.
type Doll struct {
	Template *Template
	worn     []garment // by Slot
}

type garment struct {
	part  *Part
	style blitter.Style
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
		d.worn = append(d.worn, garment{})
	}
	d.worn[slot] = garment{part, style}
}

// AppendLayers appends the layers of a pose, from back to front.
func (d *Doll) AppendLayers(layers []scene.Layer, pose Pose) []scene.Layer {
	for _, behind := range [...]bool{true, false} {
		for _, slot := range d.Template.Order[pose.Facing] {
			if int(slot) >= len(d.worn) {
				continue
			}
			g := &d.worn[slot]
			if f := g.part.frame(pose); f != nil && f.Behind == behind {
				layers = append(layers, scene.Layer{Sprite: f.Sprite, Offset: f.Offset, Style: g.style})
			}
		}
	}
	return layers
}
