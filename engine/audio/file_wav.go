package audio

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
)

// WAV is read here because the Go libraries for it refuse or misread float
// samples, and allocate whatever size a chunk claims.

// The format tags of WAV.
const (
	tagPCM        = 1
	tagFloat      = 3
	tagExtensible = 0xFFFE
)

var compressedTags = map[uint16]string{2: "ADPCM", 0x11: "ADPCM", 6: "A-law", 7: "µ-law", 0x31: "GSM", 0x50: "MP2", 0x55: "MP3"}

const (
	wavFrames = 2048 // in one read
	maxChunks = 1024
	// streamedSize is the least of the sizes that programs write to a pipe, where they cannot know the real one.
	streamedSize = 0x7FFF0000
)

var le = binary.LittleEndian

type wavDecoder struct {
	head       header
	in         *input
	float      bool
	width      int   // of a sample, in bytes
	start, end int64 // of the samples, in the file

	next, last, marked int64
	bytes              []byte
	samples            []float32
}

func newWAV(in *input) (decoder, error) {
	d := &wavDecoder{in: in}
	at := int64(len("RIFFsizeWAVE"))
	for range maxChunks {
		if at+8 > in.size {
			break
		}
		size, err := d.readChunk(at)
		if err != nil {
			return nil, err
		}
		at += 8 + size + size%2
	}
	switch {
	case d.start == 0 && at != in.size:
		return nil, errCutShort
	case d.start == 0 || d.width == 0:
		return nil, errors.New("the WAV file lacks its format or its samples")
	}
	d.end -= (d.end - d.start) % d.frameBytes()
	d.next = d.start
	return d, nil
}

// readChunk returns the chunk's size. It skips those that it does not know, and whatever is broken after the samples.
func (d *wavDecoder) readChunk(at int64) (size int64, err error) {
	var room [60]byte
	if err := d.in.readAt(room[:8], at); err != nil {
		return 0, err
	}
	id, size, left := string(room[:4]), int64(le.Uint32(room[4:])), d.in.size-at-8
	body := room[:min(size, left, int64(len(room)))]
	switch {
	case id == "data" && d.start == 0:
		if size == 0 || size >= streamedSize {
			size = left
		}
		if size > left+1 { // some count a pad byte that they do not write
			return 0, errCutShort
		}
		d.start, d.end = at+8, at+8+min(size, left)
	case id == "fmt " && d.width == 0:
		if size > left {
			return 0, errCutShort
		}
		if err = d.in.readAt(body, at+8); err == nil {
			err = d.readFormat(body)
		}
	case id == "smpl" && len(body) == len(room):
		if err = d.in.readAt(body, at+8); le.Uint32(body[28:]) > 0 {
			d.head.loopStart, d.head.loopEnd = int64(le.Uint32(body[44:])), int64(le.Uint32(body[48:]))+1
		}
	}
	return size, err
}

func (d *wavDecoder) readFormat(chunk []byte) error {
	if len(chunk) < 16 {
		return errors.New("the WAV file's format chunk is too short")
	}
	tag, bits := le.Uint16(chunk), int(le.Uint16(chunk[14:]))
	if tag == tagExtensible && len(chunk) >= 26 {
		tag = le.Uint16(chunk[24:])
	}
	d.head.channels, d.head.rate = int(le.Uint16(chunk[2:])), int(le.Uint32(chunk[4:]))
	d.float, d.width = tag == tagFloat, (bits+7)/8
	switch {
	case compressedTags[tag] != "":
		return unsupported(compressedTags[tag] + " in a WAV file")
	case tag != tagPCM && !d.float:
		return unsupported(fmt.Sprintf("WAV format %#x", tag))
	case d.float && bits != 32 && bits != 64, !d.float && (bits < 8 || bits > 32):
		return unsupported(fmt.Sprintf("samples of %d bits", bits))
	}
	return d.head.check()
}

func (d *wavDecoder) frameBytes() int64 { return int64(d.width * d.head.channels) }

func (d *wavDecoder) header() *header { return &d.head }

func (d *wavDecoder) mark() { d.marked = d.last }

func (d *wavDecoder) rewind() error {
	d.next = d.marked
	return nil
}

func (d *wavDecoder) length() (int64, error) { return (d.end - d.start) / d.frameBytes(), nil }

func (d *wavDecoder) read() ([]float32, error) {
	if d.next == d.end {
		return nil, io.EOF
	}
	if d.bytes == nil {
		d.bytes, d.samples = make([]byte, wavFrames*d.frameBytes()), make([]float32, wavFrames*d.head.channels)
	}
	data := d.bytes[:min(int64(len(d.bytes)), d.end-d.next)]
	if err := d.in.readAt(data, d.next); err != nil {
		return nil, err
	}
	d.last, d.next = d.next, d.next+int64(len(data))
	out := d.samples[:len(data)/d.width]
	for i := range out {
		switch b := data[i*d.width:]; {
		case d.width == 2:
			out[i] = float32(int16(le.Uint16(b))) / (1 << 15)
		case d.width == 1:
			out[i] = float32(int(b[0])-128) / (1 << 7)
		case d.width == 3:
			out[i] = float32(int32(int8(b[2]))<<16|int32(le.Uint16(b))) / (1 << 23)
		case !d.float:
			out[i] = float32(int32(le.Uint32(b))) / (1 << 31)
		case d.width == 4:
			out[i] = math.Float32frombits(le.Uint32(b))
		default:
			out[i] = float32(math.Float64frombits(le.Uint64(b)))
		}
	}
	return out, nil
}
