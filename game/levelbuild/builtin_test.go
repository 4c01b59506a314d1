package levelbuild_test

import (
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim/sight"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/game/levelbuild"
	"github.com/sapper-engine/sapper/game/scenario"
)

const builtIn = "../content/data"

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openLoader(t testing.TB, dir string) (*scenario.Scenario, *levelbuild.Loader) {
	sc, err := scenario.Open(os.DirFS(builtIn))
	check(t, err)
	loader, err := levelbuild.Open(os.DirFS(dir), sc.Content.Defs.Objects, sc.Content.Defs.Species)
	check(t, err)
	return sc, loader
}

func TestTheEditorSavesTheSameLevels(t *testing.T) {
	if _, err := exec.LookPath("tiled"); err != nil || testing.Short() {
		t.Skip("it needs the Tiled editor")
	}
	dir := t.TempDir()
	for _, folder := range []string{"levels", "tilesets"} {
		check(t, os.CopyFS(filepath.Join(dir, folder), os.DirFS(filepath.Join(builtIn, folder))))
	}
	kinds, err := os.ReadFile(filepath.Join(builtIn, "terrain.toml"))
	check(t, err)
	check(t, os.WriteFile(filepath.Join(dir, "terrain.toml"), kinds, 0o600))
	sc, loader := openLoader(t, dir)
	for _, p := range sc.Levels {
		for format, extension := range map[string]string{"tmx": ".tmx", "json": ".tmj"} {
			id := p.Map.ID + "-" + format
			export := exec.CommandContext(t.Context(), "tiled", "--export-map", format, p.Map.ID+".tmx", id+extension)
			export.Dir, export.Env = filepath.Join(dir, "levels"), append(os.Environ(), "QT_QPA_PLATFORM=offscreen", "XDG_CONFIG_HOME="+dir)
			if out, err := export.CombinedOutput(); err != nil {
				t.Fatalf("%v: %s", err, out)
			}
			saved, err := loader.Load(id)
			if check(t, err); !levelbuild.Alike(p, saved) {
				t.Errorf("%s differs once saved as %s", p.Map.ID, format)
			}
		}
	}
}

func TestTheCellarIsJoinedToTheTavern(t *testing.T) {
	sc, _ := openLoader(t, builtIn)
	w, err := world.Create(sc.Content.Defs, 1)
	check(t, err)
	for _, leg := range [][2]string{{"tavern_way_down", "cellar"}, {"cellar_way_up", "alder-cross"}} {
		want, _ := w.LevelNamed(leg[1])
		for tick := 0; w.Locate(world.Hero).Level != want; tick++ {
			if tick%50 == 0 && !w.RouteTo(world.Hero, w.Named(leg[0]), 0) || tick > 2000 {
				t.Fatalf("the hero is at %v, and does not get through %s", w.Locate(world.Hero), leg[0])
			}
			w.Tick()
		}
	}
}

func TestCaveWallsBlockSight(t *testing.T) {
	sc, _ := openLoader(t, builtIn)
	w, err := world.Create(sc.Content.Defs, 1)
	check(t, err)
	level, _ := w.LevelNamed("caves")
	hoard, floor, river := world.Cell{X: 26, Y: 35}, world.Cell{X: 23, Y: 35}, world.Cell{X: 33, Y: 35}

	eye := sight.NewEye(sc.Levels[level].Sight, image.Point{})
	if eye.Look(floor, image.Rectangle{}, false); !eye.Sees(hoard) || eye.Sees(world.Cell{X: 20, Y: 28}) {
		t.Error("the eye should see the chamber that it is in, and not beyond the rock")
	}

	wolf, _ := w.Hatch(sc.Content.Defs.Species["wolf"], 100, world.Spot{Level: level, Pos: hoard.Centre()})
	for at, want := range map[world.Cell]bool{floor: true, river: false} {
		coin, err := w.Make(sc.Content.Defs.Objects["coin"], 1, world.Spot{Level: level, Pos: at.Centre()})
		if check(t, err); w.Sees(wolf, coin) != want {
			t.Errorf("whether a wolf at %v sees %v: want %t", hoard, at, want)
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	sc, loader := openLoader(b, builtIn)
	for b.Loop() {
		_, err := loader.Load(sc.Levels[0].Map.ID)
		check(b, err)
	}
}
