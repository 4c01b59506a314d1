package pack

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/game/content"
)

const (
	wasmMagic = "\x00asm"
	// webMark is in the page of every web runtime, and of every game packed with one. Its number is that of the manifest's form.
	webMark       = `data-packed-game="1"`
	anyWebMark    = `data-packed-game="`
	maxWebRuntime = 128 << 20 // bytes of each file
)

// moduleVersion finds the version that Go records in a program. Package buildinfo does not read WebAssembly.
var moduleVersion = regexp.MustCompile(`\nmod\tgithub.com/sapper-engine/sapper\t([!-~]+)\t`)

// WebRuntime is a build of Sapper for the browser, as scripts/build-web makes it. It has its
// own copy of the built-in art, since the compiled form belongs to one build.
type WebRuntime struct {
	program, page, script, licences []byte
	art                             []content.Sheet
}

// ReadWebRuntime reads the release's archive, or a folder that it has been unpacked in.
func ReadWebRuntime(path string) (*WebRuntime, error) {
	files := os.DirFS(path)
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		file, err := asset.OpenOrdinary(path)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		if files, err = zip.NewReader(file, info.Size()); err != nil {
			return nil, fmt.Errorf("%s: %w", path, errNotWebRuntime)
		}
	}
	r, err := readWebRuntime(files)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return r, nil
}

var errNotWebRuntime = errors.New("this is not the web runtime, which is the release's sapper-VERSION-web.zip")

func readWebRuntime(files fs.FS) (r *WebRuntime, err error) {
	read := func(name string) (data []byte) {
		if err == nil {
			data, err = readAtMost(files, name, maxWebRuntime)
		}
		return data
	}
	r = &WebRuntime{program: read("game.wasm"), page: read("page.html"), script: read("page.js"), licences: read("LICENSES.txt")}
	switch art := read("art.bin"); {
	case errors.Is(err, fs.ErrNotExist) || err == nil && !bytes.HasPrefix(r.program, []byte(wasmMagic)):
		return nil, errNotWebRuntime
	case err != nil:
		return nil, err
	case !bytes.Contains(r.page, []byte(webMark)):
		return nil, errors.New("this runtime is too old or too new to play what this Sapper packs; use one of the same release")
	default:
		if r.art, err = content.SplitArt(bytes.NewReader(art)); err != nil {
			return nil, fmt.Errorf("art.bin: %w", err)
		}
		return r, nil
	}
}

func readAtMost(files fs.FS, name string, limit int64) ([]byte, error) {
	if info, err := fs.Stat(files, name); err != nil {
		return nil, err
	} else if !info.Mode().IsRegular() || info.Size() > limit {
		return nil, fmt.Errorf("%s is not an ordinary file of up to %d MiB", name, limit>>20)
	}
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit))
}

// Warnings returns what a maker should know before handing out a game with this runtime.
func (r *WebRuntime) Warnings() []string {
	if found := moduleVersion.FindSubmatch(r.program); found != nil {
		return versionWarnings(string(found[1]))
	}
	return nil
}
