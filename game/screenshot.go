package game

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/saves"
)

// screenshot writes what is shown, in the background.
func (g *Game) screenshot() {
	folder, size := g.config.Screenshots, g.config.Settings.Size
	if folder == "" {
		g.menus.Say("There is no folder for screenshots.")
		return
	}
	if g.menus.Depth() == 0 {
		g.session.play.Interrupt()
		defer g.session.play.Interrupt()
	}
	shot := framebuf.New(size.X, size.Y)
	g.Draw(shot, engine.Frame{Between: 255})
	g.worker.start(func() func() {
		path, err := writeScreenshot(folder, shot)
		return func() {
			if err != nil {
				g.config.Warn(err)
				g.menus.Sayf("The screenshot failed: %s", err)
			} else {
				g.menus.Sayf("Screenshot saved as %s", path)
			}
		}
	})
}

// writeScreenshot never replaces a file.
func writeScreenshot(folder string, shot *framebuf.Surface) (path string, err error) {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return "", err
	}
	stamp := time.Now().Format(saves.StampLayout)
	for n := 1; ; n++ {
		path = filepath.Join(folder, fmt.Sprintf("%s-%d.png", stamp, n))
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if errors.Is(err, fs.ErrExist) {
			continue
		} else if err != nil {
			return "", err
		}
		if err := errors.Join(shot.WritePNG(file), file.Close()); err != nil {
			os.Remove(path)
			return "", fmt.Errorf("%s: %w", path, err)
		}
		return path, nil
	}
}
