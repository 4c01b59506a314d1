package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const (
	mapsDir = "../../game/importer/flare/testdata/tiny/maps/"
	yard    = mapsDir + "yard.txt"
	hamlet  = "../../game/scenario/testdata/hamlet" // it has no art
	builtIn = "../../game/content/data"

	childVariable = "SAPPER_TEST_AS_SAPPER" // has the test's executable run as sapper
)

var soak = flag.Bool("soak", false, "also run what takes long: a simulated week, new --assets, and the whole game in both views")

func sapper(t *testing.T, args ...string) (stdout, stderr string, status int) {
	t.Helper()
	var out, errs bytes.Buffer
	status = run(t.Context(), args, &out, &errs)
	if strings.Contains(errs.String(), "%!") {
		t.Errorf("%v: a message is badly formatted: %s", args, &errs)
	}
	return out.String(), errs.String(), status
}

func succeed(t *testing.T, args ...string) string {
	t.Helper()
	stdout, stderr, status := sapper(t, args...)
	if status != 0 || stderr != "" {
		t.Fatalf("%v: exit %d: %s", args, status, stderr)
	}
	return stdout
}

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in %q", err, text)
	}
	return value
}

func readPNG(t *testing.T, name string) *image.RGBA {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return img.(*image.RGBA)
}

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

// newGame returns the folder that sapper new writes.
func newGame(t *testing.T) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "mygame")
	succeed(t, "new", dir)
	return dir
}

// change replaces some text in a file of a folder. With none to replace, it adds to the file, or makes it.
func change(t *testing.T, dir, name, old, replacement string) {
	t.Helper()
	file := filepath.Join(dir, name)
	data, _ := os.ReadFile(file)
	text := string(data) + replacement
	if old != "" {
		if !strings.Contains(string(data), old) {
			t.Fatalf("%s has no %q", name, old)
		}
		text = strings.Replace(string(data), old, replacement, 1)
	}
	if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
		t.Fatal(err)
	}
	put(t, file, text)
}

func writeTemp(t *testing.T, name string, data []byte) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(file, data, 0o644); err != nil {
		t.Fatal(err)
	}
	return file
}

func prints(t *testing.T, want string, args ...string) {
	t.Helper()
	if got := succeed(t, args...); !strings.Contains(got, want) {
		t.Errorf("%v printed %q, without %q", args, got, want)
	}
}
