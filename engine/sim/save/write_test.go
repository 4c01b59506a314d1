package save

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestUnusableFilesAreNamedAndNeverLost(t *testing.T) {
	foreign, hollow := numbered(5), numbered(5)
	foreign.Game = "other"
	delete(hollow.Sections, "world")
	for name, c := range map[string]struct {
		data []byte
		kind error
	}{
		"empty":          {nil, ErrDamaged},
		"text":           {[]byte("my shopping list"), ErrDamaged},
		"a lost section": {must(hollow.Encode()), ErrDamaged},
		"newer":          {forge(Version+1, []byte("anything")), ErrNewer},
		"foreign":        {must(foreign.Encode()), ErrOtherGame},
	} {
		t.Run(name, func(t *testing.T) {
			path := slotWith(t, 2)
			put(t, path, c.data)
			_, err := store.Read(path)
			for _, kind := range []error{ErrDamaged, ErrNewer, ErrOtherGame} {
				if errors.Is(err, kind) != errors.Is(c.kind, kind) || !strings.HasPrefix(err.Error(), path) {
					t.Fatalf("read: %v", err)
				}
			}
			if err := store.Write(path, numbered(3)); !errors.Is(err, ErrKept) || !errors.Is(err, c.kind) || !bytes.Equal(must(os.ReadFile(path)), c.data) {
				t.Fatalf("wrote: %v", err)
			}
			first := must(store.Replace(path, numbered(3)))
			put(t, path, []byte("again"))
			second := must(store.Replace(path, numbered(4)))
			if !bytes.Equal(must(os.ReadFile(first)), c.data) || string(must(os.ReadFile(second))) != "again" {
				t.Error("a file that was set aside has changed")
			}
			if now, before := numberAt(t, path), numberAt(t, Previous(path)); now != 4 || before != 1 {
				t.Errorf("saves %d and %d", now, before)
			}
		})
	}
}

func TestANewerPreviousCopyIsSetAside(t *testing.T) {
	path, newer := slotWith(t, 1), forge(Version+1, nil)
	put(t, Previous(path), newer)
	if err := store.Write(path, numbered(2)); err != nil {
		t.Fatal(err)
	}
	if numberAt(t, Previous(path)) != 1 || !bytes.Equal(must(os.ReadFile(Previous(path)+".aside-1")), newer) {
		t.Error(filesBeside(path))
	}
}

func TestAFolderIsNotSetAside(t *testing.T) {
	dir := filepath.Dir(slotWith(t, 1))
	if _, err := store.Replace(dir, numbered(2)); err == nil || numberAt(t, filepath.Join(dir, "slot.sav")) != 1 {
		t.Error(err)
	}
}

var errDisk = errors.New("the disk is full")

// failingDisk calls before at each step, and fails the step if that does.
type failingDisk struct{ before func(step string) error }

type failingFile struct {
	diskFile
	failingDisk
}

func (d failingDisk) createTemp(dir, pattern string) (diskFile, error) {
	if err := d.before("create"); err != nil {
		return nil, err
	}
	file, err := osDisk{}.createTemp(dir, pattern)
	return failingFile{file, d}, err
}

func (d failingDisk) rename(from, to string) error {
	if err := d.before("rename"); err != nil {
		return err
	}
	return os.Rename(from, to)
}

func (d failingDisk) syncFolder(string) error { return d.before("sync-folder") }

func (f failingFile) Write(data []byte) (int, error) {
	n := must(f.diskFile.Write(data[:len(data)/2]))
	if err := f.before("write"); err != nil {
		return n, err
	}
	return n + must(f.diskFile.Write(data[n:])), nil
}

func (f failingFile) Sync() error { return f.before("sync") }

func (f failingFile) Close() error { return errors.Join(f.diskFile.Close(), f.before("close")) }

func TestAFailureAtAnyStepLeavesBothCopiesSound(t *testing.T) {
	want := strings.Fields("create write sync close create write sync close rename rename sync-folder")
	for failing := range len(want) + 1 {
		path := slotWith(t, 2)
		var steps []string
		_, err := store.write(failingDisk{func(step string) error {
			numberAt(t, path)
			numberAt(t, Previous(path))
			if steps = append(steps, step); len(steps) == failing+1 {
				return errDisk
			}
			return nil
		}}, path, numbered(3), false)
		if failing == len(want) {
			if err != nil || !slices.Equal(steps, want) {
				t.Fatalf("the steps are %v: %v", steps, err)
			}
			break
		}
		renamed := want[failing] == "sync-folder"
		if n := numberAt(t, path); !errors.Is(err, errDisk) || !strings.Contains(err.Error(), path) || (n == 3) != renamed || n < 2 {
			t.Errorf("step %d left save %d: %v", failing, n, err)
		}
		if numberAt(t, Previous(path)); len(filesBeside(path)) != 2 {
			t.Errorf("step %d left %v", failing, filesBeside(path))
		}
	}
}

const childVariable = "SAPPER_TEST_SAVE_FOR_EVER"

func TestMain(m *testing.M) {
	if path := os.Getenv(childVariable); path != "" {
		for n := must(store.Read(path)).Time + 1; store.Write(path, numbered(n)) == nil; n++ {
			fmt.Println(n)
		}
		os.Exit(1)
	}
	os.Exit(m.Run())
}

func TestKillingTheWriterLeavesALoadableSave(t *testing.T) {
	path, interrupted := slotWith(t, 2), 0
	for round := range 60 {
		child := exec.Command(os.Args[0])
		child.Env = append(os.Environ(), childVariable+"="+path)
		out := bufio.NewReader(must(child.StdoutPipe()))
		if err := child.Start(); err != nil {
			t.Fatal(err)
		}
		var finished int64
		_, err := fmt.Fscanln(out, &finished)
		time.Sleep(time.Duration(round) * 53 * time.Microsecond)
		if err := errors.Join(err, child.Process.Kill()); err != nil {
			t.Fatal(err)
		}
		for err == nil {
			_, err = fmt.Fscanln(out, &finished)
		}
		if _ = child.Wait(); child.ProcessState.Exited() && filepath.Separator == '/' {
			t.Fatal("the writer failed by itself")
		}
		now, before := numberAt(t, path), numberAt(t, Previous(path))
		if now < finished || before < now-1 {
			t.Fatalf("save %d was finished, but there are %d and %d", finished, now, before)
		}
		if len(filesBeside(path)) > 2 {
			interrupted++
		}
	}
	if interrupted == 0 {
		t.Error("no kill fell in the middle of a write")
	}
	for _, name := range filesBeside(path) {
		must(0, os.Chtimes(filepath.Join(filepath.Dir(path), name), time.Time{}, time.Now().Add(-2*abandonedAfter)))
	}
	if err := store.Write(path, numbered(0)); err != nil || len(filesBeside(path)) != 2 {
		t.Errorf("a later save left %v: %v", filesBeside(path), err)
	}
}

func TestAnotherWriterAtAnyStepSpoilsNothing(t *testing.T) {
	path := slotWith(t, 2)
	_, err := store.write(failingDisk{func(string) error { return store.Write(path, numbered(7)) }}, path, numbered(3), false)
	if err != nil || numberAt(t, path) != 7 || numberAt(t, Previous(path)) != 3 || len(filesBeside(path)) != 2 {
		t.Errorf("%v are left: %v", filesBeside(path), err)
	}
}

func link(t *testing.T, to, from string) {
	t.Helper()
	if err := os.Symlink(to, from); err != nil {
		t.Skip("there are no symbolic links here:", err)
	}
}

func TestSavingThroughLinksWritesTheirTarget(t *testing.T) {
	dir := t.TempDir()
	must(0, os.MkdirAll(filepath.Join(dir, "far", "saves"), 0o755))
	link(t, filepath.Join("far", "saves"), filepath.Join(dir, "saves"))
	path, target := filepath.Join(dir, "saves", "slot.sav"), filepath.Join(dir, "far", "cloud", "real.sav")
	link(t, filepath.Join("..", "next.sav"), path)
	link(t, target, filepath.Join(dir, "far", "next.sav"))
	for n := range int64(2) { // at first the link dangles
		must(0, errors.Join(store.Writable(path), store.Write(path, numbered(n))))
	}
	slots := must(store.Slots(filepath.Dir(path)))
	if numberAt(t, target) != 1 || numberAt(t, Previous(target)) != 0 || len(filesBeside(path)) != 1 || len(slots) != 1 || slots[0].Previous == nil {
		t.Errorf("there are %v and %v", filesBeside(path), filesBeside(target))
	}
	put(t, target, []byte("cut"))
	if aside := must(store.Replace(path, numbered(5))); aside != target+".aside-1" || numberAt(t, target) != 5 || Target(path) != target {
		t.Errorf("%s was set aside", aside)
	}
}

func TestAnUnwritableTargetIsKnownBeforehand(t *testing.T) {
	file := slotWith(t, 1)
	dir := filepath.Dir(file)
	link(t, "loop", filepath.Join(dir, "loop"))
	link(t, filepath.Join(file, "under.sav"), filepath.Join(dir, "astray"))
	paths := []string{dir, filepath.Join(file, "under.sav"), filepath.Join(dir, "loop"), filepath.Join(dir, "astray"), dir + "/new/", filepath.Join(dir, strings.Repeat("n", 250))}
	if shut := filepath.Join(dir, "shut"); os.Mkdir(shut, 0o555) == nil && os.Geteuid() > 0 {
		paths = append(paths, filepath.Join(shut, "a.sav"), filepath.Join(shut, "more", "a.sav"))
	}
	before := filesBeside(file)
	for _, path := range paths {
		if err := store.Writable(path); err == nil {
			t.Errorf("%s is taken for writable", path)
		}
	}
	if err := store.Writable(filepath.Join(dir, "a", "b", "c.sav")); err != nil || !slices.Equal(filesBeside(file), before) {
		t.Errorf("%v are left: %v", filesBeside(file), err)
	}
}
