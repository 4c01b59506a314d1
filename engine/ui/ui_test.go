package ui

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/internal/alloctest"
)

const unpainted framebuf.Color = 0xF81F

func newBlitter(t *testing.T) *blitter.Blitter {
	t.Helper()
	b, err := blitter.New("")
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func blank(b *blitter.Blitter, size image.Point) *framebuf.Surface {
	s := framebuf.New(size.X, size.Y)
	b.Fill(s, s.Rect, unpainted)
	return s
}

// painted returns the bounds and the number of the pixels that have been drawn on.
func painted(s *framebuf.Surface) (bounds image.Rectangle, count int) {
	for i, pixel := range s.Pix {
		if framebuf.Color(pixel) != unpainted {
			bounds, count = bounds.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(i%s.Stride, i/s.Stride))), count+1
		}
	}
	return bounds, count
}

func TestFontsCoverLatin1(t *testing.T) {
	for _, font := range []*Font{goSmall(), goBody(), goBold(), goHeading()} {
		for _, r := range "!09AZaz~¡µÀÑßéÿŁΩЖ—…" {
			if g := font.glyph(r); g.sprite.Ink().Empty() || g.advance == 0 || g == font.glyph('?') {
				t.Errorf("no glyph for %q", r)
			}
		}
		if font.glyph('語') != font.glyph('?') {
			t.Error("a missing character is not a question mark")
		}
	}
}

func TestLettersStandOnTheBaseLineAndKeepTheirHoles(t *testing.T) {
	pen := Pen{newBlitter(t), nil, goHeading(), 0, nil}
	dst := blank(pen.Blitter, image.Pt(40, 40))
	pen.Dst = dst
	end := pen.Text(image.Pt(5, 30), "D")
	ink, _ := painted(dst)
	if ink.Max.Y != 30 || ink.Min.X < 5 || ink.Max.X > end.X || end.X != 5+pen.Font.Width("D") {
		t.Errorf("ink %v, and the pen ends at %v", ink, end)
	}
	middle := ink.Min.Add(ink.Max).Div(2)
	if dst.Pixel(middle.X, middle.Y) != unpainted || dst.Pixel(ink.Min.X+1, middle.Y) != 0 {
		t.Error("a D should have a solid stem and an empty middle")
	}
}

func TestNumbersLookLikeTheirText(t *testing.T) {
	pen, right := Pen{newBlitter(t), nil, goBody(), 0, nil}, image.Pt(190, 15)
	for text, n := range map[string]uint64{"0": 0, "12.34": 1234, "0.05": 5, "18446744073709551615": math.MaxUint64} {
		_, fraction, _ := strings.Cut(text, ".")
		got, want := blank(pen.Blitter, image.Pt(200, 20)), blank(pen.Blitter, image.Pt(200, 20))
		pen.Dst = got
		start := pen.Number(right, n, len(fraction))
		pen.Dst = want
		if end := pen.Text(start, text); end != right || !slices.Equal(got.Pix, want.Pix) {
			t.Errorf("%d is not drawn as %s", n, text)
		}
	}
}

func TestLongTextIsCutToFit(t *testing.T) {
	pen := Pen{newBlitter(t), nil, goBody(), 0, nil}
	dst := blank(pen.Blitter, image.Pt(200, 20))
	pen.Dst = dst
	pen.Within(image.Pt(0, 15), strings.Repeat("née ", 50), 100)
	if ink, _ := painted(dst); ink.Max.X > 100 || ink.Max.X < 85 {
		t.Errorf("ink %v in a width of 100", ink)
	}
}

func TestPanelsCoverExactlyWhatThePlayAreaLeaves(t *testing.T) {
	b := newBlitter(t)
	for _, size := range []image.Point{{320, 240}, {800, 600}, {1001, 703}} {
		dst, play := blank(b, size), PlayArea(size)
		p := NewPanels(plainTheme(t), size, false)
		p.SetShortcuts(slices.Repeat([]Shortcut{{Key: "A very long key", Does: "And what it does"}}, 20))
		p.Title = strings.Repeat("Title ", 40)
		p.Minimap.SetChart(framebuf.New(900, 900))
		p.Minimap.Hero, p.Minimap.Blips = image.Pt(450, 450), []Blip{{At: image.Pt(300, 450)}}
		paintListed(t, dst, p.AddTo)
		_, outside := painted(dst)
		b.Fill(dst, play, unpainted)
		if _, left := painted(dst); outside != size.X*size.Y-play.Dx()*play.Dy() || left != outside {
			t.Errorf("%v: painted %d pixels, %d of them in the play area", size, outside, outside-left)
		}
	}
}

func TestMessagesScrollAway(t *testing.T) {
	b, size := newBlitter(t), image.Pt(640, 480)
	after := func(messages ...string) []uint16 {
		p, dst := NewPanels(plainTheme(t), size, false), blank(b, size)
		for _, message := range messages {
			p.Log.Say(message)
			paintListed(t, dst, p.AddTo)
		}
		return dst.Pix
	}
	if slices.Equal(after("a", "b", "c"), after("b", "c")) || !slices.Equal(after("a", "b", "c", "d"), after("b", "c", "d")) {
		t.Error("the panel should show the last three messages")
	}
}

func TestMinimapCentresTheHero(t *testing.T) {
	b := newBlitter(t)
	dst, m := blank(b, image.Pt(40, 40)), &Minimap{theme: plainTheme(t), Area: image.Rect(0, 0, 40, 40)}
	m.chart, m.Hero = framebuf.New(100, 100), image.Pt(60, 60)
	b.Fill(m.chart, image.Rect(0, 0, 60, 100), 0x07E0)
	m.Blips = []Blip{{image.Pt(70, 55), 0xF800}}
	m.Draw(dst)
	for at, want := range map[image.Point]framebuf.Color{{20, 20}: 0xFFFF, {17, 17}: 0x07E0, {23, 17}: 0, {30, 15}: 0xF800} {
		if got := dst.Pixel(at.X, at.Y); got != want {
			t.Errorf("%v is %04x, want %04x", at, got, want)
		}
	}
}

func TestOverlayShowsMeansOverHalfASecond(t *testing.T) {
	b := newBlitter(t)
	after := func(ticks ...time.Duration) []uint16 {
		o, dst := NewOverlay(b), blank(b, image.Pt(300, 300))
		for _, tick := range ticks {
			o.Record(Timings{Tick: tick * time.Microsecond, Interval: averageOver / 2})
		}
		o.Draw(dst)
		return dst.Pix
	}
	if !slices.Equal(after(10, 30, 999), after(20, 20)) || slices.Equal(after(20, 20, 40, 40), after(20, 20)) {
		t.Error("the overlay should hold the mean of the last whole half second")
	}
}

func TestPauseGreysOnlyThePlayArea(t *testing.T) {
	b := newBlitter(t)
	dst := blank(b, image.Pt(640, 480))
	pause := &Pause{plainTheme(t), PlayArea(dst.Rect.Size()), "Go on"}
	paintListed(t, dst, func(l *DisplayList) { l.Widget(pause, pause.Play, 0) })
	red, green, _ := dst.Pixel(1, 1).RGB()
	if ink, _ := painted(dst); ink != PlayArea(dst.Rect.Size()) || max(red, green)-min(red, green) > 12 {
		t.Errorf("changed %v, to a colour with red %d and green %d", ink, red, green)
	}
}

func TestPanelsTheOverlayAndThePauseSignAllocateNothing(t *testing.T) {
	theme, size := plainTheme(t), image.Pt(640, 480)
	dst, list := blank(theme.Blitter, size), NewDisplayList(theme.Blitter)
	panels, overlay, pause := NewPanels(theme, size, false), NewOverlay(theme.Blitter), &Pause{theme, PlayArea(size), "Go on"}
	frame := func() {
		panels.Clock = Clock{Minute: (panels.Clock.Minute + 1) % 60, Period: "Dusk"}
		overlay.Record(Timings{Tick: time.Second, Interval: time.Second})
		list.Begin(dst.Rect)
		list.Widget(pause, pause.Play, 0)
		panels.AddTo(list)
		overlay.AddTo(list)
		list.Paint(dst)
	}
	if frame(); alloctest.Count(frame) != 0 {
		t.Error("a frame allocates")
	}
}
