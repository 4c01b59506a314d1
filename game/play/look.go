package play

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/sim/world/migrate"
	"github.com/sapper-engine/sapper/game/outfit"
	"github.com/sapper-engine/sapper/game/worldview"
)

// lookSection is the extra of a save that holds the hero's look.
const lookSection, lookVersion = "look", 1

// lostLookSection is the extra that lists the parts of it that the player knows to be gone, one on each line.
const lostLookSection = "lost-look"

// savedLook is the stored form of an outfit.
type savedLook struct {
	Version int           `json:"version"`
	Outfit  outfit.Outfit `json:"outfit"`
}

// LookExtras returns Options.Extras that give the hero a look, over which worn gear shows.
func LookExtras(look outfit.Outfit) (map[string][]byte, error) {
	data, err := json.Marshal(savedLook{lookVersion, look})
	return map[string][]byte{lookSection: data}, err
}

// LookSetAside returns the parts of the hero's saved look that the content has lost since the player was last told.
func (g *Game) LookSetAside() []migrate.Definition { return g.lookSetAside }

// restoreLook returns the parts that the content no longer has, which it leaves off. It
// leaves the hero as the content dresses them if the look is missing or at fault.
func restoreLook(p *worldview.Presenter, extras map[string][]byte, rename func(item string) string) (lost []string, err error) {
	data, found := extras[lookSection]
	if !found {
		return nil, nil
	}
	var look savedLook
	if err = json.Unmarshal(data, &look); err == nil && look.Version != lookVersion {
		err = fmt.Errorf("its version is %d, and not %d", look.Version, lookVersion)
	}
	if err != nil {
		return nil, fmt.Errorf("the hero's saved look cannot be used: %w", err)
	}
	if p.SetLook(look.Outfit) == nil {
		return nil, nil
	}
	return salvageLook(p, look.Outfit, rename), nil
}

// salvageLook puts on one part after another.
func salvageLook(p *worldview.Presenter, saved outfit.Outfit, rename func(item string) string) (lost []string) {
	if p.SetLook(outfit.Outfit{Name: saved.Name, Template: saved.Template, Sheet: saved.Sheet}) != nil {
		return []string{saved.Template + saved.Sheet}
	}
	fits := func(change func(*outfit.Outfit)) bool {
		o := p.Look()
		change(&o)
		return p.SetLook(o) == nil
	}
	try := func(part string, change func(*outfit.Outfit)) {
		if !fits(change) {
			lost = append(lost, part)
		}
	}
	try(saved.Skin+" skin", func(o *outfit.Outfit) { o.Skin = saved.Skin })
	try(saved.Hair+" hair", func(o *outfit.Outfit) { o.Hair = saved.Hair })
	try("portrait", func(o *outfit.Outfit) { o.Portrait = saved.Portrait })
	try("opacity", func(o *outfit.Outfit) { o.Opacity = saved.Opacity })
	for _, item := range saved.Wear {
		try(item, func(o *outfit.Outfit) { o.Wear = append(o.Wear, rename(item)) })
	}
	for _, slot := range slices.Sorted(maps.Keys(saved.Parts)) {
		try(saved.Parts[slot], func(o *outfit.Outfit) { o.Parts[slot] = saved.Parts[slot] })
	}
	for _, dyed := range slices.Sorted(maps.Keys(saved.Dyes)) {
		if dye := saved.Dyes[dyed]; !slices.Contains(lost, dyed) && !fits(func(o *outfit.Outfit) { o.Dyes[dyed] = dye }) {
			try(dye+" dye", func(o *outfit.Outfit) { o.Dyes[rename(dyed)] = dye })
		}
	}
	return lost
}

// noteLostLook keeps the parts in the extras, so that the player is told of each once.
func (g *Game) noteLostLook(lost []string) {
	told := strings.Split(string(g.opt.Extras[lostLookSection]), "\n")
	for _, part := range lost {
		if !slices.Contains(told, part) {
			g.lookSetAside = append(g.lookSetAside, migrate.Definition{Kind: migrate.ItemKind, ID: part, Name: strings.ReplaceAll(part, "_", " ")})
		}
	}
	g.opt.Extras = maps.Clone(g.opt.Extras)
	if delete(g.opt.Extras, lostLookSection); len(lost) > 0 {
		g.opt.Extras[lostLookSection] = []byte(strings.Join(lost, "\n"))
	}
}
