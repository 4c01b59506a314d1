package scenario

import (
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim/world/migrate"
)

func TestMistakesInRenamesAreNamed(t *testing.T) {
	for text, says := range map[string]string{
		"[objects]\ncap = \"hta\"":                      `renames.toml:3: object "cap" is renamed to "hta", which is not defined`,
		"[objects]\na = \"b\"\nb = \"c\"":               `renames.toml:4: object "b" is renamed to "c", which is not defined`,
		"[objects]\nCoin = \"hat\"":                     `renames.toml:3: object "coin" is renamed, but is still defined`,
		"[people]\nx = \"y\"\ny = \"x\"":                `renames.toml:4: the renames of person "y" go round in a circle`,
		"[variables]\nx = \"x\"":                        `renames.toml:3: the renames of variable "x" go round in a circle`,
		"[levels]\nA = \"green\"\na = \"cellar\"":       `level "a" is renamed twice`,
		"[species]\nbat = \"\"":                         `renames.toml:3: a rename needs an old name and a new one`,
		"[scripts]\nold = \"life.work\"":                `renames.toml:3: "old" cannot become "life.work"`,
		"[scripts]\nlife.toil = \"life.wrok\"":          `renames.toml:3: script "life.toil" is renamed to "life.wrok", which is not defined`,
		"[scripts]\n\"life.toil\" = \"life.wrok\"":      `renames.toml:3: script "life.toil" is renamed to "life.wrok"`,
		"[scripts]\nlife.toil = 3":                      `renames.toml:3: the new name of life.toil must be text`,
		"[scripts]\nold = \"life\"\nlife.a = \"old.a\"": `script "life.a"`,
		"[outfits]\nmouse = \"vole\"":                   `renames.toml:3: outfit "mouse" is renamed to "vole", which is not defined`,
		"[things]\na = \"b\"":                           `renames.toml:2:`,
	} {
		_, problems := Opener{}.Inspect(hamlet(t, edit{renamesFileName, "", "version = 1\n" + text}), nil)
		if len(problems) != 1 || !strings.Contains(problems[0].Error(), says) {
			t.Errorf("%q: %v", text, problems)
		}
	}
}

func TestRenamesFollowChainsInAnySpelling(t *testing.T) {
	sc := open(t, edit{"Renames.TOML", "", "\ufeffversion = 1\r\n[Objects]\r\nBonnet = \" Cap \"\r\ncap = \"HAT\"\r\n[scripts]\r\nOld = \"life\"\r\nlife.Toil = \"Life.work\"\r\n"})
	got := []string{
		sc.Rename(migrate.ObjectKind, "bonnet"), sc.renamer(nil).rename(migrate.TextKind, "cap"), sc.Rename(migrate.SpeciesKind, "cap"),
		sc.Rename(migrate.ScriptKind, "old.Toil"), sc.Rename(migrate.ScriptKind, "old.bell"),
	}
	if strings.Join(got, " ") != "hat hat cap life.work life.bell" {
		t.Error(got)
	}
}
