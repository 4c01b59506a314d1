package game

import (
	"errors"
	"path/filepath"

	"github.com/sapper-engine/sapper/blitter"
	"github.com/sapper-engine/sapper/engine/audio"
	"github.com/sapper-engine/sapper/engine/sim/save"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/settings"
	"github.com/sapper-engine/sapper/game/ui/menu"
)

// preferences keeps the window, the sound and the file in step with the settings.
type preferences struct {
	now      *settings.Settings
	written  settings.Settings // as they were when the file was last brought up to date
	file     string            // may be blank
	unusable error             // why the file is being left alone
	window   Window
	menus    *menu.Menus

	seenFit, seenFullscreen bool // the window's mode
}

func (p *preferences) kept() bool { return p.file != "" && p.unusable == nil }

// applyLevels sets the volumes and the brightness.
func (p *preferences) applyLevels() {
	share := func(percent int) float64 { return float64(percent) / settings.MaxVolume }
	v := p.now.Volumes
	p.menus.Sounds.SetVolumes(audio.Volumes{Master: share(v.Master), Effects: share(v.Effects), Music: share(v.Music)})
	p.window.SetGamma(settings.NormalBrightness / float64(p.now.Brightness))
}

func (p *preferences) applyMode() error {
	err := p.window.SetMode(p.now.Fit, p.now.Fullscreen)
	p.seenFit, p.seenFullscreen = p.window.Mode()
	return err
}

// followWindow takes in what the window's own keys have changed.
func (p *preferences) followWindow() {
	if fit, fullscreen := p.window.Mode(); fit != p.seenFit || fullscreen != p.seenFullscreen {
		p.seenFit, p.seenFullscreen, p.now.Fit, p.now.Fullscreen = fit, fullscreen, fit, fullscreen
		p.menus.Page.Invalidate()
	}
}

// write brings the file up to date. A failure is told once, and the next change tries again.
func (p *preferences) write() {
	if *p.now == p.written || p.file == "" {
		return
	}
	err := settings.Update(p.file, p.written, *p.now)
	if err != nil && p.unusable == nil {
		p.menus.Warn(err)
		p.menus.Sayf("The settings are not being saved: %s", err)
	}
	p.written, p.unusable = *p.now, err
}

// warnOf tells why the file could not be used at the start, if it could not.
func (p *preferences) warnOf(fault error) {
	if fault != nil {
		p.menus.Ask("Settings not loaded", p.menus.Page.Translate(
			"The settings file cannot be used, so the game has its defaults. The file is kept as it is, and no change is saved until you mend it or move it aside.")+"\n\n"+fault.Error(),
			ui.Action{Label: "Move it aside", Do: p.setAside}, ui.Action{Label: "Carry on"})
	}
}

func (p *preferences) setAside() {
	if aside, err := save.SetAside(p.file); err != nil {
		p.menus.Fail("Not moved", "The settings file could not be moved.", err)
	} else {
		p.unusable = nil
		p.menus.Sayf("The old settings are now %s.", filepath.Base(aside))
	}
}

// changeSettings has them edited, and applies them. If that fails they stay as they were.
func (g *Game) changeSettings(edit func()) {
	now, before := &g.config.Settings, g.config.Settings
	if edit(); now.Size != before.Size {
		now.Machine = now.Sufficient()
	}
	if err := g.applySettings(before); err != nil {
		failed := *now
		*now = before
		g.menus.Fail("Not changed", "That setting cannot be used.", errors.Join(err, g.applySettings(failed)))
	}
}

func (g *Game) applySettings(before settings.Settings) error {
	now := &g.config.Settings
	if g.prefs.applyLevels(); now.Fit != before.Fit || now.Fullscreen != before.Fullscreen {
		if err := g.prefs.applyMode(); err != nil {
			return err
		}
	}
	switch {
	case now.Machine != before.Machine:
		return g.applyMachine(now.Machine)
	case g.session == nil:
		return nil
	case now.View != before.View || now.Light != before.Light || now.Bindings != before.Bindings:
		g.menus.Repaint()
	}
	return g.session.play.Reconfigure()
}

// applyMachine shows the same world with a new renderer.
func (g *Game) applyMachine(m settings.Machine) error {
	blit, err := blitter.New(m.Kernel)
	if err == nil && g.session != nil {
		err = g.reshow(g.session.sim)
	}
	if err != nil {
		return err
	}
	g.theme.Blitter = blit
	g.menus.Repaint()
	return errors.Join(g.config.Window.SetKernel(m.Kernel), g.config.Window.SetFrameSize(m.Size))
}
