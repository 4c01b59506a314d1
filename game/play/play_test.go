package play

import (
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/internal/playtest"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/game/screen"
	"github.com/sapper-engine/sapper/game/settings"
)

var size = image.Pt(640, 480)

// adventurer plays the living game in the yard.
type adventurer struct {
	*Game
	playtest.Hands
	quit     bool
	warnings []error
}

func adventure(t *testing.T, opt Options) *adventurer {
	t.Helper()
	return adventureIn(t, playtest.Scenario(), opt)
}

func adventureIn(t *testing.T, sc *scenario.Scenario, opt Options) *adventurer {
	t.Helper()
	a := &adventurer{}
	opt.Screen.Size, opt.Screen.Warn = size, func(err error) { a.warnings = append(a.warnings, err) }
	opt.Screen.Renderer = playtest.Must(render.NewCached(render.Options{Viewport: ui.PlayArea(size).Size()}))
	a.Game = playtest.Must(New(sc, playtest.Must(sim.New(sc.Content, 1)), opt))
	a.Hands.Tick = func(in *input.State) { a.quit = a.quit || a.Game.Tick(in) }
	t.Cleanup(func() { a.Sim().Close() })
	return a
}

func (a *adventurer) where() world.Spot { return a.Sim().World.Locate(world.Hero) }

func (a *adventurer) ground(x, y int) image.Point {
	return view.Project(world.Cell{X: x, Y: y}.Centre()).Sub(a.Display.View.Camera(view.Now))
}

func (a *adventurer) picture(between int) []uint16 {
	dst := framebuf.New(size.X, size.Y)
	a.Draw(dst, engine.Frame{Between: between})
	return dst.Pix
}

// talk starts a conversation with the smith.
func (a *adventurer) talk(t *testing.T) {
	t.Helper()
	a.Click(a.ground(23, 18).Sub(image.Pt(0, 35)))
	if a.Wait(60); a.Sim().Board.Conversation == nil {
		t.Fatal("the smith does not talk")
	}
}

func TestCommandsAloneRepeatAGame(t *testing.T) {
	a := adventure(t, Options{})
	commands := map[int][]sim.Command{}
	a.Sim().OnCommand = func(step int, c sim.Command) { commands[step] = append(commands[step], c) }
	start := a.where()
	a.Send(input.Event{Kind: input.KeyPress, Key: input.KeyS})
	a.Wait(10)
	a.Send(input.Event{Kind: input.KeyRelease, Key: input.KeyS})
	steered := a.where()
	a.Click(a.ground(20, 19))
	a.Wait(60)
	if steered == start || a.where().Cell() != (world.Cell{X: 20, Y: 19}) {
		t.Errorf("from %v the keys led to %v, and a click to %v", start, steered, a.where())
	}
	a.Tap(input.KeyE, input.Key1, input.KeyF4, input.KeyV)
	a.Wait(30)

	watcher := adventure(t, Options{Replay: func(s *sim.Sim) {
		for _, c := range commands[s.Steps] {
			s.Do(c)
		}
		s.Tick()
	}})
	for watcher.Sim().Steps < a.Sim().Steps {
		watcher.Send(input.Event{Kind: input.KeyPress, Key: input.KeyW}, input.Event{Kind: input.KeyPress, Key: input.KeyT}) // not heeded
	}
	if watcher.Sim().Hash() != a.Sim().Hash() || len(a.warnings) > 0 {
		t.Errorf("the replay ends in another world; warnings: %v", a.warnings)
	}
}

func TestThePictureFollowsTheHeroToAnotherLevel(t *testing.T) {
	a := adventure(t, Options{})
	a.Tap(input.KeyV, input.KeyV, input.KeyG)
	a.Click(a.ground(17, 20))
	a.Wait(90)
	a.picture(0)
	if a.Level.Title != "The Cellar" || !a.Display.Settings().Grey || len(a.warnings) > 0 {
		t.Errorf("in %q with %+v; warnings: %v", a.Level.Title, a.Display.Settings(), a.warnings)
	}
	cook, _ := a.OnMinimap(a.Sim().World.Locate(a.Sim().World.Named("cook")).Pos)
	if blips := a.Panels.Minimap.Blips; len(blips) != 1 || blips[0].At != cook {
		t.Errorf("the minimap should show only the cook: %v", blips)
	}
}

func TestAnHourPassesInAMoment(t *testing.T) {
	a := adventure(t, Options{})
	start, ticks := a.Sim().World.Clock, 1
	for a.Send(input.Event{Kind: input.KeyPress, Key: input.KeyT}); a.Sim().Hurry() > 0; ticks++ {
		a.Wait(1)
	}
	if passed := a.Sim().World.Clock - start; passed != world.Hour || ticks != 13 {
		t.Errorf("%d ticks of the world passed in %d of the game", passed, ticks)
	}
}

func TestAConversationStopsTheWorldAndTheHotkeys(t *testing.T) {
	a := adventure(t, Options{})
	a.talk(t)
	hash, settings := a.Sim().Hash(), a.Display.Settings()
	a.Type("wvlgxo")
	if !a.Still() || a.Sim().Hash() != hash || a.Display.Settings() != settings || !slices.Equal(a.picture(0), a.picture(200)) {
		t.Error("something moved during the conversation")
	}
	if a.Tap(input.KeyEscape); a.Still() {
		t.Error("Esc should leave, and not pause")
	}
	if a.Tap(input.KeyQ, input.KeyEscape); !a.Paused || a.quit {
		t.Error("then Esc should pause")
	}
	if a.Tap(input.KeyQ); !a.quit {
		t.Error("then Q should quit")
	}
}

func (a *adventurer) packButton() *ui.Control {
	for y := range size.Y {
		if c := a.Panels.ControlAt(image.Pt(size.X-80, y)); c != nil && c.Name == "inventory" {
			return c
		}
	}
	return nil
}

func TestButtonsInTheSidePanelCanBeClicked(t *testing.T) {
	a := adventure(t, Options{})
	if a.Click(ui.Centre(a.packButton().Area)); !a.hud.InventoryIsOpen() || a.Sim().World.Walking(level.Hero) {
		t.Error("the first should open the inventory")
	}
}

func TestTypingIsWantedOnlyInAConversation(t *testing.T) {
	a := adventure(t, Options{})
	before := a.Typing()
	a.talk(t)
	during := a.Typing()
	if a.Tap(input.KeyEscape); before || !during || a.Typing() {
		t.Errorf("before %v, during %v and after %v", before, during, a.Typing())
	}
}

func TestControlsAndTheirLabelsFollowTheBindings(t *testing.T) {
	chosen, asked := settings.Default(), ""
	a := adventure(t, Options{Screen: screen.Options{Settings: &chosen, Menu: func() { asked += "menu " }}, Help: func() { asked += "help " }})
	chosen.Bindings.Bind(settings.Inventory, 0, input.KeyB)
	chosen.Bindings.Bind(settings.Down, 0, input.KeyN)
	start := a.where()
	if a.Tap(input.KeyI, input.KeyS); a.hud.InventoryIsOpen() || a.where() != start {
		t.Error("the old keys still work")
	}
	if a.Tap(input.KeyB, input.KeyN); !a.hud.InventoryIsOpen() || a.where() == start || !strings.HasSuffix(a.packButton().Hint, "(B)") {
		t.Errorf("the new keys do not work, or are not listed: %v", a.packButton().Hint)
	}
	start = a.where()
	if a.Tilt(input.LeftStick, image.Pt(100, 900), 5); a.where() == start || !strings.HasSuffix(a.packButton().Hint, "(Y)") {
		t.Errorf("the stick does not walk, or the buttons are not listed: %v", a.packButton().Hint)
	}
	a.Pad(input.PadB, input.PadB, input.PadB, input.PadStart) // B closes the inventory, opens and closes the actions, and never pauses
	if a.Tap(input.KeyF1, input.KeyEscape); asked != "menu help menu " || a.Paused {
		t.Errorf("the host was asked for: %s", asked)
	}
}

func TestTheQuestThatIsFollowedIsSaved(t *testing.T) {
	a := adventure(t, Options{})
	a.hud.Pin("Black Powder")
	b := adventure(t, Options{Extras: a.Extras()})
	if got := b.hud.Pinned(); got != "Black Powder" {
		t.Errorf("%q is followed", got)
	}
	if b.hud.Pin(""); b.Extras()[questSection] != nil {
		t.Error("the old choice is still saved")
	}
}
