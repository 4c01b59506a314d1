package asset

import (
	"fmt"
	"image"
	"io/fs"
	"path"
	"strings"
)

// WarnUncut takes the name of a character's sheet. It returns advice if that is a PNG alone, and so
// one frame, but looks like a row or a column of them. It leaves a sheet's faults to those who read it.
func WarnUncut(fsys fs.FS, name string) error {
	files, err := FindSheet(fsys, name)
	if err != nil || files.TOML != "" {
		return nil
	}
	picture, err := ReadPNG(fsys, files.PNG)
	if err != nil {
		return nil
	}
	size, corner := picture.Rect.Size(), picture.NRGBAAt(0, 0)
	ink := func(x, y int) bool { c := picture.NRGBAAt(x, y); return c.A >= 0x80 && c != corner }
	if !repeatsAcross(size, ink) && !repeatsAcross(image.Pt(size.Y, size.X), func(y, x int) bool { return ink(x, y) }) {
		return nil
	}
	return fmt.Errorf(`%s: this looks like several frames, but a character shows all of it at once, since nothing says how to cut it; `+
		`write %s.toml beside it, with version = 1 and either a layout, such as layout = "rpgmaker" for 3 by 4 frames, or grid = [columns, rows] and its clips. `+
		`If it is one picture, version = 1 is enough`, files.PNG, strings.TrimSuffix(path.Base(files.PNG), path.Ext(files.PNG)))
}

// repeatsAcross reports whether a picture divides into three or more equal columns
// that are nearly blank where they meet, and whose outlines are much like their neighbours'.
func repeatsAcross(size image.Point, ink func(x, y int) bool) bool {
	const fewest, most, narrowest = 3, 32, 8
	for columns := fewest; columns <= min(most, size.X/narrowest); columns++ {
		if size.X%columns != 0 {
			continue
		}
		width := size.X / columns
		var both, either, seams int
		for y := range size.Y {
			for x := width; x < size.X; x++ {
				here, before := ink(x, y), ink(x-width, y)
				if here || before {
					either++
				}
				if here && before {
					both++
				}
				if x%width == 0 && here && ink(x-1, y) {
					seams++
				}
			}
		}
		if 2*both > either && 4*seams*width < both {
			return true
		}
	}
	return false
}
