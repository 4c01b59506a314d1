package asset

import (
	"errors"
	"image"
	"image/draw"
	"io/fs"
)

// ReadStill returns the first frame of a sheet, which is most often a PNG alone, with its blank edges
// and with its corner at the origin. It returns neither a picture nor an error if there is no such sheet.
func ReadStill(fsys fs.FS, name string) (*image.NRGBA, error) {
	if _, err := FindSheet(fsys, name); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	layout, err := ReadLayout(fsys, name)
	if err != nil {
		return nil, err
	}
	sheet, err := layout.Load()
	if err != nil {
		return nil, err
	}
	frame, whole := sheet.Clips[0].Frames[0].Image, image.Rectangle{}
	if frame != nil {
		whole = frame.Rect
	}
	if layout.compiled == nil {
		whole = layout.bounds(layout.cuts[0][0])
	}
	still := image.NewNRGBA(image.Rect(0, 0, max(whole.Dx(), 1), max(whole.Dy(), 1)))
	if frame != nil {
		draw.Draw(still, frame.Rect.Sub(whole.Min), frame, frame.Rect.Min, draw.Src)
	}
	return still, nil
}
