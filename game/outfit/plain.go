package outfit

import (
	"io/fs"
	"path"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/view"
)

// Exists reports whether a name is that of an outfit: a file of characters/, or else a sheet for either view.
func Exists(fsys fs.FS, name string) bool {
	_, noFile := asset.Find(fsys, "characters", strings.TrimSpace(name)+".toml")
	return noFile == nil || hasSheet(fsys, Iso, name) || hasSheet(fsys, Top, name)
}

func hasSheet(fsys fs.FS, in view.Projection, name string) bool {
	_, err := asset.FindSheet(fsys, sheetName(in, name))
	return err == nil
}

// sheetName returns what package asset calls a sheet that a content file names.
func sheetName(in view.Projection, written string) string {
	return "art/" + in.String() + "/" + strings.TrimSpace(written)
}

// plainTemplate returns that of a character who is drawn whole on one sheet, or nil after a fault. It has no ID.
func (c *checker) plainTemplate(o Outfit) *Template {
	if o.Template != "" {
		c.failf("sheet", "give either a sheet or a template, and not both")
		return nil
	}
	id := asset.Fold(o.Sheet)
	if t := c.library.plain[id]; t != nil {
		return t
	}
	r := templateReader{Template: &Template{Name: path.Base(id), doll: paperdoll.Template{Plain: true}}, checker: *c, file: templateFile{Slots: []string{bodySlot}}}
	r.readSlots()
	if r.defaults[0].file = r.sheet("sheet", "sheet", o.Sheet); r.err == nil {
		r.readTimings()
	}
	if c.err = r.err; c.err != nil {
		return nil
	}
	c.library.plain[id] = r.Template
	return r.Template
}
