package pack

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"

	"github.com/sapper-engine/sapper/game/icon"
	"github.com/sapper-engine/sapper/game/scenario"
)

// WithWindowsIcon returns a Windows program with a game's icon, and with its title
// for its properties and the task manager. Any signature is dropped, as it would no longer hold.
func WithWindowsIcon(program []byte, game *scenario.Scenario) ([]byte, error) {
	squares, err := icon.Squares(game, 256, 64, 48, 32, 16)
	if err != nil {
		return nil, err
	}
	picture, err := winres.NewIconFromImages(squares)
	if err != nil {
		return nil, err
	}
	var resources winres.ResourceSet
	var about version.Info
	err = errors.Join(
		resources.SetIcon(winres.ID(1), picture),
		about.Set(version.LangDefault, version.ProductName, game.Title),
		about.Set(version.LangDefault, version.FileDescription, game.Title),
	)
	if err != nil {
		return nil, err
	}
	resources.SetVersionInfo(about)
	var out bytes.Buffer
	if err := resources.WriteToEXE(&out, bytes.NewReader(program), winres.WithAuthenticode(winres.RemoveSignature)); err != nil {
		return nil, fmt.Errorf("giving the program its icon: %w", err)
	}
	return out.Bytes(), nil
}
