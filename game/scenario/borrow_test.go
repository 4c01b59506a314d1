package scenario

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func lender() fstest.MapFS {
	files := fstest.MapFS{}
	for _, name := range []string{"art/iso/a.png", "art/iso/b.png", "sounds/a.toml", "objects/lent.toml", "items.toml"} {
		files[name] = &fstest.MapFile{Data: []byte("lent")}
	}
	files["characters/rat.toml"] = &fstest.MapFile{Data: []byte("version = 1")}
	return files
}

func borrowing(words string) edit {
	return edit{gameFileName, "version = 1", "version = 1\nborrow = [" + words + "]"}
}

func TestAFolderBorrowsOnlyWhatItAsksForAndLacks(t *testing.T) {
	own := hamlet(t, borrowing(`"Art", "characters"`), edit{"Art/ISO/A.PNG", "", "own"})
	delete(own, "characters/rat.toml")
	sc, err := Opener{Lender: lender()}.Open(own)
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		"art/iso/a.png": "own", "art/iso/b.png": "lent", "Art/ISO/b.png": "lent", "items.toml": "lent",
		"sounds/a.toml": "", "objects/lent.toml": "", "art/../sounds/a.toml": "",
	} {
		if got, _ := fs.ReadFile(sc.FS, name); string(got) != want {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
	if got := must(fs.Glob(sc.FS, "art/iso/*")); !slices.Equal(got, []string{"art/iso/A.PNG", "art/iso/b.png"}) {
		t.Errorf("listed %q", got)
	}
	if got := must(fs.Glob(sc.FS, "*")); !slices.Contains(got, "items.toml") || slices.Contains(got, "sounds") {
		t.Errorf("listed %q", got)
	}
	other := lender()
	other["characters/rat.toml"].Data = []byte("version = 1\nname = 'Ratty'")
	if must(Opener{Lender: other}.Open(own)).Digest == sc.Digest {
		t.Error("the digest misses a borrowed file")
	}
}

func TestALinkThatLeadsOutIsNotMadeGoodByBorrowing(t *testing.T) {
	dir, outside := t.TempDir(), filepath.Join(t.TempDir(), "rat.toml")
	own := hamlet(t, borrowing(`"characters"`))
	delete(own, "characters/rat.toml")
	if os.CopyFS(dir, own) != nil || os.WriteFile(outside, []byte("version = 1"), 0o600) != nil {
		t.Fatal("no folder")
	}
	if err := os.Symlink(outside, filepath.Join(dir, "characters", "rat.toml")); err != nil {
		t.Skip(err)
	}
	if _, err := (Opener{Lender: lender()}).OpenDir(dir); err == nil || !strings.Contains(err.Error(), "characters/rat.toml: path escapes") {
		t.Error(err)
	}
}

type listCounter struct {
	fstest.MapFS
	listings int
}

func (c *listCounter) ReadDir(name string) ([]fs.DirEntry, error) {
	c.listings++
	return c.MapFS.ReadDir(name)
}

func TestBorrowedFilesDoNotListTheFolderAgain(t *testing.T) {
	own := &listCounter{MapFS: hamlet(t)}
	files := Opener{Lender: lender()}.Borrowing(own, "art")
	for _, name := range []string{"art/iso/a.png", "art/iso/b.png", "art/iso/a.png"} {
		must(fs.ReadFile(files, name))
	}
	if own.listings != 1 {
		t.Errorf("it was listed %d times", own.listings)
	}
}
