package screen

import (
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/engine/light"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/settings"
	"github.com/sapper-engine/sapper/game/worldview"
)

var (
	viewMessages  = [view.Projections]string{view.Iso: "Isometric view.", view.Top: "Top-down view."}
	lightMessages = [light.Modes]string{light.ModeBaked: "Baked lighting, with shadows.", light.ModeGrid: "Grid lighting, with your lantern."}
	greyMessages  = map[bool]string{true: "The colour drains from the world.", false: "Colour returns."}
	xrayMessages  = map[bool]string{true: "You see through walls.", false: "Walls are solid again."}
)

// SwitchVision acts on the keys that change how the level is shown.
func (s *Screen) SwitchVision(in *input.State) {
	for _, control := range [...]settings.Control{settings.View, settings.Light, settings.Grey, settings.XRay} {
		if !s.Devices.Pressed(in, control) || control == settings.View && s.Level.SoleView {
			continue
		}
		look, message := s.Display.Settings(), ""
		switch control {
		case settings.View:
			look.View = (look.View + 1) % view.Projections
			message = viewMessages[look.View]
		case settings.Light:
			look.Light = (look.Light + 1) % light.Modes
			message = lightMessages[look.Light]
		case settings.Grey:
			look.Grey = !look.Grey
			message = greyMessages[look.Grey]
		default:
			look.XRay = !look.XRay
			message = xrayMessages[look.XRay]
		}
		if !s.Level.Has(look.View) {
			s.Say([...]string{view.Iso: "This place has only the top-down view.", view.Top: "This place has only the isometric view."}[look.View])
		} else if err := s.SetVision(look); err != nil {
			s.Fault(err)
		} else {
			s.Say(message)
		}
	}
}

// Vision returns how the level is shown, which the player's keys change.
func (s *Screen) Vision() worldview.Settings { return s.Display.Settings() }

// SetVision changes how the level is shown from the next tick. After an error it is as it was.
func (s *Screen) SetVision(look worldview.Settings) error {
	if err := s.Display.Change(look); err != nil {
		return err
	}
	s.showChart()
	return nil
}
