package rleasm

import (
	"encoding/binary"
	"image"
	"iter"
	"slices"

	"github.com/sapper-engine/sapper/internal/indexed"
)

// Packed is a sprite at rest, in about a third of the memory. It cannot be
// drawn until it is unpacked. The zero Packed is the empty sprite.
type Packed struct {
	// data has the skips and counts of both streams, as varints. Then come the
	// pixels of both, and the covers, each with a palette. The draw list is left out.
	data          []byte
	pixels        [streamCount]uint32 // how many
	top, rows     [streamCount]uint16
	lengths       uint32 // bytes of skips and counts
	bytes         uint32
	width, height uint16
	ink           box
}

// AppendPacked packs s at the end of dst. The Packed lives there, so leave those bytes alone while it is in use.
func (s Sprite) AppendPacked(dst []byte) ([]byte, Packed) {
	if s.h == nil {
		return dst, Packed{}
	}
	p, start := Packed{bytes: s.h.bytes, width: s.h.width, height: s.h.height, ink: s.h.ink}, len(dst)
	e := encoders.Get().(*encoder)
	defer encoders.Put(e)
	colors, covers := e.plane.color[:0], e.plane.cover[:0]
	for which := range streamCount {
		st, before := s.h.stream(which), len(colors)
		for word := 0; word < len(st.words); {
			skip, n := st.words[word], st.words[word+1]
			dst = binary.AppendUvarint(binary.AppendUvarint(dst, uint64(skip)), uint64(n))
			first := word + 2
			word = first + int(n)
			if colors = append(colors, st.words[first:word]...); which == softStream {
				covers = append(covers, st.cover[first:word]...)
			}
		}
		p.top[which], p.rows[which], p.pixels[which] = uint16(st.top), uint16(len(st.rows)), uint32(len(colors)-before)
	}
	p.lengths = uint32(len(dst) - start)
	dst = indexed.Append(indexed.Append(dst, colors), covers)
	e.plane.color, e.plane.cover, p.data = colors, covers, slices.Clip(dst[start:])
	return dst, p
}

// Ink is that of the sprite.
func (p *Packed) Ink() image.Rectangle {
	return image.Rect(int(p.ink.x0), int(p.ink.y0), int(p.ink.x1), int(p.ink.y1))
}

// Bytes returns the memory that the sprite needs when it is unpacked.
func (p *Packed) Bytes() int { return int(p.bytes) }

// Covers is that of the sprite.
func (p *Packed) Covers(at image.Point) bool {
	if !at.In(p.Ink()) {
		return false
	}
	lengths := lengthReader(p.data)
	for which := range streamCount {
		for y := int(p.top[which]); y < int(p.top[which])+int(p.rows[which]); y++ {
			for x := 0; x < int(p.width); {
				start := x + lengths.next()
				if x = start + lengths.next(); y == at.Y && start <= at.X && at.X < x {
					return true
				}
			}
		}
	}
	return false
}

// Strips is that of the sprite, but each strip lasts only until the loop ends.
func (p *Packed) Strips() iter.Seq[Strip] {
	return func(yield func(Strip) bool) {
		e := encoders.Get().(*encoder)
		defer encoders.Put(e)
		p.expand(e)
		_ = e.streams[opaqueStream].strips(opaqueStream, yield) && e.streams[softStream].strips(softStream, yield)
	}
}

// Unpack returns the sprite, living in mem as for CopyTo. If mem is nil it allocates.
func (p *Packed) Unpack(mem []byte) Sprite {
	if p.data == nil {
		return Sprite{}
	}
	e := encoders.Get().(*encoder)
	defer encoders.Put(e)
	p.expand(e)
	return e.assembler.assemble(mem, image.Pt(int(p.width), int(p.height)), e.streams)
}

// expand refills the encoder's streams.
func (p *Packed) expand(e *encoder) {
	e.plane.color = resized(e.plane.color, int(p.pixels[opaqueStream]+p.pixels[softStream]))
	e.plane.cover = resized(e.plane.cover, int(p.pixels[softStream]))
	colors, covers, lengths := e.plane.color, e.plane.cover, lengthReader(p.data)
	if p.data != nil {
		indexed.Decode(covers, indexed.Decode(colors, p.data[p.lengths:]))
	}
	for which := range e.streams {
		s := &e.streams[which]
		rows, words, cover := s.rows[:0], s.words[:0], s.cover[:0]
		for range p.rows[which] {
			rows = append(rows, uint32(len(words)))
			for x := 0; x < int(p.width); {
				skip, n := lengths.next(), lengths.next()
				words, colors = append(append(words, uint16(skip), uint16(n)), colors[:n]...), colors[n:]
				if x += skip + n; which == softStream {
					cover, covers = append(append(cover, 0, 0), covers[:n]...), covers[n:]
				}
			}
		}
		*s = stream{width: int(p.width), top: int(p.top[which]), rows: rows, words: words, cover: cover}
	}
}

// lengthReader reads varints of up to MaxSide, which take one byte or two.
type lengthReader []byte

func (r *lengthReader) next() int {
	n := int((*r)[0])
	if *r = (*r)[1:]; n >= 0x80 {
		n, *r = n&0x7F|int((*r)[0])<<7, (*r)[1:]
	}
	return n
}
