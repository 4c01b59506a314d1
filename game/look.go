package game

import (
	"encoding/json"
	"fmt"

	"github.com/sapper-engine/sapper/game/theatre"
	"github.com/sapper-engine/sapper/game/wardrobe"
)

// lookSection is the extra of a save that holds the hero's look.
const lookSection, lookVersion = "look", 1

// savedLook is the stored form of an outfit.
type savedLook struct {
	Version int             `json:"version"`
	Outfit  wardrobe.Outfit `json:"outfit"`
}

// LookExtras returns Options.Extras that give the hero a look, over which worn gear shows.
func LookExtras(look wardrobe.Outfit) (map[string][]byte, error) {
	data, err := json.Marshal(savedLook{lookVersion, look})
	return map[string][]byte{lookSection: data}, err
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
