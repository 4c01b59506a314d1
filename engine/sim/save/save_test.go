package save

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

var store = Store{Game: "test", Verify: func(f *File) error {
	if _, found := f.Sections["world"]; !found {
		return Damagedf("it has lost its world")
	}
	return nil
}}

// numbered returns the nth of a series of saves.
func numbered(n int64) *File {
	return &File{
		Header: Header{Game: "test", Title: "A Test", Place: "Cellar", Time: n, Content: "0123"},
		Sections: map[string][]byte{
			"world": bytes.Repeat(fmt.Appendf(nil, "state %d;", n), 50), "empty": {}, Thumbnail: []byte("a picture"),
		},
	}
}

func same(a, b *File) bool {
	return a.Header == b.Header && maps.EqualFunc(a.Sections, b.Sections, bytes.Equal)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func put(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
}

// slotWith writes saves 1 to n to a new path.
func slotWith(t *testing.T, n int64) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "saves", "slot.sav")
	for i := range n {
		if err := store.Write(path, numbered(i+1)); err != nil {
			t.Fatal(err)
		}
	}
	return path
}

// numberAt returns which save of the series is at path, whole.
func numberAt(t *testing.T, path string) int64 {
	t.Helper()
	f, err := store.Read(path)
	if err != nil || !same(f, numbered(f.Time)) {
		t.Fatalf("read %v: %v", f, err)
	}
	return f.Time
}

func filesBeside(path string) (names []string) {
	for _, entry := range must(os.ReadDir(filepath.Dir(path))) {
		names = append(names, entry.Name())
	}
	return names
}

// forge makes a file whose checksums are right, whatever it says.
func forge(version uint32, body []byte, sections ...section) []byte {
	header := must(json.Marshal(index{Header: Header{Game: "test"}, Sections: sections}))
	return slices.Concat(encodePreamble(version, header), header, body)
}

func TestTheVersion1FixtureOpens(t *testing.T) {
	if n := numberAt(t, "testdata/version1.sav"); n != 7 {
		t.Errorf("it is save %d", n)
	}
}

func TestThePreviousCopyIsKept(t *testing.T) {
	path := slotWith(t, 3)
	if now, before := numberAt(t, path), numberAt(t, Previous(path)); now != 3 || before != 2 || len(filesBeside(path)) != 2 {
		t.Errorf("saves %d and %d, in %v", now, before, filesBeside(path))
	}
}

func TestASaveCutAtAnyLengthIsMarkedAndItsPreviousCopyOffered(t *testing.T) {
	path := slotWith(t, 2)
	whole := must(os.ReadFile(path))
	for length := range whole {
		put(t, path, whole[:length])
		if _, err := store.Read(path); !errors.Is(err, ErrDamaged) || !strings.HasPrefix(err.Error(), path) || !strings.Contains(err.Error(), Previous(path)) {
			t.Fatalf("at %d bytes: %v", length, err)
		}
		if slots := must(store.Slots(filepath.Dir(path))); len(slots) != 1 || !errors.Is(slots[0].Err, ErrDamaged) || slots[0].Previous.Time != 1 {
			t.Fatalf("at %d bytes the menu has %+v", length, slots)
		}
	}
}

func TestEveryFlippedBitIsDamage(t *testing.T) {
	data := must(numbered(1).Encode())
	for bit := range 8 * len(data) {
		data[bit/8] ^= 1 << (bit % 8)
		if _, err := store.Decode(data); !errors.Is(err, ErrDamaged) {
			t.Fatalf("bit %d: %v", bit, err)
		}
		data[bit/8] ^= 1 << (bit % 8)
	}
	if _, err := store.Decode(append(data, 0)); !errors.Is(err, ErrDamaged) {
		t.Errorf("with a byte added: %v", err)
	}
}

func TestPeekReadsOnlyTheHeaderAndThumbnail(t *testing.T) {
	path := slotWith(t, 1)
	data := must(os.ReadFile(path))
	data[len(data)-1]++ // in the world
	put(t, path, data)
	f := must(store.Peek(path))
	if f.Header != numbered(1).Header || len(f.Sections) != 1 || string(f.Sections[Thumbnail]) != "a picture" {
		t.Errorf("%+v", f)
	}
}

func TestSlots(t *testing.T) {
	path := slotWith(t, 2)
	dir := filepath.Dir(path)
	put(t, filepath.Join(dir, "lost.sav.prev"), must(numbered(9).Encode()))
	put(t, filepath.Join(dir, "notes.txt"), nil)
	slots := must(store.Slots(dir))
	if len(slots) != 2 || !errors.Is(slots[0].Err, os.ErrNotExist) || slots[0].Previous.Time != 9 ||
		slots[1].Path != path || slots[1].File.Time != 2 || slots[1].Written.IsZero() {
		t.Errorf("%+v", slots)
	}
	if slots := must(store.Slots(filepath.Join(dir, "absent"))); len(slots) != 0 {
		t.Errorf("a missing folder has %+v", slots)
	}
}

func TestClaimedSizesAreRefusedBeforeTheyAreAllocated(t *testing.T) {
	bomb := newCompressor().EncodeAll(make([]byte, 32<<20), nil)
	stored := section{Name: "world", Stored: uint32(len(bomb)), Sum: crc32.ChecksumIEEE(bomb)}
	sized := func(name string, size uint32) section {
		s := stored
		s.Name, s.Size = name, size
		return s
	}
	for name, data := range map[string][]byte{
		"a huge section":      forge(1, bomb, sized("world", 1<<32-1)),
		"a huge sum":          forge(1, slices.Concat(bomb, bomb), sized("a", MaxSize), sized("world", 1)),
		"a huge thumbnail":    forge(1, bomb, sized(Thumbnail, 32<<20)),
		"an understated size": forge(1, bomb, sized("world", 100)),
		"a section twice":     forge(1, nil, section{Name: "world"}, section{Name: "world"}),
		"a huge stored size":  forge(1, nil, section{Name: "world", Stored: 1<<32 - 1}),
		"a huge header":       encodePreamble(1, make([]byte, maxHeader+1)),
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := store.Decode(data)
		runtime.ReadMemStats(&after)
		if allocated := after.TotalAlloc - before.TotalAlloc; !errors.Is(err, ErrDamaged) || allocated > 1<<20 {
			t.Errorf("%s: %v, after allocating %d bytes", name, err, allocated)
		}
	}
}

func TestWhatCouldNotBeReadIsNotWritten(t *testing.T) {
	path, f := slotWith(t, 1), numbered(2)
	f.Sections[Thumbnail] = make([]byte, maxThumbnail+1)
	if err := store.Write(path, f); !errors.Is(err, errTooLarge) || numberAt(t, path) != 1 {
		t.Error(err)
	}
}

// FuzzDecode also seals its input as a header and as a section, to get past the checksums.
func FuzzDecode(f *testing.F) {
	f.Add(must(numbered(1).Encode()))
	f.Add([]byte(`{"game":"test","sections":[{"name":"world"}]}`))
	f.Add(newCompressor().EncodeAll([]byte("0123456789"), nil))
	f.Fuzz(func(t *testing.T, data []byte) {
		asSection := forge(1, data, section{Name: "world", Size: 10, Stored: uint32(len(data)), Sum: crc32.ChecksumIEEE(data)})
		for _, data := range [][]byte{data, append(encodePreamble(1, data), data...), asSection} {
			file, err := store.Decode(data)
			if err != nil && !unusable(err) {
				t.Fatalf("an error of no known kind: %v", err)
			}
			if err == nil && !same(file, must(store.Decode(must(file.Encode())))) {
				t.Fatal("it changed when it was written again")
			}
		}
	})
}
