package asset

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/format/aseprite"
)

// Aseprite is an export that has been checked against the header of its PNG.
type Aseprite struct {
	*aseprite.Export
	Picture string // the PNG, in the file system

	fsys fs.FS
	name string
	size image.Point
	cuts map[int]cut // by the frame of their bottom layer
}

// ErrAsepriteFile is for one of Aseprite's own files, where an export or a picture is wanted.
var ErrAsepriteFile = errors.New("this is Aseprite's own format, which is not read; export it with File > Export Sprite Sheet and JSON Data, or with: aseprite -b FILE --sheet NAME.png --data NAME.json --list-tags")

// isAsepriteFile reports whether the start of a file has the magic number of a .aseprite or .ase.
func isAsepriteFile(start []byte) bool { return len(start) >= 6 && string(start[4:6]) == "\xe0\xa5" }

// ReadAseprite reads the JSON of a sprite sheet. Its picture is the one that
// it names, or else one of that name or of its own name beside it.
func ReadAseprite(fsys fs.FS, name string) (*Aseprite, error) {
	data, err := readLimited(fsys, name, aseprite.MaxBytes>>20)
	if isAsepriteFile(data) {
		return nil, fmt.Errorf("%s: %w", name, ErrAsepriteFile)
	} else if err != nil {
		return nil, err
	}
	a := &Aseprite{fsys: fsys, name: name, cuts: map[int]cut{}}
	if a.Export, err = aseprite.Parse(name, PlainText(data)); err != nil {
		return nil, err
	}
	if err := a.findPicture(); err != nil {
		return nil, fmt.Errorf("%s: the sheet's picture: %w", name, err)
	}
	if a.Size != (image.Point{}) && a.Size != a.size {
		a.Warnings = append(a.Warnings, fmt.Sprintf("%s: it is for a picture of %dx%d, but %s is %dx%d", name, a.Size.X, a.Size.Y, a.Picture, a.size.X, a.size.Y))
	}
	for i, f := range a.Frames {
		if !f.Rect.In(image.Rectangle{Max: a.size}) {
			return nil, fmt.Errorf("%s:%d: frame %d %.60q: %v is outside the %dx%d picture", name, f.Line, i, f.Name, f.Rect, a.size.X, a.size.Y)
		}
	}
	return a, nil
}

func (a *Aseprite) findPicture() (err error) {
	own := pngBeside(a.name)
	written := strings.ReplaceAll(cmp.Or(a.Image, own), `\`, "/")
	for _, name := range []string{written, path.Base(written), own} {
		if a.Picture, err = Find(a.fsys, path.Dir(a.name), name); err == nil {
			a.size, err = PNGSize(a.fsys, a.Picture)
			return err
		}
	}
	return fmt.Errorf("there is no %.200q, nor %q, in its folder: %w", path.Base(written), own, fs.ErrNotExist)
}

// Layout returns the export as a sheet. The frames of a clip there last equally
// long, so if timed is set each is repeated to take its own time.
func (a *Aseprite) Layout(timed bool) (*Layout, error) {
	r := sheetReader{Layout: &Layout{Warnings: a.Warnings, doc: &Document{Name: a.name}, fsys: a.fsys, picture: a.Picture, size: a.size}}
	for _, from := range a.Clips {
		if err := r.addExported(a, from, timed); err != nil {
			return nil, fmt.Errorf("%s:%d: clip %q: %w", a.name, from.Line, from.Name, err)
		}
	}
	return r.Layout, nil
}

func (r *sheetReader) addExported(a *Aseprite, from aseprite.Clip, timed bool) error {
	clip, millis := Clip{Name: from.Name, Facings: from.Facings}, from.Millis()
	if from.Once {
		clip.Playback = Once
	}
	unit := commonMillis(millis)
	var cuts []cut
	for step, lasts := range millis {
		clip.Millis += lasts
		due := step + 1
		if timed {
			due = (clip.Millis + unit/2) / unit
		}
		if clip.Millis > MaxMillis {
			return errors.New("it lasts over an hour")
		} else if r.frames+due*clip.Facings > maxSheetFrames {
			return errTooManyFrames
		}
		for len(cuts) < due*clip.Facings {
			c, err := a.cutOf(from.Steps[step*clip.Facings+len(cuts)%clip.Facings])
			if err != nil {
				return err
			}
			cuts = append(cuts, c)
		}
	}
	clip.Frames = make([]SheetFrame, len(cuts))
	r.Clips, r.cuts = append(r.Clips, clip), append(r.cuts, cuts)
	return r.count(cuts)
}

// cutOf returns the same cut for a step each time, so that its pixels are shared.
func (a *Aseprite) cutOf(s aseprite.Step) (c cut, err error) {
	if len(s.Layers) == 0 {
		return c, nil
	} else if c, known := a.cuts[s.Layers[0]]; known {
		return c, nil
	}
	for i, frame := range slices.Backward(s.Layers) {
		if i < len(s.Layers)-1 {
			c.over = new(c)
		}
		f := a.Frames[frame]
		c.source, c.offset = f.Rect, f.Corner.Sub(f.Anchor)
	}
	if size := c.bounds().Size(); max(size.X, size.Y) > maxFrameSide {
		return c, fmt.Errorf("the layers of a frame cover %dx%d pixels, over the limit of %d a side", size.X, size.Y, maxFrameSide)
	}
	a.cuts[s.Layers[0]] = c
	return c, nil
}

// commonMillis returns a time that divides every duration or, if that is very short, a quarter of the shortest.
func commonMillis(millis []int) (unit int) {
	for _, m := range millis {
		for m != 0 {
			unit, m = m, unit%m
		}
	}
	return max(unit, slices.Min(millis)/4)
}

// readExported reads a sheet whose TOML file only names an export, and perhaps an anchor.
func (r *sheetReader) readExported() (*Layout, error) {
	if r.file.Image != "" || r.file.Cell != nil || r.file.Clips != nil {
		return nil, r.doc.Errorf("aseprite", "the export gives the image and the clips, so only anchor may go with it")
	}
	name, err := Find(r.fsys, path.Dir(r.doc.Name), r.file.Aseprite)
	if err != nil {
		return nil, r.doc.Errorf("aseprite", "%w", err)
	}
	a, err := ReadAseprite(r.fsys, name)
	if err != nil {
		return nil, err
	}
	if anchor := r.file.Anchor; len(anchor) == 2 && within(-maxFrameSide, maxFrameSide, anchor...) {
		for i := range a.Frames {
			a.Frames[i].Anchor = image.Pt(anchor[0], anchor[1])
		}
	} else if anchor != nil {
		return nil, r.doc.Errorf("anchor", "anchor must be [x, y], within %d pixels of the canvas's corner", maxFrameSide)
	}
	return a.Layout(true)
}
