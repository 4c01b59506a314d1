package game

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/sapper-engine/sapper/game/settings"
)

// builtInID is that of the built-in game, and the name of its folder.
const builtInID = "sapper"

// FindUserFiles puts the saves, the settings file and the screenshots in the game's folder under the user's
// configuration folder, unless they have a place, and reads the settings. Scenario and Warn must be set.
// Packed says that the game is a program of its own, which has no developer's keys.
func (c *Config) FindUserFiles(packed bool) {
	if config, err := os.UserConfigDir(); err != nil {
		c.Warn(fmt.Errorf("nothing can be kept, unless you give --saves and --settings: %w", err))
	} else {
		c.placeUserFiles(config, packed)
	}
	c.Settings = settings.Default()
	if c.SettingsFile != "" {
		c.Settings, c.SettingsFault = settings.Read(c.SettingsFile)
	}
	if c.SettingsFault != nil {
		c.Warn(fmt.Errorf("%w; the file is kept, and the default settings are used", c.SettingsFault))
	}
	if packed {
		c.Settings.Absent = settings.DeveloperControls
	}
}

func (c *Config) placeUserFiles(config string, packed bool) {
	id, shared := c.Scenario.ID, filepath.Join(config, builtInID)
	sharedSaves := filepath.Join(shared, "saves", folderName(id))
	// The ending keeps any id from naming another program's folder, or a device on Windows.
	home := filepath.Join(config, FileName(id)+"-game")
	saves := filepath.Join(home, "saves")
	// Earlier releases kept every game's files with the built-in one's.
	playedThere := id != builtInID && !missing(sharedSaves) && missing(saves)
	switch {
	case id == builtInID && !packed:
		home, saves = shared, sharedSaves
	case playedThere:
		saves = sharedSaves
	}
	own := filepath.Join(home, settings.FileName)
	if c.SettingsFile == "" && missing(own) && (playedThere || !packed) {
		if err := settings.Copy(own, filepath.Join(shared, settings.FileName)); err != nil {
			c.Warn(err)
		}
	}
	c.Saves, c.SettingsFile, c.Screenshots = cmp.Or(c.Saves, saves), cmp.Or(c.SettingsFile, own), filepath.Join(home, "screenshots")
}

func missing(path string) bool {
	_, err := os.Lstat(path)
	return errors.Is(err, fs.ErrNotExist)
}

// FileName returns a name for a game's folder, program and window class. It has only letters, digits, _ and inner dashes.
func FileName(id string) string {
	const mostLetters = 60 // of four bytes each, at worst
	return cmp.Or(strings.Trim(fmt.Sprintf("%.*s", mostLetters, folderName(id)), "-"), "untitled")
}

func folderName(game string) string {
	return strings.Map(func(c rune) rune {
		if unicode.IsLetter(c) || unicode.IsDigit(c) || c == '_' {
			return c
		}
		return '-'
	}, game)
}
