// Package contactsheet draws contact sheets: every frame of some art, labelled, as the engine draws it.
package contactsheet

import (
	"fmt"
	"image"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/game/outfit"
	"github.com/sapper-engine/sapper/rleasm"
)

// Sheet is some clips. Its cells are numbered from 0, through each clip in turn.
type Sheet struct {
	Title    string
	Clips    []Clip
	Warnings []string // from reading its file
}

// Clip is an animation or a still.
type Clip struct {
	Name    string
	Millis  int
	Steps   []int         // the milliseconds of each frame, if they are its own
	Facings []string      // column headings; none for art with one facing
	Cells   []scene.Mover // frame by frame, with the facings of each together; anchored at the origin
}

// Compass returns the headings of eight facings, starting from one of them.
func Compass(first int) []string {
	names := []string{"N", "NE", "E", "SE", "S", "SW", "W", "NW"}
	return append(names[first:], names[:first]...)
}

// HeadByScreen changes the headings of the compass to the directions that they are from above: up, up-right and so on.
func (s *Sheet) HeadByScreen() {
	initials := strings.NewReplacer("N", "U", "E", "R", "S", "D", "W", "L")
	for _, clip := range s.Clips {
		for i, heading := range clip.Facings {
			clip.Facings[i] = initials.Replace(heading)
		}
	}
}

// Cell returns a cell of one layer.
func Cell(layer scene.Layer) scene.Mover { return scene.Mover{Layers: []scene.Layer{layer}} }

// Len returns the number of cells.
func (s *Sheet) Len() int {
	cells := 0
	for _, clip := range s.Clips {
		cells += len(clip.Cells)
	}
	return cells
}

// bounds covers every cell, about the anchor, and is never empty.
func (c *Clip) bounds() image.Rectangle {
	var bounds image.Rectangle
	for _, cell := range c.Cells {
		for _, layer := range cell.Layers {
			bounds = bounds.Union(image.Rectangle{Max: layer.Sprite.Size()}.Add(layer.Offset))
		}
	}
	if bounds.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return bounds
}

// OfSprite returns a sheet of one cell.
func OfSprite(title string, sprite rleasm.Sprite) *Sheet {
	return &Sheet{Title: title, Clips: []Clip{{Name: "sprite", Cells: []scene.Mover{Cell(scene.Layer{Sprite: sprite})}}}}
}

// OfSheet encodes every frame of a sprite sheet.
func OfSheet(title string, source *asset.Sheet) (*Sheet, error) {
	sheet, sprites := &Sheet{Title: title}, map[*image.NRGBA]rleasm.Sprite{}
	for _, from := range source.Clips {
		clip := Clip{Name: from.Name, Millis: from.Millis, Cells: make([]scene.Mover, len(from.Frames))}
		if from.Facings > 1 {
			clip.Facings = Compass(0)
		}
		for i, frame := range from.Frames {
			if frame.Image == nil {
				continue
			}
			sprite, known := sprites[frame.Image]
			if !known {
				var err error
				if sprite, err = rleasm.Encode(frame.Image); err != nil {
					return nil, fmt.Errorf("%s: clip %q: %w", title, from.Name, err)
				}
				sprites[frame.Image] = sprite
			}
			clip.Cells[i] = Cell(scene.Layer{Sprite: sprite, Offset: frame.Image.Rect.Min})
		}
		sheet.Clips = append(sheet.Clips, clip.only(from.Drawn))
	}
	return sheet, nil
}

// only leaves out the facings that repeat another, given a set of those that do not as in asset.Clip.
func (c Clip) only(drawn uint8) Clip {
	if drawn == 0 {
		return c
	}
	facings, cells := c.Facings, c.Cells
	c.Facings, c.Cells = nil, nil
	for i, cell := range cells {
		if drawn>>(i%len(facings))&1 == 0 {
			continue
		}
		if c.Cells = append(c.Cells, cell); i < len(facings) {
			c.Facings = append(c.Facings, facings[i])
		}
	}
	return c
}

// OfCharacter poses a character in every action that its template has.
func OfCharacter(c *outfit.Character) (*Sheet, error) {
	if err := c.Doll.Prepare(paperdoll.AllActions); err != nil {
		return nil, err
	}
	sheet := &Sheet{Title: c.Outfit().Name}
	for action, timing := range c.Doll.Template.Timings {
		clip := Clip{Name: c.Doll.Template.Clips[action], Millis: timing.Millis, Facings: Compass(0)}
		for i := range timing.Frames * paperdoll.Facings {
			pose := paperdoll.Pose{Action: paperdoll.Action(action), Frame: i / paperdoll.Facings, Facing: uint8(i % paperdoll.Facings)}
			clip.Cells = append(clip.Cells, scene.Mover{Layers: c.Doll.AppendLayers(nil, pose), Fade: c.Doll.Fade})
		}
		if timing.Frames > 0 {
			sheet.Clips = append(sheet.Clips, clip.only(timing.Drawn))
		}
	}
	return sheet, nil
}

// Summary is what the check command says of a sprite that loaded.
func (s *Sheet) Summary() string {
	return fmt.Sprintf("a sound sprite: clips %d, frames %d", len(s.Clips), s.Len())
}
