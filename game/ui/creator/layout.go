package creator

import "image"

// The places of things, from the window's corner.
var (
	window = image.Rect(0, 0, 320, 480)

	portraitArea = image.Rect(15, 20, 89, 102)
	nameArea     = image.Rect(96, 14, 284, 36)
	closeArea    = image.Rect(287, 15, 305, 33)
	bodyRow      = image.Rect(96, 40, 305, 60)
	skinRow      = image.Rect(96, 66, 305, 82)
	hairRow      = image.Rect(96, 87, 305, 103)

	previewArea = image.Rect(59, 112, 261, 316)

	offerTitle = image.Rect(15, 364, 305, 378)
	offerGrid  = image.Rect(15, 381, 305, 421)
	dyeRow     = image.Rect(15, 428, 305, 444)
	hintArea   = image.Rect(15, 449, 305, 465)

	ghostArea = image.Rect(263, 329, 306, 349)
)

const (
	slotSide   = 40
	slotPitch  = 41
	sideSlots  = 5 // down each side of the preview; the rest go under it
	underSlots = 5
	labelWidth = 28 // before a row of swatches
)

// slotAreas returns the places of n slots: down the left, down the right, then centred below.
func slotAreas(n int) []image.Rectangle {
	areas := make([]image.Rectangle, n)
	for i := range areas {
		corner := image.Pt(offerGrid.Min.X, previewArea.Min.Y+i%sideSlots*slotPitch)
		if under := i - 2*sideSlots; under >= 0 {
			corner = image.Pt((window.Dx()-(n-2*sideSlots)*slotPitch)/2+under*slotPitch, previewArea.Max.Y+3)
		} else if i >= sideSlots {
			corner.X = offerGrid.Max.X - slotSide
		}
		areas[i] = image.Rect(0, 0, slotSide, slotSide).Add(corner)
	}
	return areas
}

// across returns as many places of a width as fit along a row, a pixel apart.
func across(row image.Rectangle, width int) []image.Rectangle {
	var areas []image.Rectangle
	for x := row.Min.X; x+width <= row.Max.X; x += width + 1 {
		areas = append(areas, image.Rect(x, row.Min.Y, x+width, row.Max.Y))
	}
	return areas
}
