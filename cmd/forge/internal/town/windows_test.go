package town

import (
	"image"
	"image/color"
	"testing"
)

func TestShapedWindowsAreSolidAndEvenWhereTheInterfaceDraws(t *testing.T) {
	sheet := committed(t, "ui/windows/windows")
	for _, w := range shapedWindows {
		img := sheet.Clip(w.name).Frames[0].Image
		if !img.Rect.In(image.Rectangle{Max: w.size}) || img.NRGBAAt(0, 0).A != 0 {
			t.Errorf("%s covers %v, or its corner", w.name, img.Rect)
		}
		darkest, palest := uint8(255), uint8(0)
		for y := w.content.Min.Y; y < w.content.Max.Y; y++ {
			for x := w.content.Min.X; x < w.content.Max.X; x++ {
				c := img.NRGBAAt(x, y)
				if c.A != 255 {
					t.Fatalf("%s has a hole at %d, %d", w.name, x, y)
				}
				grey := color.GrayModel.Convert(c).(color.Gray).Y
				darkest, palest = min(darkest, grey), max(palest, grey)
			}
		}
		if palest-darkest > 80 {
			t.Errorf("the content area of %s goes from %d to %d", w.name, darkest, palest)
		}
	}
}

func TestGoodsIconsFillTheirSquare(t *testing.T) {
	sheet := committed(t, "ui/icons/goods")
	for _, icon := range iconModels() {
		clip := sheet.Clip(icon.name)
		if clip == nil {
			t.Fatalf("%s is missing; run the forge", icon.name)
		}
		if r := clip.Frames[0].Image.Rect; !r.In(image.Rect(0, 0, iconSide, iconSide)) || max(r.Dx(), r.Dy()) < iconSide*2/3 {
			t.Errorf("%s covers %v", icon.name, r)
		}
	}
}
