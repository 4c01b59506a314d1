package asset

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"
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
}

// ReadAseprite reads the JSON of a sprite sheet. Its picture is the one that
// it names, or else one of that name or of its own name beside it.
func ReadAseprite(fsys fs.FS, name string) (*Aseprite, error) {
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, aseprite.MaxBytes+1))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	} else if len(data) > aseprite.MaxBytes {
		return nil, fmt.Errorf("%s: the file is over the limit of %d MiB", name, aseprite.MaxBytes>>20)
	}
	a := &Aseprite{fsys: fsys, name: name}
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
	own := strings.TrimSuffix(path.Base(a.name), path.Ext(a.name)) + ".png"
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
	r := sheetReader{layout: &Layout{doc: &Document{Name: a.name}, fsys: a.fsys, picture: a.Picture, size: a.size}}
	for _, from := range a.Clips {
		if err := r.addExported(a, from, timed); err != nil {
			return nil, fmt.Errorf("%s:%d: clip %q: %w", a.name, from.Line, from.Name, err)
		}
	}
	r.layout.Warnings = a.Warnings
	return r.layout, nil
}

func (r *sheetReader) addExported(a *Aseprite, from aseprite.Clip, timed bool) error {
	clip, millis := Clip{Name: from.Name, Facings: from.Facings}, a.Millis(from)
	if from.Once {
		clip.Playback = Once
	}
	beat := beatOf(millis)
	var cuts []cut
	for step, lasts := range millis {
		clip.Millis += lasts
		due := step + 1
		if timed {
			due = (clip.Millis + beat/2) / beat
		}
		if clip.Millis > MaxMillis {
			return errors.New("it lasts over an hour")
		} else if r.frames+due*clip.Facings > maxSheetFrames {
			return errTooManyFrames
		}
		for len(cuts) < due*clip.Facings {
			f := a.Frames[from.Frames[step*clip.Facings+len(cuts)%clip.Facings]]
			cuts = append(cuts, cut{f.Rect, f.Corner.Sub(a.Anchor)})
		}
	}
	clip.Frames = make([]Frame, len(cuts))
	r.layout.Clips, r.layout.cuts = append(r.layout.Clips, clip), append(r.layout.cuts, cuts)
	return r.count(cuts)
}

// beatOf returns a time that divides every duration or, if that is very short, a quarter of the shortest.
func beatOf(millis []int) (beat int) {
	for _, m := range millis {
		for m != 0 {
			beat, m = m, beat%m
		}
	}
	return max(beat, slices.Min(millis)/4)
}

// readExported reads a sheet whose TOML file only names an export, and perhaps an anchor.
func (r *sheetReader) readExported() (*Layout, error) {
	if r.file.Image != "" || r.file.Cell != nil || r.file.Clips != nil {
		return nil, r.doc.Errorf("aseprite", "the export gives the image and the clips, so only anchor may go with it")
	}
	name, err := Find(r.layout.fsys, path.Dir(r.doc.Name), r.file.Aseprite)
	if err != nil {
		return nil, r.doc.Errorf("aseprite", "%w", err)
	}
	a, err := ReadAseprite(r.layout.fsys, name)
	if err != nil {
		return nil, err
	}
	if anchor := r.file.Anchor; len(anchor) == 2 && within(-maxFrameSide, maxFrameSide, anchor...) {
		a.Anchor = image.Pt(anchor[0], anchor[1])
	} else if anchor != nil {
		return nil, r.doc.Errorf("anchor", "anchor must be [x, y], within %d pixels of the canvas's corner", maxFrameSide)
	}
	return a.Layout(true)
}
