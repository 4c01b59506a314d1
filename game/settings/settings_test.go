package settings

import (
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/vram"
)

const fixture = "testdata/version1.toml"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func parseText(text string) (Settings, error) {
	doc, err := asset.OpenDocument(fstest.MapFS{FileName: {Data: []byte(text)}}, FileName)
	if err != nil {
		return Settings{}, err
	}
	return parse(doc)
}

func write(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), FileName)
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestVersion1IsRead(t *testing.T) {
	want := Settings{
		Machine: Machine{image.Pt(1280, 720), 8 * vram.MiB, "go"}, Fit: true, Fullscreen: true, FrameCap: 144, Brightness: 120,
		View: view.Top, Light: light.ModeGrid, Volumes: Volumes{55, 90, 0}, Bindings: DefaultBindings(),
	}
	b := &want.Bindings
	b[Up], b[Use], b[Grey], b[Quicksave] = Binding{input.KeyI, input.KeyPad8, input.PadUp}, Binding{0, input.KeyEnter, input.PadA}, Binding{}, Binding{input.KeyBackslash}
	b[Help][Pad], b[Attack][Pad] = input.PadRightStick, 0
	b[Inventory][0], b[Wait][Pad] = 0, 0 // their defaults are taken

	text := string(must(os.ReadFile(fixture)))
	windows := "\ufeff" + strings.ReplaceAll(strings.NewReplacer("[display]", "[Display]", "up =", "UP =", "1280x720", " 1280 × 720", "fit", "Fit", "Pad 8", "pad 8 ").Replace(text), "\n", "\r\n")
	for _, form := range []string{text, windows, string(encode(want))} {
		if got, err := parseText(form); err != nil || got != want {
			t.Errorf("%v: got %+v from\n%s", err, got, form)
		}
	}
	if got := Default().with(Default(), want); got != want {
		t.Errorf("a change to every setting carries only %+v", got)
	}
}

func TestAFaultyFileIsNamedAndKept(t *testing.T) {
	for text, want := range map[string]string{
		"":                            `:1: the file must start with "version = 1"`,
		"version = 2\nwings = 2":      ":1: version 2 is not supported",
		"version = 1\n[display":       ":2: ",
		"[display]\nsize = 1":         `:3: unknown key "display.size"`,
		"[display]\nbrightness = 'x'": ":3: expected a whole number",
		"[display]\nbrightness = 10":  ":3: brightness: found 10, but want a number from 50 to 150",
		"[display]\nframe_cap = -1":   ":3: frame_cap",
		"[display]\nresolution='8x6'": ":3: resolution: want a size from 640x480 to 1920x1080",
		"[display]\nvram = '1KiB'":    ":3: vram: found 1KiB",
		"[display]\nvram = '9GiB'":    ":3: vram: found 9GiB",
		"[display]\nkernel = 'mmx'":   ":3: kernel: want auto",
		"[display]\nscaling = 'big'":  ":3: scaling",
		"[display]\nview = 'side'":    ":3: view",
		"[display]\nlight = 'none'":   ":3: light",
		"[sound]\n\nmusic = 101":      ":4: music",
		"[keys]\nfly = ['F']":         ":3: fly: there is no such control",
		"[keys]\nup = ['Any']":        `:3: up: there is no key "Any"`,
		"[keys]\nup = ['Esc']":        ":3: up: Esc has a fixed job",
		"[keys]\nup = ['A','B','C']":  ":3: up: found 3 keys",
		"[keys]\nlog=['A']\nup=['a']": ":4: up: A is also bound to log",
		"[keys]\nUp = []\nup = []":    "up: the control is listed twice",
		"[buttons]\nup = 'Start'":     ":3: up: Start has a fixed job",
		"[buttons]\nup = 'W'":         `:3: up: there is no button "W"; want one of A, X`,
		"[keys]\nup = ['LB']":         `:3: up: there is no key "LB"`,
		"[buttons]\nlog='X'\nup='X'":  ":4: up: X is also bound to log",
	} {
		if strings.HasPrefix(text, "[") {
			text = "version = 1\n" + text
		}
		path := write(t, text)
		got, err := Read(path)
		if err == nil || !strings.HasPrefix(err.Error(), path) || !strings.Contains(err.Error(), want) || got != Default() {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
		if got.Hints = false; Update(path, Default(), got) == nil || string(must(os.ReadFile(path))) != text {
			t.Errorf("%q was overwritten", text)
		}
	}
	if _, err := Read(t.TempDir()); err == nil {
		t.Error("a folder was read")
	}
}

func TestUpdateWritesOnlyWhatChanged(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", FileName)
	before := must(Read(path))
	before.Size = LargestSize // as a flag might
	after := before
	after.Volumes.Music = 5
	want := Default()
	want.Volumes.Music = 5
	if err := Update(path, before, after); err != nil || must(Read(path)) != want || len(must(os.ReadDir(filepath.Dir(path)))) != 1 {
		t.Errorf("%v: %+v", err, must(Read(path)))
	}
	link := filepath.Join(t.TempDir(), FileName)
	if os.Symlink(path, link) == nil {
		if err := Update(link, after, before); err != nil || must(Read(path)) != Default() {
			t.Errorf("the link was not followed: %v", err)
		}
	}
}

func TestRebindingNeverGivesAKeyTwoJobs(t *testing.T) {
	s, random := Default(), rand.New(rand.NewPCG(1, 0))
	s.Bindings.Bind(Journal, 0, input.KeyI)
	if s.Bindings[Journal][0] != input.KeyI || s.Bindings[Inventory][0] != input.KeyJ {
		t.Errorf("no exchange: %v", s.Bindings)
	}
	for range 300 {
		c, key, button := Control(random.IntN(int(Controls))), input.Key(random.IntN([]int{60, int(input.PadA)}[random.IntN(2)])), input.PadA+input.Key(random.IntN(int(input.Keys-input.PadA)))
		if key < input.KeyA || Reserved(key) {
			key = 0
		}
		if s.Bindings.Bind(c, random.IntN(2), key); !Reserved(button) {
			s.Bindings.Bind(c, Pad, button)
		}
		if got, err := parseText(string(encode(s))); err != nil || got != s { // which refuses a key that is there twice
			t.Fatalf("%v: %v", err, s.Bindings)
		}
	}
}

func TestControlsAnswerToEitherKeyAndTheButton(t *testing.T) {
	b := DefaultBindings()
	for _, e := range []input.Event{{Kind: input.KeyPress, Key: input.KeyW}, {Kind: input.KeyPress, Key: input.KeyUp}, {Kind: input.PadPress, Pad: input.PadUp}} {
		var in input.State
		in.Apply(e)
		in.Apply(input.Event{Kind: input.KeyPress}) // a key that SDL does not know
		pressed := b.Pressed(&in, Up) && !b.Pressed(&in, Help)
		if in.EndTick(); !pressed || b.Pressed(&in, Up) || !b.Held(&in, Up) || b.Held(&in, Help) {
			t.Errorf("%+v", e)
		}
	}
	azerty := func(k input.Key) string { return map[input.Key]string{input.KeyW: "z", input.KeySpace: "Espace"}[k] }
	if got := b.Name(Up, azerty) + b.Name(Attack, azerty) + b.Name(Up, nil); got != "ZSpaceW" {
		t.Errorf("the names are %s", got)
	}
}

func TestEveryPresetMakesARenderer(t *testing.T) {
	for _, p := range append(Presets(), Preset{Machine: Machine{Size: LargestSize, VRAM: LeastVRAM(LargestSize)}}) {
		if _, err := render.NewCached(render.Options{Viewport: ui.PlayArea(p.Size).Size(), Kernel: p.Kernel, VRAM: p.VRAM}); err != nil || p.Sufficient() != p.Machine {
			t.Errorf("%s: %v", p.Name, err)
		}
	}
	if period := Presets()[0].Kernel == "repmovsw"; period != runs("repmovsw") {
		t.Errorf("the period machine is offered: %v", period)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(string(must(os.ReadFile(fixture))))
	f.Add(string(encode(Default())))
	f.Fuzz(func(t *testing.T, text string) {
		s, err := parseText(text)
		if err != nil {
			if !strings.HasPrefix(err.Error(), FileName) {
				t.Errorf("the file is not named: %v", err)
			}
			return
		}
		if again, err := parseText(string(encode(s))); err != nil || again != s {
			t.Errorf("%+v came back as %+v: %v", s, again, err)
		}
	})
}

func TestAFileFromBeforeTheMapGivesItAKey(t *testing.T) {
	for keys, want := range map[string][2]input.Key{
		`log = ["M"]`:                  {input.KeyM, input.KeyH},
		`log = ["N"]`:                  {input.KeyM, input.KeyN},
		"log = [\"M\"]\nuse = [\"H\"]": {input.KeyM, input.KeyK},
		"log = [\"N\"]\nuse = [\"M\"]": {input.KeyH, input.KeyN},
		"log = [\"M\"]\nmap = []":      {0, input.KeyM},
	} {
		s, err := parseText("version = 1\n[keys]\n" + keys)
		if got := [2]input.Key{s.Bindings[Map][0], s.Bindings[Log][0]}; err != nil || got != want {
			t.Errorf("%s: the map and the messages have %v, want %v: %v", keys, got, want, err)
		}
		if again, err := parseText(string(encode(s))); err != nil || again != s {
			t.Errorf("%s: it does not read back: %v", keys, err)
		}
	}
	if s := must(Read("../../cmd/sapper/testdata/version1/settings.toml")); s.Bindings != DefaultBindings() {
		t.Errorf("the release's own file gives %v", s.Bindings)
	}
}
