// Other targets fuse multiplications with additions, which rounds differently.

//go:build amd64 && !amd64.v3

package figure

import (
	"testing"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/game/content"
)

func TestPortraitEqualsTheCommittedOne(t *testing.T) {
	sheet, err := asset.ReadSheet(content.FS(), "art/ui/portraits/people")
	if err != nil {
		t.Fatal(err)
	}
	s := portraitSpecs[0]
	got, want := s.portrait(), sheet.Clip(s.name).Frames[0].Image
	if got.Rect != want.Rect {
		t.Fatalf("it covers %v, and the committed one %v", got.Rect, want.Rect)
	}
	for y := range portraitHeight {
		for x := range portraitWidth {
			if got.NRGBAAt(x, y) != want.NRGBAAt(x, y) {
				t.Fatalf("pixel %d, %d differs; if the models or the renderer have changed, run the forge", x, y)
			}
		}
	}
}
