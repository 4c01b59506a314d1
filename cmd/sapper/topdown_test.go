package main

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

func newTopDownGame(t *testing.T) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "tide-pools")
	succeed(t, "new", dir, "--template", "topdown")
	return dir
}

// followJournal does the next thing that a player would: fights what attacks, or else goes for the quest's goal.
func (g *bot) followJournal() {
	hero := g.World.Character(world.Hero)
	switch goal := g.Board.Quests; {
	case g.Board.Scene != nil:
		g.Do(sim.Command{Verb: sim.Next})
	case g.Board.Conversation != nil:
		g.Do(sim.Command{Verb: sim.Cancel})
	case hero.Stats["health"] <= 8 && g.World.Bearer(g.find("bun")) == world.Hero:
		g.Do(sim.Command{Verb: sim.Use, Prop: g.find("bun")})
	case g.World.Enemy(world.Hero) != world.NoProp && g.Planner.Doing(world.Hero) != "fight":
		g.Do(sim.Command{Verb: sim.Attack, Prop: g.World.Enemy(world.Hero)})
	case g.Planner.Doing(world.Hero) == "" && !g.World.Walking(0):
		g.goFor(goal[0].Goal)
	}
	g.tick()
}

func (g *bot) goFor(goal world.PropID) {
	here := g.World.Locate(world.Hero).Level
	switch prop := g.World.Prop(goal); {
	case g.World.Locate(goal).Level != here:
		g.Do(sim.Command{Verb: sim.WalkTo, Pos: g.World.Locate(g.World.Ways(here)[0]).Pos})
	case g.World.Character(goal) != nil || prop.Object.Fixed:
		g.Do(sim.Command{Verb: sim.Use, Prop: goal})
	default:
		g.Do(sim.Command{Verb: sim.Take, Prop: goal})
	}
}

func TestTheTopDownGameIsWonByFollowingItsJournal(t *testing.T) {
	t.Parallel()
	dir := newTopDownGame(t)
	for seed := range uint64(3) {
		g := newBot(t, dir, seed)
		g.SkipScene()
		g.Do(sim.Command{Verb: sim.WalkTo, Pos: g.World.Locate(g.World.Named("cave_mouth")).Pos})
		g.until("the hero to stop", func() bool { return !g.World.Walking(0) })
		g.want(!g.World.Within(world.Hero, g.World.Named("cave_mouth"), 8*world.CellSize), "the sea to bar the way at first")
		for ticks := 0; g.Outcome() == ""; ticks++ {
			g.want(ticks < 20000, "an ending within ten minutes")
			g.followJournal()
		}
		g.want(g.Outcome() == "victory", "victory")
	}
}

func TestTheTopDownGameIsSoundAndItsOwn(t *testing.T) {
	t.Parallel()
	dir := newTopDownGame(t)
	if _, stderr, status := sapper(t, "check", dir); status != 0 || stderr != "" {
		t.Errorf("check exits %d: %s", status, stderr)
	}
	sc := must(contentFlag(dir).open())
	if sc.ID != "tide-pools" || sc.Title != "Tide pools" || len(sc.Views) != 1 {
		t.Errorf("the game is %q, %q, with the views %v", sc.ID, sc.Title, sc.Views)
	}
	for _, wrong := range []string{"--template sideways", "--template topdown --assets"} {
		args := append([]string{"new", filepath.Join(t.TempDir(), "x")}, strings.Fields(wrong)...)
		if _, _, status := sapper(t, args...); status != 2 {
			t.Errorf("%s exits %d", wrong, status)
		}
	}
}

// The steps that the page leaves to Tiled are in this map.
const meadow = `<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16">
 <tileset firstgid="1" source="../tilesets/tiles.tsx"/>
 <layer name="Ground" width="3" height="2"><data encoding="csv">16,16,16,16,16,16</data></layer>
 <objectgroup>
  <object id="1" name="meadow_gate" type="mark" x="8" y="8"><point/></object>
  <object id="2" name="camp" type="mark" x="40" y="8"><point/></object>
 </objectgroup>
</map>`

func TestThePageOnOwnArt(t *testing.T) {
	page := strings.ReplaceAll(string(must(os.ReadFile("../../docs/own-art.md"))), "\r\n", "\n")
	page, _, _ = strings.Cut(page, "## An isometric game") // the rest has tests of its own
	t.Chdir(t.TempDir())
	followTutorial(t, page, func() {
		var sheet bytes.Buffer
		must(0, png.Encode(&sheet, image.NewGray(image.Rect(0, 0, 48, 96))))
		put(t, "mygame/art/ann.png", sheet.String())
		put(t, "mygame/levels/meadow.tmx", meadow)
	})
	g := newBot(t, "mygame", 1)
	g.SkipScene()
	g.order(sim.Take, g.find("shell"), world.NoProp)
	must(0, g.World.Place(world.Hero, g.World.Locate(g.World.Named("meadow_gate"))))
	g.talk("bea")
	g.SkipScene()
	g.want(g.Outcome() == "victory", "Bea's quest to end the game")
}

func TestTheBlankGameBecomesIsometricAsThePageSays(t *testing.T) {
	t.Parallel()
	_, section, _ := strings.Cut(string(must(os.ReadFile("../../docs/own-art.md"))), "## An isometric game")
	dir := filepath.Join(t.TempDir(), "barrow")
	succeed(t, "new", dir, "--template", "blank")
	put(t, filepath.Join(dir, "levels/home.tmx"), `<map orientation="isometric" width="3" height="3" tilewidth="64" tileheight="32">
 <tileset firstgid="1" source="../tilesets/tiles.tsx"/>
 <layer name="Ground" width="3" height="3"><data encoding="csv">16,16,16,16,16,16,16,16,16</data></layer>
 <objectgroup><object id="1" name="start" x="48" y="48"><point/></object></objectgroup>
</map>`)
	var sheet bytes.Buffer
	must(0, png.Encode(&sheet, image.NewGray(image.Rect(0, 0, 16*128, 8*128))))
	put(t, filepath.Join(dir, "art/hero.png"), sheet.String())
	must(0, os.Remove(filepath.Join(dir, "art/hero.toml")))
	if _, stderr, _ := sapper(t, "check", dir); !strings.Contains(stderr, "a TOML file of its name must say how to cut it") {
		t.Errorf("a sheet with no TOML file gave: %s", stderr)
	}
	put(t, filepath.Join(dir, "art/hero.toml"), tutorialStep.FindStringSubmatch(strings.ReplaceAll(section, "\r\n", "\n"))[3])
	if stdout, stderr, status := sapper(t, "check", dir, "--plan"); status != 0 || stderr != "" || !strings.Contains(stdout, "iso") {
		t.Errorf("status %d: %s%s", status, stdout, stderr)
	}
}
