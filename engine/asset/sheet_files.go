package asset

import (
	"errors"
	"fmt"
	"image"
	"image/draw"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
)

// loosePicture is one of the PNGs of a sheet that has a file for each frame. They are read into one picture, each below the last.
type loosePicture struct {
	file string
	area image.Rectangle
}

// hasLooseFrames reports whether a sheet has pictures that are named for it and a direction, such as NAME_front.png.
func hasLooseFrames(fsys fs.FS, name string) bool {
	files, _ := List(fsys, path.Dir(name), ".png") // what cannot be listed holds nothing
	stem := Fold(path.Base(name))
	return slices.ContainsFunc(files, func(file Listed) bool {
		rest, begins := strings.CutPrefix(file.ID, stem)
		_, isDirection := parseDirection(rest, 0)
		return begins && isDirection && separators.Replace(rest[:1]) == ""
	})
}

// looseCuts returns the frames of a clip that lists files. It has each direction for which its first file exists.
func (r *sheetReader) looseCuts(patterns []string, clip *Clip) ([]cut, error) {
	if len(patterns) == 0 || len(patterns) > maxClips {
		return nil, fmt.Errorf("files must list from 1 to %d", maxClips)
	}
	if !strings.Contains(patterns[0], "{direction}") {
		return r.looseFacing(patterns, "")
	}
	var all directed
	for _, word := range slices.Concat(directionNames, slices.Sorted(maps.Keys(screenWords)), compassWords) {
		direction, _ := parseDirection(word, r.files.turn())
		if _, err := r.looseFile(patterns[0], word); err != nil || all[direction] != nil {
			continue
		}
		cuts, err := r.looseFacing(patterns, word)
		if err == nil {
			err = r.setDirection(&all, word, cuts)
		}
		if err != nil {
			return nil, err
		}
	}
	if all.nearest(0) == nil {
		_, err := r.looseFile(patterns[0], "front")
		return nil, fmt.Errorf("%w, nor is there one for any other direction", err)
	}
	return all.facings(clip, r.files.turn(), r.file.Mirror)
}

// looseFile returns the PNG, beside the sheet's TOML file, that a pattern stands for in a direction.
func (r *sheetReader) looseFile(pattern, direction string) (string, error) {
	folder := path.Dir(r.doc.Name)
	if r.beside == nil {
		r.beside = map[string]string{}
		files, _ := List(r.fsys, folder, ".png") // what cannot be listed holds nothing
		for _, file := range files {
			r.beside[file.ID] = file.Path
		}
	}
	own := withoutExtension(path.Base(r.files.PNG))
	if r.files.PNG == "" {
		own = withoutExtension(path.Base(r.doc.Name))
	}
	name := withoutExtension(strings.NewReplacer("{name}", own, "{direction}", direction).Replace(pattern))
	if file, found := r.beside[Fold(name)]; found {
		return file, nil
	}
	return "", fmt.Errorf("there is no %q in %s", name+".png", folder)
}

func (r *sheetReader) looseFacing(patterns []string, direction string) (cuts []cut, err error) {
	for _, pattern := range patterns {
		file, err := r.looseFile(pattern, direction)
		if err != nil {
			return nil, err
		}
		area, err := r.placeLoose(file)
		if err != nil {
			return nil, err
		}
		anchor := image.Pt(area.Dx()/2, area.Dy())
		if r.file.Anchor != nil {
			anchor = image.Pt(r.file.Anchor[0], r.file.Anchor[1])
		} else if r.unanchored == 0 {
			r.unanchored = area.Dy()
		}
		cuts = append(cuts, cut{source: area, offset: anchor.Mul(-1)})
	}
	return cuts, nil
}

// placeLoose returns where a file lies in the sheet's picture.
func (r *sheetReader) placeLoose(file string) (area image.Rectangle, err error) {
	if i := slices.IndexFunc(r.loose, func(p loosePicture) bool { return p.file == file }); i >= 0 {
		return r.loose[i].area, nil
	}
	size, err := PNGSize(r.fsys, file)
	if err != nil {
		return area, err
	} else if max(size.X, size.Y) > maxFrameSide {
		return area, fmt.Errorf("%s is over the limit of %d pixels a side for one frame", file, maxFrameSide)
	}
	area = image.Rectangle{Max: size}.Add(image.Pt(0, r.size.Y))
	r.size, r.loose = image.Pt(max(r.size.X, size.X), area.Max.Y), append(r.loose, loosePicture{file, area})
	if int64(r.size.X)*int64(r.size.Y) > maxPNGMegapixels<<20 {
		return area, fmt.Errorf("the sheet's files are over the limit of %d megapixels in all", maxPNGMegapixels)
	}
	return area, nil
}

// checkLoose refuses what cannot go with a file for each frame.
func (r *sheetReader) checkLoose() error {
	f := &r.file
	if f.Anchor != nil && (len(f.Anchor) != 2 || !within(-maxFrameSide, maxFrameSide, f.Anchor...)) {
		return r.doc.Errorf("anchor", "anchor must be [x, y], within %d pixels of each picture's corner", maxFrameSide)
	}
	if i := slices.IndexFunc(f.Clips, func(c clipEntry) bool { return c.Files == nil }); i >= 0 {
		return clipError(r.doc, i, f.Clips[i].Name, "it needs files, since another clip has them")
	}
	return nil
}

var errSizeChanged = errors.New("its size changed while it was being read")

// readPicture returns what the frames are cut from.
func (l *Layout) readPicture() (*image.NRGBA, error) {
	read := func(file string, size image.Point) (*image.NRGBA, error) {
		img, err := ReadPNG(l.fsys, file)
		if err == nil && img.Rect.Size() != size {
			return nil, fmt.Errorf("%s: %w", file, errSizeChanged)
		}
		return img, err
	}
	if l.loose == nil {
		return read(l.picture, l.size)
	}
	whole := image.NewNRGBA(image.Rectangle{Max: l.size})
	for _, p := range l.loose {
		img, err := read(p.file, p.area.Size())
		if err != nil {
			return nil, err
		}
		draw.Draw(whole, p.area, img, image.Point{}, draw.Src)
	}
	return whole, nil
}
