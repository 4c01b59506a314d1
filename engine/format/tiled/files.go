package tiled

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sapper-engine/sapper/engine/asset"
)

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

// readText returns a file as UTF-8 whose lines end in LF.
func (r *reader) readText(name string) ([]byte, error) {
	data, err := asset.ReadRegular(r.fsys, name, func(size int64) error {
		if size > int64(maxBytes-r.bytes) {
			return fmt.Errorf("over the limit of %d MiB of text", maxBytes>>20)
		} else if r.bytes += int(size); !r.afford(int(size)) {
			return errMemory
		}
		return nil
	})
	// PlainText makes copies. A file as Tiled saves it, on any system, is spared them.
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	const copies = 16 // of UTF-16, at worst
	switch returns := bytes.Count(data, []byte("\r")); {
	case returns == 0 && utf8.Valid(data):
		return data, err
	case returns == bytes.Count(data, []byte("\r\n")) && utf8.Valid(data):
		return slices.DeleteFunc(data, func(c byte) bool { return c == '\r' }), nil
	case !r.afford(copies * min(len(data), maxMemory/copies+1)):
		return nil, fmt.Errorf("%s: %w; save it as UTF-8, with LF or CRLF", name, errMemory)
	}
	return []byte(asset.PlainText(data)), nil
}

// open parses a file that must hold a map, a tileset or a template. Only a
// failure to read it is returned; the others are recorded.
func (r *reader) open(name, kind string) (element, error) {
	text, err := r.readText(name)
	if err != nil {
		return element{}, err
	}
	r.chain, r.files = append(r.chain, name), append(r.files, name)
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
	if result := read(root); !e.failed() {
		done[name] = result
	}
	r.chain = r.chain[:len(r.chain)-1]
	return done[name]
}
