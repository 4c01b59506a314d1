package ui

import (
	"reflect"
	"testing"

	"github.com/sapper-engine/sapper/engine/input"
)

// TestNoFontIsTooSmallForAHandheld finds the fonts by their type, so that it holds for a new one too.
func TestNoFontIsTooSmallForAHandheld(t *testing.T) {
	const leastCapital = 8 // pixels, which is 0.9 mm on a 3.5-inch screen of 640x480
	fonts, found := reflect.ValueOf(Fonts{}), 0
	for i := range fonts.NumMethod() {
		if font, is := fonts.Method(i).Interface().(func() *Font); is {
			if found++; font().ink("H").Dy() < leastCapital {
				t.Errorf("the capitals of %s are %d pixels tall", fonts.Type().Method(i).Name, font().ink("H").Dy())
			}
		}
	}
	if found == 0 {
		t.Error("there are no fonts")
	}
}

func TestEveryButtonCanBeDrawn(t *testing.T) {
	for d := input.Xbox; d <= input.Nintendo; d++ {
		for b := input.PadA; b < input.Keys; b++ {
			for _, r := range d.Label(b) {
				if font := (Fonts{}).Bold(); (Fonts{}).Lacks(r) || font.ink(string(r)).Empty() {
					t.Errorf("%q cannot be drawn", r)
				}
			}
		}
	}
}
