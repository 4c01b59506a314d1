package scenario

import (
	"slices"
	"strings"

	"go.starlark.net/syntax"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/script"
	"github.com/sapper-engine/sapper/game/levelbuild"
)

// Features are the parts of the interface that a game may do without. All but the last three are the names of controls.
var Features = []string{"attack", "inventory", "journal", "light", "map", "names", "wait", "spells", "difficulty", "clock"}

// Tip is a part of the help. In its text, {name} stands for the key of a control.
type Tip struct {
	Title string `toml:"title"`
	Text  string `toml:"text"`
}

// readOffers checks the keys of game.toml that shape the interface.
func (game *gameFile) readOffers() {
	const maxTips, maxTipTitle, maxTipText = 64, 64, 512
	if game.Lighting != "" {
		game.loc.oneOf("lighting", game.Lighting, []string{"baked", "grid"}, -1)
	}
	offers := map[string]bool{}
	for _, feature := range sortedKeys(game.Offer) {
		game.loc.oneOf("offer", feature, Features, -1)
		offers[asset.Fold(feature)] = game.Offer[feature]
	}
	game.Lighting, game.Offer = asset.Fold(game.Lighting), offers
	if len(game.Help) > maxTips {
		game.loc.at("help").failf("the help has %d tips; it may have %d", len(game.Help), maxTips)
	}
	for i, tip := range game.Help {
		if strings.TrimSpace(tip.Text) == "" || len(tip.Text) > maxTipText || len(tip.Title) > maxTipTitle {
			game.loc.at("help").item(i).failf("a tip needs a text of at most %d bytes, and may have a title of %d", maxTipText, maxTipTitle)
		}
	}
}

// Offers reports whether the game has one of the Features: as game.toml says, or else if the content has a use for it.
func (sc *Scenario) Offers(feature string) bool {
	if chosen, said := sc.offers[feature]; said {
		return chosen
	}
	hasPlan := slices.ContainsFunc(sc.Levels, func(m *levelbuild.Map) bool { return !m.Drawn() })
	switch feature {
	case "light":
		return hasPlan && sc.Lighting == ""
	case "wait":
		return hasPlan || sc.keepsHours()
	case "clock":
		return sc.offers["wait"] || hasPlan || sc.keepsHours()
	case "difficulty":
		return sc.called()["difficulty"]
	case "zones": // which only the help asks about
		return sc.called()["zone"]
	case "spells":
		for _, object := range sc.Content.Defs.Objects {
			if object.Skill {
				return true
			}
		}
		return false
	}
	return true
}

// keepsHours reports whether anyone's timetable, or any script, goes by the time of day.
func (sc *Scenario) keepsHours() bool {
	for _, timetable := range sc.Content.Timetables {
		if len(timetable) > 1 {
			return true
		}
	}
	return sc.Content.Scripts.HasFunction("rules.hour") || sc.called()["hour_of_day"]
}

// readCalls returns the names of the functions that the scripts call.
func (sc *Scenario) readCalls() map[string]bool {
	called := map[string]bool{}
	script.Parse(sc.FS, scriptsFolder, func(tree *syntax.File) {
		syntax.Walk(tree, func(n syntax.Node) bool {
			if call, is := n.(*syntax.CallExpr); is {
				if name, plain := call.Fn.(*syntax.Ident); plain {
					called[name.Name] = true
				}
			}
			return true
		})
	})
	return called
}
