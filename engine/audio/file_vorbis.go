package audio

import (
	"bytes"
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/jfreymuth/vorbis"
)

// The vorbis package decodes the packets. It trusts them, so its panics are turned into
// errors here, and the sizes and loops that a header could make endless are checked first.

var errBadVorbis = errors.New("its Vorbis data is damaged")

type vorbisDecoder struct {
	head    header
	ogg     oggReader
	codec   vorbis.Decoder
	samples []float32

	// A packet's frames need the packet before it too.
	next, last, marked vorbisPlace
}

type vorbisPlace struct {
	before   oggPlace // of the packet before
	position int64    // of the first frame, as the pages count
}

func newVorbis(in *input) (decoder, error) {
	d := &vorbisDecoder{ogg: oggReader{in: in}}
	if err := d.ogg.findVorbis(); err != nil {
		return nil, err
	}
	for _, read := range []func([]byte) error{d.readIdentity, d.readComments, d.readSetup} {
		packet, _, err := d.ogg.nextPacket()
		if errors.Is(err, io.EOF) {
			return nil, errCutShort
		} else if err != nil {
			return nil, err
		}
		if !vorbis.IsHeader(packet) {
			return nil, errBadVorbis
		}
		if err := read(packet); err != nil {
			return nil, err
		}
	}
	d.ogg.packet, d.samples = nil, make([]float32, d.codec.BufferSize())
	return d, nil
}

func recoverDamage(err *error) {
	if recover() != nil {
		*err = errBadVorbis
	}
}

func (d *vorbisDecoder) readIdentity(packet []byte) error {
	if packet[0] != 1 || d.codec.ReadHeader(packet) != nil {
		return errBadVorbis
	}
	if short, long := packet[28]&15, packet[28]>>4; short < 6 || long < short || long > 13 {
		return errBadVorbis
	}
	d.head.rate, d.head.channels = d.codec.SampleRate(), d.codec.Channels()
	return d.head.check()
}

// readComments takes the loop, in frames, as RPG Maker and others write it.
func (d *vorbisDecoder) readComments(packet []byte) error {
	rest := packet[len("\x03vorbis"):]
	take := func(n uint32) (taken []byte) {
		n = min(n, uint32(len(rest)))
		taken, rest = rest[:n], rest[n:]
		return taken
	}
	text := func() []byte {
		if size := take(4); len(size) == 4 {
			return take(le.Uint32(size))
		}
		return nil
	}
	text()  // the encoder's name
	take(4) // the number of comments
	var length int64
	fields := map[string]*int64{"LOOPSTART": &d.head.loopStart, "LOOPEND": &d.head.loopEnd, "LOOPLENGTH": &length}
	for len(rest) > 4 {
		key, value, _ := bytes.Cut(text(), []byte("="))
		if field := fields[strings.ToUpper(strings.ReplaceAll(string(key), "_", ""))]; field != nil {
			frames, _ := strconv.ParseUint(strings.TrimSpace(string(value)), 10, 48) // what is no number is no loop
			*field = int64(frames)
		}
	}
	if length > 0 {
		d.head.loopEnd = d.head.loopStart + length
	}
	return nil
}

func (d *vorbisDecoder) readSetup(packet []byte) (err error) {
	defer recoverDamage(&err)
	packet, safe := safeSetup(packet)
	if !safe || packet[0] != 5 || d.codec.ReadHeader(packet) != nil {
		return errBadVorbis
	}
	return nil
}

func (d *vorbisDecoder) header() *header { return &d.head }

func (d *vorbisDecoder) read() (samples []float32, err error) {
	defer recoverDamage(&err)
	for len(samples) == 0 {
		packet, place, err := d.ogg.nextPacket()
		if err != nil {
			return nil, err
		}
		if len(packet) == 0 {
			continue
		}
		if samples, err = d.codec.DecodeInto(packet, d.samples); err != nil {
			return nil, errBadVorbis
		}
		frames := int64(len(samples) / d.head.channels)
		if d.ogg.last && d.ogg.granule >= 0 { // the last packet is padded
			frames = min(frames, max(0, d.ogg.granule-d.next.position))
		}
		samples = samples[:int(frames)*d.head.channels]
		d.last, d.next = d.next, vorbisPlace{place, d.next.position + frames}
		if d.ogg.endsPage() && d.ogg.granule > 0 {
			d.next.position = d.ogg.granule
		}
	}
	return samples, nil
}

func (d *vorbisDecoder) mark() { d.marked = d.last }

func (d *vorbisDecoder) rewind() error {
	d.codec.Clear()
	d.next = d.marked
	return d.ogg.seek(d.marked.before)
}

func (d *vorbisDecoder) length() (frames int64, err error) {
	for ; err == nil; err = d.ogg.nextPage() {
		frames = max(frames, d.ogg.granule)
	}
	if errors.Is(err, io.EOF) {
		return frames, nil
	}
	return 0, err
}
