package main

import (
	"fmt"
	"image"
	"image/png"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/importer"
	"github.com/sapper-engine/sapper/internal/contactsheet"
	"github.com/sapper-engine/sapper/internal/spritefile"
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
		Args:    exactlyOne("file or built-in name"),
	}
	flags := cmd.Flags()
	flags.StringVarP(&f.output, "output", "o", "", "the PNG `file` to write (required)")
	flags.IntVar(&f.frame, "frame", 0, "write only cell `N`, counting from 0, on transparency")
	flags.StringVar(&f.view, "view", "iso", "the art of a character or built-in sheet: iso or top")
	f.grid.register(cmd)
	registerKernel(cmd, &f.kernel)
	return cmd
}

func (f *spriteFlags) run(cmd *cobra.Command, args []string) error {
	in, err := view.ParseProjection(f.view)
	switch {
	case f.output == "":
		return usagef("name the PNG to write with -o")
	case err != nil:
		return usagef("--view: %v", err)
	case f.frame < 0:
		return usagef("--frame counts from 0")
	}
	blit, err := newBlitter(f.kernel)
	if err != nil {
		return err
	}
	cells, err := f.grid.cells(args[0])
	if err != nil {
		return err
	}
	whole, write := !cmd.Flags().Changed("frame"), f.writeFrame
	if whole {
		write = f.writeSheet
	}
	sheet, err := spritefile.Open(args[0], spritefile.Options{View: in, Cells: cells, Whole: whole})
	if err != nil {
		return err
	}
	printWarnings(cmd, sheet.Warnings)
	summary, err := write(sheet, blit)
	if err != nil {
		return fmt.Errorf("%s: %w", args[0], err)
	}
	return printf(cmd, "%s: %s\n", f.output, summary)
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

// cellFlags cut a PNG into a grid.
type cellFlags struct {
	cell, anchor    string
	facings, millis int
}

func (f *cellFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.cell, "cell", "", "cut a PNG into a grid of cells of `WxH` pixels")
	flags.StringVar(&f.anchor, "anchor", "", "the anchor's `X,Y` within a cell (default the middle of its bottom edge)")
	flags.IntVar(&f.facings, "facings", 1, "how many cells in turn show one frame: 1 or 8")
	flags.IntVar(&f.millis, "millis", 0, "how long one pass through the cells takes")
}

func parsePair(text, separator string) (image.Point, bool) {
	first, second, _ := strings.Cut(strings.ToLower(text), separator)
	x, badX := strconv.Atoi(strings.TrimSpace(first))
	y, badY := strconv.Atoi(strings.TrimSpace(second))
	return image.Pt(x, y), badX == nil && badY == nil
}

// cells returns nil if no flag asks for a grid.
func (f *cellFlags) cells(file string) (*asset.Cells, error) {
	if *f == (cellFlags{facings: 1}) {
		return nil, nil
	}
	size, sized := parsePair(f.cell, "x")
	anchor, anchored := parsePair(f.anchor, ",")
	cells := &asset.Cells{Size: size, Facings: f.facings, Millis: f.millis}
	switch {
	case !sized || min(size.X, size.Y) < 1:
		return nil, usagef("a grid needs the size of its cells, such as --cell 32x48")
	case !importer.HasExtension(file, ".png"):
		return nil, usagef("--cell is for a PNG")
	case f.facings != 1 && f.facings != 8:
		return nil, usagef("--facings must be 1 or 8")
	case f.millis < 0 || f.millis > asset.MaxMillis:
		return nil, usagef("--millis must be from 0 to %d", asset.MaxMillis)
	case anchored:
		cells.Anchor = &anchor
	case f.anchor != "":
		return nil, usagef("--anchor %q: want X,Y, such as 16,44", f.anchor)
	}
	return cells, nil
}
