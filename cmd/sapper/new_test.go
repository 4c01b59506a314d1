package main

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/internal/starter"
)

func TestTheNewGameCanBeWonAndLost(t *testing.T) {
	t.Parallel()
	dir := newGame(t)
	for seed := range uint64(5) {
		newBot(t, dir, seed).win()
	}
	g := newBot(t, dir, 1)
	if err := g.World.Place(world.Hero, g.World.Locate(g.World.Named("lair"))); err != nil {
		t.Fatal(err)
	}
	g.until("a hero who does nothing to die", func() bool { return g.Outcome() == "death" })
}

func TestTheNewGameIsSmallAndNamedAfterItsFolder(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]string{
		"my-game": "my-game|My game", `Élan "2" \ x`: "élan-2-x|Élan 2 x", "---": "my-game|My game", strings.Repeat("é", 99): strings.Repeat("é", 30) + "|É",
	} {
		dir := filepath.Join(t.TempDir(), "parent", name)
		succeed(t, "new", dir)
		sc, err := contentFlag(dir).open()
		if err != nil || !strings.HasPrefix(sc.ID+"|"+sc.Title, want) {
			t.Fatalf("%s: want %s, got %v, %v", name, want, sc, err)
		}
		var size int64
		err = fs.WalkDir(os.DirFS(dir), ".", func(_ string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				size += must(entry.Info()).Size()
			}
			return err
		})
		if err != nil || size > 64<<10 {
			t.Errorf("%d bytes, %v", size, err)
		}
	}
}

func TestNewOverwritesNothing(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	put(t, filepath.Join(dir, "game.toml"), "mine")
	for _, target := range []string{dir, filepath.Join(dir, "game.toml")} {
		if _, stderr, status := sapper(t, "new", target); status != 1 || !strings.Contains(stderr, target) {
			t.Errorf("exit %d: %s", status, stderr)
		}
	}
	if entries := must(os.ReadDir(dir)); len(entries) != 1 || string(must(os.ReadFile(filepath.Join(dir, "game.toml")))) != "mine" {
		t.Errorf("the folder has changed: %v", entries)
	}
	succeed(t, "new", t.TempDir())
}

func TestWithItsAssetsAGameNeedBorrowNothing(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	if *soak {
		succeed(t, "new", dir, "--assets")
	} else {
		must(0, starter.Write(dir, os.DirFS(builtIn), true)) // the same files, without the seconds that encoding the PNGs takes
	}
	change(t, dir, "game.toml", "borrow =", "# borrow =")
	if text := succeed(t, "check", dir, "--plan"); !strings.Contains(text, "VRAM plan") {
		t.Error(text)
	}
}

func TestTiledSavesTheNewMapsAsTheyWere(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("tiled"); err != nil {
		t.Skip(err)
	}
	dir := newGame(t)
	before := newBot(t, dir, 1).Hash()
	for _, file := range must(filepath.Glob(filepath.Join(dir, "levels", "*.tmx"))) {
		tiled := exec.CommandContext(t.Context(), "tiled", "--export-map", "json", file, strings.TrimSuffix(file, "tmx")+"tmj")
		tiled.Env = append(os.Environ(), "QT_QPA_PLATFORM=offscreen", "XDG_CONFIG_HOME="+t.TempDir())
		if output, err := tiled.CombinedOutput(); err != nil || os.Remove(file) != nil {
			t.Fatalf("%v: %s", err, output)
		}
	}
	g := newBot(t, dir, 1)
	g.want(g.Hash() == before, "the same world")
	g.win()
}

func TestTheBlankGameIsSoundAndHasNothingOfAnother(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "mine")
	succeed(t, "new", dir, "--template", "blank")
	prints(t, "Mine is sound: levels 1, objects 3, species 1, people 1", "check", dir) // and warns of no unused file
	prints(t, "home", "check", dir, "--plan")
	for _, name := range must(filepath.Glob(filepath.Join(dir, "*/*"))) {
		if text := strings.ToLower(string(must(os.ReadFile(name)))); strings.Contains(text, "gull") || strings.Contains(text, "nell") {
			t.Errorf("%s speaks of Gull Light", name)
		}
	}
}

func TestTheBlankGamesRulesKeepTheirSentencesInOneFile(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "mine")
	succeed(t, "new", dir, "--template", "blank")
	sentence := regexp.MustCompile(`[ (]"(%s )?([A-Z][a-z]|[a-z]+ [a-z])`)
	for _, name := range must(filepath.Glob(filepath.Join(dir, "scripts/*"))) {
		base := filepath.Base(name)
		if found := sentence.FindAll(must(os.ReadFile(name)), -1); (found != nil) != (base == "texts.star" || base == "story.star") {
			t.Errorf("%s has the sentences %q", base, found)
		}
	}
}
