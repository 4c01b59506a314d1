package ui

import (
	"strings"
	"testing"
)

func TestPaginateLosesNoLine(t *testing.T) {
	for _, text := range []string{"", "a", "a b c d e f g h i", "a b c _ d e _ f g h i j k _ l"} {
		lines := strings.Split(strings.ReplaceAll(text, "_", ""), " ")
		var got []string
		for _, sheet := range paginate(lines, 4) {
			if got = append(got, sheet...); len(sheet) > 4 {
				t.Errorf("%q has the sheet %q", text, sheet)
			}
		}
		if strings.Join(got, "") != strings.Join(lines, "") {
			t.Errorf("%q became %q", text, got)
		}
	}
}
