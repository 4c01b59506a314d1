package siege

import (
	"cmp"
	"image"
	"path"
	"slices"

	"github.com/sapper-engine/sapper/engine/format/siege"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/level"
)

const (
	startGroup = "start"
	maxExits   = 1024
)

// arrival returns the map pixel of a group's first path corner. Failing that it
// takes the start, any path corner, any object, and at last the middle of the level.
func (b *builder) arrival(group string) image.Point {
	at, best := b.area().Max.Div(2).Add(b.origin), 0
	for i := range b.Objects {
		o, rank := &b.Objects[i], 1
		if o.Class == "pathcorner" {
			rank = 3 + slices.Index([]string{startGroup, group}, o.Group)
		}
		if rank > best && b.present(o) {
			at, best = b.ground(o), rank
		}
	}
	return at
}

// exits makes one of each trigger that can teleport the hero, or load a level in the same folder.
// The story's conditions are not read: it leads to the first, in its default scene if it can.
func (f *File) exits(b *builder) (exits []level.Exit) {
	for i := range b.Objects {
		o := &b.Objects[i]
		file, to := destination(b, o.Destinations)
		if file == "" || !b.present(o) {
			continue
		}
		cells := make([]image.Rectangle, len(o.Tiles))
		for i, tile := range o.Tiles {
			// A tile is a quarter each of four cells, which meet at its middle.
			middle := view.Pick(cornerOf(tile.At).Add(tileSize.Div(2)).Add(b.origin))
			cells[i] = image.Rect(-1, -1, 1, 1).Add(image.Point(middle.Cell()))
		}
		open := func() (*level.Level, error) {
			l, _, err := f.enter(file, to.Scene, to.Group)
			return l, err
		}
		for _, area := range mergeRectangles(nil, cells) {
			exits = append(exits, level.Exit{Name: titleOf(file), Area: area, Open: open})
		}
	}
	return exits[:min(len(exits), maxExits)]
}

func destination(b *builder, leads []siege.Destination) (file string, to siege.Destination) {
	for _, lead := range leads {
		name, err := b.library.game.Find(path.Dir(b.Name), lead.Level+".lvl")
		switch {
		case lead.Level == "":
			lead.Scene = b.sceneName
			return b.Name, lead
		case err != nil:
		case lead.Scene == "" || lead.Scene == "default":
			lead.Scene = siege.DefaultScene
			return name, lead
		case file == "":
			file, to = name, lead
		}
	}
	return file, to
}

// mergeRectangles appends a few rectangles that hold some others, and not much else.
func mergeRectangles(dst, parts []image.Rectangle) []image.Rectangle {
	const cellsPerPart = 5
	var all image.Rectangle
	for _, part := range parts {
		all = all.Union(part)
	}
	switch {
	case len(parts) == 0:
		return dst
	case int64(all.Dx())*int64(all.Dy()) <= int64(cellsPerPart*len(parts)):
		return append(dst, all)
	}
	slices.SortFunc(parts, func(a, b image.Rectangle) int {
		if all.Dx() > all.Dy() {
			return cmp.Or(a.Min.X-b.Min.X, a.Min.Y-b.Min.Y)
		}
		return cmp.Or(a.Min.Y-b.Min.Y, a.Min.X-b.Min.X)
	})
	return mergeRectangles(mergeRectangles(dst, parts[:len(parts)/2]), parts[len(parts)/2:])
}
