package outfit

import (
	"bytes"
	"image"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"
)

func TestASheetOrItsTemplateGivesTheStrideAndFurtherClips(t *testing.T) {
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 24, 8))); err != nil {
		t.Fatal(err)
	}
	const sheet = "\ncell = [8, 8]\nclip = [{ name = 'stand', count = 1 }, { name = 'walk', count = 1 }, { name = 'Dance', count = 1 }]"
	files := fstest.MapFS{"art/ann.png": {Data: picture.Bytes()}, "art/bad.png": {Data: picture.Bytes()}}
	for name, text := range map[string]string{
		"art/ann.toml":         "stride = 1.5" + sheet,
		"art/bad.toml":         "stride = -1" + sheet,
		"templates/long.toml":  "stride = 2\nslots = ['body']\nparts.body = 'ann'",
		"characters/tall.toml": "template = 'long'",
	} {
		files[name] = &fstest.MapFile{Data: []byte("version = 1\n" + text)}
	}
	library, err := Open(files, Top)
	if err != nil {
		t.Fatal(err)
	}
	for name, stride := range map[string]int{"ann": 384, "tall": 512} {
		c, err := library.Load(name)
		if err != nil {
			t.Fatal(err)
		}
		dance, has := c.Doll.Template.Clip("dance")
		if err := c.Doll.Prepare(1 << dance); err != nil || !has || len(c.Doll.Layers(c.Doll.Pose(dance, 0, 0))) != 1 || c.Doll.Template.Stride != stride {
			t.Errorf("%s has the template %+v, and the error %v", name, c.Doll.Template, err)
		}
	}
	if _, err := library.Load("bad"); err == nil || !strings.Contains(err.Error(), "bad.toml:2: stride is -1") {
		t.Errorf("got %v", err)
	}
}
