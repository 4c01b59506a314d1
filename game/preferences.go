package game

import (
	"errors"
	"path/filepath"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/audio"
	"github.com/sapper-engine/sapper/game/settings"
)

// preferences is the settings, and their standing with the file and the window.
type preferences struct {
	settings settings.Settings
	written  settings.Settings // as they were when the file was last brought up to date
	unusable error             // why the file is being left alone

	seenFit, seenFullscreen bool // the window's mode
}

// change edits the settings and applies them. If that fails they stay as they were.
func (s *Game) change(edit func(*settings.Settings)) {
	before := s.settings
	if edit(&s.settings); s.settings.Size != before.Size {
		s.settings.Machine = s.settings.Sufficient()
	}
	if err := s.apply(before); err != nil {
		failed := s.settings
		s.settings = before
		s.refuse("Not changed", "That setting cannot be used.", errors.Join(err, s.apply(failed)))
	}
}

func (s *Game) apply(before settings.Settings) error {
	now, window := &s.settings, s.config.Window
	if s.applyCheap(); now.Fit != before.Fit || now.Fullscreen != before.Fullscreen {
		err := window.SetMode(now.Fit, now.Fullscreen)
		if s.seenFit, s.seenFullscreen = window.Mode(); err != nil {
			return err
		}
	}
	if now.Machine != before.Machine {
		return s.applyMachine()
	}
	if s.play == nil {
		return nil
	}
	if now.View != before.View || now.Light != before.Light || now.Bindings != before.Bindings {
		s.backdrop = nil
	}
	return s.play.game.Reconfigure()
}

// applyMachine shows the same world with a new renderer.
func (s *Game) applyMachine() error {
	blit, err := blitter.New(s.settings.Kernel)
	if err != nil {
		return err
	}
	if p := s.play; p != nil {
		g, err := s.stage(p.sim(), p.game.Extras(), p.game.Vision())
		if err != nil {
			return err
		}
		p.game = g
	}
	s.canvas.Blitter, s.backdrop, s.picture, s.stale = blit, nil, nil, true
	return errors.Join(s.config.Window.SetKernel(s.settings.Kernel), s.config.Window.SetFrameSize(s.settings.Size))
}

// applyCheap sets the volumes and the brightness.
func (s *Game) applyCheap() {
	share := func(percent int) float64 { return float64(percent) / settings.MaxVolume }
	v, brightness := s.settings.Volumes, s.settings.Brightness
	s.config.Sounds.SetVolumes(audio.Volumes{Master: share(v.Master), Effects: share(v.Effects), Music: share(v.Music)})
	s.config.Window.SetGamma(settings.NormalBrightness / float64(brightness))
}

// followWindow takes in what the window's own keys have changed.
func (s *Game) followWindow() {
	if fit, fullscreen := s.config.Window.Mode(); fit != s.seenFit || fullscreen != s.seenFullscreen {
		s.seenFit, s.seenFullscreen = fit, fullscreen
		s.settings.Fit, s.settings.Fullscreen, s.stale = fit, fullscreen, true
	}
}

// writeSettings brings the file up to date. A failure is told once, and the next change tries again.
func (s *Game) writeSettings() {
	if s.settings == s.written || s.config.SettingsFile == "" {
		return
	}
	err := settings.Update(s.config.SettingsFile, s.written, s.settings)
	if err != nil && s.unusable == nil {
		s.config.Warn(err)
		s.say("The settings are not being saved: " + err.Error())
	}
	s.written, s.unusable = s.settings, err
}

// warnOfSettings tells of a file that could not be used at the start.
func (s *Game) warnOfSettings() {
	if s.config.SettingsFault == nil {
		return
	}
	s.ask("Settings not loaded", "The settings file cannot be used, so the game has its defaults. "+
		"The file is kept as it is, and no change is saved until you mend it or move it aside.\n\n"+s.config.SettingsFault.Error(),
		action{label: "Move it aside", do: s.setSettingsAside}, action{label: "Carry on"})
}

func (s *Game) setSettingsAside() {
	aside, err := settings.SetAside(s.config.SettingsFile)
	if err != nil {
		s.refuse("Not moved", "The settings file could not be moved.", err)
		return
	}
	s.unusable = nil
	s.say("The old settings are now " + filepath.Base(aside) + ".")
}

// keyName is blank for a control with no key.
func (s *Game) keyName(c settings.Control) string {
	return s.settings.Bindings.Name(c, s.config.Window.KeyName)
}
