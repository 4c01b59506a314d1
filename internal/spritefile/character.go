package spritefile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/outfit"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/internal/contactsheet"
)

// openCharacter uses the content folder that holds dir or, if none does, the built-in one.
func openCharacter(dir string, in view.Projection, dress func(*outfit.Library) (*outfit.Character, error)) (*contactsheet.Sheet, error) {
	root, fsys, err := findContent(dir)
	if err != nil {
		return nil, err
	}
	if content.IsGame(root) {
		if sc, _ := content.Opener().OpenDir(root); sc != nil { // a mistake elsewhere in the game should not hide the character
			fsys, in = sc.FS, sc.ViewFor(in)
		}
	}
	library, err := outfit.Open(fsys, in)
	if err != nil {
		return nil, inFolder(root, err)
	}
	c, err := dress(library)
	if err != nil {
		return nil, err
	}
	sheet, err := contactsheet.OfCharacter(c)
	return sheet, inFolder(root, err)
}

// findContent opens the nearest folder, from dir upward, that is a game, or has both templates and art.
func findContent(dir string) (root string, fsys fs.FS, err error) {
	for below := ""; ; dir = filepath.Join(dir, "..") {
		absolute, err := filepath.Abs(dir)
		if err != nil || absolute == below {
			return ".", content.FS(), nil
		}
		below = absolute
		_, noTemplates := asset.Find(os.DirFS(dir), ".", "templates")
		_, noArt := asset.Find(os.DirFS(dir), ".", "art")
		if content.IsGame(dir) || errors.Join(noTemplates, noArt) == nil {
			break
		}
	}
	if fsys, err = scenario.Confine(dir); err != nil || !content.IsGame(dir) {
		return dir, fsys, err
	}
	fsys, err = content.Opener().Files(fsys) // with what the game borrows
	return dir, fsys, inFolder(dir, err)
}
