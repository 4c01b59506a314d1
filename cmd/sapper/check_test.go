package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/render"
	"github.com/sapper-engine/sapper/game/check"
)

// mistake is a change to the new game. Its problem is on the line where the new text ends.
type mistake struct{ file, old, new, says string }

func inScript(code, says string) mistake {
	return mistake{"scripts/extra.star", "", "\n    " + code, says}
}

func TestCheckReportsEveryProblemOnceWithItsLine(t *testing.T) {
	t.Parallel()
	const things, yard, cellar = "objects/things.toml", "levels/yard.tmx", "levels/cellar.tmx"
	mistakes := []mistake{
		{things, `icon = "key"`, `icon = "kee"`, `unknown icon "kee"`},
		{things, `wears = "sword"`, `wears = "sord"`, `unknown item "sord"`},
		{things, `slot = "weapon"`, `slot = "weapon", dye = "puce"`, `unknown dye "puce"`},
		{things, `icon = "lute"`, `icon = "lute", light = "dim"`, `unknown light "dim"`},
		{things, `clips = ["well"]`, `clips = ["wel"]`, `unknown clip "wel"`},
		{"people/people.toml", `"chopping_block"`, `"block"`, `unknown prop or mark "block"`},
		{"schedules/schedules.toml", "work.stroll", "work.amble", `unknown function "work.amble"`},
		{yard, "furniture/goods/barrel", "furniture/gone/barrel", `unknown sheet "furniture/gone"`},
		{yard, "street/haystack", "street/hay", `unknown clip "hay"`},
		{cellar, `type="chest"`, `type="coffer"`, `"coffer" is not`},
		{cellar, `name="cellar_stairs"`, `name="bram"`, `"bram" is already used`},
		{"sounds/mine.toml", "", "version = 1\n[effects.ping]\ngain = 9", "effects.ping.gain"},
		inScript(`named("nobody")`, `unknown name "nobody"`),
		inScript(`create("gold" if who else "apple", who)`, `unknown object "gold"`),
		inScript(`hatch(at = who, species = "bat")`, `unknown species "bat"`),
		inScript(`near(who, 2, "cat")`, `unknown kind "cat"`),
		inScript(`spot("attic", 1, 1)`, `unknown level "attic"`),
		inScript(`who.become("frog")`, `unknown object "frog"`),
		inScript(`who.find("hat").destroy()`, `unknown object "hat"`),
		inScript(`who.kind in ("egg", "dog")`, `unknown kind "dog"`),
		inScript(`who.schedule = "idle"`, `unknown schedule "idle"`),
		inScript(`window(who, "", [], art = "box")`, `unknown window art "box"`),
	}
	expectProblems(t, mistakes)
	expectProblems(t, []mistake{
		inScript(`sound("boing", who)`, `unknown effect "boing"`),
		inScript(`vars["music"] = "polka"`, `unknown music "polka"`),
		{"levels/yard.tmx", `  <object id="7" name="shed_door"`, "  <object id=\"99\" type=\"sound\"><properties><property name=\"sound\" value=\"hum\"/></properties></object> <object id=\"7\" name=\"shed_door\"", `unknown ambience "hum"`},
		{"art/iso/furniture/smithy.png", "", "not a picture", ""},
	})
}

func expectProblems(t *testing.T, mistakes []mistake) {
	t.Helper()
	dir := newGame(t)
	change(t, dir, "scripts/extra.star", "", "def f(who, traits):\n    traits(\"hidden\")\n    while \"text\".find(\"x\") > 0 and who.kind in \"substring\": pass")
	for _, m := range mistakes {
		change(t, dir, m.file, m.old, m.new)
	}
	_, stderr, status := sapper(t, "check", dir)
	if status != 1 || !strings.Contains(stderr, fmt.Sprintf(" has %d problem", len(mistakes))) {
		t.Errorf("exit %d, want %d problems: %s", status, len(mistakes), stderr)
	}
	for _, m := range mistakes {
		before, _, _ := strings.Cut(string(must(os.ReadFile(filepath.Join(dir, m.file)))), m.new)
		place := fmt.Sprintf("%s:%d: ", filepath.Join(dir, m.file), 1+strings.Count(before+m.new, "\n"))
		if m.says == "" {
			place = m.file
		}
		if !slices.ContainsFunc(strings.Split(stderr, "\n"), func(line string) bool { return strings.Contains(line, place) && strings.Contains(line, m.says) }) {
			t.Errorf("no %s%s in:\n%s", place, m.says, stderr)
		}
	}
}

func TestAMissingSheetIsOneProblem(t *testing.T) {
	t.Parallel()
	dir := newGame(t)
	for _, file := range []string{"objects/things.toml", "levels/yard.tmx", "levels/cellar.tmx"} {
		text := string(must(os.ReadFile(filepath.Join(dir, file))))
		put(t, filepath.Join(dir, file), strings.ReplaceAll(text, "furniture/goods", "furniture/gone"))
	}
	stdout, stderr, status := sapper(t, "check", dir, "--json")
	if problems := decode[check.Report](t, stdout).Problems; status != 1 || len(problems) != 1 || problems[0].Line == 0 || !strings.Contains(stderr, "has 1 problem\n") {
		t.Errorf("exit %d with %s and %s", status, stdout, stderr)
	}
}

func TestTheVRAMPlanPinsTheMostUsedStaticsThatFit(t *testing.T) {
	t.Parallel()
	dir := newGame(t)
	resident := func(budget string) (pinned, all int) {
		plans := decode[check.Report](t, succeed(t, "check", dir, "--json", "--vram", budget)).Plans
		if len(plans) != 4 || plans[2].Level+plans[2].View != "cellariso" || plans[3].View != "top" {
			t.Fatalf("got %d plans", len(plans))
		}
		p := plans[2]
		used := p.MapBuffer + p.Tiles.ResidentBytes + p.Quadrants.ResidentBytes + p.VariantRoom
		for _, s := range p.Statics {
			used, pinned, all = used+s.ResidentBytes, pinned+s.ResidentPictures, all+s.Pictures
		}
		sorted := slices.IsSortedFunc(p.Statics, func(a, b render.Residency) int { return b.Uses - a.Uses })
		if used > p.Budget || used < p.Budget*9/10 || !sorted || p.Statics[0].ResidentPictures == 0 || !strings.HasPrefix(p.Statics[0].Name, "walls/stone/") {
			t.Errorf("%s: %d bytes are accounted for in %+v", budget, used, p)
		}
		return pinned, all
	}
	if pinned, all := resident("4MiB"); pinned != all {
		t.Errorf("%d of %d fit in 4MiB", pinned, all)
	}
	if pinned, all := resident("1200KiB"); pinned == all {
		t.Errorf("all %d fit in 1200KiB", all)
	}
	if text := succeed(t, "check", dir, "--statics", "--vram", "1200KiB"); !strings.Contains(text, " yes ") || !strings.Contains(text, " no ") {
		t.Error(text)
	}
	if _, stderr, status := sapper(t, "check", dir, "--vram", "1KiB"); status != 2 {
		t.Errorf("exit %d: %s", status, stderr)
	}
}

func TestCheck(t *testing.T) {
	t.Parallel()
	const save = hamlet + "/../version1.sav"
	scratch := t.TempDir() + "/"
	put(t, scratch+"empty.sav", "")
	put(t, scratch+"cut.rec", "sapper recording 1\nseed 1\n0 steer x10\n20 ste")
	put(t, scratch+"wrong.rec", "sapper recording 1\nseed 1\n0 cancel\n9 end 0000000000000000\n")
	for _, c := range []struct {
		args   []string
		status int
		says   string
	}{
		{[]string{builtIn}, 0, "is sound"},
		{[]string{hamlet}, 0, "The Hamlet is sound: levels 2"},
		{[]string{hamlet + "/game.toml"}, 0, "The Hamlet is sound"},
		{[]string{save, "--content", hamlet}, 0, "a sound save of The Hamlet, on day 1, 14:00"},
		{[]string{scratch + "cut.rec", "--content", hamlet}, 0, "a cut-off recording of The Hamlet, which replays for 9 steps"},
		{[]string{"testdata/stroll.rec"}, 0, "a sound recording of Sapper, which replays for 1920 steps"},
		{[]string{save}, 1, "version1.sav: the save is from another game"},
		{[]string{scratch + "empty.sav"}, 1, "empty.sav: the save is damaged"},
		{[]string{scratch + "wrong.rec"}, 1, "wrong.rec:4: the replay diverged between steps 0 and 9"},
		{[]string{scratch}, 1, "no game.toml"},
		{[]string{scratch + "absent"}, 1, "absent"},
		{[]string{"check.go"}, 1, "not a content folder, a save or a recording"},
		{[]string{hamletWith(t, "objects/more.toml", "version = 1\n[objects.x]\nholds = -1")}, 1, "objects/more.toml:3"},
		{[]string{hamletWith(t, "scripts/rules.star", "def start():\n    fail('oh')")}, 1, "rules.star:2"},
		{[]string{hamletWith(t, "art", "")}, 1, `terrain.toml:3: unknown sheet "ground/`},
		{nil, 2, "arg"},
	} {
		stdout, stderr, status := sapper(t, append([]string{"check"}, c.args...)...)
		if status != c.status || !strings.Contains(fmt.Sprint(stdout, stderr), c.says) || (stdout == "") == (status == 0) {
			t.Errorf("%v: exit %d with %q and %q; want exit %d and %q", c.args, status, stdout, stderr, c.status, c.says)
		}
	}
}
