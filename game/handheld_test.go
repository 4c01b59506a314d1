package game

import (
	"bytes"
	"flag"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/replay"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/game/settings"
	"github.com/sapper-engine/sapper/internal/autoplay"
	"github.com/sapper-engine/sapper/internal/recorder"
)

var (
	wholeRun = flag.Bool("soak", false, "take the gamepad's run all the way to the ending")
	keepRun  = flag.String("keep", "", "the `folder` in which the gamepad's run leaves its recording, and a picture of each screen")
)

// otherDevices matches what a player with a PlayStation pad should never be told, and any name in braces that was not filled in.
var otherDevices = regexp.MustCompile(`[Cc]lick|\b(Enter|Esc|Page Up|F\d+|LB|RB|mouse|drag it|Press [ABXY])\b|[{}]`)

// handheld starts the built-in game at 640x480 with a PlayStation pad. It fails the test for text that is cut short, or is meant for another device.
func handheld(t *testing.T) *padPlayer {
	p := &padPlayer{device: input.PlayStation, chance: rand.New(rand.NewPCG(1, 1)), anyWording: true}
	sc, faults := must(scenario.Open(content.FS())), map[string]bool{}
	sc.Fonts = sc.Fonts.Watched(func(text string, cut bool) {
		if (cut || !p.anyWording && otherDevices.MatchString(text)) && !faults[text] {
			faults[text] = true
			t.Errorf("the screen has %q (cut short: %t)", text, cut)
		}
	})
	p.rig = launchOf(t, t.TempDir(), sc)
	seen := map[string]bool{}
	p.look = func(screen string) {
		if seen[screen] {
			return
		}
		var picture bytes.Buffer
		if frame := p.frame(); *keepRun != "" {
			p.want(png.Encode(&picture, frame) == nil, "a picture")
			p.put(filepath.Join(*keepRun, screen+".png"), picture.Bytes())
		}
		seen[screen] = true
	}
	p.changeSettings(func() { p.config.Settings.Size, p.config.Settings.Difficulty = settings.SmallestSize, prompt.Easy })
	p.Send(input.Event{Kind: input.PadConnect, Device: p.device})
	p.anyWording = false
	return p
}

// beginAs goes from the title screen into a new game.
func (p *padPlayer) beginAs(name string) {
	p.look("title")
	p.pick("New game", "Name")
	p.pick(strings.Split(strings.ToLower(name), "")...)
	p.look("naming")
	p.pick("Done")
	p.look("creator")
	p.anyWording = true // a game is composed once before it hears of the device, but not shown
	p.pick("Begin")
	p.anyWording = false
	p.want(p.session != nil && p.world().Character(world.Hero).Name == name, "a hero of that name")
	p.want(p.frame().Rect.Size() == settings.SmallestSize, "the smallest screen")
}

// TestAGamepadAlonePlays records a run from the title screen, and replays it. With -soak, it goes on to the victory screen.
func TestAGamepadAlonePlays(t *testing.T) {
	p := handheld(t)
	sc, path := p.config.Scenario, filepath.Join(t.TempDir(), "gamepad.rec")
	if *keepRun != "" {
		path = filepath.Join(*keepRun, "gamepad.rec")
	}
	rec := must(recorder.Open(path, sc, true, p.config.Warn))
	p.config.Began, p.config.Ticked = rec.Began, rec.Ticked
	p.beginAs("Ada")

	s, given := p.sim(), map[sim.Verb]int{}
	record := s.OnCommand
	s.OnCommand = func(step int, c sim.Command) {
		if c.Verb != sim.Press || s.Board.Trading() != nil {
			given[c.Verb]++
		}
		record(step, c)
	}
	autoplay.Play(s, p, *wholeRun, func(format string, args ...any) {
		p.look("stuck")
		t.Fatalf(format, args...)
	})
	if *wholeRun {
		for ticks := 0; p.menus.Depth() == 0 && ticks < 10_000; ticks++ {
			p.press(input.PadA)
		}
		p.look("victory")
		p.want(p.session.over && s.Outcome() == "victory", "the victory screen")
	}
	p.want(len(p.warnings) == 0, "no warnings")
	p.want(given[sim.Press] > 0 && given[sim.UseOn] > 0, "a trade, and one thing used on another")
	t.Logf("%d presses and %d ticks", p.presses, s.World.Ticks)
	p.want(rec.Close() == nil, "a recording")

	player := must(sc.Play(must(replay.Read(path, bytes.NewReader(must(os.ReadFile(path)))))))
	defer func() { player.Sim().Close() }()
	for !player.Done() {
		if err := player.Step(); err != nil {
			t.Fatal(err)
		}
	}
	if end := player.Sim(); end.Outcome() != s.Outcome() || end.World.Ticks != s.World.Ticks {
		t.Errorf("the recording ends in %q at tick %d, and the game did at %d", end.Outcome(), end.World.Ticks, s.World.Ticks)
	}
}

// TestAGamepadReachesTheOtherScreens has those that the way to the ending passes by.
func TestAGamepadReachesTheOtherScreens(t *testing.T) {
	p := handheld(t)
	p.beginAs("Bo")
	p.settle()
	p.Wait(40)
	p.look("play")
	p.press(input.PadY)
	p.press(input.PadRightShoulder)
	p.look("sheet")
	p.press(input.PadB)
	p.press(input.PadBack)
	p.look("journal")
	p.press(input.PadBack)
	p.Wait(40)
	p.look("map")
	p.press(input.PadA)
	p.want(p.world().Walking(0), "a walk to the next step, from the map")
	p.press(input.PadB)
	p.pick("Messages")
	p.look("messages")
	p.press(input.PadB)
	p.press(input.PadB)
	p.pick("Quicksave")
	p.want(strings.Contains(p.saved(), "quick"), "a quicksave")

	p.Achieve(sim.Command{Verb: sim.Use, Prop: p.world().Named("aldric")})
	for ticks := 0; !p.asked() && ticks < 1000; ticks++ {
		p.Tick()
	}
	p.Achieve(sim.Command{Verb: sim.Say, Text: "buy"})
	p.press(input.PadX)
	p.press(input.PadLeft)
	p.look("haggling")
	p.want(p.sim().Board.Question != nil, "a question of price")
	for p.asked() {
		p.press(input.PadB)
	}

	village := p.world().AppendPropsIn(nil, p.world().Locate(world.Hero).Level, p.world().Grid().Bounds())
	lute := village[slices.IndexFunc(village, func(id world.PropID) bool { return p.world().Prop(id).Object == p.world().Defs.Objects["lute"] })]
	p.Achieve(sim.Command{Verb: sim.Use, Prop: lute})
	for ticks := 0; len(p.sim().Board.Windows) == 0 && ticks < 1000; ticks++ {
		p.Tick()
	}
	p.press(input.PadRight)
	p.look("lute")
	notes := 0
	p.sim().OnCommand = func(_ int, c sim.Command) {
		if c.Verb == sim.Press && c.Prop == lute {
			notes++
		}
	}
	p.press(input.PadA)
	p.want(notes == 1, "a note on the lute")
	p.press(input.PadY)
	p.look("two windows")
	p.closeAll()

	p.press(input.PadStart)
	p.look("pause")
	p.pick("Save")
	p.press(input.PadRight)
	p.look("saves")
	p.pick("New save")
	p.look("save name")
	p.press(input.PadA)
	if p.menus.Depth() == 0 {
		p.press(input.PadStart)
	}
	p.pick("Help")
	p.look("help")
	p.anyWording = true // for the tables of keys
	p.press(input.PadRightShoulder)
	p.look("help buttons")
	p.press(input.PadB)
	p.pick("Settings")
	for page := range 3 {
		p.anyWording = page == 2
		for range len(p.menus.Page.Controls) / 2 {
			p.press(input.PadDown)
		}
		p.look("settings " + string(rune('1'+page)))
		p.anyWording = true
		p.press(input.PadRightShoulder)
	}
	p.press(input.PadB)
	p.pick("Resume")
	p.want(p.menus.Depth() == 0 && len(p.warnings) == 0, "play again")
}
