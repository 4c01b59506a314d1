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
)

type sheetFile struct {
	Versioned
	Image    string      `toml:"image"`
	Aseprite string      `toml:"aseprite"`
	Cell     []int       `toml:"cell"`
	Anchor   []int       `toml:"anchor"`
	Clips    []clipEntry `toml:"clip"`
}

type clipEntry struct {
	Name     string  `toml:"name"`
	Facings  *int    `toml:"facings"`
	Millis   int     `toml:"millis"`
	Playback string  `toml:"playback"`
	Frames   [][]int `toml:"frames"` // packed
	First    *int    `toml:"first"`  // grid
	Count    *int    `toml:"count"`  // grid
	Behind   []int   `toml:"behind"`
}

// ReadSheet reads NAME.toml and its PNG. The name may include ".toml".
func ReadSheet(fsys fs.FS, name string) (*Sheet, error) {
	layout, err := ReadLayout(fsys, name)
	if err != nil {
		return nil, err
	}
	return layout.Load()
}

// ReadLayout reads NAME.toml and the header of its PNG. The name may include ".toml".
func ReadLayout(fsys fs.FS, name string) (*Layout, error) {
	if c := precompiled(fsys, name); c != nil {
		return &Layout{Sheet: *c.sheet(func(Frames, int) *image.NRGBA { return nil }), doc: c.doc, compiled: c}, nil
	}
	r := sheetReader{Layout: &Layout{fsys: fsys}}
	var err error
	if r.doc, err = ReadDocument(fsys, withTOML(name), &r.file); err != nil {
		return nil, err
	}
	if r.file.Aseprite != "" {
		return r.readExported()
	}
	for _, step := range []func() error{r.findPicture, r.readGrid, r.readClips} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return r.Layout, nil
}

func withTOML(name string) string {
	if strings.EqualFold(path.Ext(name), ".toml") {
		return name
	}
	return name + ".toml"
}

type sheetReader struct {
	*Layout
	file   sheetFile
	grid   *grid // nil for a packed sheet
	frames int
	pixels int64
}

// pngBeside returns the name that the picture of a sheet has, unless its file gives another.
func pngBeside(sheet string) string {
	return strings.TrimSuffix(path.Base(sheet), path.Ext(sheet)) + ".png"
}

func (r *sheetReader) findPicture() (err error) {
	if r.picture, err = Find(r.fsys, path.Dir(r.doc.Name), cmp.Or(r.file.Image, pngBeside(r.doc.Name))); err == nil {
		r.size, err = PNGSize(r.fsys, r.picture)
	}
	if err != nil {
		return r.doc.Errorf("image", "the sheet's picture: %w", err)
	}
	return nil
}

func (r *sheetReader) readClips() error {
	entries := r.file.Clips
	if len(entries) == 0 && r.grid != nil {
		entries = []clipEntry{{Name: "stand", Count: new(r.grid.cells)}}
	}
	if len(entries) == 0 || len(entries) > maxClips {
		return r.doc.Errorf("clip", "the sheet has %d [[clip]] tables; it must have from 1 to %d", len(entries), maxClips)
	}
	names := map[string]bool{}
	for i, entry := range entries {
		key, err := "name", errors.New("an earlier clip has the same name")
		if !names[Fold(entry.Name)] {
			key, err = r.readClip(entry)
		}
		if err != nil {
			return r.doc.Errorf(fmt.Sprintf("clip.%d.%s", i, key), "clip %q: %w", entry.Name, err)
		}
		names[Fold(entry.Name)] = true
	}
	return nil
}

// readClip returns, with any error, the key of the clip that is at fault.
func (r *sheetReader) readClip(entry clipEntry) (key string, err error) {
	clip := Clip{Name: strings.TrimSpace(entry.Name), Facings: *cmp.Or(entry.Facings, new(1)), Millis: entry.Millis}
	if name := Fold(entry.Playback); name != "" {
		clip.Playback = Playback(slices.Index(playbackNames, name))
	}
	var cuts []cut
	switch {
	case entry.Frames != nil && (entry.First != nil || entry.Count != nil):
		return "frames", errors.New("give either frames, or first and count")
	case entry.Frames != nil:
		cuts, key, err = r.packedCuts(entry.Frames)
	case r.grid == nil:
		return "frames", errors.New("it has no frames, and the sheet has no cell size")
	default:
		if key, err = clip.check(clip.Facings); err == nil {
			cuts, key, err = r.grid.cuts(entry, clip.Facings)
		}
	}
	if err != nil {
		return key, err
	}
	if key, err = clip.check(len(cuts)); err != nil {
		return key, err
	}
	if err := r.count(cuts); err != nil {
		return "frames", err
	}
	clip.Frames = make([]SheetFrame, len(cuts))
	for _, i := range entry.Behind {
		if i < 0 || i >= len(cuts) {
			return "behind", fmt.Errorf("behind lists frame %d, but the frames are 0 to %d", i, len(cuts)-1)
		}
		clip.Frames[i].Behind = true
	}
	r.Clips, r.cuts = append(r.Clips, clip), append(r.cuts, cuts)
	return "", nil
}

func (r *sheetReader) count(cuts []cut) error {
	r.frames += len(cuts)
	for _, c := range cuts {
		size := c.bounds().Size()
		for layer := &c; layer != nil && r.pixels <= maxFrameMegapixels<<20; layer = layer.over {
			r.pixels += max(int64(size.X)*int64(size.Y), 1)
		}
	}
	if r.frames > maxSheetFrames || r.pixels > maxFrameMegapixels<<20 {
		return errTooManyFrames
	}
	return nil
}

var errTooManyFrames = fmt.Errorf("the sheet is over the limit of %d frames or %d megapixels in all", maxSheetFrames, maxFrameMegapixels)

func (r *sheetReader) packedCuts(frames [][]int) (cuts []cut, key string, err error) {
	if len(frames) > maxSheetFrames {
		return nil, "frames", errTooManyFrames
	}
	cuts = make([]cut, len(frames))
	for i, numbers := range frames {
		if cuts[i], err = packedCut(numbers, r.size); err != nil {
			return nil, fmt.Sprintf("frames.%d", i), fmt.Errorf("frame %d: %w", i, err)
		}
	}
	return cuts, "", nil
}

func packedCut(numbers []int, size image.Point) (cut, error) {
	if len(numbers) == 0 {
		return cut{}, nil
	}
	if len(numbers) != 6 {
		return cut{}, fmt.Errorf("it has %d numbers; write [x, y, width, height, left, top], or [] for a blank", len(numbers))
	}
	x, y, w, h, left, top := numbers[0], numbers[1], numbers[2], numbers[3], numbers[4], numbers[5]
	switch {
	case !within(1, maxFrameSide, w, h):
		return cut{}, fmt.Errorf("its size is %dx%d; each side must be from 1 to %d", w, h, maxFrameSide)
	case !within(0, size.X-w, x) || !within(0, size.Y-h, y):
		return cut{}, fmt.Errorf("%dx%d at %d,%d is outside the %dx%d picture", w, h, x, y, size.X, size.Y)
	case !within(-maxFrameSide, maxFrameSide, left, top):
		return cut{}, fmt.Errorf("it starts over %d pixels from the anchor", maxFrameSide)
	}
	return cut{source: image.Rect(x, y, x+w, y+h), offset: image.Pt(left, top)}, nil
}

func within(low, high int, values ...int) bool {
	return slices.Min(values) >= low && slices.Max(values) <= high
}
