package rleasm

import (
	"image"
	"unsafe"
)

// layout hands out offsets in a block of memory.
type layout struct{ end uint32 }

func (l *layout) place(bytes int, align uint32) uint32 {
	start := (l.end + align - 1) &^ (align - 1)
	l.end = start + uint32(bytes)
	return start
}

// assembler is scratch space for assemble.
type assembler struct{ drafts []draft }

// assemble builds a sprite's block from valid streams. What drawing
// reads first comes first: header, panels, spans, stream heads, streams.
func (p *assembler) assemble(room Room, size image.Point, streams [streamCount]stream) Sprite {
	p.drafts = p.drafts[:0]
	for which := range streams {
		p.drafts = appendDrafts(p.drafts, &streams[which], which)
	}
	panelCount, spanCount := len(p.drafts), 0
	for _, d := range p.drafts {
		spanCount += len(d.runs)
	}

	var l layout
	l.place(int(unsafe.Sizeof(header{}))+panelCount*int(unsafe.Sizeof(panel{})), 8)
	spans := l.place(spanCount*int(unsafe.Sizeof(span{})), 1)
	var heads [streamCount]streamHead
	headsAt := l.place(int(unsafe.Sizeof(heads)), 4)
	for which, s := range streams {
		heads[which] = streamHead{uint16(s.top), uint16(len(s.rows)), l.place(s.bytes(), 4), uint32(len(s.words))}
	}
	l.place(1, 1) // a lone cover is fetched with a two-byte load
	bytes := l.place(0, 8)

	if room == nil {
		room = aligned
	}
	h := headerIn(room(int(bytes)), int(bytes))
	*h = header{bytes: bytes, width: uint16(size.X), height: uint16(size.Y), panelCount: uint32(panelCount), streams: headsAt}
	*h.heads() = heads
	for which, s := range streams {
		stored := h.stream(which)
		copy(stored.rows, s.rows)
		copy(stored.words, s.words)
		copy(stored.cover, s.cover)
	}
	var ink image.Rectangle
	for i, d := range p.drafts {
		head, first := heads[d.stream], uint32(d.runs[0].word)
		words := head.table + 4*uint32(head.rows)
		part := &h.panels()[i]
		*part = panel{box: boxOf(d.bounds), spans: spans, words: words + 2*first, stream: uint32(d.stream)}
		part.ends = d.sortInto(unsafe.Slice((*span)(h.at(spans)), len(d.runs)))
		if d.stream == softStream {
			part.cover = words + 2*head.words + first
		}
		spans += uint32(len(d.runs) * spanBytes)
		ink = ink.Union(d.bounds)
	}
	h.ink = boxOf(ink)
	return spriteAt(h, bytes)
}
