// Package terrain turns kinds of ground, painted on the corners of cells, into
// isometric base tiles and diamonds, or top-down tiles.
//
// The engine's blocks take one diamond to a cell, but any number of kinds may
// meet there, so each kind's pattern is stamped through its transition in turn.
package terrain

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/paint"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/engine/world"
	"github.com/sapper-engine/sapper/framebuf"
)

// shape has a bit for each corner of a cell that a kind covers: north-west 1,
// north-east 2, south-west 4 and south-east 8.
type shape uint8

const whole shape = 15

// Options says how a kind is shown.
type Options struct {
	Projection view.Projection
	Distort    bool // its pixels waver
	Glows      bool // baked light leaves its tiles alone
	Composite  bool // half of its top-down tiles are glued from pieces, to hide that it repeats
}

// Kind is the art of one kind of ground.
type Kind struct {
	Options
	pattern      *asset.Clip
	cycle        *cycle        // if its palette is animated
	twins        []image.Point // by piece, if it has composite tiles
	opaque       bool          // every pixel of the pattern is
	phases       int
	loop         time.Duration
	size         image.Point // of the pattern
	edges, banks [whole]*asset.Clip
}

// NewKind takes a sheet with the clip "pattern" and perhaps "rings", and one with the
// clips "edge.SHAPE" and perhaps "bank.SHAPE". A shape that is missing is left undrawn.
func NewKind(sheet, transition *asset.Sheet, opt Options) (*Kind, error) {
	k := &Kind{Options: opt, pattern: sheet.Clip("pattern")}
	if k.pattern == nil || k.pattern.Frames[0].Image == nil {
		return nil, errNoPattern
	}
	k.size = k.pattern.Frames[0].Image.Rect.Size()
	course := [...]int{view.Iso: 2 * block.X, view.Top: view.TopCell}[k.Projection]
	k.opaque = true
	for _, frame := range k.pattern.Frames {
		if frame.Image == nil || frame.Image.Rect != (image.Rectangle{Max: k.size}) || k.size.X%course != 0 || k.size.Y%block.Y != 0 {
			return nil, fmt.Errorf("the pattern must start at the anchor and be a multiple of %dx%d pixels", course, block.Y)
		}
		k.opaque = k.opaque && frame.Image.Opaque()
	}
	for s := range whole {
		k.edges[s], k.banks[s] = transition.Clip(fmt.Sprint("edge.", s)), transition.Clip(fmt.Sprint("bank.", s))
	}
	k.phases, k.loop = k.pattern.Len(), time.Duration(k.pattern.Millis)*time.Millisecond
	var err error
	switch rings := sheet.Clip("rings"); {
	case rings != nil:
		if k.cycle, err = newCycle(k.pattern.Frames[0].Image, rings); err != nil {
			return nil, err
		}
		k.phases, k.loop = len(k.cycle.palettes), time.Duration(rings.Millis)*time.Millisecond
	case k.Distort && !k.Liquid():
		return nil, errors.New("only a liquid can be distorted")
	case k.Composite && !k.Liquid() && k.Projection == view.Top:
		k.findTwins()
	}
	return k, nil
}

// Void returns the kind that stands for no ground at all. It is black, and has no edges.
func Void(p view.Projection) *Kind {
	size := image.Pt(2*block.X, block.Y)
	pattern := &asset.Clip{Facings: 1, Frames: []asset.Frame{{Image: image.NewNRGBA(image.Rectangle{Max: size})}}}
	return &Kind{Options: Options{Projection: p}, pattern: pattern, phases: 1, size: size}
}

var block = scene.IsometricBlock

// Liquid reports whether the kind moves. Its edges cut holes down to the base
// tiles, so that the diamonds themselves stay still.
func (k *Kind) Liquid() bool { return k.phases > 1 }

// Colour is the average of the first row of blocks of a sheet's pattern.
func Colour(sheet *asset.Sheet) (framebuf.Color, error) {
	pattern := sheet.Clip("pattern")
	if pattern == nil || pattern.Frames[0].Image == nil {
		return 0, errNoPattern
	}
	var r, g, b int
	img := pattern.Frames[0].Image
	width := img.Rect.Dx()
	for x := range width {
		c := img.NRGBAAt(x, x%block.Y)
		r, g, b = r+int(c.R), g+int(c.G), b+int(c.B)
	}
	return paint.Color{R: r / width, G: g / width, B: b / width}.Pixel(), nil
}

var errNoPattern = errors.New("no clip named pattern")

// wrap returns where a map pixel lies in the pattern, which is laid like bricks in the isometric view.
func (k *Kind) wrap(p image.Point) image.Point {
	y := paint.Mod(p.Y, k.size.Y)
	if k.Projection == view.Top {
		return image.Pt(paint.Mod(p.X, k.size.X), y)
	}
	course := (p.Y - y) / k.size.Y
	return image.Pt(paint.Mod(p.X+course*k.size.X/2, k.size.X), y)
}

// readRow fills row with the pattern as opaque RGBA, from a map pixel rightward.
func (k *Kind) readRow(row []uint8, from image.Point, frame int) {
	img, at := k.pattern.Frames[frame].Image, k.wrap(from)
	pix := img.Pix[at.Y*img.Stride:]
	for rest := row; len(rest) > 0; at.X = 0 {
		rest = rest[copy(rest, pix[4*at.X:4*k.size.X]):]
	}
	for alpha := 3; !k.opaque && alpha < len(row); alpha += 4 {
		row[alpha] = 255
	}
}

// tile cuts the pattern at a place within it, under a picture if there is one.
// All of a kind's tiles change phase together.
func (k *Kind) tile(size, within image.Point, composite bool, picture *image.NRGBA) (*scene.Tile, error) {
	frames := make([]*framebuf.Surface, k.phases)
	for phase := range frames {
		frames[phase] = framebuf.New(size.X, size.Y)
		if k.paint(frames[phase], within, phase); composite {
			k.glue(frames[phase], within)
		}
		if picture != nil {
			coverWith(frames[phase], picture)
		}
	}
	tile := scene.StillTile(frames[0])
	if k.Liquid() {
		var err error
		if tile, err = scene.AnimatedTile(frames, slices.Repeat([]time.Duration{k.loop / time.Duration(k.phases)}, k.phases)); err != nil {
			return nil, err
		}
	}
	tile.Unlit = k.Glows
	return tile, nil
}

// variant picks a cell's picture from a transition, whose frames are a square
// of cells in reading order.
func variant(clip *asset.Clip, c world.Cell) *image.NRGBA {
	if clip == nil {
		return nil
	}
	side := paint.Sqrt(clip.Len())
	return clip.At(paint.Mod(c.Y, side)*side+paint.Mod(c.X, side), 0).Image
}
