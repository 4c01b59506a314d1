package hud

import (
	"image"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
)

var leather = framebuf.RGB(0x58, 0x18, 0x12)

// book starts an open book, and returns the room for text on each page.
func (p *pane) book(r image.Rectangle) (left, right image.Rectangle) {
	const cover, leaves, gutter, corner = 9, 3, 22, 22
	p.resize(r)
	p.Cover(p.picture, r, p.Panel)
	p.Blitter.Shade(p.picture, r, leather, blitter.Opaque*3/4)
	p.Outline(p.picture, r, ui.Night)
	p.Outline(p.picture, r.Inset(4), ui.Brass)
	for y := range corner { // brass guards
		for _, at := range [...]image.Point{{1, 1 + y}, {1, r.Max.Y - 2 - y}, {r.Max.X - 1 - corner + y, 1 + y}, {r.Max.X - 1 - corner + y, r.Max.Y - 2 - y}} {
			p.Blitter.Fill(p.picture, sized(corner-y, 1).Add(at), ui.Brass)
		}
	}
	pages := r.Inset(cover)
	for range leaves {
		p.Cover(p.picture, pages, p.Parchment)
		p.Outline(p.picture, pages, ui.Sepia)
		pages = image.Rect(pages.Min.X+2, pages.Min.Y, pages.Max.X-2, pages.Max.Y-2)
	}
	spine := centre(r).X
	for i := range gutter {
		alpha := uint8((gutter - i) * (gutter - i) * blitter.Opaque / (2 * gutter * gutter))
		for _, x := range [...]int{spine - 1 - i, spine + i} {
			p.Blitter.Shade(p.picture, image.Rect(x, pages.Min.Y, x+1, r.Max.Y-cover), ui.Ink, alpha)
		}
	}
	for x := range 7 { // a ribbon, cut to a swallow's tail
		p.Blitter.Fill(p.picture, image.Rect(spine+x-2, pages.Min.Y, spine+x-1, r.Dy()*2/3+max(x-3, 3-x)), keywordInk)
	}
	pages = pages.Inset(pageMargin.X)
	left, right = pages, pages
	left.Max.X, right.Min.X = spine-gutter+4, spine+gutter
	return left, right
}

// heading titles a page, and returns the rest of it.
func (p *pane) heading(page image.Rectangle, title string) image.Rectangle {
	pen, base, middle := p.Pen(ui.Heading(), ui.Ink), page.Min.Y+linePitch, centre(page).X
	if pen.Font.Width(title) > page.Dx() {
		pen.Font = ui.Body()
	}
	pen.Centred(p.picture, page, base, title)
	p.Blitter.Shade(p.picture, image.Rect(page.Min.X+markIndent, base+9, page.Max.X-markIndent, base+10), ui.Sepia, blitter.Opaque*3/4)
	for y := -3; y <= 3; y++ {
		half := 3 - max(y, -y)
		p.Blitter.Fill(p.picture, image.Rect(middle-half, base+9+y, middle+half+1, base+10+y), keywordInk)
	}
	page.Min.Y = base + linePitch + 2
	return page
}

func (p *pane) checkBox(middle image.Point, ticked bool) {
	p.Outline(p.picture, image.Rect(-4, -4, 5, 5).Add(middle), ui.Sepia)
	for x := -3; x <= 5 && ticked; x++ {
		y := 1 - max(x+1, -x-1)
		p.Blitter.Fill(p.picture, image.Rect(x, y, x+1, y+3).Add(middle), doneInk)
	}
}
