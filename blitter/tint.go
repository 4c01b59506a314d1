package blitter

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
