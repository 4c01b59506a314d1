package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/importer"
	"github.com/sapper-engine/sapper/game/outfit"
	"github.com/sapper-engine/sapper/internal/contactsheet"
	"github.com/sapper-engine/sapper/rleasm"
)

// maxSpriteMiB holds the largest sprite there can be.
const maxSpriteMiB = 128

// openContact reads whatever the sprite command was given.
func openContact(file string, view outfit.View) (*contactsheet.Sheet, error) {
	extension := strings.ToLower(filepath.Ext(file))
	info, err := os.Stat(file)
	switch {
	case extension == "" && !filepath.IsAbs(file) && (err != nil || info.IsDir()):
		return builtInContact(file, view)
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s: not a regular file", file)
	case isAseprite(file):
		return nil, fmt.Errorf("%s: %w", file, asset.ErrAsepriteFile)
	}
	if sheet, err := importer.Contact(file); !errors.Is(err, importer.ErrUnknown) {
		return sheet, err
	}
	switch extension {
	case ".toml":
		return tomlContact(file, view)
	case ".json":
		return asepriteContact(file)
	case ".png":
		return pngContact(file)
	case ".rle":
		return rleContact(file, info.Size())
	}
	return nil, fmt.Errorf("%s: unknown kind of file: its name must end in .toml, .json, .png, .pox, .rle or .txt", file)
}

func isAseprite(file string) bool { return importer.HasExtension(file, ".aseprite", ".ase") }

func builtInContact(name string, view outfit.View) (*contactsheet.Sheet, error) {
	for _, folder := range []string{"art/" + string(view), "art/ui"} {
		if file, err := asset.Find(content.FS(), folder, name+".toml"); err == nil {
			return sheetContact(content.FS(), file)
		}
	}
	w, err := outfit.Open(content.FS(), view)
	if err != nil {
		return nil, err
	}
	if names := w.Characters(); !slices.Contains(names, asset.Fold(name)) {
		return nil, fmt.Errorf("%s: no such file, built-in sheet or character; the characters are %s", name, strings.Join(names, ", "))
	}
	c, err := w.Load(name)
	if err != nil {
		return nil, err
	}
	return contactsheet.OfCharacter(c)
}

func sheetContact(fsys fs.FS, name string) (*contactsheet.Sheet, error) {
	layout, err := asset.ReadLayout(fsys, name)
	if err != nil {
		return nil, err
	}
	return loadContact(name, layout)
}

func pngContact(file string) (*contactsheet.Sheet, error) {
	dir, name := filepath.Dir(file), filepath.Base(file)
	if size, err := asset.PNGSize(os.DirFS(dir), name); err == nil && max(size.X, size.Y) > rleasm.MaxSide {
		return nil, fmt.Errorf("%s: %dx%d pixels is over the limit of %d a side for one sprite; --cell cuts a sheet", file, size.X, size.Y, rleasm.MaxSide)
	}
	img, err := asset.ReadPNG(os.DirFS(dir), name)
	if err != nil {
		return nil, inFolder(dir, err)
	}
	sprite, err := rleasm.Encode(img)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return contactsheet.OfSprite(name, sprite), nil
}

func rleContact(file string, size int64) (*contactsheet.Sheet, error) {
	if size > maxSpriteMiB<<20 {
		return nil, fmt.Errorf("%s: the file is over the limit of %d MiB", file, maxSpriteMiB)
	}
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	sprite, err := rleasm.Decode(data)
	if err == nil && sprite.Format() != framebuf.RGB565 {
		sprite, err = rleasm.Encode(sprite.Image())
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return contactsheet.OfSprite(filepath.Base(file), sprite), nil
}

// tomlContact tells a character, a template and a sheet apart by their keys.
func tomlContact(file string, view outfit.View) (*contactsheet.Sheet, error) {
	dir, name := filepath.Dir(file), filepath.Base(file)
	doc, err := asset.OpenDocument(os.DirFS(dir), name)
	if err != nil {
		return nil, inFolder(dir, err)
	}
	doc.Name = file
	folder := strings.ToLower(filepath.Base(dir))
	switch {
	case doc.Has("slots") || folder == "templates":
		id := strings.TrimSuffix(name, filepath.Ext(name))
		return dressedContact(dir, view, func(w *outfit.Library) (*outfit.Character, error) {
			return w.Dress(outfit.Outfit{Name: id, Template: id})
		})
	case doc.Has("template") || doc.Has("wear") || folder == "characters":
		return dressedContact(dir, view, func(w *outfit.Library) (*outfit.Character, error) { return w.Read(doc) })
	}
	return confined(dir, func(fsys fs.FS) (*contactsheet.Sheet, error) {
		sheet, err := sheetContact(fsys, name)
		return sheet, inFolder(dir, err)
	})
}

// dressedContact uses the content folder that holds dir or, if none does, the built-in one.
func dressedContact(dir string, view outfit.View, dress func(*outfit.Library) (*outfit.Character, error)) (*contactsheet.Sheet, error) {
	root, found := contentRoot(dir)
	pose := func(fsys fs.FS) (*contactsheet.Sheet, error) {
		w, err := outfit.Open(fsys, view)
		if err != nil {
			return nil, inFolder(root, err)
		}
		c, err := dress(w)
		if err != nil {
			return nil, err
		}
		sheet, err := contactsheet.OfCharacter(c)
		return sheet, inFolder(root, err)
	}
	if !found {
		return pose(content.FS())
	}
	if !content.IsGame(root) {
		return confined(root, pose)
	}
	return confined(root, func(own fs.FS) (*contactsheet.Sheet, error) {
		fsys, err := content.Opener().Files(own)
		if err != nil {
			return nil, inFolder(root, err)
		}
		return pose(fsys)
	})
}

// contentRoot finds the nearest folder, from dir upward, that is a game, or has both templates and art.
func contentRoot(dir string) (root string, found bool) {
	for below := ""; ; dir = filepath.Join(dir, "..") {
		absolute, err := filepath.Abs(dir)
		if err != nil || absolute == below {
			return ".", false
		}
		below = absolute
		_, noTemplates := asset.Find(os.DirFS(dir), ".", "templates")
		_, noArt := asset.Find(os.DirFS(dir), ".", "art")
		if content.IsGame(dir) || errors.Join(noTemplates, noArt) == nil {
			return dir, true
		}
	}
}

// confined gives read a folder that not even a symbolic link can leave.
func confined(dir string, read func(fs.FS) (*contactsheet.Sheet, error)) (*contactsheet.Sheet, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	return read(root.FS())
}

// inFolder says where the paths in an error start from.
func inFolder(dir string, err error) error {
	if err == nil || dir == "." {
		return err
	}
	return fmt.Errorf("in %s: %w", dir, err)
}
