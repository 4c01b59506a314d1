package save

import (
	"os"
	"path/filepath"
)

// Target returns the file that writing to path should replace: the end of any symbolic
// links there, whether or not it exists. Links that go round in a circle are left for opening to refuse.
func Target(path string) string {
	const mostLinks = 64
	at := path
	for range mostLinks {
		to, err := os.Readlink(at)
		if err != nil {
			return at
		}
		if !filepath.IsAbs(to) {
			dir, _ := filepath.Split(at)
			to = dir + to
		}
		// A ".." after a linked folder leads out of its target, so the path cannot merely be cleaned.
		dir, name := filepath.Split(to)
		if actual, err := filepath.EvalSymlinks(dir); err == nil {
			to = filepath.Join(actual, name)
		}
		at = to
	}
	return path
}
