package main

import (
	"image"
	"os"
	"regexp"
	"slices"
	"testing"
)

func TestItDrawsThePagesPictures(t *testing.T) {
	all := pictures()
	shown := regexp.MustCompile(`images/frame-([a-z-]+)\.png`).FindAllSubmatch(must(os.ReadFile("../../docs/one-frame.md")), -1)
	for _, match := range shown {
		if all[string(match[1])] == nil {
			t.Errorf("%s is not drawn", match[0])
		}
	}
	if len(shown) != len(all) {
		t.Errorf("the page shows %d pictures of %d", len(shown), len(all))
	}
	if slices.Equal(all["movers-on-map"].(*image.RGBA).Pix, all["touch-up"].(*image.RGBA).Pix) {
		t.Error("nobody stands behind anything, so the touch-up does not show")
	}
}
