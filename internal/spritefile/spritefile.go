// Package spritefile opens any file that holds a sprite, or any built-in one, as a contact sheet.
// It is what sapper sprite draws and sapper check reads. [Open] lists the kinds of file.
package spritefile

import (
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/importer"
	"github.com/sapper-engine/sapper/game/outfit"
	"github.com/sapper-engine/sapper/internal/contactsheet"
	"github.com/sapper-engine/sapper/rleasm"
)

// maxSpriteMiB holds the largest sprite there can be.
const maxSpriteMiB = 128

// Options says how to open a file.
type Options struct {
	View  view.Projection // for what has art for each
	Cells *asset.Cells    // if not nil, the file is a PNG to cut into a grid
	Whole bool            // refuse a sheet that is too large to show whole, before its picture is decoded
}

// Open reads a file, or the built-in sheet or character of that name.
func Open(file string, opt Options) (*contactsheet.Sheet, error) {
	if whole, character := asset.CutCharacter(file); character >= 0 && importer.HasExtension(whole, ".png", ".toml") {
		return opt.openLayout(file, asset.ReadLayout)
	}
	extension := strings.ToLower(filepath.Ext(file))
	info, err := os.Stat(file)
	switch {
	case extension == "" && !filepath.IsAbs(file) && (err != nil || info.IsDir()):
		return openBuiltIn(file, opt.View)
	case err != nil && extension == ".png" && sharesLayout(file): // it has a file for each frame
		return opt.openLayout(file, asset.ReadLayout)
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s: not a regular file", file)
	case opt.Cells != nil:
		return opt.openLayout(file, opt.Cells.Layout)
	case importer.HasExtension(file, ".aseprite", ".ase"):
		return nil, fmt.Errorf("%s: %w", file, asset.ErrAsepriteFile)
	}
	if sheet, err := importer.Contact(file); !errors.Is(err, importer.ErrUnknown) {
		return sheet, err
	}
	switch extension {
	case ".toml":
		return opt.openTOML(file)
	case ".json":
		return opt.openAseprite(file)
	case ".png":
		if sharesLayout(file) {
			return opt.openLayout(file, asset.ReadLayout)
		}
		return openPNG(file)
	case ".rle":
		return openRLE(file, info.Size())
	}
	return nil, fmt.Errorf("%s: unknown kind of file: its name must end in .toml, .json, .png, .pox, .rle or .txt", file)
}

// sharesLayout reports whether a PNG is cut up as the rest of its folder is.
func sharesLayout(file string) bool {
	found, _ := asset.FindSheet(os.DirFS(filepath.Dir(file)), filepath.Base(file)) // one that is not found has no files
	return found.TOML != "" && found.PNG != ""
}

func openBuiltIn(name string, in view.Projection) (*contactsheet.Sheet, error) {
	for _, folder := range []string{"art/" + in.String(), "art/ui"} {
		if file, err := asset.Find(content.FS(), folder, name+".toml"); err == nil {
			layout, err := asset.ReadLayout(content.FS(), file)
			if err != nil {
				return nil, err
			}
			return load(file, layout)
		}
	}
	library, err := outfit.Open(content.FS(), in)
	if err != nil {
		return nil, err
	}
	if names := library.Characters(); !slices.Contains(names, asset.Fold(name)) {
		return nil, fmt.Errorf("%s: no such file, built-in sheet or character; the characters are %s", name, strings.Join(names, ", "))
	}
	c, err := library.Load(name)
	if err != nil {
		return nil, err
	}
	return contactsheet.OfCharacter(c)
}

// ReadPNG reads a regular file.
func ReadPNG(file string) (*image.NRGBA, error) {
	if info, err := os.Stat(file); err != nil {
		return nil, err
	} else if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s: not a regular file", file)
	}
	dir := filepath.Dir(file)
	img, err := asset.ReadPNG(os.DirFS(dir), filepath.Base(file))
	return img, inFolder(dir, err)
}

func openPNG(file string) (*contactsheet.Sheet, error) {
	dir, name := filepath.Dir(file), filepath.Base(file)
	if size, err := asset.PNGSize(os.DirFS(dir), name); err == nil && max(size.X, size.Y) > rleasm.MaxSide {
		return nil, fmt.Errorf("%s: %dx%d pixels is over the limit of %d a side for one sprite; --cell cuts a sheet", file, size.X, size.Y, rleasm.MaxSide)
	}
	img, err := ReadPNG(file)
	if err != nil {
		return nil, err
	}
	sprite, err := rleasm.Encode(img)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return contactsheet.OfSprite(name, sprite), nil
}

func openRLE(file string, size int64) (*contactsheet.Sheet, error) {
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

// openTOML tells a character, a template and a sheet apart by their keys.
func (opt Options) openTOML(file string) (*contactsheet.Sheet, error) {
	dir, name := filepath.Dir(file), filepath.Base(file)
	doc, err := asset.OpenDocument(os.DirFS(dir), name)
	if err != nil {
		return nil, inFolder(dir, err)
	}
	doc.Name = file
	folder := strings.ToLower(filepath.Base(dir))
	switch {
	case asset.Fold(name) == asset.SharedSheet:
		return nil, fmt.Errorf("%s describes the PNGs beside it; name one of those", file)
	case doc.Has("slots") || folder == "templates":
		id := strings.TrimSuffix(name, filepath.Ext(name))
		return openCharacter(dir, opt.View, func(library *outfit.Library) (*outfit.Character, error) {
			return library.Dress(outfit.Outfit{Name: id, Template: id})
		})
	case doc.Has("template") || doc.Has("sheet") || doc.Has("wear") || folder == "characters":
		return openCharacter(dir, opt.View, func(library *outfit.Library) (*outfit.Character, error) { return library.Read(doc) })
	}
	return opt.openLayout(file, asset.ReadLayout)
}

// inFolder says where the paths in an error start from.
func inFolder(dir string, err error) error {
	if err == nil || dir == "." {
		return err
	}
	return fmt.Errorf("in %s: %w", dir, err)
}
