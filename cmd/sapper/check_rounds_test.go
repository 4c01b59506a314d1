package main

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/game/check"
)

// findings checks the top-down game with some mistakes in it.
func findings(t *testing.T, mistakes ...mistake) (problems, warnings []string) {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "mygame")
	succeed(t, "new", dir, "--template", "topdown")
	for _, m := range mistakes {
		change(t, dir, m.file, m.old, m.new)
	}
	stdout, _, _ := sapper(t, "check", dir, "--json")
	report := decode[check.Report](t, stdout)
	for _, p := range report.Problems {
		problems = append(problems, p.Error())
	}
	for _, p := range report.Warnings {
		warnings = append(warnings, p.Error())
	}
	return problems, warnings
}

func TestNoMistakeHidesAnotherOrCausesOne(t *testing.T) {
	t.Parallel()
	const things, cave, island = "objects/things.toml", "levels/cave.tmx", "levels/island.tmx"
	mistakes := []mistake{
		{"game.toml", "collide =", "colide =", `unknown key "colide"`},
		{"game.toml", `"16:00"`, `"26:00"`, "26:00"},
		{things, "key = true", "kee = true", "kee"},
		{things, "holds = 10", `holds = "ten"`, "expected a whole number"},
		{things, `"Currant bun"`, `"Currant bun`, "things.toml:9"},
		{things, `sheet = "sling"`, `sheet = "slnig"`, `unknown sheet "slnig"`},
		{things, `"things.sign"`, `"things.sing"`, `unknown script "things.sing"`},
		{"objects/story.toml", "[objects]", "[objects", "story.toml:4"},
		{"species/species.toml", `outfits = ["crab"]`, `outfit = ["crab"]`, "crab.outfit"},
		{"people/story.toml", `at = "doorstep"`, `on = "doorstep"`, "osk.on"},
		{"people/story.toml", `["sling"]`, `["catapult"]`, "catapult"},
		{"people/people.toml", `name = "Nell"`, `outfit = "nelll"`, `unknown outfit "nelll"`},
		{"schedules/story.toml", `at = "beach"`, `at = "bench"`, `unknown name "bench"`},
		{"missiles/missiles.toml", `clip = "fly"`, `clip = "flight"`, "flight"},
		{cave, `value="north"`, `value="up"`, "facing"},
		{cave, `value="cave_mouth"`, `value="cave_mouht"`, "cave_mouht"},
		{island, `name="beach" type="mark" x="344" y="360"`, `name="beach" type="mark" x="8" y="8"`, "is blocked"},
		{"scripts/extra.star", "", "def f(:", "extra.star:1"},
		{"scripts/combat.star", `sound("throw"`, `sound("thorw"`, `unknown effect "thorw"`},
		{"sounds/sounds.toml", "", "loud = true", "loud"},
		{"sounds/noise.wav", "", "no sound", "noise.wav"},
		{"interface.toml", "trim =", "trimm =", "trimm"},
		{"interface.toml", `"#b83c3c"`, `"red"`, "#rrggbb"},
		{"art/ui/slot.png", "PNG", "GNP", "slot.png"},
		{"icon.png", "PNG", "GNP", "icon.png"},
	}
	var each []string
	for _, m := range mistakes {
		problems, warnings := findings(t, m)
		if len(problems) != 1 || !strings.Contains(problems[0], m.says) || warnings != nil {
			t.Errorf("%s with %q: got %q and the warnings %q, want only %q", m.file, m.new, problems, warnings, m.says)
		}
		each = append(each, problems...)
	}
	together, warnings := findings(t, mistakes...)
	for _, p := range each {
		p, _, _ = strings.Cut(p, "; did you mean") // which needs the scripts to compile
		if !slices.ContainsFunc(together, func(found string) bool { return strings.HasPrefix(found, p) }) {
			t.Errorf("the others hide %s", p)
		}
	}
	if len(together) != len(each) || warnings != nil {
		t.Errorf("together they give %d problems, and the warnings %q:\n%s", len(together), warnings, strings.Join(together, "\n"))
	}
}

func TestAProblemHidesNeitherAFaultAtTheStartNorAWarning(t *testing.T) {
	t.Parallel()
	problems, warnings := findings(t,
		mistake{"objects/things.toml", `sheet = "sling"`, `sheet = "slnig"`, ""},
		mistake{"scripts/story.star", `vars["music"] = "shore"`, `vars["music"] = [][0]`, ""},
		mistake{"art/spare.png", "", "", ""})
	if len(problems) != 2 || !strings.Contains(problems[1], "out of range") || len(warnings) != 1 || !strings.Contains(warnings[0], "spare.png") {
		t.Errorf("got %q and the warnings %q", problems, warnings)
	}
	problems, _ = findings(t, mistake{"scripts/story.star", `vars["music"] = "shore"`, `create("gold", hero())`, ""})
	if len(problems) != 1 {
		t.Errorf("a mistake that is both seen and run gives %q", problems)
	}
}
