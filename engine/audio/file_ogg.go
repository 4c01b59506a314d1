package audio

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math/bits"
	"slices"
)

const (
	pageHeaderBytes = 27
	firstPageFlag   = 2
	lastPageFlag    = 4
	fullSegment     = 255 // its packet goes on in the next
	maxPacketMiB    = 16  // the comments may hold a cover picture
)

// oggPlace is where a packet starts.
type oggPlace struct {
	page    int64 // the offset in the file
	segment int
}

// oggReader gives the packets of the Vorbis stream in an Ogg file, and skips any others, such as a cover picture.
type oggReader struct {
	in     *input
	serial uint32

	oggPlace
	next           int64 // the offset of the next page
	data           []byte
	segments, body []byte // the page's table, and what is left of its body
	granule        int64  // the frames up to the end of the page's last packet
	last           bool
	packet         []byte
}

// findVorbis goes through the first pages of the file's streams.
func (r *oggReader) findVorbis() error {
	found := unsupported("this kind of Ogg stream")
	for {
		serial, flags, err := r.readPage()
		switch {
		case err != nil && !errors.Is(err, io.EOF):
			return err
		case err != nil || flags&firstPageFlag == 0:
			return found
		case bytes.HasPrefix(r.body, []byte("\x01vorbis")):
			r.serial = serial
			return nil
		case bytes.HasPrefix(r.body, []byte("OpusHead")):
			found = unsupported("Opus")
		case bytes.HasPrefix(r.body, []byte("\x7fFLAC")):
			found = unsupported("FLAC")
		}
	}
}

// readPage reads the next of any stream.
func (r *oggReader) readPage() (serial uint32, flags byte, err error) {
	if r.next == r.in.size {
		return 0, 0, io.EOF
	}
	r.oggPlace, r.data = oggPlace{page: r.next}, r.data[:0]
	if err := r.readMore(pageHeaderBytes); err != nil {
		return 0, 0, err
	}
	damaged := func() error { return fmt.Errorf("the file is damaged near byte %d", r.page) }
	if string(r.data[:4]) != "OggS" {
		return 0, 0, damaged()
	}
	if err := r.readMore(int(r.data[pageHeaderBytes-1])); err != nil {
		return 0, 0, err
	}
	bodyAt, size := len(r.data), 0
	for _, n := range r.data[pageHeaderBytes:] {
		size += int(n)
	}
	if err := r.readMore(size); err != nil {
		return 0, 0, err
	}
	sum := le.Uint32(r.data[22:])
	if clear(r.data[22:26]); oggChecksum(r.data) != sum {
		return 0, 0, damaged()
	}
	r.segments, r.body, r.granule = r.data[pageHeaderBytes:bodyAt], r.data[bodyAt:], int64(le.Uint64(r.data[6:]))
	return le.Uint32(r.data[14:]), r.data[5], nil
}

func (r *oggReader) readMore(n int) error {
	r.data = slices.Grow(r.data, n)[:len(r.data)+n]
	r.next += int64(n)
	return r.in.readAt(r.data[len(r.data)-n:], r.next-int64(n))
}

// oggChecksum is CRC-32 with its bits in the other order.
func oggChecksum(page []byte) (sum uint32) {
	for _, b := range page {
		sum = crc32.IEEETable[byte(sum)^bits.Reverse8(b)] ^ sum>>8
	}
	return bits.Reverse32(sum)
}

// nextPage reads the next of the Vorbis stream.
func (r *oggReader) nextPage() error {
	for !r.last {
		serial, flags, err := r.readPage()
		if err != nil {
			return err
		}
		if serial == r.serial {
			r.last = flags&lastPageFlag != 0
			return nil
		}
		r.segments = nil
	}
	return io.EOF
}

// nextPacket returns one that lasts until the next call, and its place.
func (r *oggReader) nextPacket() (packet []byte, start oggPlace, err error) {
	r.packet = r.packet[:0]
	for {
		for r.segment >= len(r.segments) {
			if err := r.nextPage(); err != nil {
				return nil, start, err
			}
		}
		if len(r.packet) == 0 {
			start = r.oggPlace
		}
		if len(r.packet) > maxPacketMiB<<20 {
			return nil, start, fmt.Errorf("a packet is over the limit of %d MiB", maxPacketMiB)
		}
		segment := r.nextSegment()
		if r.packet = append(r.packet, segment...); len(segment) < fullSegment {
			return r.packet, start, nil
		}
	}
}

func (r *oggReader) nextSegment() (segment []byte) {
	n := r.segments[r.segment]
	segment, r.body = r.body[:n], r.body[n:]
	r.segment++
	return segment
}

// endsPage reports whether the last packet was the last to end on its page, so that granule is the position after it.
func (r *oggReader) endsPage() bool {
	return !slices.ContainsFunc(r.segments[r.segment:], func(n byte) bool { return n < fullSegment })
}

func (r *oggReader) seek(to oggPlace) error {
	r.next, r.last = to.page, false
	if err := r.nextPage(); err != nil {
		return err
	}
	for r.segment < min(to.segment, len(r.segments)) {
		r.nextSegment()
	}
	return nil
}
