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

type frameEntry struct {
	Filename                            string
	Frame, SpriteSourceSize, SourceSize *box
	Rotated                             bool
	Duration                            *int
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
	Cels            []celEntry
	line            int
}

type celEntry struct{ ZIndex int }

// Parse reads the text of a file. Keys match in any letter case.
func Parse(name, text string) (*Export, error) {
	if len(text) > MaxBytes {
		return nil, fmt.Errorf("%s: the file is over the limit of %d MiB", name, MaxBytes>>20)
	}
	p := parser{jsonReader: newJSONReader(name, text)}
	if err := p.checkSyntax(); err != nil {
		return nil, err
	}
	err := p.members("the file", func(key string, _ int) error {
		switch strings.ToLower(key) {
		case "frames":
			return p.members("frames", p.readFrame)
		case "meta":
			return p.members("meta", p.readMeta)
		}
		return p.skip()
	})
	if err != nil {
		return nil, err
	} else if len(p.export.Frames) == 0 {
		return nil, p.errorf(1, "it has no frames, so it is not a sprite sheet from Aseprite")
	}
	p.reconcileSizes()
	p.checkOrder()
	timelines, err := p.findTimelines()
	if err == nil {
		err = p.placeTags(timelines)
	}
	if err == nil {
		err = p.makeClips()
	}
	if err != nil {
		return nil, err
	}
	return &p.export, nil
}

func (p *parser) warnf(line int, format string, args ...any) {
	if n := len(p.export.Warnings); n < maxWarnings {
		p.export.Warnings = append(p.export.Warnings, p.errorf(line, format, args...).Error())
	} else if n == maxWarnings {
		p.export.Warnings = append(p.export.Warnings, p.name+": there are more warnings")
	}
}

func (p *parser) readFrame(key string, line int) error {
	var e frameEntry
	number := len(p.export.Frames)
	if number == maxFrames {
		return p.errorf(line, "over the limit of %d frames", maxFrames)
	}
	if err := value(p.jsonReader, fmt.Sprint("frame ", number), &e); err != nil {
		return err
	}
	name := cmp.Or(key, e.Filename)
	fail := func(format string, args ...any) error {
		return p.errorf(line, "frame %d %.60q: %w", number, name, fmt.Errorf(format, args...))
	}
	if e.Frame == nil {
		return fail(`it has no "frame" rectangle`)
	}
	whole := &box{W: e.Frame.W, H: e.Frame.H}
	kept, canvas := cmp.Or(e.SpriteSourceSize, whole), cmp.Or(e.SourceSize, whole)
	millis := *cmp.Or(e.Duration, new(defaultMillis))
	switch {
	case e.Rotated:
		return fail("rotated frames are not supported; pack the sheet without rotation")
	case !e.Frame.within(maxCoordinate) || min(e.Frame.X, e.Frame.Y) < 0:
		return fail("%dx%d at %d,%d must be inside the picture, and at most %d pixels a side", e.Frame.W, e.Frame.H, e.Frame.X, e.Frame.Y, maxSide)
	case !kept.within(maxSide) || !canvas.within(maxSide):
		return fail("spriteSourceSize and sourceSize must be within %d pixels", maxSide)
	case e.SourceSize != nil && number > 0 && name == p.export.Frames[number-1].Name && canvas.size() == kept.size() && (kept.X >= canvas.W || kept.Y >= canvas.H):
		return fail(`it is a cell of a grid; export without "Split Grid" (--split-grid), or cut the PNG by a cell size`)
	case millis < 1 || millis > maxMillis:
		return fail("its duration is %d; it must be from 1 to %d", millis, maxMillis)
	}
	rect := image.Rectangle{Max: e.Frame.size()}.Add(e.Frame.corner())
	p.export.Frames = append(p.export.Frames, Cel{Name: name, Line: line, Rect: rect, Corner: kept.corner(), Anchor: image.Pt(canvas.W/2, canvas.H), Millis: millis})
	p.padding = append(p.padding, e.Frame.size().Sub(kept.size()))
	return nil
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

func (p *parser) readMeta(key string, _ int) error {
	switch strings.ToLower(key) {
	case "image":
		return value(p.jsonReader, key, &p.export.Image)
	case "size":
		var size box
		err := value(p.jsonReader, key, &size)
		p.export.Size = size.size()
		return err
	case "frametags":
		return p.members(key, p.readTag)
	case "layers":
		return p.members(key, p.readLayer)
	case "slices":
		return p.members(key, func(string, int) error { return p.members("a slice", p.readSlice) })
	}
	return p.skip()
}

func (p *parser) readLayer(_ string, line int) error {
	if len(p.layers) == maxLayers {
		return p.errorf(line, "over the limit of %d layers", maxLayers)
	}
	p.layers = append(p.layers, layer{line: line})
	return value(p.jsonReader, fmt.Sprint("layer ", len(p.layers)-1), &p.layers[len(p.layers)-1])
}

func (p *parser) readSlice(key string, _ int) error {
	if !strings.EqualFold(key, "keys") {
		return p.skip()
	}
	own := len(p.pivots)
	return p.members(key, func(_ string, line int) error {
		var k struct {
			Bounds box
			Pivot  *box
		}
		if err := value(p.jsonReader, "a slice", &k); err != nil || k.Pivot == nil {
			return err
		} else if !k.Bounds.within(maxSide) || !k.Pivot.within(maxSide) {
			return p.errorf(line, "a slice and its pivot must be within %d pixels", maxSide)
		}
		if pivot := k.Bounds.corner().Add(k.Pivot.corner()); len(p.pivots) == own {
			p.pivots = append(p.pivots, pivot)
		} else if own == 0 && pivot != p.pivots[0] {
			p.warnf(line, "the slice's pivot moves, but its first place is the anchor of every frame; move the art instead")
		}
		return nil
	})
}
