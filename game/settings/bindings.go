package settings

import (
	"cmp"
	"slices"

	"github.com/sapper-engine/sapper/engine/input"
)

// Binding is what works one control. A zero key is none.
type Binding struct {
	Keys   [2]input.Key
	Button Button
}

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
func (b *Bindings) Pressed(in *input.State, c Control) bool {
	first, second := b[c].Keys[0], b[c].Keys[1]
	return first != 0 && in.Pressed(first) || second != 0 && in.Pressed(second) || b[c].Button.Pressed(in)
}

// Held reports whether a key or the button of a control is down.
func (b *Bindings) Held(in *input.State, c Control) bool {
	first, second := b[c].Keys[0], b[c].Keys[1]
	return first != 0 && in.Held(first) || second != 0 && in.Held(second) || b[c].Button.Held(in)
}

// Key returns a control's first key, or zero if it has none.
func (b *Bindings) Key(c Control) input.Key { return cmp.Or(b[c].Keys[0], b[c].Keys[1]) }

// Name labels a control's first key as KeyLabel does. It is blank if there is none.
func (b *Bindings) Name(c Control, layout func(input.Key) string) string {
	return KeyLabel(b.Key(c), layout)
}

// OfKey returns the control that a key works.
func (b *Bindings) OfKey(k input.Key) (_ Control, found bool) {
	c := slices.IndexFunc(b[:], func(b Binding) bool { return k != 0 && slices.Contains(b.Keys[:], k) })
	return Control(max(c, 0)), c >= 0
}

// OfButton returns the control that a button works.
func (b *Bindings) OfButton(button Button) (_ Control, found bool) {
	c := slices.IndexFunc(b[:], func(b Binding) bool { return button != NoButton && b.Button == button })
	return Control(max(c, 0)), c >= 0
}

// BindKey makes k a control's first or second key. Whatever had k gets the key
// that it displaces, so that as few controls as possible are left with none.
func (b *Bindings) BindKey(c Control, which int, k input.Key) {
	for other := range b {
		for i, had := range b[other].Keys {
			if had == k && k != 0 {
				b[other].Keys[i] = b[c].Keys[which]
			}
		}
	}
	b[c].Keys[which] = k
}

// BindButton is BindKey for a button.
func (b *Bindings) BindButton(c Control, button Button) {
	if other, taken := b.OfButton(button); taken {
		b[other].Button = b[c].Button
	}
	b[c].Button = button
}
