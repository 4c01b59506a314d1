package ui

import (
	"image"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/framebuf"
)

func TestTranslatedFontsShowAWholeTextInTheGamesWords(t *testing.T) {
	var drawn []string
	fonts := Fonts{}.Translated(Translation{"Map": "Карта мира", "Use %s where?": "Где %s?"})
	dst := framebuf.New(200, 40)
	c := (&Theme{Blitter: must(blitter.New("")), Fonts: fonts.Watched(func(text string, _ bool) { drawn = append(drawn, text) })}).On(dst)
	c.Pen(c.Fonts.Body(), Ink).Centred(dst.Rect, 20, "Map")
	c.Pen(c.Fonts.Body(), Ink).Paragraph(dst.Rect, 17, "Map")
	c.Pen(c.Fonts.Body(), Ink).Text(image.Pt(0, 20), "Maple")
	(&TextField{Text: "Map"}).Draw(c, dst.Rect, false)
	if want := []string{"Карта мира", "Карта мира", "Maple", "Map"}; !slices.Equal(drawn, want) {
		t.Errorf("drew %q, want %q", drawn, want)
	}
	if font := fonts.Body(); font.Width("Map") != goBody().Width("Карта мира") || len(font.Wrap("Map", 50)) != 2 || goBody().translation != nil {
		t.Error("a text is not measured as it is drawn, or the built-in font has changed")
	}
	if got := fonts.Translation().Formatted("Use Map where?", "%s is out.", "Use %s where?"); got != "Где Карта мира?" {
		t.Errorf("got %q", got)
	}
	pen := Pen{Blitter: c.Blitter, Dst: dst, Font: fonts.Body()}
	if n := testing.AllocsPerRun(10, func() { pen.Label(dst.Rect, 20, "Map") }); n != 0 {
		t.Errorf("drawing allocates %v times", n)
	}
}
