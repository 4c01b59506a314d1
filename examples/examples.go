// Package examples holds the second game, so that sapper new can start from it.
// Its other folders are small programs to learn from.
package examples

import (
	"embed"
	"io/fs"
)

//go:embed gull-light
var embedded embed.FS

// GullLight returns the content folder of the top-down game.
func GullLight() fs.FS {
	folder, _ := fs.Sub(embedded, "gull-light") // the name is valid
	return folder
}
