package content

import (
	"bytes"
	"image"
	"image/png"
	"testing"
	"testing/fstest"

	"github.com/sapper-engine/sapper/engine/asset"
)

func TestAPlainSheetReplacesABorrowedOneAndOnlyItIsMagnified(t *testing.T) {
	var dot bytes.Buffer
	if err := png.Encode(&dot, image.NewGray(image.Rect(0, 0, 1, 1))); err != nil {
		t.Fatal(err)
	}
	folder := WithArt(asset.Magnified(fstest.MapFS{"Art/Beasts/wolf.png": {Data: dot.Bytes()}}, new(4)))
	if got := must(asset.OpenCompiled(folder, "art/top/beasts/wolf")).Clips[0].Bounds.Size(); got != image.Pt(4, 4) {
		t.Errorf("the game's own wolf is %v", got)
	}
	const boar = "art/top/beasts/boar"
	if got, want := must(asset.OpenCompiled(folder, boar)).Clips[0].Bounds, must(asset.OpenCompiled(FS(), boar)).Clips[0].Bounds; got != want {
		t.Errorf("the borrowed boar covers %v, want %v", got, want)
	}
}
