package blitter

// ColorTint returns the tint that multiplies a sprite by a colour, with a strength on
// the scale of alpha. White, or a strength of 0, changes nothing.
func ColorTint(r, g, b, strength uint8) Tint {
	factor := func(level uint8) uint8 {
		return uint8(128 - (128*uint32(255-level)*uint32(strength)+255*255/2)/(255*255))
	}
	return NewTint(factor(r), factor(g), factor(b))
}

// Factors returns what NewTint was given.
func (t Tint) Factors() (r, g, b uint8) {
	f := t.factors()
	return uint8(f), uint8(f >> 8), uint8(f >> 16)
}

// Times returns the tint that does the work of both, such as a dye under a light.
func (t Tint) Times(other Tint) Tint {
	if t.change == 0 {
		return other
	}
	product := func(a, b uint8) uint8 { return uint8(min((uint32(a)*uint32(b)+64)>>7, 255)) }
	r, g, b := t.Factors()
	otherR, otherG, otherB := other.Factors()
	return NewTint(product(r, otherR), product(g, otherG), product(b, otherB))
}
