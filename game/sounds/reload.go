package sounds

import "io/fs"

// Reload takes the recipes of a content folder that has changed.
func (p *Player) Reload(content fs.FS) {
	bank, err := Read(content)
	if err != nil {
		p.config.Warn(err)
	}
	p.set(func() { p.bank = bank })
}
