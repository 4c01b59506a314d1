package asset

import "github.com/sapper-engine/sapper/internal/scratch"

// reader has the frames that were last read from the program's file. A large one is painted
// band by band, and each cell of ground from the same few patterns.
type reader struct {
	recent [24]readFrame
	oldest int
	other  readFrame // of a sheet that is in memory, which recent would keep there
	entry  [infoBytes]byte
	room   []byte // as far as it holds pixels; nil until it is first used
}

type readFrame struct {
	store  *store
	index  int32
	info   FrameInfo
	pixels []byte // nil until they are read
}

// roomBytes holds two of the largest built-in patterns.
const roomBytes = 240 << 10

var readers scratch.Slot[reader]

// find returns a frame that lasts until its next call.
func (r *reader) find(f Frames, frame int) *readFrame {
	index := f.first + int32(frame)
	if f.store.memory != nil {
		r.other.info = decodeInfo(f.store.read(nil, uint32(index)*infoBytes, infoBytes))
		return &r.other
	}
	for i := range r.recent {
		if known := &r.recent[i]; known.index == index && known.store == f.store {
			return known
		}
	}
	if f.table != "" {
		copy(r.entry[:], f.table[frame*infoBytes:])
	} else {
		f.store.read(r.entry[:], uint32(index)*infoBytes, infoBytes)
	}
	found := &r.recent[r.oldest]
	*found, r.oldest = readFrame{store: f.store, index: index, info: decodeInfo(r.entry[:])}, (r.oldest+1)%len(r.recent)
	return found
}

// pixels returns those of what find gave.
func (r *reader) pixels(s *store, f *readFrame) []byte {
	if s.memory != nil || f.info.bytes > roomBytes {
		return s.read(nil, f.info.at, f.info.bytes)
	}
	if f.pixels != nil {
		return f.pixels
	}
	if r.room == nil {
		r.room = scratch.Lasting(roomBytes)[:0]
	}
	if len(r.room)+int(f.info.bytes) > roomBytes {
		for i := range r.recent {
			r.recent[i].pixels = nil
		}
		r.room = r.room[:0]
	}
	f.pixels = s.read(r.room[len(r.room):], f.info.at, f.info.bytes)
	r.room = r.room[:len(r.room)+len(f.pixels)]
	return f.pixels
}
