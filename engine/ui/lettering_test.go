package ui

import "testing"

func TestLetteringIsAHeadingAtAnySize(t *testing.T) {
	const text, times = "Élan", 4
	line := Fonts{}.Lettering(text, 19*times)
	if want := times * goHeading().Width(text); line.Rect.Max.X < want*9/10 || line.Rect.Max.X > want*11/10 || line.Rect.Min.Y > -15*times || line.Opaque() {
		t.Errorf("it covers %v, and should be about %d wide above its base line", line.Rect, want)
	}
}
