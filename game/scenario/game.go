package scenario

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const (
	gameFileName = "game.toml"
	maxLevels    = 256
	maxTitle     = 200 // bytes
)

type gameFile struct {
	asset.Versioned
	ID     string   `toml:"id"`
	Title  string   `toml:"title"`
	Hero   string   `toml:"hero"`
	Start  string   `toml:"start"`
	Levels []string `toml:"levels"`
	Borrow []string `toml:"borrow"`

	site site
}

// readGame returns false if there is no telling what else to read.
func (r *reader) readGame() (*gameFile, bool) {
	name, err := asset.Find(r.fsys, ".", gameFileName)
	if errors.Is(err, fs.ErrNotExist) {
		err = errors.New("this is not a content folder: it has no " + gameFileName)
	}
	if !r.note(err) {
		return nil, false
	}
	game := new(gameFile)
	doc, err := asset.ReadDocument(r.fsys, name, game)
	if !r.note(err) {
		return nil, false
	}
	s := site{doc: doc}
	game.site, game.Title, game.Hero = s, strings.TrimSpace(game.Title), asset.Fold(game.Hero)
	if game.Title == "" || len(game.Title) > maxTitle {
		r.failf(s.at("title"), "the game needs a title, of at most %d bytes", maxTitle)
	}
	if game.ID = asset.Fold(game.ID); game.ID != "" {
		r.checkID(s.at("id"), game.ID)
	}
	game.ID = cmp.Or(game.ID, asset.Fold(game.Title))
	if r.defs.Start = world.Afternoon; game.Start != "" {
		r.defs.Start = r.timeOfDay(s, "start", game.Start)
	}
	if len(game.Levels) == 0 || len(game.Levels) > maxLevels {
		r.failf(s.at("levels"), "the game has %d levels; it must have from 1 to %d", len(game.Levels), maxLevels)
		game.Levels, r.partial[levelsFolder] = nil, true
	}
	var levels []string
	for i, id := range foldAll(game.Levels) {
		if at := s.at("levels").item(i); slices.Contains(levels, id) {
			r.failf(at, "level %q is listed twice", id)
		} else if r.checkID(at, id) {
			levels = append(levels, id)
		}
	}
	game.Levels = levels
	return game, true
}
