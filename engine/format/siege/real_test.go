package siege_test

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/format/siege"
	"github.com/sapper-engine/sapper/engine/format/siege/siegetest"
)

func TestEveryRealFileDecodes(t *testing.T) {
	root := os.DirFS(siegetest.RealFolder(t))
	game, counts := siege.Open(root), map[string]int{}
	err := fs.WalkDir(root, ".", func(name string, _ fs.DirEntry, err error) error {
		switch extension := strings.ToLower(path.Ext(name)); extension {
		case ".pox":
			r, err := game.Resource(name)
			if err != nil {
				t.Error(err)
				return nil
			}
			counts[string(r.Kind)]++
			for i := range r.Frames {
				if counts["frames"]++; r.Frames[i].Image().Rect.Empty() {
					counts["empty frames"]++
				}
			}
		case ".lvl":
			_, err = game.Level(name)
			counts[extension]++
		case ".db":
			_, err = game.Table(name)
			counts[extension]++
		}
		return err
	})
	if err != nil {
		t.Error(err)
	}
	want := map[string]int{
		"ST": 2140, "LL": 316, "LC": 172, "TT": 144, "II": 142, "SC": 67, "CC": 61, "DS": 47, "SP": 25, "PR": 22,
		"frames": 123_223, "empty frames": 5071, ".lvl": 15, ".db": 3,
	}
	if !maps.Equal(counts, want) {
		t.Errorf("decoded %v\nbut the release has %v", counts, want)
	}
}
