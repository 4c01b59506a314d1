package sandbox

import (
	"math"
	"slices"

	"go.starlark.net/starlark"
)

// Starlark's hashes are weak: all the ints i << 32 have the same, as do all the floats from 0 to 1, and a
// dict of such keys is searched one key at a time. So the meter notes each distinct key that goes into
// any dict or set, and charges a look-up for the keys that it could meet.

const (
	lowBits       = 1 << 10 // a table picks a bucket by the low bits of a hash
	fewInBucket   = 128
	fewCollisions = 4 * Step
)

// keyLog holds the keys that the scripts used as they loaded, and then those of the present call.
type keyLog struct {
	keys      []loggedKey
	latest    map[uint32]int32 // the last of the keys with each hash, from 1
	byLowBits [lowBits]int32

	crowding
	shrunk map[starlark.Value]int // the greatest length of each table that has lost keys

	// As they were after loading.
	loaded       crowding
	loadedKeys   int
	loadedShrunk map[starlark.Value]int
}

type crowding struct {
	collisions int64 // the greatest weight of other keys that a key has found with its own hash
	inBucket   int32 // the most keys with the same low bits
}

type loggedKey struct {
	value    starlark.Value
	hash     uint32
	weight   int32
	previous int32 // with the same hash
}

func (l *keyLog) crowded() bool { return l.collisions > fewCollisions || l.inBucket > fewInBucket }

// keep makes the keys so far outlast ForgetKeys.
func (l *keyLog) keep() {
	l.loaded, l.loadedKeys, l.loadedShrunk, l.shrunk = l.crowding, len(l.keys), l.shrunk, nil
}

// ForgetKeys is for when no script is running or waiting, so that no table is left but those from loading.
func (m *Meter) ForgetKeys() {
	l := &m.keys
	for _, key := range slices.Backward(l.keys[l.loadedKeys:]) {
		if l.latest[key.hash] = key.previous; key.previous == 0 {
			delete(l.latest, key.hash)
		}
		l.byLowBits[key.hash%lowBits]--
	}
	clear(l.keys[l.loadedKeys:])
	l.keys, l.crowding, l.shrunk = l.keys[:l.loadedKeys], l.loaded, nil
}

// keyWeight returns what it costs to hash or compare a key. It refuses one that is too large to print in an error.
func keyWeight(key starlark.Value, depth int) (parts int64) {
	switch key := key.(type) {
	case starlark.String, starlark.Bytes:
		return lookCost + int64(starlark.Len(key)/16)
	case starlark.Float:
		if math.Abs(float64(key)) > math.MaxInt32 { // it is hashed by way of a fraction
			return 32 * Step
		}
		return 2 * Step
	case starlark.Tuple:
		for _, element := range key {
			tooLargeIf(depth == maxNesting)
			parts += keyWeight(element, depth+1)
			tooLargeIf(parts > 4*maxLength)
		}
	}
	return parts + 2*lookCost
}

// stableHash collides wherever Starlark's hash is bound to, but is the same in every process, which that of a long string is not.
func stableHash(key starlark.Value) (hash uint32, hashable bool) {
	text, isText := textOf(key)
	switch key := key.(type) {
	case starlark.Tuple:
		hash, factor := uint32(0), uint32(1000003) // as Tuple.Hash has them
		for _, element := range key {
			part, hashable := stableHash(element)
			if !hashable {
				return 0, false
			}
			hash ^= part * factor
			factor += 82520 + 2*uint32(len(key))
		}
		return hash ^ 0x345678, true
	case starlark.Callable:
		text, isText = key.Name(), true
	}
	if !isText {
		hash, err := key.Hash()
		return hash, err == nil
	}
	hash = 2166136261 // FNV-1a, which is Starlark's for a short string
	for i := range len(text) {
		hash = (hash ^ uint32(text[i])) * 16777619
	}
	return hash, true
}

// payToFind pays for one look-up.
func (m *Meter) payToFind(key starlark.Value) {
	weight := keyWeight(key, 0)
	if m.Charge(weight + int64(m.keys.inBucket/32)); m.keys.collisions > fewCollisions {
		if hash, hashable := stableHash(key); hashable {
			m.payForCollisions(key, hash, weight)
		}
	}
}

// payForCollisions pays for meeting the other keys that have a key's hash, and reports whether the key itself is known.
func (m *Meter) payForCollisions(key starlark.Value, hash uint32, weight int64) (known bool) {
	var collisions int64
	for i := m.keys.latest[hash]; i != 0; i = m.keys.keys[i-1].previous {
		other := &m.keys.keys[i-1]
		if same, _ := starlark.Equal(key, other.value); same {
			known = true
		} else {
			parts := max(weight, int64(other.weight))
			m.Charge(parts)
			collisions += parts
		}
	}
	m.keys.collisions = max(m.keys.collisions, collisions)
	return known
}

// isIndex is true of the ints that need no logging: they are most often indexes of lists, and no two of them collide.
func isIndex(n starlark.Int) bool {
	index, fits := n.Int64()
	return fits && index >= -maxLength && index <= maxLength
}

// payToInsert pays for a key that may be about to go into a table.
func (m *Meter) payToInsert(key starlark.Value) {
	l := &m.keys
	if n, isInt := key.(starlark.Int); isInt && isIndex(n) {
		m.payToFind(key)
		return
	}
	weight := keyWeight(key, 0)
	m.Charge(weight + int64(l.inBucket/32))
	if hash, hashable := stableHash(key); hashable && !m.payForCollisions(key, hash, weight) {
		l.keys = append(l.keys, loggedKey{key, hash, int32(weight), l.latest[hash]})
		l.latest[hash] = int32(len(l.keys))
		l.byLowBits[hash%lowBits]++
		l.inBucket = max(l.inBucket, l.byLowBits[hash%lowBits])
	}
}

// payToFindAll pays for looking up each element of an iterable.
func (m *Meter) payToFindAll(keys starlark.Value) {
	if iterable, ok := keys.(starlark.Iterable); ok {
		for key := range starlark.Elements(iterable) {
			m.Charge(Step)
			m.payToFind(key)
		}
	}
}

// payToInsertAll pays for putting each element of an iterable in a table.
func (m *Meter) payToInsertAll(keys starlark.Value) {
	if iterable, ok := keys.(starlark.Iterable); ok {
		for key := range starlark.Elements(iterable) {
			m.Charge(entrySteps * Step)
			m.payToInsert(key)
		}
	}
}

// payForBuckets pays for an operation that visits every bucket of a table, of which there are as
// many as when it was at its longest.
func (m *Meter) payForBuckets(table starlark.Value) {
	m.Charge(2 * lookCost * int64(max(starlark.Len(table), m.keys.shrunk[table], m.keys.loadedShrunk[table])))
}

// noteLength records how long a table that loses keys has been.
func (m *Meter) noteLength(table starlark.Value, length int) {
	if length > freeSlots && length > m.keys.shrunk[table] {
		if m.keys.shrunk == nil {
			m.keys.shrunk = map[starlark.Value]int{}
		}
		m.keys.shrunk[table] = length
	}
}
