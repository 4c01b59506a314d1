package world

// Fingerprint is a digest that is quick enough to take at every tick. It leaves out a little
// that Hash covers, such as the far end of a long text. Recordings hold it, so it must not change.
func (w *World) Fingerprint() uint64 {
	f := fingerprint(w.randomState)
	f.add(int64(w.Clock), int64(len(w.Missiles)), int64(storeDigest(w.Globals)))
	for i := range w.Actors {
		a := &w.Actors[i]
		f.add(int64(a.Level), int64(a.Pos.X), int64(a.Pos.Y), int64(a.Pos.Z), int64(a.Facing), int64(a.Action), int64(a.ActionTicks), int64(a.Speed))
		if a.route.active() {
			f.add(int64(len(a.route.points)), int64(a.route.Goal[0]), int64(a.route.Goal[1]))
		}
	}
	for c := range w.Characters() {
		var stats fingerprint
		for name, value := range c.Stats {
			stats += fingerprint(scramble(uint64(textDigest(name)) + uint64(value)))
		}
		f.add(int64(stats), int64(textDigest(c.Name)), int64(c.Behaviour), int64(bit(c.Dead)), int64(c.Foe), int64(c.On))
		for _, flag := range c.Flags {
			f.add(int64(textDigest(flag)))
		}
		if c.costume != "" {
			f.add(int64(textDigest(c.costume)))
		}
	}
	for p := range w.Props() {
		looks := int64(p.Aspect) | int64(p.D3())<<8 | int64(p.Facing)<<24 | int64(p.Where)<<32 | int64(bit(p.Hidden))<<40 | int64(p.Spot.Level)<<48
		f.add(int64(p.ID^p.Holder<<16^p.Ref<<40), looks, int64(p.Spot.X)<<40^int64(p.Spot.Y)<<16^int64(p.Spot.Z))
		if p.Object != nil {
			f.add(int64(textDigest(p.Object.ID)))
		}
		if p.Title != "" || p.Tint != NoColour {
			f.add(int64(textDigest(p.Title)), int64(p.Tint))
		}
		if len(p.Storage) > 0 {
			f.add(int64(storeDigest(p.Storage)))
		}
	}
	for i := range w.byID {
		if g := &w.byID[i].ground; len(g.edits) > 0 {
			f.add(int64(i), int64(g.digest))
		}
	}
	return scramble(uint64(f))
}

type fingerprint uint64

func (f *fingerprint) add(values ...int64) {
	for _, v := range values {
		x := (uint64(*f) ^ uint64(v)) * 0x9e3779b97f4a7c15
		*f = fingerprint(x ^ x>>32)
	}
}

// fingerprintLength is how much of a text or a list counts.
const fingerprintLength = 32

func textDigest(text string) fingerprint {
	f := fingerprint(len(text))
	for i := range min(len(text), fingerprintLength) {
		f = f*31 + fingerprint(text[i])
	}
	return f
}

// storeDigest does not depend on the order of keys.
func storeDigest(s Store) (sum fingerprint) {
	for key, v := range s {
		f := textDigest(key)
		f.addValue(&v)
		for i := range min(len(v.List), fingerprintLength) {
			f.addValue(&v.List[i])
		}
		sum += f
	}
	return sum
}

func (f *fingerprint) addValue(v *Value) {
	f.add(int64(v.Kind), v.Int, int64(textDigest(v.Text)), int64(v.Prop), int64(v.Spot.Level), int64(v.Spot.X), int64(v.Spot.Y), int64(len(v.List)))
}
