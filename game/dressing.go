package game

import (
	"encoding/json"
	"fmt"

	"github.com/sapper-engine/sapper/engine/doll"
	"github.com/sapper-engine/sapper/engine/input"
	"github.com/sapper-engine/sapper/game/level"
	"github.com/sapper-engine/sapper/game/theatre"
	"github.com/sapper-engine/sapper/game/wardrobe"
)

const (
	dressKey = input.KeyO
	// lookSection is the extra of a save that holds the hero's look.
	lookSection, lookVersion = "look", 1
)

// dressing is the model that the equipment window dresses in the living game. The hero's look follows it.
type dressing struct {
	model    *wardrobe.Character
	revision int
}

// tickDressing shares the left of the screen with the inventory: whichever opens closes the other.
func (g *Game) tickDressing(in *input.State, hotkeys bool) {
	life, d := g.life, &g.life.dressing
	switch open := g.equipment.IsOpen(); {
	case open && (!hotkeys || in.Pressed(dressKey) || life.hud.InventoryIsOpen()):
		g.equipment.Close()
	case open:
		g.report(g.equipment.Tick(in))
	case hotkeys && in.Pressed(dressKey):
		model, err := life.theatre.Wardrobe().Dress(life.theatre.Look())
		if err == nil {
			*d = dressing{model, model.Revision()}
			life.hud.CloseInventory()
			err = g.equipment.Open(model)
		}
		g.report(err)
	}
	if d.model != nil && d.model.Revision() != d.revision {
		d.revision = d.model.Revision()
		g.report(life.theatre.SetLook(d.model.Outfit()))
	}
}

// prepareModel loads what the window's preview is about to show.
func (g *Game) prepareModel() {
	if g.equipment.IsOpen() {
		g.report(g.life.dressing.model.Doll.Prepare(doll.Only(doll.Action(g.level.World.Actors[level.Hero].Action))))
	}
}

// savedLook is the stored form of an outfit.
type savedLook struct {
	Version int             `json:"version"`
	Outfit  wardrobe.Outfit `json:"outfit"`
}

func encodeLook(t *theatre.Theatre) ([]byte, error) {
	return json.Marshal(savedLook{lookVersion, t.Look()})
}

// restoreLook leaves the hero as the content dresses them if the look is missing or at fault.
func restoreLook(t *theatre.Theatre, extras map[string][]byte) error {
	data, found := extras[lookSection]
	if !found {
		return nil
	}
	var look savedLook
	err := json.Unmarshal(data, &look)
	if err == nil && look.Version != lookVersion {
		err = fmt.Errorf("its version is %d, and not %d", look.Version, lookVersion)
	}
	if err == nil {
		err = t.SetLook(look.Outfit)
	}
	if err != nil {
		return fmt.Errorf("the hero's saved look cannot be used: %w", err)
	}
	return nil
}
