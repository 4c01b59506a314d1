package scenario

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"
	"time"
)

// settled polls as Run does after a change, and fails if the change is taken before it has stood still.
func settled(t *testing.T, r *Reloader) Update {
	t.Helper()
	_, early := r.poll()
	u, changed := r.poll()
	if _, again := r.poll(); early || !changed || again {
		t.Fatalf("three polls found changes: %t, %t, %t", early, changed, again)
	}
	return u
}

func TestAChangeIsReloadedUnlessItBringsAProblem(t *testing.T) {
	files := hamlet(t, edit{"scripts/old.star", "", "def f(): named('tolerated')"})
	r := Opener{}.Reloader(files)
	r.noteInitialProblems()
	files["scripts/new.star"] = &fstest.MapFile{Data: []byte("\ndef f(): named('nobody')")}
	if u := settled(t, r); u.Scenario != nil || len(u.Problems) != 1 || u.Problems[0].File != "scripts/new.star" || u.Problems[0].Line != 2 {
		t.Fatalf("got %+v", u)
	}
	files["scripts/new.star"] = &fstest.MapFile{Data: []byte("def f(): pass")}
	files["scripts/old.star"].Data = []byte("\n\ndef f(): named('tolerated')")
	if u := settled(t, r); u.Scenario == nil || !u.Scenario.Content.Scripts.HasFunction("new.f") || len(u.Changed) != 2 {
		t.Fatalf("got %+v", u)
	}
	delete(files, "scripts/new.star")
	if u := settled(t, r); u.Scenario == nil || !slices.Equal(u.Changed, []string{"scripts/new.star"}) {
		t.Fatalf("got %+v", u)
	}
}

// counter counts the files that are opened, apart from folders.
type counter struct {
	fstest.MapFS
	opens int
}

func (c *counter) Open(name string) (fs.File, error) {
	c.opens++
	return c.MapFS.Open(name)
}

func TestAnUnchangedFolderIsNotRead(t *testing.T) {
	files := &counter{MapFS: hamlet(t)}
	r := Opener{}.Reloader(files)
	for _, name := range []string{".git/x.json", "scripts/.life.star.swp", "scripts/life.star~", "quick.sav", "game.tiled-session"} {
		files.MapFS[name] = &fstest.MapFile{}
	}
	for range 3 {
		if _, changed := r.poll(); changed || files.opens > 0 {
			t.Fatalf("changed: %t, after %d opens", changed, files.opens)
		}
	}
}

func TestRunSeesAFileOnDiskChange(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, hamlet(t)); err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	updates := make(chan Update)
	go Opener{}.Reloader(must(Confine(dir))).Run(ctx, updates)
	if err := os.WriteFile(filepath.Join(dir, "scripts", "new.star"), []byte("def f(): pass"), 0o600); err != nil {
		t.Fatal(err)
	}
	select {
	case u := <-updates:
		if u.Scenario == nil {
			t.Error(u.Problems)
		}
	case <-ctx.Done():
		t.Error("no update came")
	}
}

func BenchmarkPoll(b *testing.B) {
	for name, dir := range map[string]string{"hamlet": hamletDir, "built-in": "../content/data"} {
		b.Run(name, func(b *testing.B) {
			for r := (Opener{}).Reloader(must(Confine(dir))); b.Loop(); {
				r.poll()
			}
		})
	}
}

func FuzzInspectScript(f *testing.F) {
	f.Add("def f(a, b=1, *c, **d):\n  while a.find('x'): a.kind in ('y', [named(label='z')]); vars['music'] = lambda: 1")
	f.Fuzz(func(t *testing.T, text string) {
		if sc, problems := (Opener{}).Inspect(hamlet(t, edit{"scripts/new.star", "", text}), nil); sc == nil && len(problems) == 0 {
			t.Error("neither a scenario nor a problem")
		}
	})
}
