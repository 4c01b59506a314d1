package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/sapper-engine/sapper/engine/platform/sdl"
	"github.com/sapper-engine/sapper/game"
	"github.com/sapper-engine/sapper/game/settings"
)

// findFiles fills in where the user's files are, and reads the settings.
func (g *livingGame) findFiles(c *game.Config) {
	c.Saves, c.SettingsFile, c.Settings = g.saves, g.settingsFile, settings.Default()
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

// override puts the flags that were given, and the kernel's variable, in place of the settings.
func (f *playerFlags) override(cmd *cobra.Command, s *settings.Settings) {
	for _, o := range [...]struct {
		flag  string
		apply func()
	}{
		{"size", func() { s.Size = f.draw.screen(); s.Machine = s.Sufficient() }},
		{"vram", func() { s.VRAM = f.draw.vram }},
		{"scaling", func() { s.Fit = f.window.scaling.Scaling == sdl.Fit }},
		{"fullscreen", func() { s.Fullscreen = f.window.fullscreen }},
		{"fps", func() { s.FrameCap = f.fps }},
		{"view", func() { s.View = f.draw.look.view.value }},
		{"light", func() { s.Light = f.draw.look.light.value }},
	} {
		if cmd.Flags().Changed(o.flag) {
			o.apply()
		}
	}
	s.Kernel = cmp.Or(f.draw.kernel, os.Getenv(kernelVariable), s.Kernel)
}
