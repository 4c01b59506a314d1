//go:build peers

package peer

import (
	"image"
	"image/color"
	"image/draw"
)

// imageDraw returns Go's own blitter, if it has the job's mode. It gets RGBA
// frames and an RGBA screen, since it has no fast path for any other kind.
func imageDraw(job Job) []Blitter {
	var mask image.Image
	switch job.Mode {
	case "copy", "pixelalpha":
	case "half", "alpha":
		mask = image.NewUniform(color.Alpha{job.alpha255()})
	default:
		return nil
	}
	frames := make([]*image.RGBA, len(job.Frames))
	for i, f := range job.Frames {
		frames[i] = image.NewRGBA(f.Rect)
		draw.Draw(frames[i], f.Rect, f, image.Point{}, draw.Src)
	}
	screen := image.NewRGBA(job.Screen.Rect)
	lap := func(draws []Draw) {
		for _, d := range draws {
			f := frames[d.Frame]
			draw.DrawMask(screen, f.Rect.Add(image.Pt(int(d.X), int(d.Y))), f, image.Point{}, mask, image.Point{}, draw.Over)
		}
	}
	return []Blitter{{
		Name: "image/draw", Note: "it draws on a 32-bit screen", Draw: lap, Close: func() {},
		Show: func(draws []Draw) {
			draw.Draw(screen, screen.Rect, job.Screen, image.Point{}, draw.Src)
			lap(draws)
			draw.Draw(job.Screen, screen.Rect, screen, image.Point{}, draw.Src)
		},
	}}
}
