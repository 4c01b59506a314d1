package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/game/simulate"
)

const (
	hamlet        = "../../game/scenario/testdata/hamlet" // it has no art
	childVariable = "SAPPER_TEST_AS_SAPPER"
)

func TestMain(m *testing.M) {
	if os.Getenv(childVariable) != "" {
		main()
	}
	os.Exit(m.Run())
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func put(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// simulateApart runs sapper simulate in a process of its own.
func simulateApart(t *testing.T, args ...string) simulate.Result {
	t.Helper()
	var stderr strings.Builder
	child := exec.Command(os.Args[0], append([]string{"simulate", "--json"}, args...)...)
	child.Env, child.Stderr = append(os.Environ(), childVariable+"=1"), &stderr
	out, err := child.Output()
	if err != nil || stderr.Len() > 0 {
		t.Fatalf("%v: %v: %s", args, err, stderr.String())
	}
	return decode[simulate.Result](t, string(out))
}

func TestADayBrokenBySavesIsTheUnbrokenDay(t *testing.T) {
	for name, content := range map[string]string{"built-in": "", "hamlet": hamlet} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			want := simulateApart(t, "--content", content, "--hours", "24")
			if want.TasksDone == 0 || want.Ticks != 57600 {
				t.Errorf("%+v", want)
			}
			for _, parts := range []string{"12 12", "0 0.0125 0.0375 0.95 1.1 1.3 2.6 0.025 3.475 2.5 1.05 0.95 4 3.3 2.7"} {
				file, from := filepath.Join(t.TempDir(), "day.sav"), ""
				var got simulate.Result
				for hours := range strings.FieldsSeq(parts) {
					got, from = simulateApart(t, "--content", content, "--hours", hours, "--load", from, "--save", file), file
				}
				if got.WorldHash != want.WorldHash || got.TasksDone != want.TasksDone || got.Time != want.Time {
					t.Errorf("in parts of %s hours: %+v, want %+v", parts, got, want)
				}
			}
		})
	}
}

func TestNobodyIsStuckInAWeek(t *testing.T) {
	t.Parallel()
	if week := simulateApart(t, "--hours", "168"); week.Stuck != 0 || week.ScriptFaults != 0 || week.TasksDone < 1000 {
		t.Errorf("%+v", week)
	}
}

func TestSimulateTakesASeedAndPrintsItsHash(t *testing.T) {
	args := []string{"simulate", "--content", hamlet, "--hours", "1"}
	first := decode[simulate.Result](t, succeed(t, append(args, "--json")...))
	if text := succeed(t, args...); !strings.Contains(text, "world hash  "+first.WorldHash) || !strings.Contains(text, "day 1, 09:00") {
		t.Errorf("printed %s", text)
	}
	if other := succeed(t, append(args, "--seed", "2")...); strings.Contains(other, first.WorldHash) {
		t.Error("the seed changes nothing")
	}
}

// hamletWith copies the hamlet, and replaces one of its files.
func hamletWith(t *testing.T, file, text string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(hamlet)); err != nil {
		t.Fatal(err)
	}
	put(t, filepath.Join(dir, file), text)
	return dir
}

func TestScriptFaultsAreCountedAndShownOnce(t *testing.T) {
	dir := hamletWith(t, "scripts/rules.star", "def hour():\n    return 1 // 0\n")
	stdout, stderr, status := sapper(t, "simulate", "--content", dir, "--hours", "3", "--json")
	if status != 0 || decode[simulate.Result](t, stdout).ScriptFaults != 3 || strings.Count(stderr, "sapper:") != 1 || !strings.Contains(stderr, "rules.star:2") {
		t.Errorf("exit %d with %s and %s", status, stdout, stderr)
	}
}

func TestSimulateKeepsADamagedSaveUnlessForced(t *testing.T) {
	file := filepath.Join(t.TempDir(), "a.sav")
	args := []string{"simulate", "--content", hamlet, "--hours", "0.1"}
	succeed(t, append(args, "--save", file)...)
	succeed(t, append(args, "--save", file)...)
	damaged := string(must(os.ReadFile(file))[:100])
	put(t, file, damaged)
	for flag, says := range map[string]string{"--load": file + ".prev", "--save": "--force"} {
		if _, stderr, status := sapper(t, append(args, flag, file)...); status != 1 || !strings.Contains(stderr, file+": the save is damaged") || !strings.Contains(stderr, says) {
			t.Errorf("%s: exit %d: %s", flag, status, stderr)
		}
	}
	_, stderr, status := sapper(t, append(args, "--load", file+".prev", "--save", file, "--force")...)
	if aside := file + ".aside-1"; status != 0 || !strings.Contains(stderr, aside) || string(must(os.ReadFile(aside))) != damaged {
		t.Errorf("exit %d: %s", status, stderr)
	}
	if text := succeed(t, "check", file, "--content", hamlet); !strings.Contains(text, "day 1, 08:12") {
		t.Error(text)
	}
}

func TestCheck(t *testing.T) {
	const save = hamlet + "/../version1.sav"
	scratch := t.TempDir() + "/"
	put(t, scratch+"empty.sav", "")
	put(t, scratch+"cut.rec", "sapper recording 1\nseed 1\n0 steer x10\n20 ste")
	put(t, scratch+"wrong.rec", "sapper recording 1\nseed 1\n9 end 0000000000000000\n")
	for _, c := range []struct {
		args   []string
		status int
		says   string
	}{
		{[]string{"../../game/content/data"}, 0, "is sound"},
		{[]string{hamlet}, 0, "The Hamlet is sound: levels 2"},
		{[]string{hamlet + "/game.toml"}, 0, "The Hamlet is sound"},
		{[]string{save, "--content", hamlet}, 0, "a sound save of The Hamlet, on day 1, 14:00"},
		{[]string{scratch + "cut.rec", "--content", hamlet}, 0, "a cut-off recording of The Hamlet, which replays for 9 steps"},
		{[]string{"testdata/stroll.rec"}, 0, "a sound recording of Sapper, which replays for 1920 steps"},
		{[]string{save}, 1, "version1.sav: the save is from another game"},
		{[]string{scratch + "empty.sav"}, 1, "empty.sav: the save is damaged"},
		{[]string{scratch + "wrong.rec"}, 1, "wrong.rec:3: the replay diverged between steps 0 and 9"},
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
