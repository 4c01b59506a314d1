package flare

import (
	"image"
	"image/color"
	"math/bits"
	"slices"
	"strings"
	"time"
)

// AnimationSet is all that one character, layer or effect can do.
type AnimationSet struct {
	Tint       color.NRGBA // multiplies the art; opaque white by default
	Additive   bool
	Animations []Animation // at least one
}

// AnimationType says what follows an animation's last frame.
type AnimationType uint8

// The animation types.
const (
	Looped    AnimationType = iota
	PlayOnce                // holds the last frame
	BackForth               // plays backward, then starts again
)

// Animation is a named run of frames.
type Animation struct {
	Name     string        // in lower case
	Duration time.Duration // of one pass through all the frames; may be 0
	Type     AnimationType
	// Frames has at least one index, each in Flare's eight directions: 0 faces
	// left on screen and the rest follow clockwise. Art with a single direction
	// is repeated in all eight.
	Frames [][8]AnimFrame
}

// AnimFrame is a rectangle of an image. Its top left corner is drawn at the anchor
// minus Offset. If Rect is empty, nothing is drawn and the frame is zero.
type AnimFrame struct {
	Image  string
	Rect   image.Rectangle
	Offset image.Point
}

// Find returns the named animation or, as Flare does, the first if it is missing.
func (s *AnimationSet) Find(name string) *Animation {
	i := slices.IndexFunc(s.Animations, func(a Animation) bool { return strings.EqualFold(a.Name, name) })
	return &s.Animations[max(i, 0)]
}

// Animations reads a file under animations/. A file with no image and no frame
// lines gives timing only: all its frames are empty.
func (m *Mods) Animations(name string) (*AnimationSet, error) {
	p := animationParser{parser: m.parse(name), sheets: map[string]sheet{}}
	set := p.header(p.keyed(p.sections[0]))
	if len(p.sections) == 1 {
		p.fail(p.sections[0].position, "not an animation file: it has no [section]")
	}
	for _, s := range p.sections[1:] {
		if p.err == nil {
			set.Animations = append(set.Animations, p.animation(p.keyed(s)))
		}
	}
	return result(p.parser, set)
}

type animationParser struct {
	*parser
	sheets               map[string]sheet // by id; "" is the default
	gridSize, gridOffset image.Point
	frames               int // in the file so far
}

func (p *animationParser) header(s section) *AnimationSet {
	set := &AnimationSet{Tint: color.NRGBA{255, 255, 255, 255}}
	for _, e := range s.entries {
		switch e.key {
		case "image":
			p.addSheet(e)
		case "color_mod":
			rgb := p.fields(e, "r,g,b")
			set.Tint.R, set.Tint.G, set.Tint.B = p.channel(e, rgb[0]), p.channel(e, rgb[1]), p.channel(e, rgb[2])
		case "alpha_mod":
			set.Tint.A = p.channel(e, e.value)
		case "blend_mode":
			set.Additive = p.choice(e, "normal", "add") == 1
		case "render_size":
			p.gridSize = p.point(e, e.key, p.fields(e, "w,h"), 1, maxPixels)
		case "render_offset":
			p.gridOffset = p.point(e, e.key, p.fields(e, "ox,oy"), -maxPixels, maxPixels)
		}
	}
	return set
}

func (p *animationParser) addSheet(e entry) {
	fields := p.fields(e, "path[,id]")
	added := p.sheet(e, fields[0])
	if len(fields) == 2 {
		p.sheets[fields[1]] = added
	}
	if len(fields) == 1 || p.sheets[""].name == "" {
		p.sheets[""] = added
	}
}

func (p *animationParser) animation(s section) Animation {
	count, duration := p.requiredNumber(s, "frames", maxFrames), p.required(s, "duration")
	if p.frames += count; p.frames > maxFrames {
		p.fail(s.position, "over the limit of %d frames in one file", maxFrames)
		return Animation{}
	}
	kind := AnimationType(p.choice(p.required(s, "type"), "looped", "play_once", "back_forth"))
	a := Animation{s.name, p.duration(duration, duration.value), kind, make([][8]AnimFrame, count)}

	var directions uint8 // a bit for each that has art
	if _, packed := s.last("frame"); packed {
		directions = p.packedFrames(s, a.Frames)
	} else if len(p.sheets) > 0 {
		directions = p.gridFrames(s, a.Frames)
	}
	if bits.OnesCount8(directions) == 1 {
		for i := range a.Frames {
			for d := range a.Frames[i] {
				a.Frames[i][d] = a.Frames[i][bits.TrailingZeros8(directions)]
			}
		}
	}
	return a
}

func (p *animationParser) packedFrames(s section, frames [][8]AnimFrame) (directions uint8) {
	for e := range s.all("frame") {
		fields := append(p.fields(e, "index,direction,x,y,w,h,ox,oy[,image]"), "")
		from, known := p.sheets[fields[8]]
		if len(p.sheets) == 0 {
			p.fail(e.position, "a frame needs an image line before the first section")
		} else if !known {
			p.fail(e.position, "no image line has the id %.40q", fields[8])
		}
		index, direction := p.number(e, "a frame index", fields[0], 0, len(frames)-1), p.direction(e, fields[1])
		if rect, offset := p.placement(e, from, fields[2:]); !rect.Empty() {
			frames[index][direction] = AnimFrame{from.name, rect, offset}
		}
		directions |= 1 << direction
	}
	return directions
}

// gridFrames cuts a column for each frame and a row for each direction that the
// sheet is tall enough to hold.
func (p *animationParser) gridFrames(s section, frames [][8]AnimFrame) (directions uint8) {
	if p.gridSize.X == 0 {
		p.fail(s.position, "[%.40s] has no frame lines, and the file no render_size", s.name)
		return 0
	}
	from, firstColumn := p.sheets[""], 0
	if e, found := s.last("position"); found {
		firstColumn = p.number(e, e.key, e.value, 0, maxPixels)
	}
	for row := range min(max(from.size.Y/p.gridSize.Y, 1), 8) {
		for i := range frames {
			corner := image.Pt((firstColumn+i)*p.gridSize.X, row*p.gridSize.Y)
			frames[i][row] = AnimFrame{from.name, p.cut(s.position, from, corner, p.gridSize), p.gridOffset}
		}
		directions |= 1 << row
	}
	return directions
}
