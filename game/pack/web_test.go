package pack

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"html"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sapper-engine/sapper/game/content"
)

// smallWebRuntime has the real page and the names of the real sheets, and cannot run.
func smallWebRuntime() fstest.MapFS {
	art := must(os.Open("../content/art.bin"))
	defer art.Close()
	sheets := must(content.SplitArt(art))
	for i := range sheets {
		sheets[i].Data = io.NewSectionReader(strings.NewReader("pixels"), 0, 6)
	}
	return fstest.MapFS{
		"game.wasm": {Data: []byte(wasmMagic)}, "page.html": {Data: must(os.ReadFile("../../cmd/sapperweb/page/page.html"))},
		"page.js": {}, "LICENSES.txt": {Data: []byte(notices)}, "art.bin": {Data: must(content.JoinArt(sheets))},
	}
}

func manifestOf(site fs.FS) (m manifest) {
	listed := regexp.MustCompile(`data-manifest="([^"]*)"`).FindSubmatch(must(fs.ReadFile(site, indexFile)))[1]
	must(0, json.Unmarshal([]byte(html.UnescapeString(string(listed))), &m))
	return m
}

func joined(site fs.FS, v volume) *bytes.Reader {
	var all []byte
	for _, part := range v {
		all = append(all, must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(must(fs.ReadFile(site, part.File)))))))...)
	}
	return bytes.NewReader(all)
}

func TestAWebPageHasTheGameAndItsTitleStaysText(t *testing.T) {
	t.Parallel()
	const title = `</title><b onclick="x">{{script}} & Co`
	dir, out := newFolder(t, "CREDITS.html"), filepath.Join(t.TempDir(), "site.ZIP")
	toml := filepath.Join(dir, "game.toml")
	must(0, os.WriteFile(toml, bytes.Replace(must(os.ReadFile(toml)), []byte(`"Mygame"`), []byte("'"+title+"'"), 1), 0o666))
	g, r := gather(t, dir), must(readWebRuntime(smallWebRuntime()))
	must(g.WriteWeb(t.Context(), out, r))
	first := must(os.ReadFile(out))
	must(g.WriteWeb(t.Context(), out, r))
	if !bytes.Equal(first, must(os.ReadFile(out))) {
		t.Error("packing again gave other bytes")
	}
	site := must(zip.NewReader(bytes.NewReader(first), int64(len(first))))
	index, m := string(must(fs.ReadFile(site, indexFile))), manifestOf(site)
	if !strings.Contains(index, "<title>"+html.EscapeString(title)+"</title>") || strings.Contains(index, "<b ") || strings.Contains(strings.ToLower(index), "sapper") {
		t.Error(index)
	}
	files := joined(site, m.Content)
	if packed := must(content.Opener().Open(must(Open(files, files.Size())))); packed.Digest != g.Scenario.Digest {
		t.Error("the packed game differs")
	}
	if len(must(content.SplitArt(joined(site, m.Art)))) != len(r.art) || m.Art[len(m.Art)-1].When != behindTitle {
		t.Errorf("a game that borrows the art has %v", m.Art)
	}
	if len(m.Credits) != 2 || !strings.HasSuffix(m.Credits[0].File, ".txt") {
		t.Errorf("the credits are %v", m.Credits)
	}
}

func TestAWebPageReplacesOnlyItsOwnFiles(t *testing.T) {
	t.Parallel()
	out, r := t.TempDir(), must(readWebRuntime(smallWebRuntime()))
	g, others := gather(t, "../../examples/gull-light"), []string{"CNAME", "data/0123456789abcdef.bin"}
	must(BuiltIn().WriteWeb(t.Context(), out, r))
	before := manifestOf(os.DirFS(out))
	for _, name := range others {
		must(0, os.WriteFile(filepath.Join(out, name), nil, 0o666))
	}
	must(g.WriteWeb(t.Context(), out, r))
	left := slices.Concat(must(fs.Glob(os.DirFS(out), "*")), must(fs.Glob(os.DirFS(out), "*/*")))
	if !slices.Contains(left, others[0]) || !slices.Contains(left, others[1]) || slices.Contains(left, before.Art[1].File) || !slices.Contains(left, before.Program.File) {
		t.Errorf("the folder has %v", left)
	}

	index := filepath.Join(out, indexFile)
	must(0, os.WriteFile(index, []byte("my home page"), 0o666))
	must(0, os.WriteFile(filepath.Join(out, "photos.zip"), []byte("PK"), 0o666))
	for _, name := range []string{out, index, filepath.Join(out, "CNAME"), filepath.Join(out, "photos.zip"), filepath.Join(out, "site.tar.gz")} {
		if _, err := g.WriteWeb(t.Context(), name, r); err == nil {
			t.Errorf("%s was written", name)
		}
	}
}

func TestAWrongWebRuntimeIsRefused(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]string{"game.wasm": "not the web runtime", "page.html": "too old or too new", "art.bin": "not compiled art"} {
		files := smallWebRuntime()
		files[name] = &fstest.MapFile{Data: []byte("something else")}
		if _, err := readWebRuntime(files); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("with another %s: %v", name, err)
		}
	}
	for _, path := range []string{"notices.txt", ".", "missing"} {
		if _, err := ReadWebRuntime(path); err == nil || !strings.Contains(err.Error(), path) {
			t.Errorf("%s: %v", path, err)
		}
	}
}
