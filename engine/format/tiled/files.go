package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sapper-engine/sapper/engine/asset"
)

// Path finds the file that a file property names.
func (p *Property) Path(fsys fs.FS) (string, error) {
	found, err := resolve(fsys, path.Dir(p.File), p.Value)
	if err != nil {
		return "", p.Errorf("property %q: %w", p.Name, err)
	}
	return found, nil
}

// join returns the path from the root of the file system for one that is
// written relative to dir.
func join(dir, written string) (string, error) {
	relative := strings.ReplaceAll(strings.TrimSpace(written), `\`, "/")
	joined := path.Join(dir, relative)
	switch {
	case relative == "":
		return "", fmt.Errorf("the path is empty: %w", fs.ErrInvalid)
	case asset.IsAbsolute(relative):
		return "", asset.AbsolutePathError(written)
	case strings.Contains(relative, ":"):
		return "", fmt.Errorf("%.200q must be the relative path of a file", written)
	case !fs.ValidPath(joined):
		return "", fmt.Errorf("%.200q leads outside the content folder", written)
	}
	return joined, nil
}

func resolve(fsys fs.FS, dir, written string) (string, error) {
	joined, err := join(dir, written)
	if err != nil {
		return "", err
	}
	return asset.Find(fsys, ".", joined)
}

// find returns the file that e names.
func (r *reader) find(e element) (string, error) {
	dir, written := path.Dir(e.doc.name), e.text()
	if len(written) > maxPath {
		e.failf("%s: the path is over the limit of %d bytes", e.name(), maxPath)
		return "", nil
	}
	if rest, absolute := strings.CutPrefix(strings.ReplaceAll(written, `\`, "/"), r.root); absolute && r.root != "" {
		if found, err := r.lookUp(e, ".", rest); err == nil {
			return found, nil
		}
	}
	found, err := r.lookUp(e, dir, written)
	if err == nil {
		return found, nil
	}
	if err = fmt.Errorf("%s: %w", e.name(), err); r.outside == nil && !errors.Is(err, fs.ErrNotExist) && !isBuiltIn(written) {
		r.outside = e.source().Errorf("%w", err)
	}
	return "", err
}

// isBuiltIn reports whether a path names something inside the editor.
func isBuiltIn(written string) bool {
	return strings.HasPrefix(strings.TrimPrefix(written, "qrc"), ":/")
}

func (r *reader) lookUp(e element, dir, written string) (string, error) {
	joined, err := join(dir, written)
	if err != nil {
		return "", err
	}
	found, known := r.paths[joined]
	if !known && r.quota.files.take(e, 1) && e.spend(2*len(joined)) {
		found.value, found.err = asset.Find(r.fsys, ".", strings.Clone(joined))
		if found.err != nil { // Find takes a link that may not be followed for a missing file
			if _, err := fs.Stat(r.fsys, joined); !errors.Is(err, fs.ErrNotExist) {
				found.err = cmp.Or(err, found.err)
			}
		}
		r.paths[joined] = found
	}
	return found.value, found.err
}

func (r *reader) readText(name string) (string, error) {
	info, err := fs.Stat(r.fsys, name)
	if err != nil {
		return "", err
	}
	if !info.Mode().IsRegular() {
		return "", fmt.Errorf("%s: not a file", name)
	}
	if info.Size() > int64(maxBytes-r.bytes) {
		return "", fmt.Errorf("%s: over the limit of %d MiB of text", name, maxBytes>>20)
	}
	if r.bytes += int(info.Size()); !r.afford(int(info.Size() + 4*info.Size()/blockSize)) { // with its table of lines
		return "", fmt.Errorf("%s: %w", name, errMemory)
	}
	file, err := r.fsys.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	var whole strings.Builder
	whole.Grow(int(info.Size()))
	if _, err := io.Copy(&whole, io.LimitReader(file, info.Size())); err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	}
	// PlainText makes copies. A file as Tiled saves it, on any system, is spared them.
	text := strings.TrimPrefix(whole.String(), "\ufeff")
	if mayHaveMark := byteAt(text, 0) >= utf8.RuneSelf; mayHaveMark || hasBareReturn(text) {
		const copies = 16 // of UTF-16, at worst
		if !r.afford(copies * min(len(text), maxMemory/copies+1)) {
			return "", fmt.Errorf("%s: %w; save it as UTF-8, with LF or CRLF", name, errMemory)
		}
		text = asset.PlainText([]byte(text))
	}
	return text, nil
}

func hasBareReturn(text string) bool {
	for found := true; found; {
		if _, text, found = strings.Cut(text, "\r"); found && byteAt(text, 0) != '\n' {
			return true
		}
	}
	return false
}

// open parses a file that must hold a map, a tileset or a template. Only a
// failure to read it is returned; the others are recorded.
func (r *reader) open(name, kind string) (element, error) {
	text, err := r.readText(name)
	if err != nil {
		return element{}, err
	}
	r.chain = append(r.chain, name)
	root := r.parse(name, text)
	found := root.name()
	if root.doc.json {
		found = root.get("type").text() // early versions leave it out
	}
	if found != kind && found != "" {
		root.failf("expected a %s, not a %.40s", kind, found)
	}
	return root, nil
}

// include reads the file that e names, once. It returns nil on failure.
func include[T any](e element, kind string, done map[string]*T, read func(element) *T) *T {
	r := e.doc.reader
	name, err := r.find(e)
	if err != nil {
		e.failf("%w", err)
	}
	if result := done[name]; result != nil {
		return result
	}
	if slices.Contains(r.chain, name) {
		e.failf("the files form a cycle: %s -> %s", strings.Join(r.chain, " -> "), name)
	} else if len(r.chain) >= maxFileDepth {
		e.failf("files are nested over the limit of %d deep", maxFileDepth)
	}
	if e.failed() {
		return nil
	}
	root, err := r.open(name, kind)
	if err != nil {
		e.failf("%w", err)
		return nil
	}
	result := read(root)
	r.chain = r.chain[:len(r.chain)-1]
	if e.failed() {
		return nil
	}
	done[name] = result
	return result
}
