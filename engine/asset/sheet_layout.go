package asset

import (
	"fmt"
	"image"
	"io/fs"
	"slices"
)

// MaxStride is the longest that a walk may declare, in cells.
const MaxStride = 64

// Layout is a sheet's TOML file, checked against the size of its PNG. It tells
// what a sheet holds without the cost of decoding the pixels.
type Layout struct {
	Sheet             // every Image is nil
	Warnings []string // about what may not be as it was meant
	Stride   float64  // the cells that one pass of a character's walk covers; 0 if it is not given
	// ScreenDirections says that it names directions such as up, which are other facings in each view.
	ScreenDirections bool

	doc     *Document
	fsys    fs.FS
	picture string
	loose   []loosePicture // in its place
	size    image.Point
	cuts    [][]cut // by clip and frame

	transparent string // a colour of the picture as #rrggbb, cornerColour, or blank
	scale       int    // by which frames are magnified
	unanchored  int    // the height of a cell, if nothing gave its anchor
	drop        int    // how far frames are then moved down, in pixels of the screen
	middle      int    // how far they could be moved to centre them, if that is how they are placed

	compiled *Compiled // in place of the picture and the cuts, if it was compiled ahead of time
}

// Errorf returns an error at the line of a clip.
func (l *Layout) Errorf(clip, format string, args ...any) error {
	return clipError(l.doc, l.index(clip), clip, format, args...)
}

func clipError(doc *Document, index int, clip, format string, args ...any) error {
	return doc.Errorf(fmt.Sprint("clip.", index), "clip %q: %w", clip, fmt.Errorf(format, args...))
}

// Compiled returns the sheet as the game draws from it.
func (l *Layout) Compiled() (*Compiled, error) {
	if l.compiled != nil {
		return l.compiled, nil
	}
	for i, cuts := range l.cuts {
		if slices.ContainsFunc(cuts, func(c cut) bool { return !l.bounds(c).In(compiledReach) }) {
			return nil, l.Errorf(l.Clips[i].Name, "a frame is over %d pixels from the anchor", compiledReach.Max.X)
		}
	}
	sheet, err := l.Load()
	if err != nil {
		return nil, err
	}
	c := sheet.Compiled()
	c.doc, c.middle = l.doc, l.middle
	for i := range c.Clips {
		c.Clips[i].Drawn = l.Clips[i].Drawn
	}
	return c, nil
}

// Load returns the sheet with its pixels. Frames cut from the same place of a PNG share one *image.NRGBA.
func (l *Layout) Load() (*Sheet, error) {
	if l.compiled != nil {
		return l.compiled.sheet(Frames.Image), nil
	}
	picture, err := l.readPicture()
	if err != nil {
		return nil, err
	}
	if key, given := ParseColour(l.transparent); given {
		clearColour(picture, key)
	} else if corner := picture.NRGBAAt(0, 0); l.transparent == cornerColour && corner.A != 0 {
		clearColour(picture, corner)
	}
	sheet := &Sheet{Clips: slices.Clone(l.Clips), Undyed: l.Undyed}
	images := map[cut]*image.NRGBA{}
	for i := range sheet.Clips {
		frames := slices.Clone(sheet.Clips[i].Frames)
		for j, c := range l.cuts[i] {
			img, known := images[c]
			if !known {
				img = l.frame(c, picture)
				images[c] = img
			}
			frames[j].Image = img
		}
		sheet.Clips[i].Frames = frames
	}
	return sheet, nil
}
