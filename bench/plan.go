package bench

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/framebuf"
)

// The sets that are not made of one set of the art.
const (
	clippedSet = "clipped"
	sweepSet   = "sweep"
	screenSet  = "screen"  // the rectangle calls, whose one "sprite" is the whole screen
	threadsSet = "threads" // a large batch on one thread and on two
)

// The states of the cache.
const (
	hot  = "hot"
	cold = "cold"
)

var (
	formats     = []framebuf.Format{framebuf.RGB565, framebuf.XRGB8888}
	defaultSize = image.Pt(800, 600)
	threadsSize = image.Pt(1920, 1080)
)

// Caches returns the names for Options.Caches.
func Caches() []string { return []string{hot, cold} }

// Formats returns the names for Options.Formats.
func Formats() []string { return []string{formats[0].String(), formats[1].String()} }

// Case names what was drawn.
type Case struct {
	Set    string `json:"set"`
	Mode   string `json:"mode"`
	Cache  string `json:"cache"`
	Format string `json:"format"`
}

func (c Case) title() string { return strings.Join([]string{c.Set, c.Mode, c.Cache, c.Format}, ", ") }

// caseSpec is a case that has not been made ready yet.
type caseSpec struct {
	Case
	set    Set
	mode   mode
	format framebuf.Format
	size   image.Point
}

// uses reports whether the case draws a set that was encoded so.
func (s caseSpec) uses(art SetInfo) bool {
	return art.Name == s.Set && art.Format == s.Format && art.Soft == s.mode.soft
}

func (s caseSpec) applies() bool {
	if s.set.Name == screenSet {
		return s.mode.call != nil && s.format == framebuf.RGB565 && (s.Cache == hot || !s.mode.inPlace)
	}
	return s.mode.call == nil && (s.set.only == nil || slices.Contains(s.set.only, s.mode.name))
}

// sets returns the art, and the sets that go with it.
func (opt Options) sets() []Set {
	all := append(slices.Clone(opt.Art), Set{Name: clippedSet, frames: sampleOf(opt.Art, 900), clipped: true})
	for _, set := range opt.Art {
		if len(opt.Art) > 1 {
			all = append(all, Set{Name: clippedSet + "-" + set.Name, frames: set.frames, clipped: true, only: []string{"copy"}})
		}
	}
	for _, length := range sweepLengths {
		all = append(all, Set{Name: fmt.Sprint("run", length), sweep: length, only: []string{"copy"}})
	}
	batch, only := sampleOf(opt.Art, 3000), []string{"copy", "pixelalpha"}
	return append(all, Set{Name: screenSet}, Set{Name: threadsSet, frames: batch, only: only},
		Set{Name: threadsSet + "-long", frames: slices.Repeat(batch, 4), only: only})
}

// isThreaded reports whether a set is drawn on one thread and on two.
func isThreaded(set string) bool { return set == threadsSet || set == threadsSet+"-long" }

// choice returns a test for the names that were asked for, which must be among valid. None means all.
func choice(what string, names, valid []string) (func(string) bool, error) {
	has := func(list []string, name string) bool {
		return slices.ContainsFunc(list, func(item string) bool { return strings.EqualFold(strings.TrimSpace(item), strings.TrimSpace(name)) })
	}
	for _, name := range names {
		if !has(valid, name) {
			return nil, fmt.Errorf("unknown %s %q; the valid ones are %s", what, name, strings.Join(valid, ", "))
		}
	}
	return func(name string) bool { return len(names) == 0 || has(names, name) }, nil
}

func (opt Options) plan() (specs []caseSpec, err error) {
	sets, names := opt.sets(), []string{}
	for _, set := range sets {
		if slices.Contains(names, set.Name) || set.Name == sweepSet {
			return nil, fmt.Errorf("two sets are named %q", set.Name)
		}
		names = append(names, set.Name)
	}
	hasSet, badSet := choice("set", opt.Sets, append(names, sweepSet))
	hasMode, badMode := choice("mode", opt.Modes, Modes())
	hasCache, badCache := choice("cache", opt.Caches, Caches())
	hasFormat, badFormat := choice("format", opt.Formats, Formats())
	if err := errors.Join(badSet, badMode, badCache, badFormat); err != nil {
		return nil, err
	}
	for _, set := range sets {
		size := opt.Size
		if isThreaded(set.Name) {
			size = threadsSize
		}
		for _, format := range formats {
			for _, cache := range Caches() {
				for _, m := range modes {
					s := caseSpec{Case{set.Name, m.name, cache, format.String()}, set, m, format, size}
					if s.applies() && (hasSet(set.Name) || set.sweep > 0 && hasSet(sweepSet)) && hasMode(m.name) && hasCache(cache) && hasFormat(format.String()) {
						specs = append(specs, s)
					}
				}
			}
		}
	}
	if len(specs) == 0 {
		return nil, errors.New("that leaves nothing to measure: the sweep only copies, only the set screen has the rectangle calls, " +
			"they are RGB565, and those that read no art are never cold")
	}
	return specs, nil
}
