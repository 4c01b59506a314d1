package scratch

import (
	"bytes"
	"testing"
	"unsafe"
)

func TestLastingBytesAreNeverShared(t *testing.T) {
	var all [][]byte
	for i := range 50 { // the last ones are beyond the block
		room := Lasting(100_001 + i)
		if len(room) != 100_001+i || bytes.Count(room, []byte{0}) != len(room) || uintptr(unsafe.Pointer(&room[0]))%4 != 0 {
			t.Fatalf("room %d is not as asked", i)
		}
		copy(room, bytes.Repeat([]byte{byte(i + 1)}, len(room)))
		all = append(all, room)
	}
	for i, room := range all {
		if bytes.Count(room, []byte{byte(i + 1)}) != len(room) {
			t.Errorf("room %d was overwritten", i)
		}
	}
}
