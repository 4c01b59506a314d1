package flaremap

import (
	"github.com/sapper-engine/sapper/engine/doll"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/game/contact"
)

// Contact returns every frame of an animation file, in the file's own order of
// animations and directions.
func (im *Importer) Contact(name string) (*contact.Sheet, error) {
	defer im.sheets.release()
	set, err := im.mods.Animations(name)
	if err != nil {
		return nil, err
	}
	sheet, style := &contact.Sheet{Title: name}, styleOf(set)
	for _, animation := range set.Animations {
		clip := contact.Clip{
			Name: animation.Name, Millis: int(animation.Duration.Milliseconds()),
			Facings: contact.Compass(doll.Facings - directionOf(0)),
		}
		for _, directions := range animation.Frames {
			for _, frame := range directions {
				sprite, err := im.sheets.sprite(frame.Image, frame.Rect)
				if err != nil {
					return nil, err
				}
				clip.Cells = append(clip.Cells, contact.Cell(scene.Layer{Sprite: sprite, Offset: frame.Offset.Mul(-1), Style: style}))
			}
		}
		sheet.Clips = append(sheet.Clips, clip)
	}
	return sheet, nil
}
