package tilemap

import (
	"image"
	"io/fs"
	"sync"
	"weak"

	"github.com/sapper-engine/sapper/engine/format/tiled"
)

// Sheets decodes the images of the maps in a file system. One that is wanted again soon is
// not decoded again, but none is kept from the garbage collector. It is safe for concurrent use.
type Sheets struct {
	fsys   fs.FS
	mutex  sync.Mutex
	recent map[imageKey]weak.Pointer[image.NRGBA]
}

// NewSheets takes the file system from which the maps were read.
func NewSheets(fsys fs.FS) *Sheets {
	return &Sheets{fsys: fsys, recent: map[imageKey]weak.Pointer[image.NRGBA]{}}
}

// decode returns read-only pixels, with the image's key made transparent.
func (s *Sheets) decode(img *tiled.Image) (*image.NRGBA, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	name := imageKey{img.Path, img.Key}
	if sheet := s.recent[name].Value(); sheet != nil {
		return sheet, nil
	}
	sheet, err := img.Decode(s.fsys)
	if err != nil {
		return nil, err
	}
	for p := sheet.Pix; img.Key.A != 0 && len(p) >= 4; p = p[4:] {
		if [4]uint8(p) == [4]uint8{img.Key.R, img.Key.G, img.Key.B, 255} {
			clear(p[:4])
		}
	}
	if !img.Embedded() { // its path means something only within one map
		s.recent[name] = weak.Make(sheet)
	}
	return sheet, nil
}
