package scenario

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/save"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/sim/world/migrate"
)

const rules = "scripts/rules.star"

// eventful makes the hamlet leave one of everything in a save.
var eventful = []edit{
	{"scripts/fete.star", "", `
def remind(kind, at):
    vars["reminded"] = kind
    after(700, remind, kind, at)

def press(self, who, at):
    pass
`},
	{rules, "", `load("fete.star", "remind", "press")
def hour():
    vars["hours"] = vars.get("hours", 0) + 1
    vars["den"] = [spot("cellar", 5, 5), spot("green", 9, 9), "hat", named("bo")]
    if vars["hours"] > 1:
        return
    me = hero()
    me.stats["health"] += 5
    me.store["pledge"] = spot("cellar", 2, 7)
    create("brass_key", create("sack", me.find("sack")))
    create("coin", at = named("seat"), count = 7)
    create("hat", at = spot("cellar", 7, 2))
    named("store").put_in(named("ada"))
    named("bell").store["rope"] = 2
    named("bo").schedule = "idle"
    named("bo").queue("doze", [rest(named("seat"), "sit", 2 * HOUR)])
    after(900, remind, "sack", spot("cellar", 3, 3))
    journal("Rats", "There are some.", "Find them.", named("bo"))
    window(me, "Plan", [button((0, 0, 9, 9), "Go", press, spot("cellar", 1, 1))])
`},
	{people, "[people.wren]", "[people.wren]\nspecies = \"human\""},
	{people, "[people.ada]", "[people.ada]\nspecies = \"human\""},
	{people, "[people.bo]", "[people.bo]\nspecies = \"human\""},
	{schedules, "[schedules]", "[schedules]\nidle = [{ from = \"00:00\", at = \"well\" }]"},
}

// midGame has the hero in the cellar among its rats, or else on the green.
func midGame(t testing.TB, sc *Scenario, ticks world.Time, below bool) *sim.Sim {
	s := begin(t, sc, world.Hour+5)
	if below {
		s.Do(sim.Command{Verb: sim.WalkTo, Pos: s.World.Locate(s.World.Placed(0, 7)).Pos})
	}
	run(s, ticks)
	for _, n := range s.Board.Notices {
		if strings.Contains(n.Text, ".star") {
			t.Fatal(n.Text)
		}
	}
	return s
}

// cut is a regular expression to replace in the files whose names start in some way.
type cut struct{ files, pattern, with string }

func apply(files fstest.MapFS, cuts ...cut) fstest.MapFS {
	for _, c := range cuts {
		for name, f := range files {
			if strings.HasPrefix(name, c.files) && name != renamesFileName {
				f.Data = regexp.MustCompile(c.pattern).ReplaceAll(f.Data, []byte(c.with))
			}
		}
	}
	return files
}

func entry(folder, id string) cut {
	return cut{folder, `(?m)^\[` + folder + `\.` + id + `\]\n(.+\n)*`, ""}
}

func placed(file string, id int) cut {
	return cut{file, fmt.Sprintf(`(?s)<object id="%d"[^>]*(/>|[^/]>.*?</object>)`, id), ""}
}

// removals take out a definition with every use of it but the scripts', which fail only when they run.
var removals = map[string][]cut{
	"hat":       {entry("objects", "hat"), {people, `"hat worn", `, ""}},
	"sack":      {entry("objects", "sack"), {people, `"sack[^"]*"`, ""}, placed(cellar, 3), {schedules, `at = "store", `, ""}},
	"coin":      {entry("objects", "coin"), {people, `\(coin x12\)`, ""}, {species, `"coin x3"`, ""}, {cellar, `<property name="inside"[^>]*>`, ""}},
	"brass_key": {entry("objects", "brass_key"), {people, `"brass_key d1=3"`, ""}},
	"bench":     {entry("objects", "bench"), placed(green, 5), {schedules, `at = "seat", `, ""}},
	"bell":      {entry("objects", "bell"), placed(green, 6)},
	"door":      {entry("objects", "door"), placed(green, 2), {green, `<property name="ref"[^>]*>`, ""}},
	"rat":       {entry("species", "rat"), placed(cellar, 4)},
	"ada":       {entry("people", "ada")},
	"bo":        {entry("people", "bo")},
	"cellar":    {{gameFileName, `, "cellar"`, ""}, placed(green, 7), {schedules, `at = "store", `, ""}},
	"idle":      {{schedules, `idle = .*\n`, ""}},
	"days":      {{schedules, `(?s)ada = \[.*`, ""}, {people, `schedule = "ada"`, ""}},
	"fete":      {{"scripts/fete", `(?s).*`, ""}, {rules, `(?s).*`, ""}},
	"earn":      {{life, `signal\(earn, 2\), `, ""}, {life, `def earn`, "def unused"}},
}

// renamings are by table. Each word stands for nothing else in the hamlet, or for things that are renamed together.
var renamings = map[string][]string{
	"objects": {"hat", "sack", "coin", "brass_key", "bench"}, "species": {"human", "rat"}, "outfits": {"rat", "villager", "wren"},
	"people": {"wren", "ada", "bo"}, "schedules": {"ada", "idle"}, "levels": {"green", "cellar"}, "scripts": {"life", "fete"},
	"stats": {"health"}, "flags": {"talks"}, "variables": {"hours"}, "stores": {"pledge"}, "quests": {"Rats"},
}

// updated removes some definitions and renames others, some of them twice over.
func updated(t *testing.T, random *rand.Rand) (sc *Scenario, what []string) {
	files := hamlet(t, eventful...)
	for _, name := range sortedKeys(removals) {
		if random.IntN(4) == 0 {
			files, what = apply(files, removals[name]...), append(what, "-"+name)
		}
	}
	before, to, text := must(Open(files)), map[string]string{}, "version = 1\n"
	for _, table := range sortedKeys(renamings) {
		text += "[" + table + "]\n"
		for _, id := range renamings[table] {
			if _, chosen := to[id]; !chosen {
				to[id] = []string{id, id, id + "2", id + "3"}[random.IntN(4)]
			}
			kind := migrate.IDKind(map[string]string{"objects": "object", "species": "species", "people": "person", "schedules": "schedule", "levels": "level"}[table])
			switch {
			case to[id] == id || kind != "" && !before.defines(kind, id):
			case to[id] == id+"2":
				text += fmt.Sprintf("%s = %q\n", id, to[id])
			default:
				text += fmt.Sprintf("%s = %q\n%[2]s = %q\n", id, id+"2", to[id])
			}
		}
	}
	for _, id := range sortedKeys(to) {
		word := regexp.MustCompile(`\b` + id + `\b`)
		for _, name := range sortedKeys(files) {
			f := files[name]
			delete(files, name)
			f.Data, files[word.ReplaceAllString(name, to[id])] = word.ReplaceAll(f.Data, []byte(to[id])), f
		}
		what = append(what, to[id])
	}
	files[renamesFileName] = &fstest.MapFile{Data: []byte(text)}
	sc, err := Open(files)
	if err != nil {
		t.Fatalf("%v: %v", what, err)
	}
	return sc, what
}

// carry saves a game under one content, and loads it under another.
func carry(t testing.TB, s *sim.Sim, from, to *Scenario) *sim.Sim {
	t.Helper()
	loaded, err := to.Decode(must(from.Encode(s)))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(loaded.Close)
	return loaded
}

// sameGame shows where two games first differ.
func sameGame(t testing.TB, got, want *sim.Sim) {
	t.Helper()
	if got.Hash() == want.Hash() {
		return
	}
	text := func(s *sim.Sim) []byte { return must(json.Marshal(must(s.Snapshot()))) }
	a, b, i := text(got), text(want), 0
	for i < min(len(a), len(b)) && a[i] == b[i] {
		i++
	}
	t.Fatalf("the games differ:\n got %.400s\nwant %.400s", a[max(i-200, 0):], b[max(i-200, 0):])
}

func TestASaveSurvivesAnyRenamesAndRemovals(t *testing.T) {
	original := open(t, eventful...)
	for seed := range uint64(40) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 0))
			s := midGame(t, original, world.Time(random.IntN(int(world.Hour))), seed%3 != 0)
			next, what := updated(t, random)
			t.Log(what)
			changed := carry(t, s, original, next)
			if seed%2 == 0 {
				old, err := next.restore(asVersion1(original, s))
				sameGame(t, carry(t, must(old, err), next, original), s)
			}
			for _, d := range changed.Migration().SetAside {
				if !slices.ContainsFunc(what, func(w string) bool { return w[0] == '-' }) {
					t.Fatalf("%v is set aside, though it was only renamed", d)
				}
			}
			sameGame(t, carry(t, changed, next, original), s)

			third, what := updated(t, random)
			t.Log(what)
			sameGame(t, carry(t, carry(t, carry(t, changed, next, next), next, third), third, original), s)

			again := carry(t, run(changed, 300), next, next)
			sameGame(t, run(again, 100), run(changed, 100))
			back := carry(t, again, next, original)
			for p := range s.World.Props() {
				if now := back.World.Prop(p.ID); now == nil || now.Object != p.Object || now.Name != p.Name || now.Holder != p.Holder {
					t.Fatalf("after play, %+v came back as %+v", p, now)
				}
			}
			if state := must(back.Snapshot()); len(state.World.Reserved) > 0 || len(state.History.Missing) > 0 || len(state.Scripts.Timers) != 1 ||
				back.Planner.Timetable(back.World.Named("bo")) != "idle" || back.World.Prop(world.Hero).Storage["pledge"].Spot.Level != 1 {
				t.Fatalf("after play, not all came back: %s", must(json.Marshal([]any{state.Scripts.Timers, state.History})))
			}
			run(back, 100)
		})
	}
}

func without(t testing.TB, names ...string) *Scenario {
	files := hamlet(t, eventful...)
	for _, name := range names {
		apply(files, removals[name]...)
	}
	return must(Open(files))
}

func namesIn(all []migrate.Definition) string {
	var names []string
	for _, d := range all {
		names = append(names, d.Name)
	}
	return strings.Join(names, ", ")
}

func holds(w *world.World, holder world.PropID) string {
	var ids []string
	for _, id := range w.AppendContents(nil, holder) {
		ids = append(ids, fmt.Sprint(w.Prop(id).Object.ID, w.Prop(id).Count()))
	}
	return strings.Join(ids, " ")
}

func TestWhatIsGoneIsNamedOnceAndItsContentsStay(t *testing.T) {
	sc, less, least := open(t, eventful...), without(t, "sack", "hat", "bell", "bo"), without(t, "sack", "hat", "bell", "bo", "ada")
	s := run(carry(t, midGame(t, sc, 0, false), sc, less), 9)
	if got := namesIn(s.Migration().SetAside); got != "Old Bo, bell, felt hat, sack" {
		t.Errorf("set aside: %s", got)
	}
	if got := holds(s.World, world.Hero); got != "coin3 coin12 brass_key1" {
		t.Errorf("the hero has %s", got)
	}
	if s = carry(t, s, less, least); namesIn(s.Migration().SetAside) != "Ada" {
		t.Errorf("set aside next: %s", namesIn(s.Migration().SetAside))
	}
	w := run(s, 9).World
	spent := w.AppendContents(nil, world.Hero)[1]
	must(0, w.Place(spent, w.Locate(world.Hero)))
	s = carry(t, s, least, sc)
	if r := s.Migration(); len(r.SetAside) > 0 || len(r.Returned) != 5 || holds(s.World, world.Hero) != "coin3 hat1 sack1" || s.World.Prop(spent).Where != world.OnMap {
		t.Errorf("%+v, and the hero has %s", r, holds(s.World, world.Hero))
	}
}

func TestTheHeroOfARemovedLevelGoesToTheirMark(t *testing.T) {
	sc, next := open(t, eventful...), without(t, "cellar")
	before := midGame(t, sc, 400, true)
	s := carry(t, before, sc, next)
	w := s.World
	if before.World.Locate(world.Hero).Level != 1 || !s.Migration().HeroMoved || w.Locate(world.Hero).Distance(w.Locate(w.Named("well")).Pos) > 2*int(world.CellSize) {
		t.Errorf("the hero is at %v", w.Locate(world.Hero))
	}
	if n := len(slices.Collect(w.Characters())); n != 3 || holds(w, w.Named("store")) != "coin5" && w.Named("store") != world.NoProp {
		t.Errorf("there are %d characters", n)
	}
	if back := carry(t, run(s, 5), next, sc).World; back.Locate(world.Hero).Level != 0 || len(slices.Collect(back.Characters())) != 5 {
		t.Error("after play the hero should stay where they are, and the rats be back")
	}
}

func TestNobodyIsLeftInAWallOrOffTheMap(t *testing.T) {
	sc := open(t)
	s := begin(t, sc, 1)
	at := world.Spot{Pos: world.Cell{X: 14, Y: 14}.Centre()}
	must(0, s.World.Place(world.Hero, at))
	hat := must(s.World.Make(sc.Content.Defs.Objects["hat"], 1, at))
	walls := func(plan string) edit {
		return edit{green, "</objectgroup>", `<object id="20" type="walls" name="stone" x="416" y="416" width="96" height="96">
			<properties><property name="plan" value="` + plan + `"/></properties></object></objectgroup>`}
	}
	for name, e := range map[string]edit{
		"solid": walls("### ### ###"), "sealed": walls("### #.# ###"), "cropped": {green, `width="16" height="16"`, `width="13" height="13"`},
	} {
		w := carry(t, s, sc, open(t, e)).World
		if !w.Route(world.Hero, w.Locate(w.Named("stair-head")).Pos, 0) {
			t.Errorf("%s: the hero is stuck at %v", name, w.Locate(world.Hero).Cell())
		}
		if w.GridOf(0).Blocked(w.Locate(hat).Cell()) {
			t.Errorf("%s: the hat is at %v", name, w.Locate(hat).Cell())
		}
	}
}

func TestChangedDefinitionsReachASaveAndWhatWasEarnedStays(t *testing.T) {
	sc := open(t, eventful...)
	before := midGame(t, sc, 400, true)
	before.World.Character(before.World.Named("bo")).Stats["health"] = 2
	before.World.Prop(before.World.Named("door")).D2 = 0
	next := open(t, append(slices.Clone(eventful),
		edit{species, "health = 20", "health = 12, wit = 4"}, edit{species, `"eats"`, `"sings"`}, edit{species, `behaviour = "evil"`, `behaviour = "chaotic"`},
		edit{species, `outfits = ["rat"]`, `outfits = ["wren"]`}, edit{people, `"brass_key d1=3"`, `"brass_key d1=3", "hat worn"`},
		edit{people, `age = 120`, "age = 150\nschedule = \"idle\""}, edit{people, "[people.bo]", "[people.cy]\noutfit = \"villager\"\nat = \"well\"\n[people.bo]"},
		edit{green, `type="int" value="3"`, `type="int" value="4"`}, edit{cellar, "coin x5", "coin x5, brass_key"},
		edit{green, "</objectgroup>", `<object id="20" type="hat" name="gift" x="256" y="32" width="32" height="32"/></objectgroup>`},
	)...)
	for range 2 { // nothing is given twice
		s := carry(t, before, sc, next)
		w := s.World
		hero, ada, bo, door := w.Character(world.Hero), w.Character(w.Named("ada")), w.Character(w.Named("bo")), w.Prop(w.Named("door"))
		rat := w.Character(w.PropOf(3))
		got := fmt.Sprintln(hero.Stats, hero.Flags, ada.Stats, s.Planner.Timetable(ada.ID), bo.Stats, rat.Outfit, rat.Behaviour == world.Chaotic, door.D1, door.D2,
			strings.Count(holds(w, ada.ID), "hat"), holds(w, w.Named("store")), w.Named("cy") != world.NoProp, w.Named("gift") != world.NoProp)
		if want := "map[health:17 wit:4] [sings talks] map[health:18 wit:6] idle map[health:1 wit:4] wren true 4 0 1 coin5 brass_key1 true true\n"; got != want {
			t.Errorf(" got %swant %s", got, want)
		}
		edited := *next
		before, sc, edited.Digest = run(s, 1), next, "another"
		next = &edited
	}
}

// asVersion1 leaves out what saves did not have then.
func asVersion1(sc *Scenario, s *sim.Sim) *save.File {
	f := must(sc.File(s, nil))
	f.Sections[globalSection] = bytes.Replace(f.Sections[globalSection], []byte(`"parts":["basis","history"],`), nil, 1)
	delete(f.Sections, baselineSection)
	delete(f.Sections, historySection)
	return f
}

func TestOldDefinitionsAreInferredWhereASaveLacksThem(t *testing.T) {
	stats := func(human, rat string) *Scenario {
		return open(t, append(slices.Clone(eventful), edit{species, "health = 20", human},
			edit{rules, "    me = hero()", "    me = hero()\n    me.stats[\"max_health\"] += 8"}, edit{species, "sight = 3", "stats = { " + rat + " }"})...)
	}
	sc := stats("health = 20, max_health = 20, wit = 3", "health = 6, max_health = 6")
	before := midGame(t, sc, 400, true)
	rat := before.World.Character(before.World.PropOf(3))
	rat.Stats["health"]--
	f := asVersion1(sc, before)
	f.Content = "another"
	same, err := sc.restore(f)
	sameGame(t, must(same, err), before)
	s, err := stats("health = 30, max_health = 30, wit = 5, luck = 1", "health = 60, max_health = 60").restore(f)
	w := must(s, err).World
	full := (60*rat.Age + 50) / 100
	got := fmt.Sprint(w.Character(world.Hero).Stats, w.Character(w.Named("ada")).Stats, w.Character(rat.ID).Stats)
	if want := fmt.Sprintf("map[health:35 luck:1 max_health:38 wit:5] map[health:36 luck:1 max_health:36 wit:6] map[health:%d max_health:%d]", full-1, full); got != want {
		t.Errorf(" got %s\nwant %s", got, want)
	}
}

func TestOneOtherOfTheSpeciesShowsWhatTheHeroHasEarned(t *testing.T) {
	with := func(might string) *Scenario {
		return open(t, edit{species, "health = 20", "health = 20, might = " + might}, edit{people, "age = 120", "stats = { might = 1 }"},
			edit{rules, "def hour", "def start():\n    hero().stats[\"might\"] += 2\ndef hour"})
	}
	sc := with("3")
	s, err := with("8").restore(asVersion1(sc, begin(t, sc, 0)))
	w := must(s, err).World
	if hero, bo := w.Character(world.Hero).Stats["might"], w.Character(w.Named("bo")).Stats["might"]; hero != 10 || bo != 8 {
		t.Errorf("the hero has %d and Bo %d, want 10 and 8", hero, bo)
	}
}

func TestTheHerosOwnOldStatsAreInferredOrDeclared(t *testing.T) {
	with := func(stats string) *Scenario {
		return open(t, edit{people, "[people.wren]", "[people.wren]\n" + stats},
			edit{rules, "def hour", "def start():\n    hero().stats[\"might\"] += 2\n    hero().stats[\"food\"] -= 4\ndef hour"})
	}
	sc := with("stats = { might = 5, food = 9 }")
	f := asVersion1(sc, begin(t, sc, 0))
	for stats, want := range map[string]string{
		"stats = { might = 4, food = 9 }":                                           "map[food:5 health:20 might:7]",
		"stats = { might = 10, food = 20 }":                                         "map[food:5 health:20 might:10]",
		"stats = { might = 10, food = 20 }\nformer_stats = { might = 5, food = 9 }": "map[food:16 health:20 might:12]",
	} {
		s, err := with(stats).restore(f)
		if got := fmt.Sprint(must(s, err).World.Character(world.Hero).Stats); got != want {
			t.Errorf("%s gives %s", stats, got)
		}
	}
}

// The fixture is never made again. It was saved in a question, under content without the sack, the rats or the cellar.
func TestTheVersion2FixtureOpensWhole(t *testing.T) {
	s, extras, err := open(t, append(slices.Clone(eventful), haggling)...).Load("testdata/version2.sav")
	defer must(s, err).Close()
	if got := namesIn(s.Migration().Returned); got != "The Cellar, rat, sack" || holds(s.World, world.Hero) != "coin1 hat1 sack1" ||
		len(slices.Collect(s.World.Characters())) != 5 || s.Board.Question.Text != "How much?" || string(extras["note"]) != "kept" {
		t.Errorf("%s are back, and the hero has %s", got, holds(s.World, world.Hero))
	}
}

func TestAnotherHeroTakesOverTheGame(t *testing.T) {
	sc, next := open(t), open(t, edit{gameFileName, `hero = "wren"`, `hero = "ada"`})
	s := carry(t, begin(t, sc, 50), sc, next)
	if w := s.World; w.Named("ada") != world.Hero || w.Named("wren") == world.NoProp || !strings.Contains(holds(w, world.Hero), "hat") {
		t.Errorf("the hero is %s", w.Character(world.Hero).Name)
	}
	if w := carry(t, run(s, 50), next, sc).World; w.Named("wren") != world.Hero || !strings.Contains(holds(w, w.Named("ada")), "brass_key") {
		t.Error("the first hero is not back")
	}
}

func TestCharactersWhoAreSetAsideGiveUpTheirSlots(t *testing.T) {
	sc, next := open(t, eventful...), without(t, "bo")
	s := carry(t, midGame(t, sc, 0, false), sc, next)
	w, rats := run(s, 1).World, []world.PropID{}
	for id, room := w.Hatch(w.Defs.Species["rat"], 100, w.Locate(world.Hero)); room; id, room = w.Hatch(w.Defs.Species["rat"], 100, w.Locate(world.Hero)) {
		rats = append(rats, id)
	}
	if len(rats) != world.MaxCharacters-2 {
		t.Fatalf("%d rats have hatched", len(rats))
	}
	run(carry(t, s, next, sc), 5)
	w.Destroy(rats[9])
	if w := carry(t, s, next, sc).World; !strings.Contains(holds(w, w.Named("bo")), "coin") || w.Named("bo").Slot() != rats[9].Slot() {
		t.Errorf("Bo is %d", w.Named("bo"))
	}
}

func TestMigratingLeavesTheSnapshotAlone(t *testing.T) {
	sc, next := open(t, eventful...), without(t, "sack", "cellar", "bo", "fete")
	from := must(carry(t, midGame(t, sc, 400, true), sc, next).Snapshot())
	before := must(json.Marshal(from))
	last, _ := updated(t, rand.New(rand.NewPCG(1, 0)))
	run(must(last.Restore(from, "")), 50)
	if !bytes.Equal(must(json.Marshal(from)), before) {
		t.Error("it has changed")
	}
}

func TestNoNumberInASaveCanCrashAMigration(t *testing.T) {
	sc, next, last := open(t, eventful...), without(t, "sack", "cellar", "bo", "fete"), without(t, "hat", "bench")
	sound := must(next.File(carry(t, midGame(t, sc, 400, true), sc, next), nil))
	random, wrongs := rand.New(rand.NewPCG(1, 0)), strings.Fields("0 1 -1 -2 3 200 260 2147483647 -2147483648")
	for _, section := range sortedKeys(sound.Sections) {
		data := sound.Sections[section]
		for _, at := range regexp.MustCompile(`-?\d+`).FindAllIndex(data, -1) {
			if random.IntN(4) > 0 {
				continue
			}
			wrong := wrongs[random.IntN(len(wrongs))]
			if err := runWith(last, sound, section, slices.Concat(data[:at[0]], []byte(wrong), data[at[1]:])); err != nil {
				t.Fatalf("%s with %s%s: %.1500v", section, data[max(at[0]-40, 0):at[0]], wrong, err)
			}
		}
	}
}

func FuzzMigration(f *testing.F) {
	sc, next, last := without(f), without(f, "sack", "cellar", "bo", "fete"), without(f, "hat", "bench")
	sound := must(next.File(carry(f, midGame(f, sc, 400, true), sc, next), nil))
	names := sortedKeys(sound.Sections)
	for i, name := range names {
		f.Add(uint8(i), sound.Sections[name])
	}
	f.Fuzz(func(t *testing.T, which uint8, data []byte) {
		if err := runWith(last, sound, names[int(which)%len(names)], data); err != nil {
			t.Error(err)
		}
	})
}
