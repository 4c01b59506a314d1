package settings

import (
	"cmp"
	"slices"

	"github.com/sapper-engine/sapper/engine/input"
)

// Binding is what works one control: two keys, and then a gamepad's button. Zero is none.
type Binding [Pad + 1]input.Key

// Pad is the column of a Binding that has the button.
const Pad = 2

// Bindings has a binding for each Control. No key or button is in it twice.
type Bindings [Controls]Binding

// DefaultBindings returns those of a new installation.
func DefaultBindings() (b Bindings) {
	for c := range b {
		b[c] = controls[c].standard
	}
	return b
}

// Pressed reports whether a key or the button of a control went down since the last tick.
func (b *Bindings) Pressed(in *input.State, c Control) bool { return in.Pressed(b[c][:]...) }

// Held reports whether a key or the button of a control is down.
func (b *Bindings) Held(in *input.State, c Control) bool { return in.Held(b[c][:]...) }

// Name labels a control's first key as KeyLabel does. It is blank if there is none.
func (b *Bindings) Name(c Control, layout func(input.Key) string) string {
	return KeyLabel(cmp.Or(b[c][:Pad]...), layout)
}

// Of returns the control that a key or a button works.
func (b *Bindings) Of(k input.Key) (_ Control, found bool) {
	c := slices.IndexFunc(b[:], func(b Binding) bool { return k != 0 && slices.Contains(b[:], k) })
	return Control(max(c, 0)), c >= 0
}

// Bind puts k in a column of a control. Whatever had k gets the key or the button
// that it displaces, so that as few controls as possible are left with none.
func (b *Bindings) Bind(c Control, column int, k input.Key) {
	if other, taken := b.Of(k); taken {
		b[other][slices.Index(b[other][:], k)] = b[c][column]
	}
	b[c][column] = k
}
