package content

import (
	"embed"
	"io/fs"
)

//go:embed data
var embedded embed.FS

// FS returns the built-in art, characters and levels, laid out as a content folder is.
func FS() fs.FS { return must(fs.Sub(embedded, "data")) }
