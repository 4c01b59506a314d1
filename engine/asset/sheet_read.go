package asset

import (
	"cmp"
	"image"
	"io/fs"
	"path"
	"slices"
	"strings"
)

const (
	maxScale = 8
	// cornerColour stands for the colour of a picture's first pixel.
	cornerColour = "corner"
	// halfCell is how far the front of a cell of the map is below its middle, in pixels and in either view.
	halfCell = 16
)

type sheetFile struct {
	Versioned
	Image       string   `toml:"image"`
	Aseprite    string   `toml:"aseprite"`
	Anchor      []int    `toml:"anchor"`
	Scale       *int     `toml:"scale"`
	Transparent string   `toml:"transparent"`
	Mirror      bool     `toml:"mirror"`
	Stride      float64  `toml:"stride"`
	Undyed      []string `toml:"undyed"`

	// Of a grid.
	Layout     string   `toml:"layout"`
	Cell       []int    `toml:"cell"`
	Grid       []int    `toml:"grid"`
	Characters []int    `toml:"characters"`
	Margin     int      `toml:"margin"`
	Spacing    int      `toml:"spacing"`
	Rows       []string `toml:"rows"`
	Columns    []string `toml:"columns"`

	Clips []clipEntry `toml:"clip"`
}

type clipEntry struct {
	Name     string   `toml:"name"`
	Facings  *int     `toml:"facings"`
	Millis   *int     `toml:"millis"`
	Playback string   `toml:"playback"`
	Frames   [][]int  `toml:"frames"` // of a packed sheet
	Files    []string `toml:"files"`  // of a sheet with a PNG for each frame
	Behind   []int    `toml:"behind"`

	// Of a grid.
	First      *int             `toml:"first"`
	Count      *int             `toml:"count"`
	Row        *int             `toml:"row"`
	Column     *int             `toml:"column"`
	Cells      []int            `toml:"cells"`
	Rows       []string         `toml:"rows"`
	Columns    []string         `toml:"columns"`
	Directions map[string][]int `toml:"directions"`

	origin string // the key of the file that the clip comes from, if it has no table of its own
}

// ReadSheet reads the sheet that FindSheet finds, with its pixels.
func ReadSheet(fsys fs.FS, name string) (*Sheet, error) {
	layout, err := ReadLayout(fsys, name)
	if err != nil {
		return nil, err
	}
	return layout.Load()
}

// ReadLayout reads the sheet that FindSheet finds, as far as the header of its PNG. A PNG alone is one clip, "stand".
func ReadLayout(fsys fs.FS, name string) (*Layout, error) {
	files, err := FindSheet(fsys, name)
	if err != nil {
		return nil, err
	}
	if c := files.precompiled(fsys); c != nil {
		return &Layout{Sheet: *c.sheet(func(Frames, int) *image.NRGBA { return nil }), doc: c.doc, compiled: c}, nil
	}
	r := sheetReader{Layout: &Layout{fsys: fsys, doc: &Document{Name: files.PNG}}, files: files}
	if files.TOML != "" {
		if r.doc, err = ReadDocument(fsys, files.TOML, &r.file); err != nil {
			return nil, err
		}
	}
	if r.Stride = r.file.Stride; !(r.Stride >= 0 && r.Stride <= MaxStride) {
		return nil, r.doc.Errorf("stride", "stride is %v; it must be from 0 to %d cells", r.Stride, MaxStride)
	}
	if err := r.readUndyed(); err != nil {
		return nil, err
	}
	if err := r.read(); err != nil {
		return nil, err
	}
	if files.view != "" && (files.plain || files.TOML == "") {
		r.middle = r.unanchored * r.scale / 2
		r.drop = min(halfCell, r.middle) // so that it stands on its cell, or lies in the middle of it
	}
	return r.Layout, nil
}

type sheetReader struct {
	*Layout
	files  SheetFiles
	file   sheetFile
	grid   *grid             // nil for a packed sheet
	beside map[string]string // the PNGs of its folder by ID, once a clip has listed files
	frames int
	pixels int64
}

func (r *sheetReader) read() error {
	if r.file.Aseprite != "" {
		return r.readExported()
	}
	if err := r.applyPreset(); err != nil {
		return err
	}
	steps := []func() error{r.findPicture, r.readLook, r.readGrid, r.readClips}
	if slices.ContainsFunc(r.file.Clips, func(c clipEntry) bool { return c.Files != nil }) {
		r.picture = r.doc.Name
		steps = []func() error{r.checkLoose, r.readLook, r.readClips}
	}
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

// readLook reads what applies to every pixel. Only a sheet for a view takes its game's scale.
func (r *sheetReader) readLook() error {
	r.scale, r.transparent = 1, Fold(r.file.Transparent)
	if r.file.Scale != nil {
		r.scale = *r.file.Scale
	} else if r.files.view != "" {
		r.scale = scaleOf(r.fsys, r.picture)
	}
	if !within(1, maxScale, r.scale) {
		return r.doc.Errorf("scale", "scale is %d; it must be from 1 to %d", r.scale, maxScale)
	}
	if _, isColour := ParseColour(r.transparent); !isColour && r.transparent != "" && r.transparent != cornerColour {
		return r.doc.Errorf("transparent", "transparent is %q; write a colour as #rrggbb, or %q for that of the first pixel", r.file.Transparent, cornerColour)
	}
	return nil
}

// pngBeside returns the name that the picture of a sheet has, unless its file gives another.
func pngBeside(sheet string) string {
	return strings.TrimSuffix(path.Base(sheet), path.Ext(sheet)) + ".png"
}

// findPicture also makes a picture one cell, if nothing cuts it.
func (r *sheetReader) findPicture() (err error) {
	f := &r.file
	if r.picture = r.files.PNG; r.picture == "" {
		r.picture, err = Find(r.fsys, path.Dir(r.doc.Name), cmp.Or(f.Image, pngBeside(r.doc.Name)))
	}
	if err == nil {
		r.size, err = PNGSize(r.fsys, r.picture)
	}
	switch {
	case err != nil && r.files.TOML == "":
		return err
	case err != nil:
		return r.doc.Errorf("image", "the sheet's picture: %w", err)
	case f.Cell != nil || f.Grid != nil || f.Layout != "":
	case f.Rows != nil || f.Columns != nil:
		return r.doc.Errorf("cell", "rows and columns need cell = [width, height], or grid = [columns, rows]")
	case f.Clips == nil && max(r.size.X, r.size.Y) > maxFrameSide:
		return r.doc.Errorf("cell", "%dx%d pixels is over the limit of %d a side for one frame", r.size.X, r.size.Y, maxFrameSide)
	case f.Clips == nil:
		f.Grid = []int{1, 1}
	}
	return nil
}

func within(low, high int, values ...int) bool {
	return slices.Min(values) >= low && slices.Max(values) <= high
}
