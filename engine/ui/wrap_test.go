package ui

import (
	"image"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestLinesBreakAtSpacesNewlinesAndInLongWords(t *testing.T) {
	var got []string
	for _, line := range goBody().Lines("00 000 0\r\n\n00000000 0", goBody().Width("000000")) {
		got = append(got, line)
	}
	if want := []string{"00 000", "0", "", "000000", "00 0"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzLines(f *testing.F) {
	f.Add("Some words,  and\na line é\xff", 30)
	f.Add(" wide", -1)
	f.Fuzz(func(t *testing.T, text string, width int) {
		width, kept, blanks := width%1000, "", strings.NewReplacer(" ", "", "\r", "", "\n", "")
		for start, line := range goBody().Lines(text, width) {
			if kept += line; !strings.HasPrefix(text[start:], line) || goBody().Width(line) > width && utf8.RuneCountInString(line) > 1 {
				t.Errorf("line %q at %d", line, start)
			}
		}
		if blanks.Replace(kept) != blanks.Replace(text) {
			t.Errorf("%q became %q", text, kept)
		}
	})
}

func TestTheLogKeepsTheStartOfALongMessage(t *testing.T) {
	l := Log{Messages: []string{"old", "a\nb"}}
	if lines, fresh := l.appendEnd(nil, goBody(), 300, 4); !slices.Equal(lines, []string{"old", "a", "b"}) || fresh != 2 {
		t.Errorf("lines %q, %d of them fresh", lines, fresh)
	}
	l.Say("1\n2\n3\n4\n5")
	if lines, _ := l.appendEnd(nil, goBody(), 300, 4); lines[0] != "1" {
		t.Errorf("lines %q", lines)
	}
}

func TestGaugesAreRedrawnWhenTheyChange(t *testing.T) {
	b, size := newBlitter(t), image.Pt(640, 480)
	after := func(states ...[]Gauge) []uint16 {
		p, dst := NewPanels(plainTheme(t), size, false), blank(b, size)
		for _, gauges := range states {
			p.SetGauges(gauges)
			paintListed(t, dst, p.AddTo)
		}
		return dst.Pix
	}
	well, hurt := Gauge{Value: 10, Most: 10, Color: Gold}, Gauge{Value: -3, Most: 10, Color: Gold}
	if slices.Equal(after([]Gauge{well}), after([]Gauge{hurt})) || !slices.Equal(after([]Gauge{well, well}, []Gauge{well}, []Gauge{hurt}), after([]Gauge{hurt})) {
		t.Error("the panel should show the latest gauges, and only those")
	}
}
