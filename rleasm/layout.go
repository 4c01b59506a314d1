package rleasm

import (
	"image"
	"unsafe"

	"github.com/sapper-engine/sapper/framebuf"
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

// assemble builds a sprite's block from valid streams. What drawing reads comes
// first: header, panels, spans, words and covers. Stream heads and row tables follow.
func (p *assembler) assemble(room Room, format framebuf.Format, size image.Point, streams [streamCount]stream) Sprite {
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
	for which, s := range streams {
		heads[which] = streamHead{top: uint16(s.top), rows: uint16(len(s.rows)), words: l.place(2*len(s.words)+len(s.cover), 4), count: uint32(len(s.words))}
	}
	headsAt := l.place(int(unsafe.Sizeof(heads)), 4) // the loops may read a byte past the last cover
	for which, s := range streams {
		heads[which].table = l.place(4*len(s.rows), 4)
	}
	bytes := l.place(0, 8)

	if room == nil {
		room = aligned
	}
	h := headerIn(room(int(bytes)), int(bytes))
	*h = header{bytes: bytes, width: uint16(size.X), height: uint16(size.Y), panelCount: uint32(panelCount), streams: headsAt, format: format}
	*h.heads() = heads
	h.meanRun = streams[opaqueStream].meanRun()
	for which, s := range streams {
		stored := h.stream(which)
		copy(stored.rows, s.rows)
		copy(stored.words, s.words)
		copy(stored.cover, s.cover)
	}
	var ink image.Rectangle
	for i, d := range p.drafts {
		head, first, last := heads[d.stream], uint32(d.runs[0].word), d.runs[len(d.runs)-1]
		part := &h.panels()[i]
		*part = panel{box: boxOf(d.bounds), spans: spans, words: head.words + 2*first, stream: uint16(d.stream), count: uint16(last.word + last.n - int(first))}
		part.ends = d.sortInto(unsafe.Slice((*span)(h.at(spans)), len(d.runs)))
		if streams[d.stream].covered {
			part.cover = head.words + 2*head.count + first
		}
		spans += uint32(len(d.runs) * spanBytes)
		if d.stream == softStream || h.meanRun < longVectorRun { // copying from the stream fetches nothing
			h.fetches += uint32(2*part.ends.of(classCount-1) - part.ends.of(classCount-2))
		}
		ink = ink.Union(d.bounds)
	}
	ink.Min.X, ink.Max.X = ink.Min.X>>wordShift(format), ink.Max.X>>wordShift(format)
	h.ink = boxOf(ink)
	return spriteAt(h, h.streams)
}
