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
	"time"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/picture"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/internal/procgen"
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
	Composite  bool // half of its top-down tiles are put together from pieces, to hide that it repeats
}

// Kind is the art of one kind of ground.
type Kind struct {
	Options
	pattern      *asset.CompiledClip // nil for the void
	cycle        *cycle              // if its palette is animated
	substitutes  []image.Point       // by piece, if it has composite tiles
	durations    []time.Duration     // of its phases; nil if it is still
	size         image.Point         // of the pattern
	edges, banks [whole]*asset.CompiledClip
}

// NewKind takes a sheet with the clip "pattern" and perhaps "rings", and one with the
// clips "edge.SHAPE" and perhaps "bank.SHAPE". A shape that is missing is left undrawn.
func NewKind(sheet, transition *asset.Compiled, opt Options) (*Kind, error) {
	k := &Kind{Options: opt, pattern: sheet.Clip("pattern")}
	if k.pattern == nil || k.pattern.Info(0).Rect.Empty() {
		return nil, errNoPattern
	}
	k.size = k.pattern.Info(0).Rect.Size()
	course := [...]int{view.Iso: 2 * block.X, view.Top: view.TopCell}[k.Projection]
	for frame := range k.pattern.Count() {
		if k.pattern.Info(frame).Rect != (image.Rectangle{Max: k.size}) || k.size.X%course != 0 || k.size.Y%block.Y != 0 {
			return nil, fmt.Errorf("the pattern must start at the anchor and be a multiple of %dx%d pixels", course, block.Y)
		}
	}
	for s := range whole {
		k.edges[s], k.banks[s] = transition.Clip(fmt.Sprint("edge.", s)), transition.Clip(fmt.Sprint("bank.", s))
	}
	phases, millis := k.pattern.Len(), k.pattern.Millis
	if rings := sheet.Clip("rings"); rings != nil {
		var err error
		if k.cycle, err = newCycle(k.pattern.Image(0), rings); err != nil {
			return nil, err
		}
		phases, millis = len(k.cycle.palettes), rings.Millis
	}
	switch k.durations = Durations(phases, millis); {
	case k.Liquid() && millis <= 0:
		return nil, errors.New("a pattern of several frames needs millis")
	case k.Distort && !k.Liquid():
		return nil, errors.New("only a liquid can be distorted")
	case k.Composite && !k.Liquid() && k.Projection == view.Top:
		k.findSubstitutes()
	}
	return k, nil
}

// Void returns the kind that stands for no ground at all. It is black, and has no edges.
func Void(p view.Projection) *Kind {
	return &Kind{Options: Options{Projection: p}, size: image.Pt(2*block.X, block.Y)}
}

var block = scene.IsometricBlock

// Liquid reports whether the kind moves. Its edges cut holes down to the base
// tiles, so that the diamonds themselves stay still.
func (k *Kind) Liquid() bool { return k.durations != nil }

// Colour is the average of the first row of blocks of a sheet's pattern.
func Colour(sheet *asset.Compiled) (framebuf.Color, error) {
	pattern := sheet.Clip("pattern")
	if pattern == nil || pattern.Info(0).Rect.Empty() {
		return 0, errNoPattern
	}
	var r, g, b int
	width := pattern.Info(0).Rect.Dx()
	picture.Rows(pattern, 0, image.Rect(0, 0, width, block.Y), func(y int, row []uint8) {
		for x := y; x < width; x += block.Y {
			r, g, b = r+int(row[4*x]), g+int(row[4*x+1]), b+int(row[4*x+2])
		}
	})
	return procgen.Color{R: r / width, G: g / width, B: b / width}.Pixel(), nil
}

var errNoPattern = errors.New("no clip named pattern")

// wrap returns where a map pixel lies in the pattern, which is laid like bricks in the isometric view.
func (k *Kind) wrap(p image.Point) image.Point {
	y := procgen.Mod(p.Y, k.size.Y)
	if k.Projection == view.Top {
		return image.Pt(procgen.Mod(p.X, k.size.X), y)
	}
	course := (p.Y - y) / k.size.Y
	return image.Pt(procgen.Mod(p.X+course*k.size.X/2, k.size.X), y)
}

// readPattern fills img with the pattern, whatever its alpha. The picture's origin is at a map pixel.
func (k *Kind) readPattern(img *image.NRGBA, origin image.Point, frame int) {
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y && k.pattern != nil; {
		var part image.Rectangle // of the pattern
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x += part.Dx() {
			from := k.wrap(origin.Add(image.Pt(x, y)))
			part = image.Rectangle{from, from.Add(img.Rect.Max).Sub(image.Pt(x, y))}.Intersect(image.Rectangle{Max: k.size})
			k.pattern.Paint(&image.NRGBA{Pix: img.Pix[img.PixOffset(x, y):], Stride: img.Stride, Rect: part}, frame)
		}
		y += part.Dy()
	}
}

func makeOpaque(pixels []uint8) {
	for alpha := 3; alpha < len(pixels); alpha += 4 {
		pixels[alpha] = 255
	}
}

func (k *Kind) tileSize() image.Point {
	if k.Projection == view.Top {
		return squareBounds.Size()
	}
	return block
}
