package replay

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/sapper-engine/sapper/engine/sim"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func read(text string) (*Recording, error) { return Read("r.rec", strings.NewReader(text)) }

func fixture() string { return string(must(os.ReadFile("testdata/version1.rec"))) }

func TestTheVersion1FixtureReads(t *testing.T) {
	r := must(read(fixture()))
	want := event{line: 6, command: sim.Command{Verb: sim.Steer, N: 2}, times: 30}
	if r.Game != "hamlet" || r.Seed != 7 || !r.Complete || r.Steps < 2000 || !reflect.DeepEqual(r.events[1], want) {
		t.Errorf("%+v for %d steps, from %+v", r.Header, r.Steps, r.events[1])
	}
}

func TestEditedFilesReadAsTheCleanOne(t *testing.T) {
	clean := fixture()
	for name, text := range map[string]string{
		"windows":     "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"spaces":      strings.NewReplacer(" ", " \t ", "\n", "  \n ").Replace(clean),
		"capitals":    strings.NewReplacer("sapper", "Sapper", "steer n=2 x", "STEER N=2 X", "hamlet", "Hamlet").Replace(clean),
		"no line end": strings.TrimSpace(clean),
		"a comment":   clean + "\n# the end\n",
	} {
		if got, err := read(text); err != nil || !reflect.DeepEqual(got, must(read(clean))) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestACutOffFileKeepsItsWholeLines(t *testing.T) {
	text := strings.TrimSpace(fixture())
	whole, header := must(read(text)), strings.Index(text, "seed 7\n")+len("seed 7\n")
	for length := range len(text) {
		r, err := read(text[:length])
		if (err != nil) != (length < header) {
			t.Fatalf("at %d bytes: %v", length, err)
		}
		if lines := strings.Count(text[:length], "\n") - 4; err == nil && (r.Complete || len(r.events) != lines || lines > 0 && !reflect.DeepEqual(r.events, whole.events[:lines])) {
			t.Fatalf("at %d bytes there are %d events", length, len(r.events))
		}
	}
}

func TestMistakesAreNamed(t *testing.T) {
	const start = "sapper recording 1\nseed 1\n"
	for text, says := range map[string]string{
		"":                                        "r.rec: this is not a recording",
		"hello":                                   "r.rec:1: this is not a recording",
		"sapper recording 3\nanything":            "r.rec:1: the recording is from a newer version",
		"sapper recording 1\n0 use\n":             `r.rec:2: found "0"`,
		"sapper recording 1\nseed -1\n":           "r.rec:2: the seed",
		"sapper recording 1\ngame x\n":            "r.rec:2: the game's id",
		"sapper recording 1\nstart ?\n":           "r.rec:2: want a save",
		start + "0 dance\n":                       `r.rec:3: unknown command "dance"`,
		start + "-1 use\n":                        "r.rec:3: the step",
		start + "0 use prop=x\n":                  `r.rec:3: "prop=x"`,
		start + "0 use who=1\n":                   `r.rec:3: "who=1"`,
		start + "0 walk at=1,2\n":                 "X,Y,Z",
		start + "0 walk at=1,2,3,4\n":             "X,Y,Z",
		start + "0 walk at=1,2,4294967296\n":      "X,Y,Z",
		start + "0 use prop=1x\n":                 "the number of a prop",
		start + "0 use target=-1\n":               "the number of a prop",
		start + "0 wait n=4294967296\n":           "want a number",
		start + "0 steer x0\n":                    "want a number",
		start + "0 say \"hi\n":                    "in quotes",
		start + "0 hash 12\n":                     "16 hexadecimal",
		start + "0 steer x9\n5 use\n":             "r.rec:4: step 5 comes after step 8",
		start + "99999999 use\n":                  "over the limit",
		start + "0 end 0123456789abcdef\n1 use\n": "r.rec:4: there is a line after the end",
	} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%q: %v; want %s", text, err, says)
		}
	}
	if _, err := read("\x00\xff"); !errors.Is(err, ErrNotRecording) {
		t.Error(err)
	}
}

func survives(c sim.Command, times int) error {
	line := string(appendCommand(nil, c, times))
	got, gotTimes, err := parseCommand(cutWord(line))
	if err != nil || got != c || gotTimes != times || strings.ContainsAny(line, "\r\n") {
		return errors.Join(fmt.Errorf("%+v became %q and then %+v", c, line, got), err)
	}
	return nil
}

func TestAnyCommandSurvivesBeingWritten(t *testing.T) {
	commands := rapid.Custom(func(t *rapid.T) sim.Command {
		return sim.Command{
			Verb: sim.Verb(rapid.Byte().Draw(t, "verb")), Pos: rapid.Make[world.Pos]().Draw(t, "pos"),
			Prop: world.PropID(rapid.Uint64().Draw(t, "prop")), Target: world.PropID(rapid.Uint64().Draw(t, "target")),
			N: int(rapid.Int32().Draw(t, "n")), Text: rapid.String().Draw(t, "text") + string(rapid.SliceOf(rapid.Byte()).Draw(t, "bytes")),
		}
	})
	for seed := range 500 {
		if err := survives(commands.Example(seed), 1+seed%3); err != nil {
			t.Fatal(err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(fixture()))
	f.Add([]byte("sapper recording 1\nstart AAAA\n9 use-on prop=1 target=2 at=1,2,3 n=-1 x2 \"a\"\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := Read("r.rec", bytes.NewReader(data))
		if err != nil {
			if !strings.HasPrefix(err.Error(), "r.rec:") {
				t.Fatal(err)
			}
			return
		}
		for _, e := range r.events {
			if err := survives(e.command, max(e.times, 1)); err != nil {
				t.Fatal(err)
			}
		}
	})
}
