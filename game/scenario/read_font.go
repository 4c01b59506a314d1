package scenario

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/ui"
)

const maxFontMiB = 128

// readFonts takes the folder apart from the reader's, since a font is no part of the digest.
func (r *reader) readFonts(files fs.FS) {
	game := r.game
	switch {
	case game.Font == "" && game.FontSize != 0:
		game.loc.at("font_size").failf("font_size is for a font of the game's own; name one with font")
	case game.Font == "":
	case game.FontSize != 0 && (game.FontSize < ui.MinFontSize || game.FontSize > ui.MaxFontSize):
		game.loc.at("font_size").failf("font_size %d is not from %d to %d", game.FontSize, ui.MinFontSize, ui.MaxFontSize)
	default:
		var err error
		if game.fonts, err = openFonts(files, game.Font, game.FontSize); err != nil {
			game.loc.at("font").failf("the font cannot be used: %v", err)
		}
	}
}

// openFonts leaves the file open, until the collector finds that no game draws with it.
func openFonts(files fs.FS, written string, size int) (ui.Fonts, error) {
	name, err := asset.Find(files, ".", written)
	if err != nil {
		return ui.Fonts{}, err
	}
	file, err := files.Open(name)
	if err != nil {
		return ui.Fonts{}, err
	}
	data, inPlace := file.(io.ReaderAt)
	if !inPlace {
		file.Close()
		whole, err := asset.ReadRegular(files, name, func(size int64) error {
			if size > maxFontMiB<<20 {
				return fmt.Errorf("the file is over the limit of %d MiB", maxFontMiB)
			}
			return nil
		})
		if err != nil {
			return ui.Fonts{}, err
		}
		data = bytes.NewReader(whole)
	}
	fonts, err := ui.ReadFonts(data, size)
	if err != nil {
		file.Close()
		return fonts, fmt.Errorf("%s: %w", name, err)
	}
	return fonts, nil
}
