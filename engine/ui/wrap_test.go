package ui

import (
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

func TestAKeyWrapsAsOneWordAndOtherBracesStay(t *testing.T) {
	k := NewKeyText("Hold {run} and {this} {", func(name string) string { return map[string]string{"run": "Left Shift"}[name] })
	if len(k.caps) != 1 || k.caps[0].label != "Left Shift" {
		t.Fatalf("caps %v", k.caps)
	}
	key := k.Text[k.caps[0].start:k.caps[0].end]
	if lines := goBody().Wrap(k.Text, goBody().Width(key)+8); !slices.Equal(lines, []string{"Hold", key, "and {this} {"}) {
		t.Errorf("lines %q", lines)
	}
}
