package ui

import (
	"image"
	"slices"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/rleasm"
)

const (
	usualItems = 256
	// lookAhead is how many items may go from one frame to the next before those after them count as changed too.
	lookAhead = 24
)

// Widget is a part of the interface that draws itself.
type Widget interface {
	// Draw paints the part that is in clip, which has the screen's coordinates.
	Draw(clip *framebuf.Surface)
}

// DisplayList is what the interface shows in a frame, from back to front.
// Comparing it with the last frame's gives the damage, and any rectangle can be painted from it.
type DisplayList struct {
	// Clip bounds the items that are added next.
	Clip image.Rectangle
	// Palette replaces the colours of text, shades and lines.
	Palette Palette

	blit        *blitter.Blitter
	items, last []item
	changes     []image.Rectangle // between them
	compared    bool
	clip        framebuf.Surface // kept here, as a local's address would escape
}

type itemKind uint8

const (
	widgetItem itemKind = iota
	spriteItem
	textItem
	shadeItem
	lineItem
	arrowItem
)

// item holds all that its pixels depend on, so that equal items look alike.
type item struct {
	bounds  image.Rectangle
	at, to  image.Point
	version Digest
	style   blitter.Style
	kind    itemKind
	sprite  rleasm.Sprite
	font    *Font
	text    string
	widget  Widget
}

// NewDisplayList returns an empty list that paints with b.
func NewDisplayList(b *blitter.Blitter) *DisplayList {
	return &DisplayList{blit: b, items: make([]item, 0, usualItems), last: make([]item, 0, usualItems), changes: make([]image.Rectangle, 0, 2*usualItems)}
}

// Begin starts the list of the next frame.
func (l *DisplayList) Begin(screen image.Rectangle) {
	clear(l.last) // or it would keep closed windows in memory
	l.Clip, l.last, l.items, l.compared = screen, l.items, l.last[:0], false
}

func (l *DisplayList) add(it item) {
	it.style.Color = l.Palette.Of(it.style.Color)
	if it.bounds = it.bounds.Intersect(l.Clip); !it.bounds.Empty() {
		l.items = append(l.items, it)
	}
}

// Widget adds w, which must be a pointer and is clipped to bounds. Its version must change whenever its look does.
func (l *DisplayList) Widget(w Widget, bounds image.Rectangle, version Digest) {
	l.add(item{kind: widgetItem, bounds: bounds, at: bounds.Min, widget: w, version: version})
}

// Sprite adds a Blitter.Draw.
func (l *DisplayList) Sprite(s rleasm.Sprite, at image.Point, style blitter.Style) {
	l.add(item{kind: spriteItem, bounds: s.Ink().Add(at), at: at, sprite: s, style: style})
}

// Text adds a Pen.Text.
func (l *DisplayList) Text(font *Font, color framebuf.Color, at image.Point, text string) {
	l.add(item{kind: textItem, bounds: font.ink(text).Add(at), at: at, font: font, text: text, style: blitter.Style{Color: color}})
}

// Outlined adds a Pen.Outlined.
func (l *DisplayList) Outlined(font *Font, color framebuf.Color, at image.Point, text string) {
	for _, offset := range Neighbours {
		l.Text(font, 0, at.Add(offset), text)
	}
	l.Text(font, color, at, text)
}

// Shade adds a Blitter.Shade.
func (l *DisplayList) Shade(r image.Rectangle, color framebuf.Color, alpha uint8) {
	l.add(item{kind: shadeItem, bounds: r, style: blitter.Style{Color: color, Alpha: alpha}})
}

// Fill adds a Blitter.Fill.
func (l *DisplayList) Fill(r image.Rectangle, color framebuf.Color) {
	l.Shade(r, color, blitter.Opaque)
}

// Line adds one that is a pixel wide, with both its ends.
func (l *DisplayList) Line(from, to image.Point, color framebuf.Color) {
	bounds := image.Rectangle{Min: from, Max: to}.Canon()
	bounds.Max = bounds.Max.Add(image.Pt(1, 1))
	l.add(item{kind: lineItem, bounds: bounds, at: from, to: to, style: blitter.Style{Color: color}})
}

// Arrow adds the arrowhead that leads to a goal. Its direction must not be zero.
func (l *DisplayList) Arrow(tip, direction image.Point) {
	l.add(item{kind: arrowItem, bounds: Around(tip, arrowReach+1), at: tip, to: direction})
}

// AddChanges damages the old and the new place of each item that differs from the last frame's.
// The list must be complete: the two are compared once, for all the calls until the next Begin.
func (l *DisplayList) AddChanges(damage *framebuf.Damage) {
	if !l.compared {
		l.compare()
	}
	for _, r := range l.changes {
		damage.Add(r)
	}
}

func (l *DisplayList) compare() {
	old := l.last
	l.changes, l.compared = l.changes[:0], true
	for i := range l.items {
		same := slices.Index(old[:min(len(old), lookAhead)], l.items[i])
		if same < 0 {
			l.changes = append(l.changes, l.items[i].bounds)
			continue
		}
		l.addGone(old[:same])
		old = old[same+1:]
	}
	l.addGone(old)
}

func (l *DisplayList) addGone(items []item) {
	for i := range items {
		l.changes = append(l.changes, items[i].bounds)
	}
}

// AddScrolled is AddChanges where the pixels within the damage's bounds have been shifted, items and all.
func (l *DisplayList) AddScrolled(shift image.Point, damage *framebuf.Damage) {
	addBounds(l.items, image.Point{}, damage)
	addBounds(l.last, shift, damage)
}

func addBounds(items []item, shift image.Point, damage *framebuf.Damage) {
	for i := range items {
		damage.Add(items[i].bounds.Intersect(damage.Bounds()).Add(shift))
	}
}

// Paint draws the items over dst, which is the screen or a part of it.
func (l *DisplayList) Paint(dst *framebuf.Surface) {
	for i := range l.items {
		if it := &l.items[i]; it.bounds.Overlaps(dst.Rect) {
			l.clip = dst.Sub(it.bounds)
			it.paint(l.blit, &l.clip)
		}
	}
}

func (it *item) paint(b *blitter.Blitter, clip *framebuf.Surface) {
	switch it.kind {
	case widgetItem:
		it.widget.Draw(clip)
	case spriteItem:
		b.Draw(clip, it.sprite, it.at, it.style)
	case textItem:
		Pen{b, clip, it.font, it.style.Color, nil}.Text(it.at, it.text)
	case shadeItem:
		b.Shade(clip, clip.Rect, it.style.Color, it.style.Alpha)
	case lineItem:
		drawLine(clip, it.at, it.to, it.style.Color)
	case arrowItem:
		arrow(clip, it.at, it.to)
	}
}

func drawLine(dst *framebuf.Surface, from, to image.Point, color framebuf.Color) {
	along := to.Sub(from)
	steps := max(along.X, -along.X, along.Y, -along.Y, 1)
	for i := range steps + 1 {
		plot(dst, from.Add(along.Mul(i).Div(steps)), color)
	}
}

// plot is Surface.Set, without an interface.
func plot(dst *framebuf.Surface, at image.Point, color framebuf.Color) {
	if at.In(dst.Rect) {
		dst.Pix[dst.Offset(at.X, at.Y)] = uint16(color)
	}
}
