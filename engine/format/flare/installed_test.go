package flare

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func installedMods(t *testing.T) (mods *Mods, dir string) {
	t.Helper()
	dir, ok := Installed()
	if !ok {
		t.Skip("Flare's data is not installed (Debian package flare-game)")
	}
	return must(OpenMods(os.DirFS(dir)))(t), dir
}

func TestInstalledMaps(t *testing.T) {
	mods, _ := installedMods(t)
	names := must(mods.Maps())(t)
	if len(names) != 60 {
		t.Errorf("%d maps, want the 60 of Flare 1.14", len(names))
	}
	for _, name := range names {
		m, err := mods.Map(name)
		if err != nil {
			t.Error(err)
			continue
		}
		if m.ObjectLayer == len(m.Layers) || !slices.Contains(m.Blocked, true) {
			t.Errorf("%s lacks its object or collision layer", name)
		}
		for _, placed := range m.NPCs {
			if _, err := mods.NPC(placed.File); err != nil {
				t.Error(err)
			}
		}
	}
}

func TestInstalledHarbor(t *testing.T) {
	_, dir := installedMods(t)
	mods, name, err := Locate(filepath.Join(dir, "empyrean_campaign", "maps", "perdition_harbor.txt"))
	m := must(mods, err)(t)
	harbor := must(m.Map(name))(t)
	var filled []int
	for _, layer := range harbor.Layers {
		filled = append(filled, len(slices.DeleteFunc(layer.Tiles, func(id uint16) bool { return id == 0 })))
	}
	if harbor.Title != "Perdition Harbor" || !slices.Equal(filled, []int{955, 350}) {
		t.Errorf("%q has layers of %v tiles", harbor.Title, filled)
	}
}

func TestInstalledArt(t *testing.T) {
	mods, _ := installedMods(t)
	for _, name := range must(mods.textFiles("animations"))(t) {
		if _, err := mods.Animations(name); err != nil {
			t.Error(err)
		}
	}
	for _, name := range must(mods.textFiles("tilesetdefs"))(t) {
		if _, err := mods.Tileset(name); err != nil {
			t.Error(err)
		}
	}
	if a := must(mods.Animations("animations/enemies/skeleton.txt"))(t); a.Find("shield_bash") == a.Find("stance") {
		t.Error("the skeleton lacks its appended animation")
	}
}

func TestInstalledCharacters(t *testing.T) {
	mods, _ := installedMods(t)
	enemies := must(mods.Enemies())(t)
	if len(enemies) != 105 {
		t.Errorf("%d enemies, want the 105 of Flare 1.14", len(enemies))
	}
	for _, enemy := range enemies {
		if !strings.HasPrefix(enemy.Animations, "animations/") {
			t.Errorf("%+v", enemy)
		}
	}
	hero := must(mods.Hero())(t)
	for _, body := range []string{"male", "female"} {
		parts := must(mods.AvatarParts(body))(t)
		for _, slot := range hero.Order[0] {
			if len(parts[slot]) == 0 {
				t.Errorf("nothing fits a %s's %s", body, slot)
			}
		}
	}
}
