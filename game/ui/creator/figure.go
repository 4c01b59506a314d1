package creator

import (
	"image"

	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/scene"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/outfit"
)

// DrawFigure draws a character, who may be nil, standing in a frame. It faces the player, and then has
// turned some times to its next direction. One that is a plain sheet is as large as fits, and in the middle.
func DrawFigure(c ui.Canvas, area image.Rectangle, who *outfit.Character, turns int) error {
	const feetFromFloor, usualZoom, mostZoom = 6, 2, 6
	if who == nil {
		previewFrame(c, area)
		return nil
	}
	err, facings := who.Doll.Prepare(Standing), facingsOf(who)
	pose := paperdoll.Pose{Facing: facings[turns%len(facings)]}
	if who.Outfit().Sheet == "" {
		NewPreview(c, area, feetFromFloor, usualZoom).Draw(c.Dst, who.Doll, pose)
		return err
	}
	var bounds image.Rectangle
	for _, facing := range facings {
		bounds = bounds.Union((&scene.Mover{Layers: who.Doll.AppendLayers(nil, paperdoll.Pose{Facing: facing})}).Bounds())
	}
	room := area.Inset(ui.PlaqueBorder).Size()
	preview := NewPreview(c, area, 0, max(min(room.X/max(bounds.Dx(), 1), room.Y/max(bounds.Dy(), 1), mostZoom), 1))
	preview.mover.Anchor = ui.Centre(preview.empty.Rect).Sub(ui.Centre(bounds))
	preview.Draw(c.Dst, who.Doll, pose)
	return err
}

// facingsOf returns those that a character has standing art of, clockwise from the one that faces the player.
func facingsOf(who *outfit.Character) (facings []uint8) {
	front, drawn := frontOf(who), who.Doll.Template.Timings[world.Stand].Drawn
	for i := range uint8(paperdoll.Facings) {
		if facing := (front + i) % paperdoll.Facings; drawn == 0 || drawn>>facing&1 != 0 {
			facings = append(facings, facing)
		}
	}
	return facings
}

// frontOf returns the facing in which a character looks down the screen.
func frontOf(who *outfit.Character) uint8 {
	facing, _ := who.Library().View().Heading(image.Pt(0, 1))
	return uint8(facing)
}
