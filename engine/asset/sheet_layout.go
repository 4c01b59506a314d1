package asset

import (
	"fmt"
	"image"
	"io/fs"
	"slices"
)

// Layout is a sheet's TOML file, checked against the size of its PNG. It tells
// what a sheet holds without the cost of decoding the pixels.
type Layout struct {
	Sheet             // every Image is nil
	Warnings []string // about an export from Aseprite

	doc     *Document
	fsys    fs.FS
	picture string
	size    image.Point
	cuts    [][]cut // by clip and frame
}

// Errorf returns an error at the line of a clip. It needs the layout that was read, not one from Only.
func (l *Layout) Errorf(clip, format string, args ...any) error {
	i := slices.IndexFunc(l.Clips, func(c Clip) bool { return Fold(c.Name) == Fold(clip) })
	return l.doc.Errorf(fmt.Sprint("clip.", i), "clip %q: %w", clip, fmt.Errorf(format, args...))
}

// Only returns the layout without the other clips, which is quicker to load.
func (l *Layout) Only(names ...string) *Layout {
	some := *l
	some.Clips, some.cuts = nil, nil
	for i, clip := range l.Clips {
		if slices.ContainsFunc(names, func(name string) bool { return Fold(name) == Fold(clip.Name) }) {
			some.Clips, some.cuts = append(some.Clips, clip), append(some.cuts, l.cuts[i])
		}
	}
	return &some
}

// Stills returns the layout with only the first frame of each clip.
func (l *Layout) Stills() *Layout {
	some := *l
	some.Clips, some.cuts = slices.Clone(l.Clips), slices.Clone(l.cuts)
	for i := range some.Clips {
		clip := &some.Clips[i]
		clip.Frames, some.cuts[i] = clip.Frames[:clip.Facings], some.cuts[i][:clip.Facings]
	}
	return &some
}

// Load decodes the PNG. Frames cut from the same place share one *image.NRGBA.
func (l *Layout) Load() (*Sheet, error) { return l.load(nil) }

// Borrow is Load for a sheet that will soon be released. It reuses the memory of others that were.
func (l *Layout) Borrow() (*Sheet, error) { return l.load(*atlases.Get().(*[]byte)) }

func (l *Layout) load(spare []byte) (*Sheet, error) {
	var used image.Rectangle
	for _, cuts := range l.cuts {
		for _, c := range cuts {
			for layer := &c; layer != nil; layer = layer.over {
				used = used.Union(layer.source)
			}
		}
	}
	atlas, err := readTop(l.fsys, l.picture, l.size, used.Min.Y, used.Max.Y, spare)
	if err != nil {
		return nil, err
	}
	if !used.In(atlas.Rect) {
		return nil, fmt.Errorf("%s: its size changed while it was being read", l.picture)
	}
	sheet := &Sheet{Clips: slices.Clone(l.Clips), atlas: atlas.Pix}
	images := map[cut]*image.NRGBA{}
	for i := range sheet.Clips {
		frames := slices.Clone(sheet.Clips[i].Frames)
		for j, c := range l.cuts[i] {
			img, known := images[c]
			if !known {
				img = Trim(c.image(atlas))
				images[c] = img
			}
			frames[j].Image = img
		}
		sheet.Clips[i].Frames = frames
	}
	return sheet, nil
}
