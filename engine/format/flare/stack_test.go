package flare

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
)

func TestOpenMods(t *testing.T) {
	root := fixture(t)
	wantEqual(t, must(OpenMods(root))(t).Names(), []string{"default", "core", "story"})
	wantEqual(t, must(OpenMods(root, "unrelated"))(t).Names(), []string{"default", "core", "unrelated"})

	write(root, "mods.txt", "# enabled\nstory\nunrelated\n")
	wantEqual(t, must(must(OpenMods(root))(t).NPC("npcs/cook.txt"))(t).Name, "Impostor")

	_, err := OpenMods(fstest.MapFS{})
	wantError(t, err, "not a Flare mods folder")
}

func TestImageComesThroughTheStack(t *testing.T) {
	root := fixture(t)
	write(root, "story/images/other.png", "a broken override")
	m := must(OpenMods(root))(t)
	wantEqual(t, must(m.Image("images/sheet.png"))(t).Rect.Dx(), 16)
	_, err := m.Image("images/other.png")
	wantError(t, err, "in story: images/other.png")
}

func TestLocate(t *testing.T) {
	installed, elsewhere := t.TempDir(), t.TempDir()
	copies := fstest.MapFS{}
	write(copies, "copy.txt", fixtureText[yardMap])
	write(copies, "mine/maps/deep/copy.txt", fixtureText[yardMap])
	write(copies, "mine/settings.txt", "requires=core")
	for dir, files := range map[string]fstest.MapFS{installed: fixture(t), elsewhere: copies} {
		if err := os.CopyFS(dir, files); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct{ file, installed, name, top string }{
		{filepath.Join(installed, yardMap), "", "maps/yard.txt", "story"},
		{filepath.Join(elsewhere, "mine/maps/deep/copy.txt"), installed, "maps/deep/copy.txt", "mine"},
		{filepath.Join(elsewhere, "copy.txt"), installed, "copy.txt", filepath.ToSlash(elsewhere)},
	} {
		mods, name, err := locate(c.file, c.installed)
		names := must(mods, err)(t).Names()
		wantEqual(t, []string{name, names[len(names)-1]}, []string{c.name, c.top})
		wantEqual(t, must(mods.Map(name))(t).Width, 3)
	}
	_, _, err := locate(filepath.Join(elsewhere, "copy.txt"), "")
	wantError(t, err, "Flare is not installed")
	_, _, err = locate(elsewhere, installed)
	wantError(t, err, "not a regular file")
}
