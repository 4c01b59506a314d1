package repotest

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	linkPattern    = regexp.MustCompile(`\]\(([^):]+)\)`)
	headingPattern = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInAnchors   = regexp.MustCompile(`[^\pL\pN _-]`)
)

func anchorsOf(page []byte) (anchors []string) {
	for _, heading := range headingPattern.FindAllSubmatch(page, -1) {
		anchors = append(anchors, strings.ReplaceAll(notInAnchors.ReplaceAllString(strings.ToLower(string(heading[1])), ""), " ", "-"))
	}
	return anchors
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	checkLinks(t, "../..")
}

func TestThoseOfTheArchivesManualDoToo(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip(err)
	}
	archive := t.TempDir()
	if out, err := exec.Command("sh", "../../scripts/manual", archive).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	checkLinks(t, archive)
}

func checkLinks(t *testing.T, root string) {
	readme, index := root+"/README.md", root+"/docs/README.md"
	pages := must(filepath.Glob(root + "/docs/*.md"))
	for _, page := range pages {
		if name := filepath.Base(page); name != "README.md" && !strings.Contains(string(must(os.ReadFile(index))), "("+name+")") {
			t.Errorf("docs/README.md does not list %s", name)
		}
	}
	for _, page := range append(pages, readme) {
		for _, link := range linkPattern.FindAllStringSubmatch(string(must(os.ReadFile(page))), -1) {
			file, anchor, _ := strings.Cut(link[1], "#")
			target := page
			if file != "" {
				target = filepath.Join(filepath.Dir(page), file)
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if anchor != "" && !slices.Contains(anchorsOf(must(os.ReadFile(target))), anchor) {
				t.Errorf("%s: %s has no such heading", page, link[1])
			}
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
