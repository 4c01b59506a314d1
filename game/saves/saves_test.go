package saves

import (
	"bytes"
	"errors"
	"testing"

	"github.com/sapper-engine/sapper/framebuf"
)

func TestOnlyASmallPNGIsAThumbnail(t *testing.T) {
	var large bytes.Buffer
	scenery := framebuf.New(800, 600)
	good, err := encodeThumbnail(scenery)
	if err = errors.Join(err, scenery.WritePNG(&large)); err != nil || decodeThumbnail(good) == nil {
		t.Fatalf("a thumbnail is not read back: %v", err)
	}
	for name, data := range map[string][]byte{"half of one": good[:len(good)/2], "nothing": nil, "a large picture": large.Bytes()} {
		if decodeThumbnail(data) != nil {
			t.Errorf("%s is taken for a thumbnail", name)
		}
	}
}

func TestASaveCanNameNoFileButAnAutosave(t *testing.T) {
	f := Folder{Dir: t.TempDir()}
	for name, kept := range map[string]bool{"autosave-1-2": true, "../quick": false, "quick": false} {
		if got := f.AutosaveName(map[string][]byte{autosaveSection: []byte(name)}); (got == name) != kept {
			t.Errorf("%q gives %q", name, got)
		}
	}
}
