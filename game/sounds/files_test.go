package sounds

import (
	"bytes"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"

	"github.com/sapper-engine/sapper/engine/audio"
)

// buzz is a WAV file of a tenth of a second.
func buzz(t *testing.T) *fstest.MapFile {
	t.Helper()
	var file bytes.Buffer
	if err := audio.WriteWAV(&file, slices.Repeat([]int16{8000, 8000, 0, 0, -8000, -8000, 0, 0}, 1200), audio.FileRate); err != nil {
		t.Fatal(err)
	}
	return &fstest.MapFile{Data: file.Bytes()}
}

func text(s string) *fstest.MapFile { return &fstest.MapFile{Data: []byte("version = 1\n" + s)} }

func TestAFileNeedsOnlyToBeThere(t *testing.T) {
	b, err := Read(fstest.MapFS{
		"Sounds/Door.WAV": buzz(t), "Sounds/door.m4a": text(""), "Sounds/._door.wav": text(""), "Sounds/BGM/Town 1.wav": buzz(t),
		"Sounds/a.toml": text("[files.town]\nfile = 'bgm\\town 1.wav'\ngain = 0.5"),
	})
	if want := []string{"files.bgm/town 1", "files.door", "files.town"}; err != nil || b.Check() != nil || !slices.Equal(b.Names(), want) {
		t.Fatalf("got %q, %v, %v", b.Names(), err, b.Check())
	}
	for name, want := range map[string]int{"door": 3900, "files.door": 3900, "ambience.door": 3900, "music.door": 3900, "town": 1950} {
		if x, err := b.Render(name); err != nil || peak(x) < want || peak(x) > want+20 {
			t.Errorf("%s: peak %d, %v", name, peak(x), err)
		}
	}
}

func TestFaultsOfFiles(t *testing.T) {
	for toml, want := range map[string]string{
		"[files.dor]\ngain = 1":                    "a.toml:2: files.dor.file: no WAV or Ogg file has this name",
		"[files.x]\nfile = '../game.toml'":         "a.toml:3: files.x.file: \"../game.toml\" must be a path inside",
		"[files.door]\ngain = 9":                   "a.toml:3: files.door.gain: 9 is not from 0 to 4",
		"[files.door]\nloop = [2, 1]":              "a.toml:3: files.door.loop: 1 is not from 2.02",
		"effects.door.layers = [{wave = 'noise'}]": "a.toml:2: effects.door is defined twice: a sound file has that name too",
	} {
		if _, err := Read(fstest.MapFS{"sounds/door.wav": buzz(t), "sounds/a.toml": text(toml)}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	b, err := Read(fstest.MapFS{"sounds/a.ogg": buzz(t), "sounds/a.wav": buzz(t), "sounds/b.mp3": {Data: []byte("ID3")}})
	if err == nil || !strings.Contains(err.Error(), "sounds/a.wav: sounds/a.ogg has the same name") {
		t.Errorf("got %v", err)
	}
	_, rendering := b.Render("b")
	for _, err := range []error{b.Check(), rendering} {
		if err == nil || !strings.HasPrefix(err.Error(), "sounds/b.mp3: MP3 cannot be played") {
			t.Errorf("got %v", err)
		}
	}
}

// lending marks its TOML files as borrowed.
type lending struct{ fstest.MapFS }

type lent struct{ fs.DirEntry }

func (lent) Borrowed() {}

func (l lending) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := l.MapFS.ReadDir(name)
	for i, entry := range entries {
		entries[i] = lent{entry}
	}
	return entries, err
}

func TestAFileReplacesABorrowedRecipe(t *testing.T) {
	b, err := Read(lending{fstest.MapFS{"sounds/door.wav": buzz(t), "sounds/a.toml": text("effects.door.layers = [{wave = 'noise'}]")}})
	if err != nil || !slices.Equal(b.Names(), []string{"files.door"}) {
		t.Errorf("got %q, %v", b.Names(), err)
	}
}

func TestTheFirstFileRaisesTheRateOfTheDevice(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.Reload(fstest.MapFS{"sounds/door.wav": buzz(t)})
		synctest.Wait()
		r.Play("door")
		if left, _ := r.listen(); left == 0 || !slices.Equal(r.rates, []int{audio.Rate, audio.FileRate}) {
			t.Errorf("peak %d, opened at %v", left, r.rates)
		}
	})
}
