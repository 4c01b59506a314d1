package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTextsListsThemAllAndKeepsWhatIsWritten(t *testing.T) {
	t.Parallel()
	dir := newGame(t)
	file := filepath.Join(dir, "texts.toml")
	digest := must(contentFlag(dir).open()).Digest
	prints(t, "Added", "texts", dir)
	change(t, dir, "texts.toml", `"Quit" = ""`, `"Quit" = "Выход" # mine`)
	change(t, dir, "texts.toml", `"Page %d of %d" = ""`, `"Page %d of %d" = "Из %[2]d: %[1]d"`)
	change(t, dir, "texts.toml", `"Load" = ""`, "")
	change(t, dir, "texts.toml", `15:04".`+"\n"+`"2 Jan 2006, 15:04" = ""`, "\n"+`"2 Jan 2006, 15:04" = "2.1.06 в 15:04"`)
	change(t, dir, "species/species.toml", "max_health", "luck = 1, max_health")
	before := string(must(os.ReadFile(file)))
	prints(t, "Added 2 ", "texts", dir)
	prints(t, "already lists all", "texts", dir)
	if added, kept := strings.CutPrefix(string(must(os.ReadFile(file))), before); !kept || !strings.Contains(added, `"Load" = ""`) || !strings.Contains(added, `"Luck" = ""`) {
		t.Errorf("it added %q", added)
	}
	prints(t, "is sound", "check", dir)
	change(t, dir, "species/species.toml", "luck = 1, ", "")
	sc := must(contentFlag(dir).open())
	if got := sc.Fonts.Translation().Sprintf("Page %d of %d", 1, 3); got != "Из 3: 1" || sc.Digest != digest {
		t.Errorf("got %q, and the digest %s in place of %s", got, sc.Digest, digest)
	}
}

func TestCheckReportsMistakesInTexts(t *testing.T) {
	t.Parallel()
	line := func(text, says string) mistake { return mistake{"texts.toml", "", "\n" + text, says} }
	mistakes := []mistake{
		line("version = 1\n[texts]\n'New gaem' = 'Новая игра'", `did you mean "New game"`),
		line(`"Page %d of %d" = "Страница %d"`, "must have [%[1]d %[2]d]"),
		line(`"Walk to: %s" = "Идти: %d"`, "must have [%[1]s]"),
		line(`"You have %d" = "%999999d"`, "must have [%[1]d]"),
		line(`"%d a second" = "%d, или 100%"`, "must have [%[1]d]"),
		line(`"Resume" = "Вернуться к %s"`, "must have []"),
		line(`"F2 names it.{gamepad}{Y} names it." = "F2 даёт имя."`, "must have [{Y} {gamepad}]"),
		line(`"Quit" = "終了"`, "cannot draw '終'"),
		line("Volume = 'На 100% громко'\nInventory = 'Bag'\nPack = 'Inventory'", "is also a key"),
		line(`"2 Jan 2006, 15:04" = "ДД.ММ.ГГГГ"`, `"02.01.2006 15:04"`),
		line(`"Help" = 3`, "expected text in quotes"),
	}
	expectProblems(t, mistakes)

	dir := newGame(t)
	for _, m := range mistakes {
		change(t, dir, m.file, m.old, m.new)
	}
	if got := must(contentFlag(dir).open()).Fonts.Translation(); got.Sprintf("You have %d", 1) != "You have 1" || got.Text("Inventory") != "Bag" {
		t.Errorf("the game plays with %q", got)
	}
}

func TestCheckReportsAWordComparedWithItsTranslation(t *testing.T) {
	t.Parallel()
	for reply, reported := range map[string]bool{
		`say("Bram.")`: true, `say("О [работе|job].")`: true, `offer("дело")`: true,
		`say("Есть [Работа].")`: false, `say("О [работе|работа].")`: false, `say("[%s]" % who.name)`: false,
		`offer("работа")`: false, `offer(*["работа"])`: false, `offer_anew(self, "работа")`: false,
	} {
		dir := newGame(t)
		change(t, dir, "texts.toml", "", "version = 1\n[texts]\nJob = 'Работа'\nName = 'NAME'")
		change(t, dir, "scripts/bram.star", `word == "job"`, `word == "работа"`)
		change(t, dir, "scripts/bram.star", `say("Bram.")`, reply)
		if _, stderr, status := sapper(t, "check", dir); (status != 0) != reported || strings.Contains(stderr, `in English; write "job"`) != reported {
			t.Errorf("with %s, exit %d: %s", reply, status, stderr)
		}
	}
}
