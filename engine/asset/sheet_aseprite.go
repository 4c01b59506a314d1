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
	r := sheetReader{Layout: &Layout{doc: &Document{Name: a.name}, fsys: a.fsys, picture: a.Picture, scale: 1}}
	if err := r.addExport(a, timed); err != nil {
		return nil, err
	}
	return r.Layout, nil
}

func (r *sheetReader) addExport(a *Aseprite, timed bool) error {
	r.Warnings, r.size = a.Warnings, a.size
	for _, from := range a.Clips {
		if err := r.addExported(a, from, timed); err != nil {
			return fmt.Errorf("%s:%d: clip %q: %w", a.name, from.Line, from.Name, err)
		}
	}
	return nil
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
		unit = commonFactor(unit, m)
	}
	return max(unit, slices.Min(millis)/4)
}

// readExported reads a sheet whose TOML file names an export.
func (r *sheetReader) readExported() error {
	f := &r.file
	if f.Image+f.Layout != "" || f.Clips != nil || len(f.Cell)+len(f.Grid)+len(f.Characters)+len(f.Rows)+len(f.Columns) > 0 || f.Margin|f.Spacing != 0 {
		return r.doc.Errorf("aseprite", "the export gives the image and the clips, so only anchor, mirror, scale and transparent may go with it")
	}
	name, err := Find(r.fsys, path.Dir(r.doc.Name), f.Aseprite)
	if err != nil {
		return r.doc.Errorf("aseprite", "%w", err)
	}
	a, err := ReadAseprite(r.fsys, name)
	if err != nil {
		return err
	}
	switch {
	case len(f.Anchor) == 2 && within(-maxFrameSide, maxFrameSide, f.Anchor...):
		for i := range a.Frames {
			a.Frames[i].Anchor = image.Pt(f.Anchor[0], f.Anchor[1])
		}
	case f.Anchor != nil:
		return r.doc.Errorf("anchor", "anchor must be [x, y], within %d pixels of the canvas's corner", maxFrameSide)
	case !a.Pivoted && len(a.Frames) > 0:
		r.unanchored = a.Frames[0].Anchor.Y
	}
	r.picture = a.Picture
	if err := r.readLook(); err != nil {
		return err
	}
	if err := r.addExport(a, true); err != nil {
		return err
	}
	if err := r.joinDirections(); err != nil {
		return r.doc.Errorf("aseprite", "%w", err)
	}
	r.doc = &Document{Name: a.name} // which has the clips
	return nil
}
