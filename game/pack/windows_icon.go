package pack

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"

	"github.com/sapper-engine/sapper/game/icon"
)

// WithWindowsIcon returns a Windows program with a content folder's icon, and with a title
// for its properties and the task manager. Any signature is dropped, as it would no longer hold.
func WithWindowsIcon(program []byte, folder fs.FS, title string) ([]byte, error) {
	squares, err := icon.Squares(folder, title, 256, 64, 48, 32, 16)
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
		about.Set(version.LangDefault, version.ProductName, title),
		about.Set(version.LangDefault, version.FileDescription, title),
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
