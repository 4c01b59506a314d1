package scenario

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
)

const (
	maxLevels = 256
	maxScale  = 8
	maxTitle  = 200 // bytes
)

type gameFile struct {
	asset.Versioned
	ID      string   `toml:"id"`
	Title   string   `toml:"title"`
	Hero    string   `toml:"hero"`
	Start   string   `toml:"start"`
	Levels  []string `toml:"levels"`
	View    string   `toml:"view"`
	Creator *bool    `toml:"creator"`
	Borrow  []string `toml:"borrow"`
	Collide bool     `toml:"collide"`
	Scale   *int64   `toml:"scale"`

	Lighting string          `toml:"lighting"`
	Offer    map[string]bool `toml:"offer"`
	Help     []Tip           `toml:"help"`

	Font     string `toml:"font"`
	FontSize int    `toml:"font_size"`

	loc   location
	fonts ui.Fonts
}

// shapesTheRest reports whether a key is, or is a slip for, one without which the other files would seem full of mistakes.
func shapesTheRest(key string) bool {
	keys := []string{"borrow", "font", "levels", "scale", "view"}
	return slices.Contains(keys, key) || asset.Suggest(key, slices.Values(keys)) != ""
}

// readGame returns false if there is no telling what else to read.
func (r *reader) readGame() bool {
	name, err := asset.Find(r.fsys, ".", gameFileName)
	if errors.Is(err, fs.ErrNotExist) {
		err = errors.New("this is not a content folder: it has no " + gameFileName)
	}
	if !r.problems.add(err) {
		return false
	}
	game := new(gameFile)
	loc, ok := r.document(name, game)
	if !ok || slices.ContainsFunc(loc.doc.KeysLeftOut(), shapesTheRest) {
		return false
	}
	game.loc, game.Title, game.Hero = loc, strings.TrimSpace(game.Title), asset.Fold(game.Hero)
	if game.Title == "" || len(game.Title) > maxTitle {
		loc.at("title").failf("the game needs a title, of at most %d bytes", maxTitle)
	}
	if game.ID = asset.Fold(game.ID); game.ID != "" {
		loc.at("id").checkID(game.ID)
	}
	game.ID = cmp.Or(game.ID, asset.Fold(game.Title))
	game.readOffers()
	r.defs.Collide = game.Collide
	if r.defs.Start = world.Afternoon; game.Start != "" {
		r.defs.Start = loc.timeOfDay("start", game.Start)
	}
	if len(game.Levels) == 0 || len(game.Levels) > maxLevels {
		loc.at("levels").failf("the game has %d levels; it must have from 1 to %d", len(game.Levels), maxLevels)
		game.Levels, r.problems.partial[levelsFolder] = nil, true
	}
	if game.Scale != nil {
		*game.Scale = int64(loc.whole("scale", game.Scale, 1, 1, maxScale))
	}
	var levels []string
	for i, id := range foldAll(game.Levels) {
		if at := loc.at("levels").item(i); slices.Contains(levels, id) {
			at.failf("level %q is listed twice", id)
		} else if at.checkID(id) {
			levels = append(levels, id)
		}
	}
	r.game, game.Levels = game, levels
	return true
}
