package sounds

import (
	"fmt"
	"io/fs"
	"os"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sapper-engine/sapper/engine/audio"
)

func fixture(t testing.TB) string {
	t.Helper()
	text, err := os.ReadFile("testdata/sounds/version1.toml")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func folder(texts ...string) fs.FS {
	files := fstest.MapFS{}
	for i, text := range texts {
		files[fmt.Sprintf("sounds/%c.toml", 'a'+i)] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

func TestFilesFromWindowsReadTheSame(t *testing.T) {
	want, err := Read(folder(fixture(t)))
	if err != nil || want.Music["round"].Seconds() != 4 {
		t.Fatalf("got %v, %v", want, err)
	}
	text := "\ufeff" + strings.ReplaceAll(strings.ToUpper(fixture(t)), "\n", " \r\n")
	got, err := Read(fstest.MapFS{
		"Sounds/A.TOML":   {Data: []byte(strings.ReplaceAll(text, "TRUE", "true"))},
		"Sounds/._A.TOML": {Data: []byte{0, 5}}, "Sounds/notes.txt": {Data: []byte("?")},
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range want.Names() {
		a, _ := want.Render(name)
		if b, err := got.Render(name); err != nil || !reflect.DeepEqual(a, b) {
			t.Errorf("%s differs: %v", name, err)
		}
	}
}

func TestFaultsNameTheirLines(t *testing.T) {
	for _, c := range [][3]string{
		{"version = 1", "version = 2", "a.toml:1: version 2 is not supported"},
		{"hz = 880", "hz = 88000", "a.toml:5: effects.ping.layers.0.hz: 88000 is not from 20 to 10000"},
		{"hz = 880", "herz = 880", "a.toml:5: unknown key"},
		{"hz = 220", "decay = 2", "a.toml:9: ambience.hum.layers.0.every: a layer of ambience that ends"},
		{"tempo = 120", "", "a.toml:14: music.round.tempo: 0 is not"},
		{`= "pipe"`, `= "fife"`, `a.toml:19: music.round.tracks.0.instrument: there is no instrument "fife"`},
		{"Bb3", "H3", `a.toml:20: music.round.tracks.0.notes: bar 2: "H3"`},
	} {
		if _, err := Read(folder(strings.Replace(fixture(t), c[0], c[1], 1))); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("got %v, want %s", err, c[2])
		}
	}
	b, err := Read(folder(fixture(t), fixture(t), "rubbish"))
	if err == nil || !strings.Contains(err.Error(), "b.toml:3: effects.ping is defined twice: sounds/a.toml has it too") || len(b.Names()) != 3 {
		t.Errorf("got %v, and kept %v", err, b.Names())
	}
}

func TestTheFolderIsOptional(t *testing.T) {
	if b, err := Read(fstest.MapFS{}); err != nil || b.Names() != nil {
		t.Errorf("got %v, %v", b, err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(fixture(f), 0.0)
	f.Add(`version=1
effects.a={reverb=1,vary=12,layers=[{wave="pluck",hz=20,band=10000,q=30,drift=[90,1],times=64,gap=0.01,loose=1,vary=24}]}
ambience.b.layers=[{wave="bell",partials=[0.25,32],to=9000,vibrato=[90,12],high=20,sweep=9000,every=[0.01,0.01]}]`, 48.0)
	f.Fuzz(func(t *testing.T, text string, semitones float64) {
		b, _ := Read(folder(text))
		m, out := audio.NewMixer(audio.Rate), make([]int16, 2000)
		for _, s := range b.Effects {
			m.Play(s, audio.Position{Gain: 1}, semitones)
		}
		for _, s := range b.Ambience {
			m.SetAmbience([]audio.Ambient{{Sound: s, Position: audio.Position{Gain: 1}}})
		}
		for _, p := range b.Music {
			m.SetMusic(p)
		}
		if m.Mix(out); peak(out) > 32000 {
			t.Errorf("a sample of %d", peak(out))
		}
	})
}

func peak(samples []int16) (most int) {
	for _, s := range samples {
		most = max(most, int(s), -int(s))
	}
	return most
}
