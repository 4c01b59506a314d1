package game

import (
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/internal/playtest"
	"github.com/sapper-engine/sapper/game/saves"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/game/settings"
	"github.com/sapper-engine/sapper/game/sounds"
)

func must[T any](value T, err error) T { return playtest.Must(value, err) }

// patched is a content folder with some files replaced.
type patched struct {
	fs.FS
	files fstest.MapFS
}

func (p patched) Open(name string) (fs.File, error) {
	if p.files[name] != nil {
		return p.files.Open(name)
	}
	return p.FS.Open(name)
}

// yard is the one of the interface's tests, in which saying "victory" or "death" to the smith ends the game.
var yard = sync.OnceValue(func() *scenario.Scenario {
	const script = "scripts/things.star"
	base := playtest.Scenario().FS
	text := strings.Replace(string(must(fs.ReadFile(base, script))), `    elif word == "bye":`, `    elif word in ("victory", "death"):
        end_game(word, "\n\n".join(["And so the years went by, one after another, in the yard. " * 5] * 8))
    elif word == "bye":`, 1)
	return must(scenario.Open(patched{base, fstest.MapFS{script: {Data: []byte(text)}}}))
})

type window struct {
	size            image.Point
	fit, fullscreen bool
	refusal         error
	kernel          string
	gamma           float64
}

// KeyName is that of an AZERTY keyboard.
func (*window) KeyName(k input.Key) string {
	return map[input.Key]string{input.KeyW: "Z", input.KeyA: "Q"}[k]
}

func (w *window) Mode() (fit, fullscreen bool) { return w.fit, w.fullscreen }

func (w *window) SetMode(fit, fullscreen bool) error {
	if fullscreen && w.refusal != nil {
		return w.refusal
	}
	w.fit, w.fullscreen = fit, fullscreen
	return nil
}

func (w *window) SetGamma(gamma float64) { w.gamma = gamma }

func (w *window) SetKernel(name string) error {
	w.kernel = name
	return nil
}

func (w *window) SetFrameSize(size image.Point) error {
	w.size = size
	return nil
}

// rig plays a game by input events.
type rig struct {
	*Game
	playtest.Hands
	t         *testing.T
	home      string
	window    window
	warnings  []error
	renderers int
	shown     *framebuf.Surface // what a window would show; nil until watch
}

// launch starts on the title screen, with the user's files in home.
func launch(t *testing.T, home string) *rig {
	t.Helper()
	return launchOf(t, home, yard())
}

func launchOf(t *testing.T, home string, sc *scenario.Scenario) *rig {
	t.Helper()
	r := &rig{t: t, home: home}
	c := Config{
		Scenario: sc, Window: &r.window, Sounds: sounds.NewPlayer(sounds.Config{}), Seed: func() uint64 { return 1 },
		SettingsFile: filepath.Join(home, settings.FileName), Saves: filepath.Join(home, "saves"), Screenshots: filepath.Join(home, "shots"),
		Warn: func(err error) { r.warnings = append(r.warnings, err) },
		Renderer: func(m settings.Machine) (render.Renderer, error) {
			r.renderers++
			return render.NewCached(render.Options{Viewport: ui.PlayArea(m.Size).Size(), Kernel: m.Kernel, VRAM: m.VRAM})
		},
	}
	c.Settings, c.SettingsFault = settings.Read(c.SettingsFile)
	r.Game = must(New(c))
	r.Hands.Tick = func(in *input.State) {
		r.Game.Tick(in)
		r.worker.wait()
		r.menus.Refresh()
	}
	r.Wait(1)
	t.Cleanup(r.endSession)
	return r
}

// watch shows a frame after each tick from now on, as the loop would.
func (r *rig) watch() {
	size, tick := r.config.Settings.Size, r.Hands.Tick
	frame := framebuf.New(size.X, size.Y)
	r.Draw(frame, engine.Frame{})
	r.shown = &framebuf.Surface{Pix: slices.Clone(frame.Pix), Stride: frame.Stride, Rect: frame.Rect}
	r.Hands.Tick = func(in *input.State) {
		tick(in)
		var damage framebuf.Damage
		damage.Reset(frame.Rect)
		r.Redraw(frame, engine.Frame{}, &damage)
		for _, rect := range damage.Rects() {
			part := r.shown.Sub(rect)
			r.theme.Blitter.Tile(&part, frame, image.Point{})
		}
	}
}

// playing starts a new game, and waits for its first autosave.
func playing(t *testing.T) *rig {
	t.Helper()
	r := launch(t, t.TempDir())
	r.choose("New game", "Begin")
	r.Wait(arrivalDelay)
	return r
}

func (r *rig) control(name string) *ui.Control {
	r.t.Helper()
	w := r.menus.Page.Named(name)
	if w == nil {
		r.t.Fatalf("there is no %q among %q; warnings: %v", name, r.names(), r.warnings)
	}
	return w
}

func (r *rig) names() (names []string) {
	for _, w := range r.menus.Page.Controls {
		names = append(names, w.Name)
	}
	return names
}

// choose clicks controls in turn, right of the middle, where a row has its value.
func (r *rig) choose(names ...string) {
	r.t.Helper()
	for _, name := range names {
		area := r.control(name).Area
		at := ui.Centre(area).Add(image.Pt(area.Dx()/5, 0))
		r.Send(input.Event{Kind: input.ButtonPress, At: at}, input.Event{Kind: input.ButtonRelease, At: at})
	}
}

func (r *rig) want(ok bool, what string) {
	r.t.Helper()
	if !ok {
		r.t.Fatalf("want: %s; controls %q, note %q, warnings %v", what, r.names(), r.menus.Note, r.warnings)
	}
}

func (r *rig) shows(name string) bool { return r.menus.Page.Named(name) != nil }

func (r *rig) frame() *framebuf.Surface {
	size, _ := r.Frames()
	dst := framebuf.New(size.X, size.Y)
	r.Draw(dst, engine.Frame{Between: 255})
	return dst
}

func (r *rig) world() *world.World { return r.session.sim.World }

// saved lists the saves' folder, with each autosave's name cut to its prefix.
func (r *rig) saved() string {
	entries, _ := os.ReadDir(r.menus.Saves.Dir)
	var names []string
	for _, e := range entries {
		name, rest, _ := strings.Cut(e.Name(), ".")
		if saves.Label(nil, name+".sav") == "Autosave" {
			name = "autosave"
		}
		names = append(names, name+"."+rest)
	}
	slices.Sort(names)
	return strings.Join(names, " ")
}

func (r *rig) autosaved() *sim.Sim {
	s, _, err := r.config.Scenario.Load(r.menus.Saves.Path(r.session.autosaveName))
	r.want(err == nil, "an autosave")
	r.t.Cleanup(s.Close)
	return s
}

func (r *rig) talk() {
	r.session.sim.Do(sim.Command{Verb: sim.Use, Prop: r.world().Named("smith")})
	r.Wait(60)
	r.want(r.session.sim.Modal(), "a conversation")
}

func (r *rig) stored() settings.Settings { return must(settings.Read(r.config.SettingsFile)) }

func (r *rig) put(path string, data []byte) {
	r.t.Helper()
	if err := os.WriteFile(path, data, 0o666); err != nil {
		r.t.Fatal(err)
	}
}
