package world

// MaxStored is the one budget for all the data that scripts and maps keep in a world, as the Size methods count it.
const MaxStored = 64 << 20

// Sizes allow for a thing's share of a save as well as of memory, and are the same on every CPU.
const (
	valueSize   = 128
	spotSize    = 128  // more than another value
	storeSize   = 3072 // a map with room for a few entries, and its copy in a snapshot
	entrySize   = 64
	letterSize  = 4
	specialSize = 64 // a byte that a save escapes, or counts as a value
)

// TextSize returns how much of MaxStored some text takes.
func TextSize(text string) int64 {
	size := int64(letterSize * len(text))
	for i := range len(text) {
		if c := text[i]; c < ' ' || c == ',' || c == '<' || c == '>' || c == '&' {
			size += specialSize
		}
	}
	return size
}

// Size returns how much of MaxStored a value takes.
func (v *Value) Size() int64 {
	size := valueSize + TextSize(v.Text)
	if v.Kind == SpotValue {
		size += spotSize
	}
	for i := range v.List {
		size += v.List[i].Size()
	}
	return size
}

// Size returns how much of MaxStored a call's arguments take.
func (c Call) Size() (size int64) {
	for i := range c.Args {
		size += c.Args[i].Size()
	}
	return size
}

// KeySize returns how much of MaxStored a key takes, in a store that has some others.
func KeySize(key string, others int) int64 {
	if others == 0 {
		return storeSize + entrySize + TextSize(key)
	}
	return entrySize + TextSize(key)
}

// Size returns how much of MaxStored a store takes.
func (s Store) Size() (size int64) {
	for key, v := range s {
		size += KeySize(key, int(min(size, 1))) + v.Size()
	}
	return size
}

// Stored counts how much of MaxStored is taken by the globals, the props' stores and the characters' stats.
func (w *World) Stored() int64 {
	size := w.Globals.Size()
	for p := range w.Props() {
		if w.work++; len(p.Storage) > 0 {
			size += p.Storage.Size()
		}
	}
	for c := range w.Characters() {
		for key := range c.Stats {
			size += KeySize(key, 1)
		}
	}
	return size
}
