package main

import (
	"image"

	"github.com/sapper-engine/sapper/game/settings"
)

// frameFor returns the resolution that fills some room, which is in CSS pixels: the usual one, made wider
// or taller. A screen with no room for that, such as a phone's, starts from the smallest, so that its text is larger.
func frameFor(room image.Point) image.Point {
	size := settings.Default().Size
	if room.X < size.X || room.Y < size.Y {
		size = settings.SmallestSize
	}
	size = image.Pt(max(size.X, size.Y*room.X/room.Y), max(size.Y, size.X*room.Y/room.X))
	return image.Pt(min(size.X, settings.LargestSize.X), min(size.Y, settings.LargestSize.Y))
}
