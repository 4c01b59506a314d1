package game

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/sapper-engine/sapper/game/settings"
)

// FindUserFiles puts the saves, the settings file and the screenshots in the user's configuration
// folder, unless they have a place, and reads the settings. Scenario and Warn must be set.
func (c *Config) FindUserFiles() {
	c.Settings = settings.Default()
	if config, err := os.UserConfigDir(); err != nil {
		c.Warn(fmt.Errorf("nothing can be kept, unless you give --saves and --settings: %w", err))
	} else {
		home := filepath.Join(config, "sapper")
		c.Saves = cmp.Or(c.Saves, filepath.Join(home, "saves", folderName(c.Scenario.ID)))
		c.SettingsFile = cmp.Or(c.SettingsFile, filepath.Join(home, settings.FileName))
		c.Screenshots = filepath.Join(home, "screenshots")
	}
	if c.SettingsFile == "" {
		return
	}
	if c.Settings, c.SettingsFault = settings.Read(c.SettingsFile); c.SettingsFault != nil {
		c.Warn(fmt.Errorf("%w; the file is kept, and the default settings are used", c.SettingsFault))
	}
}

func folderName(game string) string {
	return strings.Map(func(c rune) rune {
		if unicode.IsLetter(c) || unicode.IsDigit(c) || c == '_' {
			return c
		}
		return '-'
	}, game)
}
