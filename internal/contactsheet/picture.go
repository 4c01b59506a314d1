package contactsheet

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
)

const (
	maxMegapixels = 64

	margin      = 12
	gap         = 3 // between cells
	titleSpace  = 36
	lineHeight  = 15
	mostColumns = 8
	gutter      = 24 // for the number of each row's first cell
)

var (
	pageColor = framebuf.RGB(0x22, 0x24, 0x28)
	cellColor = framebuf.RGB(0x68, 0x70, 0x68) // between pale undyed cloth and dark shadows
	nameColor = framebuf.RGB(0xF0, 0xD5, 0x90)
	noteColor = framebuf.RGB(0xA9, 0xA3, 0x94)
)

// block is the place of one clip on the page.
type block struct {
	clip   *Clip
	first  int             // the number of its first cell
	cell   image.Rectangle // about the anchor
	note   string
	grid   image.Point // from the block's corner to its first cell
	size   image.Point
	corner image.Point
}

func newBlock(clip *Clip, first int) block {
	b := block{clip: clip, first: first, cell: clip.bounds(), grid: image.Pt(0, 2*lineHeight+gap)}
	b.note = fmt.Sprintf("#%d  %dx%d", first, b.cell.Dx(), b.cell.Dy())
	if clip.Millis > 0 {
		b.note += fmt.Sprintf("  %d ms", clip.Millis)
	}
	if steps := clip.Steps; len(steps) > 0 && slices.Min(steps) != slices.Max(steps) {
		const listed = 16
		b.note += ": " + strings.Trim(fmt.Sprint(steps[:min(len(steps), listed)]), "[]")
		if len(steps) > listed {
			b.note += " ..."
		}
	}
	columns := clip.columns()
	across, down := min(len(clip.Cells), columns), (len(clip.Cells)+columns-1)/columns
	if down > 1 {
		b.grid.X = max(gutter, fonts.Small().Width(strconv.Itoa(first+len(clip.Cells)))+gap)
	}
	if len(clip.Facings) > 0 {
		b.grid.Y += lineHeight
	}
	b.size = b.grid.Add(image.Pt(across*(b.cell.Dx()+gap), down*(b.cell.Dy()+gap)))
	b.size.X = max(b.size.X, fonts.Bold().Width(clip.Name), fonts.Small().Width(b.note))
	return b
}

func (b *block) headingsFit() bool {
	return !slices.ContainsFunc(b.clip.Facings, func(heading string) bool { return fonts.Small().Width(heading) > b.cell.Dx() })
}

// columns gives each facing one, so that a row is a frame.
func (c *Clip) columns() int {
	if len(c.Facings) > 1 {
		return min(len(c.Facings), mostColumns)
	}
	return mostColumns
}

// arrange flows the clips across a page somewhat wider than it is tall.
func (s *Sheet) arrange() (blocks []block, page image.Point) {
	first, area := 0, 0.0
	for i := range s.Clips {
		b := newBlock(&s.Clips[i], first)
		blocks, first = append(blocks, b), first+len(b.clip.Cells)
		area += float64(b.size.X+margin) * float64(b.size.Y+margin)
	}
	width := int(1.6 * math.Sqrt(area))
	at := image.Pt(margin, titleSpace)
	page = image.Pt(fonts.Heading().Width(s.Title)+2*margin, titleSpace)
	for i := range blocks {
		b := &blocks[i]
		if at.X > margin && at.X+b.size.X > width {
			at = image.Pt(margin, page.Y)
		}
		b.corner = at
		at.X += b.size.X + margin
		page = image.Pt(max(page.X, at.X), max(page.Y, at.Y+b.size.Y+margin))
	}
	return blocks, page
}

func checkSize(size image.Point) error {
	if int64(size.X)*int64(size.Y) > maxMegapixels<<20 {
		return fmt.Errorf("the picture would be %dx%d pixels, over the limit of %d megapixels", size.X, size.Y, maxMegapixels)
	}
	return nil
}

// CheckLayout refuses a large sheet whose frames would not fit the page, before its
// picture is decoded. A smaller one is cheap to decode, and may fit once it is trimmed.
func CheckLayout(l *asset.Layout) error {
	const cheap = 16 << 20
	if size := l.PictureSize(); size.X*size.Y <= cheap {
		return nil
	}
	var area int64
	for i, clip := range l.Clips {
		cell := l.ClipBounds(i).Size().Add(image.Pt(gap, gap))
		area += int64(len(clip.Frames)) * int64(cell.X) * int64(cell.Y)
	}
	if area > maxMegapixels<<20 {
		return fmt.Errorf("the picture would be over the limit of %d megapixels", maxMegapixels)
	}
	return nil
}

// Picture draws the whole sheet with its labels.
func (s *Sheet) Picture(blit *blitter.Blitter) (*framebuf.Surface, error) {
	blocks, size := s.arrange()
	if err := checkSize(size); err != nil {
		return nil, err
	}
	page := framebuf.New(size.X, size.Y)
	blit.Fill(page, page.Rect, pageColor)
	ui.Pen{Blitter: blit, Dst: page, Font: fonts.Heading(), Color: nameColor}.Text(image.Pt(margin, titleSpace-margin), s.Title)
	painter := render.NewMoverPainter(blit)
	for _, b := range blocks {
		b.draw(page, blit, painter)
	}
	return page, nil
}

func (b *block) draw(page *framebuf.Surface, blit *blitter.Blitter, painter *render.MoverPainter) {
	small := ui.Pen{Blitter: blit, Dst: page, Font: fonts.Small(), Color: noteColor}
	ui.Pen{Blitter: blit, Dst: page, Font: fonts.Bold(), Color: nameColor}.Text(b.corner.Add(image.Pt(0, lineHeight-gap)), b.clip.Name)
	small.Text(b.corner.Add(image.Pt(0, 2*lineHeight-gap)), b.note)
	columns, headed := b.clip.columns(), b.headingsFit()
	for i, cell := range b.clip.Cells {
		corner := b.corner.Add(b.grid).Add(image.Pt(i%columns*(b.cell.Dx()+gap), i/columns*(b.cell.Dy()+gap)))
		cell.Anchor = corner.Sub(b.cell.Min)
		blit.Fill(page, b.cell.Add(cell.Anchor), cellColor)
		painter.Draw(page, &cell)
		if i < len(b.clip.Facings) && headed {
			heading := b.clip.Facings[i]
			small.Text(corner.Add(image.Pt((b.cell.Dx()-small.Font.Width(heading))/2, -gap-1)), heading)
		}
		if i%columns == 0 && b.grid.X > 0 {
			small.Number(corner.Add(image.Pt(-gap, b.cell.Dy()/2+4)), uint64(b.first+i), 0)
		}
	}
}

// fonts are the built-in ones.
var fonts ui.Fonts
