// Package starter writes a small game for someone to make their own.
package starter

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/sapper-engine/sapper/examples"
	"github.com/sapper-engine/sapper/game/scenario"
)

//go:embed files blank
var embedded embed.FS

// maxName is how many bytes of a folder's name go into the title and the id.
const maxName = 60

// WriteTopDown copies the second game into a folder, which must be new or empty, and names it after that.
func WriteTopDown(dir string) error {
	id, title, err := namesForEmpty(dir)
	if err != nil {
		return err
	}
	return copyTree(dir, examples.GullLight(), ".", strings.NewReplacer(
		`id = "gull-light"`, `id = "`+id+`"`, `title = "Gull Light"`, `title = "`+title+`"`, "# Gull Light", "# "+title))
}

// sharedWithBlank are the files of the second game that the blank one has too: its rules and their sounds, its tiles and its hero.
var sharedWithBlank = []string{
	"game.tiled-project", "scripts/rules.star", "scripts/things.star", "scripts/combat.star", "scripts/texts.star",
	"tilesets/tiles.tsx", "tilesets/tiles.png", "art/nell.png", "art/nell.toml",
	"sounds/take.wav", "sounds/eat.wav", "sounds/throw.wav", "sounds/hit.wav", "sounds/hurt.wav",
}

// WriteBlank is WriteTopDown for a hero in an empty field.
func WriteBlank(dir string) error {
	id, title, err := namesForEmpty(dir)
	if err != nil {
		return err
	}
	own, _ := fs.Sub(embedded, "blank")
	fill := strings.NewReplacer("{{ID}}", id, "{{TITLE}}", title, "nell.", "hero.")
	err = copyTree(dir, own, ".", fill)
	for _, name := range sharedWithBlank {
		err = cmp.Or(err, copyTree(dir, examples.GullLight(), name, fill))
	}
	return err
}

// Write makes the tutorial's game in a folder, which must be new or empty, and names it after
// that. With assets, it gets a copy of all that it would otherwise borrow from builtIn.
func Write(dir string, builtIn fs.FS, assets bool) error {
	id, title, err := namesForEmpty(dir)
	if err != nil {
		return err
	}
	own, _ := fs.Sub(embedded, "files")
	if err := copyTree(dir, own, ".", strings.NewReplacer("{{ID}}", id, "{{TITLE}}", title)); err != nil {
		return err
	}
	copied := []string{"tilesets"} // which Tiled cannot borrow
	if assets {
		copied = scenario.Lent()
	}
	for _, name := range copied {
		if err := copyTree(dir, builtIn, name, strings.NewReplacer()); err != nil {
			return err
		}
	}
	return nil
}

// namesForEmpty refuses a folder that has anything in it.
func namesForEmpty(dir string) (id, title string, err error) {
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return "", "", err
	}
	switch entries, err := os.ReadDir(dir); {
	case len(entries) > 0:
		return "", "", fmt.Errorf("%s: the folder is not empty (it has %s); name a new one", dir, entries[0].Name())
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return "", "", err
	}
	id, title = namesFor(filepath.Base(absolute))
	return id, title, nil
}

// namesFor keeps only letters and digits, so both names are safe in TOML.
func namesFor(folder string) (id, title string) {
	folder = strings.ToValidUTF8(folder[:min(len(folder), maxName)], "")
	words := strings.FieldsFunc(folder, func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
	letters := []rune(cmp.Or(strings.Join(words, " "), "my game"))
	id = strings.ReplaceAll(strings.ToLower(string(letters)), " ", "-")
	letters[0] = unicode.ToTitle(letters[0])
	return id, string(letters)
}

// copyTree fills in both the names and the contents of files.
func copyTree(dir string, from fs.FS, root string, fill *strings.Replacer) error {
	return fs.WalkDir(from, root, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		target := filepath.Join(dir, filepath.FromSlash(fill.Replace(name)))
		data, err := fs.ReadFile(from, name)
		if err := cmp.Or(err, os.MkdirAll(filepath.Dir(target), 0o777)); err != nil {
			return err
		}
		return os.WriteFile(target, []byte(fill.Replace(string(data))), 0o666)
	})
}
