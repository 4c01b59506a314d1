package settings

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/rleasm"
	"github.com/sapper-engine/sapper/vram"
)

const (
	automatic                  = "auto"
	integerScaling, fitScaling = "integer", "fit"
)

// file is version 1 of the stored form.
type file struct {
	asset.Versioned
	Display displayTable        `toml:"display"`
	Sound   Volumes             `toml:"sound"`
	Game    gameTable           `toml:"game"`
	Keys    map[string][]string `toml:"keys"`
	Buttons map[string]string   `toml:"buttons"`
}

type displayTable struct {
	Resolution string `toml:"resolution"`
	VRAM       string `toml:"vram"`
	Kernel     string `toml:"kernel"`
	Scaling    string `toml:"scaling"`
	Fullscreen bool   `toml:"fullscreen"`
	FrameCap   int    `toml:"frame_cap"`
	Brightness int    `toml:"brightness"`
	View       string `toml:"view"`
	Light      string `toml:"light"`
	Shake      bool   `toml:"shake"`
}

type gameTable struct {
	Difficulty string `toml:"difficulty"`
	Hints      bool   `toml:"hints"`
	Gamepad    bool   `toml:"gamepad"`
}

// tablesOf leaves out the version and the bindings.
func tablesOf(s Settings) file {
	d := displayTable{
		Resolution: fmt.Sprintf("%dx%d", s.Size.X, s.Size.Y), VRAM: automatic, Kernel: cmp.Or(s.Kernel, automatic), Scaling: integerScaling,
		Fullscreen: s.Fullscreen, FrameCap: s.FrameCap, Brightness: s.Brightness, View: s.View.String(), Light: s.Light.String(), Shake: !s.Steady,
	}
	if s.VRAM != 0 {
		d.VRAM = s.VRAM.String()
	}
	if s.Fit {
		d.Scaling = fitScaling
	}
	return file{Display: d, Sound: s.Volumes, Game: gameTable{s.Difficulty.String(), s.Hints, s.Gamepad}}
}

// parse gives what the file leaves out its default. With an error it returns the defaults.
func parse(doc *asset.Document) (Settings, error) {
	f := tablesOf(Default())
	if err := doc.Decode(&f); err != nil {
		return Default(), err
	}
	return f.settings(doc)
}

// Import reads a file from another machine, and so leaves out its kernel.
func Import(path string) (Settings, error) {
	f := tablesOf(Default())
	doc, err := asset.ReadDocument(ordinaryFiles{}, path, &f)
	if err != nil {
		return Default(), err
	}
	f.Display.Kernel = automatic
	return f.settings(doc)
}

func (f *file) settings(doc *asset.Document) (Settings, error) {
	d := f.Display
	s := Settings{Fullscreen: d.Fullscreen, FrameCap: d.FrameCap, Brightness: d.Brightness, Steady: !d.Shake, Volumes: f.Sound, Hints: f.Game.Hints, Gamepad: f.Game.Gamepad}
	var first, err error
	check := func(key string, fault error) {
		if fault != nil && first == nil {
			first = doc.Errorf(key, "%s: %w", key[strings.Index(key, ".")+1:], fault)
		}
	}
	s.Size, err = ParseSize(d.Resolution, SmallestSize, LargestSize)
	check("display.resolution", err)
	s.VRAM, err = parseVRAM(d.VRAM, s.Size)
	check("display.vram", err)
	s.Kernel, err = parseKernel(d.Kernel)
	check("display.kernel", err)
	if s.Fit = asset.Fold(d.Scaling) == fitScaling; !s.Fit && asset.Fold(d.Scaling) != integerScaling {
		check("display.scaling", fmt.Errorf("found %.40q, but want %s or %s", d.Scaling, integerScaling, fitScaling))
	}
	if s.FrameCap != 0 {
		check("display.frame_cap", within(s.FrameCap, MinFrameCap, MaxFrameCap))
	}
	check("display.brightness", within(s.Brightness, MinBrightness, MaxBrightness))
	s.View, err = view.ParseProjection(asset.Fold(d.View))
	check("display.view", err)
	s.Light, err = light.ParseMode(asset.Fold(d.Light))
	check("display.light", err)
	s.Difficulty, err = parseDifficulty(f.Game.Difficulty)
	check("game.difficulty", err)
	check("sound.master", within(s.Volumes.Master, 0, MaxVolume))
	check("sound.effects", within(s.Volumes.Effects, 0, MaxVolume))
	check("sound.music", within(s.Volumes.Music, 0, MaxVolume))
	if s.Bindings, err = parseBindings(doc, f); first != nil || err != nil {
		return Default(), cmp.Or(first, err)
	}
	return s, nil
}

func within(n, low, high int) error {
	if n < low || n > high {
		return fmt.Errorf("found %d, but want a number from %d to %d", n, low, high)
	}
	return nil
}

// ParseSize reads a size such as 800x600, whose sides are within some limits.
func ParseSize(text string, smallest, largest image.Point) (image.Point, error) {
	across, down, _ := strings.Cut(strings.Replace(asset.Fold(text), "×", "x", 1), "x")
	width, badWidth := strconv.Atoi(strings.TrimSpace(across))
	height, badHeight := strconv.Atoi(strings.TrimSpace(down))
	size := image.Pt(width, height)
	if badWidth != nil || badHeight != nil || !size.In(image.Rectangle{Min: smallest, Max: largest.Add(image.Pt(1, 1))}) {
		return image.Point{}, fmt.Errorf("want a size from %dx%d to %dx%d", smallest.X, smallest.Y, largest.X, largest.Y)
	}
	return size, nil
}

func parseVRAM(text string, screen image.Point) (vram.Size, error) {
	if asset.Fold(text) == automatic {
		return 0, nil
	}
	size, err := vram.ParseSize(text)
	if err == nil && (size < LeastVRAM(screen) || size > vram.MaxBudget) {
		err = fmt.Errorf("found %v, but at this resolution want %v to %v, or %s", size, LeastVRAM(screen), vram.MaxBudget, automatic)
	}
	return size, err
}

func parseDifficulty(text string) (prompt.Difficulty, error) {
	for d := prompt.Easy; d <= prompt.Hard; d++ {
		if asset.Fold(text) == d.String() {
			return d, nil
		}
	}
	return prompt.Normal, fmt.Errorf("found %.40q, but want %s, %s or %s", text, prompt.Easy, prompt.Normal, prompt.Hard)
}

func parseKernel(text string) (string, error) {
	switch name := asset.Fold(text); {
	case name == automatic:
		return "", nil
	case runs(name):
		return name, nil
	}
	return "", errors.New("want " + automatic + ", or one that this CPU runs: " + strings.Join(rleasm.Available(), ", "))
}
