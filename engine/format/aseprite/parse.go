package aseprite

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
)

const (
	defaultMillis = 100
	digits        = "0123456789"
)

type box struct{ X, Y, W, H int }

func (b box) corner() image.Point { return image.Pt(b.X, b.Y) }

func (b box) size() image.Point { return image.Pt(b.W, b.H) }

// within reports whether the corner is within some distance of the origin, and no side is too long.
func (b box) within(reach int) bool {
	return min(b.X, b.Y) >= -reach && max(b.X, b.Y) <= reach && min(b.W, b.H) >= 0 && max(b.W, b.H) <= maxSide
}

type parser struct {
	*jsonReader
	export  Export
	padding []image.Point // by how much each frame is larger than its spriteSourceSize
	tags    []tag
	layers  []layer
	pivots  []image.Point // of each slice that has one
}

type layer struct {
	Name, BlendMode string
	reordered       bool // some cel has a z-index
	line            int
}

// Parse reads the text of a file. Keys match in any letter case.
func Parse(name, text string) (*Export, error) {
	if len(text) > MaxBytes {
		return nil, fmt.Errorf("%s: the file is over the limit of %d MiB", name, MaxBytes>>20)
	}
	p := parser{jsonReader: newJSONReader(name, text)}
	if p.readFile(); p.err != nil {
		return nil, p.err
	}
	p.reconcileSizes()
	p.checkOrder()
	if timelines := p.findTimelines(); p.err == nil {
		p.placeTags(timelines)
	}
	if p.err == nil {
		p.makeClips()
	}
	if p.err != nil {
		return nil, p.err
	}
	return &p.export, nil
}

func (p *parser) readFile() {
	for key := range p.fields {
		switch key {
		case "frames":
			for name, line := range p.members {
				p.readFrame(name, line)
			}
		case "meta":
			for key := range p.fields {
				p.readMeta(key)
			}
		}
	}
	if end := p.decoder.InputOffset(); strings.TrimSpace(p.text[end:]) != "" {
		p.fail(p.line(), "expected the end of the file")
	} else if len(p.export.Frames) == 0 {
		p.fail(1, "it has no frames, so it is not a sprite sheet from Aseprite")
	}
}

func (p *parser) warnf(line int, format string, args ...any) {
	if n := len(p.export.Warnings); n < maxWarnings {
		p.export.Warnings = append(p.export.Warnings, fmt.Sprintf("%s:%d: %s", p.name, line, fmt.Sprintf(format, args...)))
	} else if n == maxWarnings {
		p.export.Warnings = append(p.export.Warnings, p.name+": there are more warnings")
	}
}

// readBox returns nil for null.
func (p *parser) readBox() (b *box) {
	if p.decoder.PeekKind() == '{' {
		b = new(box)
	}
	for key := range p.fields {
		if field := map[string]*int{"x": &b.X, "y": &b.Y, "w": &b.W, "h": &b.H}[key]; field != nil {
			*field = p.int(0)
		}
	}
	return b
}

func (p *parser) readFrame(name string, line int) {
	var frame, kept, source *box
	number, millis, rotated := len(p.export.Frames), defaultMillis, false
	for key := range p.fields {
		switch key {
		case "filename":
			name = cmp.Or(name, p.string())
		case "frame":
			frame = p.readBox()
		case "spritesourcesize":
			kept = p.readBox()
		case "sourcesize":
			source = p.readBox()
		case "rotated":
			rotated = p.token("true or false", 't', 'f') == "true"
		case "duration":
			millis = p.int(defaultMillis)
		}
	}
	fail := func(format string, args ...any) {
		p.fail(line, "frame %d %.60q: %w", number, name, fmt.Errorf(format, args...))
	}
	if number == maxFrames {
		p.fail(line, "over the limit of %d frames", maxFrames)
	}
	if frame == nil {
		fail(`it has no "frame" rectangle`)
		return
	}
	whole := &box{W: frame.W, H: frame.H}
	kept, canvas := cmp.Or(kept, whole), cmp.Or(source, whole)
	switch {
	case rotated:
		fail("rotated frames are not supported; pack the sheet without rotation")
	case !frame.within(maxCoordinate) || min(frame.X, frame.Y) < 0:
		fail("%dx%d at %d,%d must be inside the picture, and at most %d pixels a side", frame.W, frame.H, frame.X, frame.Y, maxSide)
	case !kept.within(maxSide) || !canvas.within(maxSide):
		fail("spriteSourceSize and sourceSize must be within %d pixels", maxSide)
	case source != nil && number > 0 && name == p.export.Frames[number-1].Name && canvas.size() == kept.size() && (kept.X >= canvas.W || kept.Y >= canvas.H):
		fail(`it is a cell of a grid; export without "Split Grid" (--split-grid), or cut the PNG by a cell size`)
	case millis < 1 || millis > maxMillis:
		fail("its duration is %d; it must be from 1 to %d", millis, maxMillis)
	}
	rect := image.Rectangle{Max: frame.size()}.Add(frame.corner())
	p.export.Frames = append(p.export.Frames, Cel{Name: name, Line: line, Rect: rect, Corner: kept.corner(), Anchor: image.Pt(canvas.W/2, canvas.H), Millis: millis})
	p.padding = append(p.padding, frame.size().Sub(kept.size()))
}

// reconcileSizes takes a border that every frame has for inner padding. Any other
// disagreement comes from a fault of some versions, with trimmed linked cels.
func (p *parser) reconcileSizes() {
	first := p.padding[0]
	padded := first.X == first.Y && first.X > 0 && first.X%2 == 0 && !slices.ContainsFunc(p.padding, func(s image.Point) bool { return s != first })
	for i, padding := range p.padding {
		if f := &p.export.Frames[i]; padded {
			f.Corner = f.Corner.Sub(padding.Div(2))
		} else if stated := f.Rect.Size().Sub(padding); padding != (image.Point{}) {
			p.warnf(f.Line, "frame %d %.60q is %dx%d, but its spriteSourceSize is %dx%d, so it may be out of place; export it untrimmed",
				i, f.Name, f.Rect.Dx(), f.Rect.Dy(), stated.X, stated.Y)
		}
	}
}

// checkOrder warns of frames that differ only by a number, once each and out of
// its order, as when a tool has sorted the keys of the hash form.
func (p *parser) checkOrder() {
	var pattern string
	var early *Cel
	seen, previous := map[int]bool{}, -1
	for i := range p.export.Frames {
		f := &p.export.Frames[i]
		end := strings.LastIndexAny(f.Name, digits) + 1
		stem := strings.TrimRight(f.Name[:end], digits)
		number, err := strconv.Atoi(f.Name[len(stem):end])
		if rest := stem + "#" + f.Name[end:]; i == 0 {
			pattern = rest
		} else if rest != pattern {
			return
		}
		if err != nil || seen[number] {
			return
		} else if number < previous && early == nil {
			early = f
		}
		seen[number], previous = true, number
	}
	if early != nil {
		p.warnf(early.Line, "frame %.60q follows one with a higher number; frames play in the order of the file", early.Name)
	}
}

func (p *parser) readMeta(key string) {
	switch key {
	case "image":
		p.export.Image = p.string()
	case "size":
		p.export.Size = cmp.Or(p.readBox(), new(box)).size()
	case "frametags":
		for _, line := range p.members {
			p.readTag(line)
		}
	case "layers":
		for _, line := range p.members {
			p.readLayer(line)
		}
	case "slices":
		for range p.members {
			for key := range p.fields {
				if key == "keys" {
					p.readSliceKeys()
				}
			}
		}
	}
}

func (p *parser) readLayer(line int) {
	l := layer{line: line}
	for key := range p.fields {
		switch key {
		case "name":
			l.Name = p.string()
		case "blendmode":
			l.BlendMode = p.string()
		case "cels":
			for range p.members {
				for key := range p.fields {
					l.reordered = l.reordered || key == "zindex" && p.int(0) != 0
				}
			}
		}
	}
	if p.layers = append(p.layers, l); len(p.layers) > maxLayers {
		p.fail(line, "over the limit of %d layers", maxLayers)
	}
}

func (p *parser) readSliceKeys() {
	own := len(p.pivots)
	for _, line := range p.members {
		var bounds, pivot *box
		for key := range p.fields {
			switch key {
			case "bounds":
				bounds = p.readBox()
			case "pivot":
				pivot = p.readBox()
			}
		}
		if bounds = cmp.Or(bounds, new(box)); pivot == nil {
			continue
		} else if !bounds.within(maxSide) || !pivot.within(maxSide) {
			p.fail(line, "a slice and its pivot must be within %d pixels", maxSide)
		}
		if at := bounds.corner().Add(pivot.corner()); len(p.pivots) == own {
			p.pivots = append(p.pivots, at)
		} else if own == 0 && at != p.pivots[0] {
			p.warnf(line, "the slice's pivot moves, but its first place is the anchor of every frame; move the art instead")
		}
	}
}
