package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/game/simulate"
)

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
	t.Parallel()
	for name, content := range map[string]string{"built-in": "", "hamlet": hamlet} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			want := decode[simulate.Result](t, succeed(t, "simulate", "--json", "--content", content, "--hours", "24"))
			if want.TasksDone == 0 || want.Ticks != 57600 || content == "" && (want.Stuck != 0 || want.ScriptFaults != 0) {
				t.Errorf("%+v", want)
			}
			file, from := filepath.Join(t.TempDir(), "day.sav"), ""
			var got simulate.Result
			for hours := range strings.FieldsSeq("0 0.0125 0.0375 0.95 1.1 1.3 2.6 0.025 3.475 2.5 1.05 0.95 4 3.3 2.7") {
				got, from = simulateApart(t, "--content", content, "--hours", hours, "--load", from, "--save", file), file
			}
			if got.WorldHash != want.WorldHash || got.TasksDone != want.TasksDone || got.Time != want.Time {
				t.Errorf("in parts: %+v, want %+v", got, want)
			}
		})
	}
}

func TestNobodyIsStuckInAWeek(t *testing.T) {
	t.Parallel()
	if !*soak {
		t.Skip("it is for make soak")
	}
	if week := simulateApart(t, "--hours", "168"); week.Stuck != 0 || week.ScriptFaults != 0 || week.TasksDone < 1000 {
		t.Errorf("%+v", week)
	}
}

func TestSimulateTakesASeedAndPrintsItsHash(t *testing.T) {
	t.Parallel()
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
	t.Parallel()
	dir := hamletWith(t, "scripts/rules.star", "def hour():\n    return 1 // 0\n")
	stdout, stderr, status := sapper(t, "simulate", "--content", dir, "--hours", "3", "--json")
	if status != 0 || decode[simulate.Result](t, stdout).ScriptFaults != 3 || strings.Count(stderr, "sapper:") != 1 || !strings.Contains(stderr, "rules.star:2") {
		t.Errorf("exit %d with %s and %s", status, stdout, stderr)
	}
}

func TestSimulateKeepsADamagedSaveUnlessForced(t *testing.T) {
	t.Parallel()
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

func TestSimulateTriesItsTargetFirst(t *testing.T) {
	t.Parallel()
	for _, force := range []string{"--force=false", "--force"} {
		target := filepath.Join(t.TempDir(), "new") + string(filepath.Separator)
		if _, stderr, status := sapper(t, "simulate", "--hours", "100000", force, "--save", target); status != exitBadInput || !strings.Contains(stderr, target) {
			t.Errorf("exit %d: %s", status, stderr)
		}
	}
}
