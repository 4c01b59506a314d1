package flare

import (
	"github.com/sapper-engine/sapper/engine/format/flare"
	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/internal/contactsheet"
)

// Contact returns every frame of an animation file, in the file's own order of
// animations and directions.
func Contact(file, _ string) (*contactsheet.Sheet, error) {
	mods, name, err := flare.Locate(file)
	if err != nil {
		return nil, err
	}
	set, err := mods.Animations(name)
	if err != nil {
		return nil, err
	}
	sheet, images, style := &contactsheet.Sheet{Title: name}, newSheets(mods), styleOf(set)
	for _, animation := range set.Animations {
		clip := contactsheet.Clip{
			Name: animation.Name, Millis: int(animation.Duration.Milliseconds()),
			Facings: contactsheet.Compass(paperdoll.Facings - directionOf(0)),
		}
		for _, directions := range animation.Frames {
			for _, frame := range directions {
				sprite, err := images.sprite(frame.Image, frame.Rect)
				if err != nil {
					return nil, err
				}
				clip.Cells = append(clip.Cells, contactsheet.Cell(scene.Layer{Sprite: sprite, Offset: frame.Offset.Mul(-1), Style: style}))
			}
		}
		sheet.Clips = append(sheet.Clips, clip)
	}
	return sheet, nil
}
