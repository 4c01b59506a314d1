package scenario

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const (
	actions  = "actions/all.toml"
	missiles = "missiles/all.toml"
)

func file(name, text string) edit { return edit{name, "", "version = 1\n" + text} }

// starting makes rules whose start runs some lines, and whose hour notes what an expression gives.
func starting(watched string, lines ...string) edit {
	return edit{rules, "", fmt.Sprintf("def start():\n    %s\ndef hour():\n    vars['seen'] = str(%s)\n", strings.Join(lines, "\n    "), watched)}
}

// seen runs a game to the next hour, and returns what its rules then noted.
func seen(t *testing.T, s *sim.Sim) string {
	t.Helper()
	if fault := faultOf(run(s, world.Hour)); fault != "" {
		t.Fatal(fault)
	}
	return s.World.Globals["seen"].Text
}

func faultOf(s *sim.Sim) string {
	for _, n := range s.Board.Notices {
		if n.Kind == prompt.Fault {
			return n.Text
		}
	}
	return ""
}

func TestDefinedActionsAreSavedByName(t *testing.T) {
	script := starting("[hero().action, named('bo').action]",
		"hero().perform('Dance', 9 * HOUR)", "named('bo').interrupt('jig', [wait(20), act('dance', 9 * HOUR)])")
	sc := open(t, script, file(actions, "[actions.dance]"))
	s := begin(t, sc, 10)
	for _, c := range []struct{ defined, want string }{
		{"[actions.dance]", `["dance", "dance"]`},
		{"[actions.bow]\n[actions.dance]\n[actions.clap]", `["dance", "dance"]`},
		{"[actions.bow]", `["stand", "stand"]`},
	} {
		if got := seen(t, carry(t, s, sc, open(t, script, file(actions, c.defined)))); got != c.want {
			t.Errorf("with %q they do %s, want %s", c.defined, got, c.want)
		}
	}
}

func TestADefinedMissileFliesAsItsKeysSay(t *testing.T) {
	for _, c := range []struct {
		keys             string
		ticks, top, last int // the heights are in hundredths of a cell
	}{
		{"speed = 10\nrange = 4\nheight = 0.5", 14, 50, 50},
		{"speed = 5\nrange = 4\nheight = 1\narc = 2", 26, 300, 0},
		{"speed = 2\nrange = 4\nheight = 3\narc = 0.25", 64, 325, 0},
	} {
		sc := open(t, file(missiles, "[missiles.dart]\n"+c.keys))
		w := must(world.Create(sc.Content.Defs, 1))
		w.Teleport(0, world.Cell{X: 12, Y: 1}.Centre())
		from := w.Actors[0].Pos
		kind, _ := w.Defs.MissileNamed("dart")
		w.Launch(0, kind, world.Cell{Y: 1}.Centre())
		m, ticks, top := &w.Missiles[0], 0, world.Unit(0)
		for ; !m.Struck; ticks++ {
			w.Tick()
			top = max(top, m.Pos.Z)
		}
		near := func(got world.Unit, hundredths int) bool {
			return max(int(got)*100/256-hundredths, hundredths-int(got)*100/256) <= 20
		}
		if max(ticks-c.ticks, c.ticks-ticks) > 1 || !near(top, c.top) || !near(m.Pos.Z, c.last) || !near(from.X-m.Pos.X, 400) {
			t.Errorf("%q: after %d ticks it is %d along and %d up, and was %d up", c.keys, ticks, from.X-m.Pos.X, m.Pos.Z, top)
		}
	}
}

func TestDefinedMissilesAreSavedByName(t *testing.T) {
	const dart = "[missiles.dart]\nspeed = 1\nrange = 3\narc = 0.3\ntraits = { damage = 3 }\n"
	script := starting("missile_traits('dart')", "hero().launch('dart', spot('green', 12, 1))", "burst('dart', spot('green', 1, 1))")
	sc := open(t, script, file(missiles, dart))
	s := begin(t, sc, 5)
	if more := carry(t, s, sc, open(t, script, file(missiles, dart+"[missiles.bolt]"))).World; more.Defs.Missile(more.Missiles[0].Kind).ID != "dart" {
		t.Errorf("it has become %+v", more.Missiles[0])
	}
	if none := carry(t, s, sc, open(t, script)).World; len(none.Missiles) != 0 {
		t.Errorf("missiles that are not defined still fly: %+v", none.Missiles)
	}
	loaded := carry(t, s, sc, sc)
	if sameGame(t, run(loaded, 30), run(s, 30)); seen(t, s) != `{"damage": 3}` {
		t.Errorf("its traits are %s", seen(t, s))
	}
}

func TestABuiltInMissileKeepsWhatItsKeysLeaveAlone(t *testing.T) {
	defs := open(t, file(missiles, "[missiles.fireball]\nsheet = 'spark'\n[missiles.venom]\nlike = 'Fireball'\nlight = '#00FF00'")).Content.Defs
	fireball, venom, builtin := defs.Missile(world.Fireball), defs.Missile(world.Blast+1), world.BuiltinMissiles()[0]
	if want := (world.MissileLook{Sheet: "spark", Light: builtin.Look.Light, LightRadius: world.LightRadius}); fireball.Flight != builtin.Flight || fireball.Look != want {
		t.Errorf("the fireball is %+v", fireball)
	}
	if builtin.Look.Light = world.RGB(0, 255, 0); venom.Flight != builtin.Flight || venom.Look != builtin.Look {
		t.Errorf("the venom is %+v", venom)
	}
}

func TestBadActionsAndMissilesAreReported(t *testing.T) {
	for want, e := range map[string]edit{
		`all.toml:3: action "a": part is of the clip`:        file(actions, "[actions.a]\npart = [0, 9]"),
		`all.toml:4: action "a": part must be two`:           file(actions, "[actions.a]\nborrows = 'die'\npart = [50, 10]"),
		`all.toml:3: missile "m": speed is 0; it must be`:    file(missiles, "[missiles.m]\nspeed = 0"),
		`all.toml:3: missile "m": range is NaN`:              file(missiles, "[missiles.m]\nrange = nan"),
		`all.toml:3: missile "m": arc is -1`:                 file(missiles, "[missiles.m]\narc = -1"),
		`all.toml:3: missile "m": unknown like "dart"`:       file(missiles, "[missiles.m]\nlike = 'dart'"),
		`all.toml:3: missile "m": light: "red" is not a col`: file(missiles, "[missiles.m]\nlight = 'red'"),
		`all.toml:3: missile "m": burst is a clip of`:        file(missiles, "[missiles.m]\nburst = 'puff'"),
		`all.toml:3: action "a": unknown action "dye"`:       file(actions, "[actions.a]\nborrows = 'dye'"),
		`unknown action "dance"`:                             starting("0", "return", "act('dance', 3)"),
		`unknown missile "dart"`:                             starting("0", "return", "hero().launch('dart', hero())"),
	} {
		if _, found := (Opener{}).Inspect(hamlet(t, e), nil); !strings.Contains(fmt.Sprint(found), want) {
			t.Errorf("got %v, want %s", found, want)
		}
	}
}

const looks = "[(p.name, p.tint, p.outfit, int(p.speed * 10)) for p in (hero(), named('bo'))] + [hero().find('hat').name, hero().find('hat').tint]"

var disguise = []string{
	"for p in (hero(), named('bo')):", "    p.name, p.tint, p.outfit, p.speed = 'Fur', '#60B060', 'Rat', p.speed * 2",
	"hero().find('hat').name, hero().find('hat').tint = 'Old\\nFelt', '#000000'",
}

func TestWhatScriptsSetIsSavedAndOutlastsAnUpdate(t *testing.T) {
	const want = `[("Fur", "#60b060", "rat", 49), ("Fur", "#60b060", "rat", 49), "Old Felt", "#000000"]`
	script := starting(looks, disguise...)
	sc := open(t, script)
	s := begin(t, sc, 1)
	loaded := carry(t, s, sc, sc)
	changed := carry(t, s, sc, open(t, script, edit{people, "Old Bo", "Young Bo"}, edit{species, "speed = ", "speed = 1 # "}))
	for _, s := range []*sim.Sim{s, loaded, changed} {
		if got := seen(t, s); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	sameGame(t, loaded, s)

	noRats := must(Open(apply(hamlet(t, script), removals["rat"]...)))
	noRats.Content.Defs.OutfitExists = func(id string) bool { return id != "rat" }
	plain := carry(t, s, sc, noRats)
	if back := carry(t, plain, noRats, sc); plain.World.Costume(world.Hero) != "" || back.World.Costume(world.Hero) != "rat" {
		t.Error("an outfit that is removed should come off, and go on again when it is back")
	}
}

func TestEachThingThatScriptsSetIsHashed(t *testing.T) {
	hashes := map[uint64]string{}
	for _, line := range []string{"pass", "hero().name = 'X'", "hero().tint = '#000000'", "hero().outfit = 'rat'", "hero().speed = 0", "hero().flash('#ffffff', 9)", "named('bell').name = 'X'"} {
		hash := begin(t, open(t, starting("0", line)), 1).Hash()
		if other, twice := hashes[hash]; twice {
			t.Errorf("%s and %s give one hash", line, other)
		}
		hashes[hash] = line
	}
}

func TestNoneReturnsToTheDefinitionAndTheNameThatThePlayerChose(t *testing.T) {
	undo := []string{"hero().name = 'Again'", "for p in (hero(), named('bo')):", "    p.name, p.tint, p.outfit, p.speed = None, None, None, None", "hero().find('hat').name, hero().find('hat').tint = None, None"}
	s := must(sim.NewAs(open(t, starting(looks, append(disguise[:3:3], undo...)...)).Content, 1, "Ash"))
	defer s.Close()
	if got, want := seen(t, s), `[("Ash", None, "wren", 24), ("Old Bo", None, "villager", 24), "felt hat", None]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestBadSettingsAreRefused(t *testing.T) {
	for line, want := range map[string]string{
		"hero().outfit = 'nobody'":        `there is no outfit "nobody"`,
		"hero().outfit = '../game'":       `there is no outfit "../game"`,
		"hero().speed = -1":               "must be 0 or more",
		"hero().tint = 'green'":           "want #rrggbb",
		"named('seat').tint = '#ffffff'":  "part of the scenery",
		"hero().perform('da' + 'nce', 1)": `there is no action "dance"`,
	} {
		if fault := faultOf(begin(t, open(t, starting("0", line)), 0)); !strings.Contains(fault, want) {
			t.Errorf("%s: got %q, want %s", line, fault, want)
		}
	}
}
