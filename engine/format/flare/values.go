package flare

import (
	"image"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/sapper-engine/sapper/engine/asset"
)

// maxListLength keeps a line of nothing but commas from being split in full.
const maxListLength = 4 * maxMapSide

// list splits a value at commas and semicolons, allowing a trailing one. An
// overlong list ends with its unsplit remainder.
func (e entry) list() []string {
	fields := strings.SplitN(strings.ReplaceAll(e.value, ";", ","), ",", maxListLength)
	for i, field := range fields {
		fields[i] = strings.TrimSpace(field)
	}
	if last := len(fields) - 1; fields[last] == "" {
		return fields[:last]
	}
	return fields
}

// parser turns the entries of a file into values. It keeps the first error and goes
// on with harmless results, always within the bounds asked for, so that callers check
// once.
type parser struct {
	mods     *Mods
	sections []section // the first is unnamed, for the lines before any [name]
	err      error
}

// result returns what has been read, unless there was an error.
func result[T any](p *parser, read T) (none T, err error) {
	if p.err != nil {
		return none, p.err
	}
	return read, nil
}

func (p *parser) fail(at position, format string, args ...any) {
	if p.err == nil {
		p.err = at.errorf(format, args...)
	}
}

// keyed returns a section, and rejects its lines that are not key=value.
func (p *parser) keyed(s section) section {
	if e, found := s.last(""); found {
		p.fail(e.position, "want key=value, found %.40q", e.value)
	}
	return s
}

func (p *parser) required(s section, key string) entry {
	e, _ := s.last(key)
	if e.value == "" {
		p.fail(s.position, "[%.40s] has no %s", s.name, key)
	}
	return e
}

// fields splits a value of a form such as "x,y[,w,h]". The result has at least
// the fields before the bracket, and all the others or none of them.
func (p *parser) fields(e entry, form string) []string {
	short, _, _ := strings.Cut(form, "[")
	least, most := strings.Count(short, ",")+1, strings.Count(form, ",")+1
	fields := e.list()
	if len(fields) != least && len(fields) != most {
		p.fail(e.position, "want %s=%s, found %.60q", e.key, form, e.value)
		return make([]string, least)
	}
	return fields
}

func (p *parser) number(e entry, what, text string, least, most int) int {
	n, err := strconv.Atoi(text)
	if err != nil || n < least || n > most {
		p.fail(e.position, "%s must be a whole number from %d to %d, found %.40q", what, least, most, text)
		return least
	}
	return n
}

// requiredNumber returns the value of a key, from 1 to most.
func (p *parser) requiredNumber(s section, key string, most int) int {
	e := p.required(s, key)
	return p.number(e, key, e.value, 1, most)
}

// choice returns the index of a value among some words.
func (p *parser) choice(e entry, words ...string) int {
	i := slices.Index(words, strings.ToLower(e.value))
	if i < 0 {
		p.fail(e.position, "%s must be %s, found %.40q", e.key, strings.Join(words, " or "), e.value)
	}
	return max(i, 0)
}

func (p *parser) point(e entry, what string, xy []string, least, most int) image.Point {
	return image.Pt(p.number(e, what, xy[0], least, most), p.number(e, what, xy[1], least, most))
}

func (p *parser) channel(e entry, text string) uint8 { return uint8(p.number(e, e.key, text, 0, 255)) }

func (p *parser) duration(e entry, text string) time.Duration {
	lower := strings.ToLower(text)
	if count, found := strings.CutSuffix(lower, "ms"); found {
		return time.Duration(p.number(e, "a duration in ms", strings.TrimSpace(count), 0, 1000*maxSeconds)) * time.Millisecond
	}
	if count, found := strings.CutSuffix(lower, "s"); found {
		return time.Duration(p.number(e, "a duration in s", strings.TrimSpace(count), 0, maxSeconds)) * time.Second
	}
	if text != "0" {
		p.fail(e.position, "a duration must end in ms or s, found %.40q", text)
	}
	return 0
}

// sheet is an image from which tiles or frames are cut.
type sheet struct {
	name string
	size image.Point
}

func (p *parser) sheet(e entry, name string) sheet {
	if p.err != nil {
		return sheet{}
	}
	size, err := readImage(p.mods, name, asset.PNGSize)
	if err != nil {
		p.fail(e.position, "%w", err)
	}
	return sheet{cleanName(name), size}
}

// cut checks that a rectangle lies on the sheet.
func (p *parser) cut(at position, from sheet, corner, size image.Point) image.Rectangle {
	r := image.Rectangle{Min: corner, Max: corner.Add(size)}
	if r.Empty() {
		return image.Rectangle{}
	}
	if !r.In(image.Rectangle{Max: from.size}) {
		p.fail(at, "the rectangle %v is outside %s, which is %dx%d", r, from.name, from.size.X, from.size.Y)
	}
	return r
}

// placement reads x,y,w,h,ox,oy.
func (p *parser) placement(e entry, from sheet, fields []string) (image.Rectangle, image.Point) {
	corner, size := p.point(e, "a position", fields, 0, maxPixels), p.point(e, "a size", fields[2:], 0, maxPixels)
	return p.cut(e.position, from, corner, size), p.point(e, "an offset", fields[4:], -maxPixels, maxPixels)
}

// directionNames are in the order of Flare's direction numbers.
var directionNames = []string{"SW", "W", "NW", "N", "NE", "E", "SE", "S"}

func (p *parser) direction(e entry, text string) int {
	if i := slices.Index(directionNames, strings.ToUpper(text)); i >= 0 {
		return i
	}
	return p.number(e, "a direction", text, 0, len(directionNames)-1)
}
