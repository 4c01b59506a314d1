package game

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/game/scenario"
	"github.com/sapper-engine/sapper/game/settings"
)

func placed(t *testing.T, config, id string, packed bool) *Config {
	c := &Config{Scenario: &scenario.Scenario{ID: id}, Warn: func(err error) { t.Error(err) }}
	c.placeUserFiles(config, packed)
	return c
}

func TestEachGameHasAFolderOfItsOwn(t *testing.T) {
	config := t.TempDir()
	for id, want := range map[string]string{
		"mill": "mill-game", "the old mill": "the-old-mill-game", "冒険": "冒険-game", "sapper": "sapper-game", "autostart": "autostart-game", "nul": "nul-game",
		"../../.ssh": "ssh-game", `c:\x`: "c--x-game", "..": "untitled-game", strings.Repeat("𝒜", 200): strings.Repeat("𝒜", 60) + "-game",
	} {
		c := placed(t, config, id, true)
		for _, path := range []string{c.Saves, c.SettingsFile, c.Screenshots} {
			if filepath.Dir(path) != filepath.Join(config, want) {
				t.Errorf("%q keeps %s", id, path)
			}
		}
	}
	c := placed(t, config, "sapper", false)
	if c.Saves != filepath.Join(config, "sapper/saves/sapper") || c.SettingsFile != filepath.Join(config, "sapper/settings.toml") {
		t.Errorf("the built-in game keeps %s and %s", c.Saves, c.SettingsFile)
	}
	if made, _ := os.ReadDir(config); len(made) > 0 {
		t.Errorf("%v was made with nothing to keep", made)
	}
}

func TestWhatAnEarlierReleaseKeptIsStillFound(t *testing.T) {
	for _, packed := range []bool{false, true} {
		config, chosen := t.TempDir(), settings.Default()
		saves := filepath.Join(config, "sapper/saves/the-mill")
		chosen.Brightness = 120
		if err := os.MkdirAll(saves, 0o777); err != nil {
			t.Fatal(err)
		}
		if err := settings.Update(filepath.Join(config, "sapper/settings.toml"), settings.Default(), chosen); err != nil {
			t.Fatal(err)
		}
		c := placed(t, config, "the mill", packed)
		if got, err := settings.Read(c.SettingsFile); c.Saves != saves || got != chosen || !strings.Contains(c.SettingsFile, "the-mill-game") {
			t.Errorf("the saves are in %s, and %s has %+v: %v", c.Saves, c.SettingsFile, got, err)
		}
		if other := placed(t, config, "another", packed); missing(other.SettingsFile) != packed {
			t.Errorf("packed is %t: only a folder that Sapper plays should begin with its settings", packed)
		}
	}
}
