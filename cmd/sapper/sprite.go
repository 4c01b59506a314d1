package main

import (
	"fmt"
	"image"
	"image/png"
	"io"

	"github.com/spf13/cobra"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/game/outfit"
	"github.com/sapper-engine/sapper/internal/contactsheet"
)

type spriteFlags struct {
	output, view, kernel string
	frame                int
	grid                 cellFlags
}

func spriteCommand() *cobra.Command {
	var f spriteFlags
	cmd := &cobra.Command{
		Use: "sprite FILE -o F.png", Short: "Draw a contact sheet of a sprite or character", RunE: f.run,
		Long: "Draw a contact sheet. FILE is a character, template or sheet (.toml), a PNG, a sprite (.rle),\n" +
			"an export from Aseprite (.json), a Flare animation (.txt), a Siege of Avalon resource (.pox),\n" +
			"or the name of a built-in character or sheet.",
		Example: "  sapper sprite hero -o hero.png\n  sapper sprite mygame/characters/bram.toml --frame 12 -o bram.png",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return fmt.Errorf("sprite takes one file or built-in name, but got %d arguments", len(args))
			}
			return nil
		},
	}
	flags := cmd.Flags()
	flags.StringVarP(&f.output, "output", "o", "", "the PNG `file` to write (required)")
	flags.IntVar(&f.frame, "frame", 0, "write only cell `N`, counting from 0, on transparency")
	flags.StringVar(&f.view, "view", string(outfit.Iso), "the art of a character or built-in sheet: iso or top")
	f.grid.register(cmd)
	registerKernel(cmd, &f.kernel)
	return cmd
}

func (f *spriteFlags) run(cmd *cobra.Command, args []string) error {
	view := outfit.View(f.view)
	switch {
	case f.output == "":
		return usagef("name the PNG to write with -o")
	case view != outfit.Iso && view != outfit.Top:
		return usagef("--view: unknown view %q: the views are iso, top", f.view)
	case f.frame < 0:
		return usagef("--frame counts from 0")
	}
	blit, err := newBlitter(f.kernel)
	if err != nil {
		return err
	}
	if !cmd.Flags().Changed("frame") {
		if err := f.checkPage(args[0]); err != nil {
			return fmt.Errorf("%s: %w; --frame draws one cell", args[0], err)
		}
	}
	sheet, err := f.open(args[0], view)
	if err != nil {
		return err
	}
	printWarnings(cmd.ErrOrStderr(), sheet.Warnings)
	write := f.writeSheet
	if cmd.Flags().Changed("frame") {
		write = f.writeFrame
	}
	summary, err := write(sheet, blit)
	if err != nil {
		return fmt.Errorf("%s: %w", args[0], err)
	}
	_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s: %s\n", f.output, summary)
	return err
}

func (f *spriteFlags) open(file string, view outfit.View) (*contactsheet.Sheet, error) {
	cells, err := f.grid.cells(file)
	if err != nil {
		return nil, err
	} else if cells != nil {
		return layoutContact(file, cells.Layout)
	}
	return openContact(file, view)
}

func (f *spriteFlags) writeSheet(sheet *contactsheet.Sheet, blit *blitter.Blitter) (summary string, err error) {
	page, err := sheet.Picture(blit)
	if err != nil {
		return "", fmt.Errorf("%w; --frame draws one cell", err)
	}
	return fmt.Sprintf("%dx%d, with frames 0 to %d", page.Rect.Dx(), page.Rect.Dy(), sheet.Len()-1), writeFile(f.output, page.WritePNG)
}

func (f *spriteFlags) writeFrame(sheet *contactsheet.Sheet, blit *blitter.Blitter) (summary string, err error) {
	cell, err := sheet.Frame(blit, f.frame)
	if err != nil {
		return "", err
	}
	summary = fmt.Sprintf("%dx%d, with the anchor at %v", cell.Rect.Dx(), cell.Rect.Dy(), image.Point{}.Sub(cell.Rect.Min))
	return summary, writeFile(f.output, func(w io.Writer) error { return png.Encode(w, cell) })
}
