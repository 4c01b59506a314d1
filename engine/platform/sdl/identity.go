//go:build cgo

package sdl

import (
	"image"
	"image/draw"
	"os"

	sdl2 "github.com/veandco/go-sdl2/sdl"
)

// nameProgram tells the desktop whose windows and sound these are. SDL reads the class only from the environment, as its video starts.
// Call restore once it has, so that no later window or child process takes the same class.
func nameProgram(cfg Config) (restore func()) {
	var set []string
	sdl2.SetHint("SDL_APP_NAME", cfg.Title)
	for _, variable := range []string{"SDL_VIDEO_X11_WMCLASS", "SDL_VIDEO_WAYLAND_WMCLASS"} {
		if cfg.Class != "" && os.Getenv(variable) == "" {
			_ = os.Setenv(variable, cfg.Class) // without it, the class is the program's name
			set = append(set, variable)
		}
	}
	return func() {
		for _, variable := range set {
			_ = os.Unsetenv(variable) // it fails only for a bad name
		}
	}
}

// SetIcon gives the window a picture, where the desktop shows one.
func (w *Window) SetIcon(picture image.Image) error {
	size := picture.Bounds().Size()
	surface, err := sdl2.CreateRGBSurfaceWithFormat(0, int32(size.X), int32(size.Y), 32, uint32(sdl2.PIXELFORMAT_RGBA32))
	if err != nil {
		return err
	}
	defer surface.Free()
	pixels := &image.NRGBA{Pix: surface.Pixels(), Stride: int(surface.Pitch), Rect: image.Rectangle{Max: size}}
	draw.Draw(pixels, pixels.Rect, picture, picture.Bounds().Min, draw.Src)
	w.handle.SetIcon(surface)
	return nil
}
