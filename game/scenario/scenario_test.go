package scenario

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sapper-engine/sapper/engine/sim/world"
)

// The hamlet has no art, so whatever works on it decodes no picture.
const hamletDir = "testdata/hamlet"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// edit replaces the first of some text in a file. With no text, it makes the file.
type edit struct{ file, old, new string }

func hamlet(t testing.TB, edits ...edit) fstest.MapFS {
	t.Helper()
	files := fstest.MapFS{}
	for _, name := range slices.Concat(must(fs.Glob(os.DirFS(hamletDir), "*.*")), must(fs.Glob(os.DirFS(hamletDir), "*/*"))) {
		files[name] = &fstest.MapFile{Data: must(os.ReadFile(filepath.Join(hamletDir, name)))}
	}
	for _, e := range edits {
		if e.old == "" {
			files[e.file] = &fstest.MapFile{Data: []byte(e.new)}
		} else if f := files[e.file]; bytes.Contains(f.Data, []byte(e.old)) {
			f.Data = bytes.Replace(f.Data, []byte(e.old), []byte(e.new), 1)
		} else {
			t.Fatalf("%s has no %q", e.file, e.old)
		}
	}
	return files
}

func open(t testing.TB, edits ...edit) *Scenario {
	t.Helper()
	sc, err := Open(hamlet(t, edits...))
	if err != nil {
		t.Fatal(err)
	}
	return sc
}

const (
	objects   = "objects/things.toml"
	species   = "species/species.toml"
	people    = "people/people.toml"
	schedules = "schedules/days.toml"
	green     = "levels/green.tmx"
	cellar    = "levels/cellar.tmx"
	life      = "scripts/life.star"
)

func TestDefinitionsAndTheirDefaults(t *testing.T) {
	sc := open(t)
	defs, day := sc.Content.Defs, sc.Content.Timetables["ada"]
	bench, key, human, rat := defs.Objects["bench"], defs.Objects["brass_key"], defs.Species["human"], defs.Species["rat"]
	wren, ada, bo := defs.People[0], defs.People[1], defs.People[2]
	traits := defs.Objects["coin"].Traits
	for _, c := range []struct {
		got  []any
		want string
	}{
		{[]any{sc.ID, sc.Title, defs.Start / world.Hour, len(sc.Levels), defs.Maps[1].ID}, "hamlet|The Hamlet|8|2|cellar"},
		{[]any{bench.Size, bench.Surface == world.CellSize*3/4, key.Size, key.Name, defs.Objects["hat"].Name}, "[2 1]|true|[1 1]|brass key|felt hat"},
		{[]any{traits["price"].Int, traits["shiny"].Kind == world.BoolValue, traits["words"].List[0].Text, traits["words"].List[1].List[1].Int}, "1|true|gold|3"},
		{[]any{human.Speed, human.Sight, human.Flags, human.Stats, human.Carries[0].Count, rat.Speed, rat.Behaviour == world.Evil}, "19|8|[eats talks]|map[health:20]|3|31|true"},
		{[]any{wren.ID, wren.Name, wren.Outfit, wren.Age, wren.Schedule, wren.Species == human, wren.Carries[0].Worn}, "wren|Wren|wren|100||true|true"},
		{[]any{ada.Name, ada.Age, ada.Schedule, ada.Behaviour == world.Neutral, bo.Name, bo.Schedule}, "Ada|120|ada|true|Old Bo|ada"},
		{[]any{day[0].From / world.Minute, day[0].Chance, day[0].Does, day[1].Chance, len(day[2].When)}, "390|100|life.work|70|2"},
	} {
		var got []string
		for _, value := range c.got {
			got = append(got, fmt.Sprint(value))
		}
		if strings.Join(got, "|") != c.want {
			t.Errorf("got %q, want %s", got, c.want)
		}
	}
}

var mistakes = []struct {
	edit
	says string
}{
	{edit{gameFileName, "version = 1", "version = 2"}, "game.toml:1: version 2"},
	{edit{gameFileName, `"The Hamlet"`, `" "`}, "game.toml:3: the game needs a title"},
	{edit{gameFileName, `"wren"`, `"robin"`}, `game.toml:4: unknown person "robin"`},
	{edit{gameFileName, "08:00", "24:00"}, `game.toml:5: start is "24:00"`},
	{edit{gameFileName, `"cellar"`, `"cellar", "Green"`}, `game.toml:6: level "green" is listed twice`},
	{edit{gameFileName, `"cellar"`, `"cellar", "../up"`}, `game.toml:6: an id must be`},
	{edit{gameFileName, `"cellar"`, `"attic"`}, `game.toml:6: level "attic" has no file`},
	{edit{gameFileName, `"green", "cellar"`, ""}, "game.toml:6: the game has 0 levels"},
	{edit{"objects/z.toml", "", "version = 1\n[objects.Coin]"}, `objects/z.toml:2: object "coin": it is already defined in ` + objects},
	{edit{"objects/z.toml", "", "version = 1\n[objects.'a, b']"}, `objects/z.toml:2: object "a, b": an id must be`},
	{edit{"objects/z.toml", "", "version = 1\n[objects.way]"}, `objects/z.toml:2: object "way": maps use this word`},
	{edit{objects, "holds = 4", "hodls = 4"}, objects + `:8: unknown key`},
	{edit{objects, "holds = 4", "holds = = 4"}, objects + `:8: `},
	{edit{objects, "holds = 4", "holds = -4"}, objects + `:8: object "sack": holds is -4`},
	{edit{objects, "holds = 4", "holds = 4\nstacks = true"}, objects + `:9: object "sack": a container cannot stack`},
	{edit{objects, "holds = 4", "holds = 4\nlayer = 'sky'"}, objects + `:9: object "sack": unknown layer "sky"`},
	{edit{objects, "holds = 4", "holds = 4\nclips = ['a']"}, objects + `:9: object "sack": clips and sheet`},
	{edit{objects, "[2, 1]", "[2]"}, objects + `:24: object "bench": size must be two numbers`},
	{edit{objects, "[2, 1]", "[2, 99999999999]"}, objects + `:24: object "bench": size is 99999999999`},
	{edit{objects, "0.75", "nan"}, objects + `:25: object "bench": surface is NaN`},
	{edit{objects, "0.75", `"low"`}, objects + `:25: expected a number`},
	{edit{objects, "price = 1", "price = 1.5"}, objects + `:5: object "coin": trait "price" must be`},
	{edit{objects, "[2, 3]", "[[[[[[[[3]]]]]]]]"}, objects + `:5: object "coin": trait "words" must be`},
	{edit{objects, "price = 1", "price = 1, Price = 2"}, objects + `:5: object "coin": "price" is given twice`},
	{edit{objects, "life.bell", "life.ring"}, objects + `:29: object "bell": unknown script "life.ring"`},
	{edit{species, "speed = 4", "speed = 400"}, species + `:13: species "rat": speed is 400`},
	{edit{species, `"evil"`, `"wicked"`}, species + `:12: species "rat": unknown behaviour "wicked": the choices are neutral, good`},
	{edit{species, `["rat"]`, `["mouse"]`}, species + `:11: species "rat": unknown outfit "mouse"`},
	{edit{species, `["rat"]`, `[]`}, cellar + `:15: object 4: species "rat" has no outfits`},
	{edit{species, "coin x3", "groat x3"}, species + `:8: species "human": `},
	{edit{species, "20", "20000000000"}, species + `:6: species "human": health is 20000000000`},
	{edit{people, "age = 120", "age = 20"}, people + `:10: person "ada": age is 20; it must be from 50 to 200`},
	{edit{people, "age = 120", `species = "elf"`}, people + `:10: person "ada": unknown species "elf"`},
	{edit{people, `at = "home"`, `at = "hut"`}, people + `:11: person "ada": unknown prop or mark "hut"`},
	{edit{people, `at = "home"`, `at = "bo"`}, people + `:11: person "ada": "bo" is a person`},
	{edit{people, `at = "home"`, ``}, people + `:8: person "ada": it needs "at"`},
	{edit{people, `schedule = "ada"`, `schedule = "bo"`}, people + `:19: person "bo": unknown schedule "bo"`},
	{edit{"characters/villager.toml", "name", "title"}, "characters/villager.toml:2: unknown key"},
	{edit{schedules, "chance = 70", "chance = 0"}, schedules + `:5: schedule "ada": chance is 0`},
	{edit{schedules, "06:30", "dawn"}, schedules + `:6: schedule "ada": from is "dawn"`},
	{edit{schedules, `"seat"`, `"sofa"`}, schedules + `:6: schedule "ada": unknown name "sofa"`},
	{edit{schedules, "life.work", "life.bell"}, schedules + `:6: schedule "ada": unknown function "life.bell"`},
	{edit{schedules, "hours > 2", "hours >"}, schedules + `:7: schedule "ada": `},
	{edit{green, "stair-foot", "nowhere"}, green + `:20: object 7: unknown prop or mark "nowhere"`},
	{edit{green, `value="door"`, `value="gate"`}, green + `:17: object 6: unknown name "gate"`},
	{edit{green, `name="ref" value="door"`, `name="script" value="gone.bell"`}, green + `:17: object 6: unknown script "gone.bell"`},
	{edit{green, `name="bell"`, `name="ada"`}, green + `:17: object 6: the name "ada" is already used in ` + people},
	{edit{green, `name="bell"`, `name="store"`}, cellar + `:12: object 3: the name "store" is already used in ` + green},
	{edit{green, `type="bench"`, `type="sofa"`}, green + ":16"},
	{edit{gameFileName, "version = 1", "version = 1\nborrow = ['money']"}, `game.toml:2: unknown borrow "money": the choices are art, characters`},
	{edit{gameFileName, "version = 1", "version = 1\nborrow = ['art']"}, `game.toml:2: this program has nothing to lend`},
	{edit{life, "def earn", "fed earn"}, life + ":4"},
}

func TestEachMistakeIsReportedOnceAtItsPlace(t *testing.T) {
	for _, m := range mistakes {
		if _, err := Open(hamlet(t, m.edit)); err == nil || !strings.Contains(err.Error(), m.says) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%q gave: %v\nwant only: %s", m.new, err, m.says)
		}
	}
}

func TestAllProblemsAreReportedTogether(t *testing.T) {
	_, err := Open(hamlet(t, edit{objects, "0.75", "99"}, edit{people, "120", "1"}, edit{schedules, "life.work", "no.work"}, edit{green, "stair-foot", "x"}))
	for _, file := range []string{objects, people, schedules, green} {
		if err == nil || !strings.Contains(err.Error(), file) {
			t.Errorf("nothing of %s in: %v", file, err)
		}
	}
	flood := "version = 1\n"
	for i := range 3000 {
		flood += fmt.Sprintf("people.p%d.age = 0\n", i)
	}
	if _, err := Open(hamlet(t, edit{"people/z.toml", "", flood})); err == nil || strings.Count(err.Error(), "\n") != maxProblems {
		t.Errorf("%.200v", err)
	}
}

func TestAMissingFolderIsEmpty(t *testing.T) {
	files := hamlet(t,
		edit{people, "", "version = 1\npeople.wren.at = 'well'"}, edit{objects, `script = "life.bell"`, ""})
	for _, name := range []string{schedules, life, "scripts/rules.star"} {
		delete(files, name)
	}
	if sc, err := Open(files); err != nil || len(sc.Content.Timetables) != 0 {
		t.Error(err)
	}
	if _, err := Open(fstest.MapFS{}); err == nil || !strings.Contains(err.Error(), "no game.toml") {
		t.Error(err)
	}
}

func TestFilesFromWindowsReadTheSameAndHaveTheSameDigest(t *testing.T) {
	clean, files := open(t), fstest.MapFS{}
	for name, file := range hamlet(t) {
		files[strings.ToUpper(name)] = &fstest.MapFile{Data: append([]byte("\ufeff"), bytes.ReplaceAll(file.Data, []byte("\n"), []byte("\r\n"))...)}
	}
	sc, err := Open(files)
	if err != nil {
		t.Fatal(err)
	}
	if sc.Digest != clean.Digest || !reflect.DeepEqual(sc.Content.Defs.People, clean.Content.Defs.People) {
		t.Errorf("digest %s, want %s", sc.Digest, clean.Digest)
	}
}

func TestIDsAndKeysTakeAnyCase(t *testing.T) {
	sc := open(t, edit{objects, "[objects.hat]", "[Objects.HAT]"}, edit{people, `at = "home"`, `AT = " Home "`}, edit{species, "health", "Health"})
	if want := open(t).Content.Defs; !reflect.DeepEqual(sc.Content.Defs.People, want.People) {
		t.Error("the people differ")
	}
}

func TestTheDigestCoversEveryFile(t *testing.T) {
	seen := map[string]bool{open(t).Digest: true}
	for name, file := range hamlet(t) {
		digest := open(t, edit{name, "", string(file.Data) + "\n"}).Digest
		if seen[digest] {
			t.Errorf("it misses %s", name)
		}
		seen[digest] = true
	}
	if open(t, edit{"art/iso/x.png", "", "pixels"}, edit{"notes.txt", "", "hello"}).Digest != open(t).Digest {
		t.Error("it covers files that nothing reads")
	}
}

func TestAFolderCannotReadOutsideItself(t *testing.T) {
	dir, outside := t.TempDir(), filepath.Join(t.TempDir(), "outside.toml")
	if err := os.CopyFS(dir, hamlet(t)); err != nil {
		t.Fatal(err)
	}
	if sc, err := (Opener{}).OpenDir(dir); err != nil || sc.Digest != open(t).Digest {
		t.Fatal(err)
	}
	if err := os.WriteFile(outside, []byte("version = 1\n[objects.leak]"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink(outside, filepath.Join(dir, "objects", "link.toml")); err != nil {
		t.Skip(err)
	}
	if _, err := (Opener{}).OpenDir(dir); err == nil || !strings.Contains(err.Error(), "link.toml") || !strings.Contains(err.Error(), dir) {
		t.Error(err)
	}
}

func FuzzOpen(f *testing.F) {
	names, files := []string{gameFileName, objects, species, people, schedules}, hamlet(f)
	for i, name := range names {
		f.Add(uint8(i), string(files[name].Data))
	}
	for _, name := range []string{"missiles/missiles.toml", "actions/actions.toml"} {
		files[name] = &fstest.MapFile{Data: must(os.ReadFile("../../examples/gull-light/" + name))}
		f.Add(uint8(len(names)), string(files[name].Data))
		names = append(names, name)
	}
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		sc, err := Open(hamlet(t, edit{names[int(which)%len(names)], "", text}))
		if err == nil {
			_, _ = world.Create(sc.Content.Defs, 1) // it may refuse, but not panic
		} else if file, _, _ := strings.Cut(err.Error(), ":"); files[file] == nil {
			t.Errorf("the error does not start with a file: %v", err)
		}
	})
}

func TestIDsAreCheckedWhereverABuiltinIsNotHidden(t *testing.T) {
	const source = `
def one(create): create("own")
def two(makers): return [create("own") for create in makers]
def three(): create("ghost", hero())
`
	_, problems := Opener{}.Inspect(hamlet(t, edit{"scripts/extra.star", "", source}), nil)
	if len(problems) != 1 || !strings.HasPrefix(problems[0].Error(), `scripts/extra.star:4: unknown object "ghost"`) {
		t.Errorf("got %v", problems)
	}
}
