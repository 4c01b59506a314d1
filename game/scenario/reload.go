package scenario

import (
	"context"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/world"
)

const (
	// A folder is looked at for one part in idleRatio of the time, within these limits.
	minInterval, maxInterval = 250 * time.Millisecond, 2 * time.Second
	idleRatio                = 200
)

// readExtensions are those of the files that a game can be made of.
var readExtensions = []string{".toml", ".star", ".png", ".jpg", ".jpeg", ".gif", ".bmp", ".tmx", ".tsx", ".tx", ".tmj", ".tsj", ".tj", ".json", ".xml"}

// Update is a content folder after a change: a scenario, or else why there is none.
type Update struct {
	Scenario *Scenario
	Problems []Problem
	Changed  []string // since the last scenario, sorted
}

// Reloader notices when a folder's files change. It polls, which works on every file system.
type Reloader struct {
	Start *world.Time // if it is set, it replaces the time at which each update's new games begin

	opener Opener
	fsys   fs.FS

	seen, tried, accepted fileStamps
	initialProblems       []Problem // those that the game began with, without their lines
}

// fileStamps is how a folder's files stood at one time.
type fileStamps map[string]stamp

type stamp struct{ size, modified int64 }

// Reloader takes the folder as it is now for the one being played. Make it before opening that, and no change is missed.
func (o Opener) Reloader(fsys fs.FS) *Reloader {
	now := stampFiles(fsys)
	return &Reloader{opener: o, fsys: fsys, seen: now, tried: now, accepted: now}
}

func stampFiles(fsys fs.FS) fileStamps {
	files := fileStamps{}
	WalkFiles(fsys, func(name string, entry fs.DirEntry) {
		if !slices.Contains(readExtensions, strings.ToLower(path.Ext(name))) {
			return
		}
		info, err := entry.Info()
		if entry.Type()&fs.ModeSymlink != 0 {
			info, err = fs.Stat(fsys, name)
		}
		if err == nil {
			files[name] = stamp{info.Size(), info.ModTime().UnixNano()}
		}
	})
	return files
}

// Run sends an update after each change, until the context ends.
func (r *Reloader) Run(ctx context.Context, updates chan<- Update) {
	r.noteInitialProblems()
	for interval := minInterval; ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(interval):
		}
		start := time.Now()
		update, changed := r.poll()
		if interval = minInterval; !changed {
			if maps.Equal(r.seen, r.tried) { // no change is waiting to stand still
				interval = min(max(time.Since(start)*idleRatio, minInterval), maxInterval)
			}
			continue
		}
		select {
		case <-ctx.Done():
		case updates <- update:
		}
	}
}

// noteInitialProblems notes the problems that did not stop the game from starting, so that they stop no reload.
func (r *Reloader) noteInitialProblems() {
	sc, problems := r.opener.Inspect(r.fsys, nil)
	if sc != nil && maps.Equal(stampFiles(r.fsys), r.accepted) {
		for _, p := range problems {
			r.initialProblems = append(r.initialProblems, Problem{File: p.File, Message: p.Message})
		}
	}
}

// poll reads the folder once it has changed and then stood still, so that no file is half written.
func (r *Reloader) poll() (u Update, changed bool) {
	now := stampFiles(r.fsys)
	still := maps.Equal(now, r.seen)
	if r.seen = now; !still || maps.Equal(now, r.tried) {
		return u, false
	}
	r.tried, u.Changed = now, now.changedSince(r.accepted)
	sc, problems := r.opener.Inspect(r.fsys, nil)
	if sc != nil {
		problems = slices.DeleteFunc(problems, func(p Problem) bool {
			return slices.Contains(r.initialProblems, Problem{File: p.File, Message: p.Message})
		})
	}
	for _, name := range u.Changed {
		if _, exists := now[name]; exists && sc != nil && len(problems) == 0 {
			problems = Problems(readArt(sc.FS, name))
		}
	}
	if u.Problems = problems; len(problems) == 0 {
		u.Scenario, r.accepted = sc, now
		if r.Start != nil {
			sc.Content.Defs.Start = *r.Start
		}
	}
	return u, true
}

func (s fileStamps) changedSince(before fileStamps) []string {
	either := maps.Clone(before)
	maps.Copy(either, s)
	return slices.DeleteFunc(slices.Sorted(maps.Keys(either)), func(name string) bool { return s[name] == before[name] })
}

// readArt tries a file if it is a picture or a sheet.
func readArt(fsys fs.FS, name string) (err error) {
	switch folded := asset.Fold(name); {
	case !strings.HasPrefix(folded, "art/"):
	case path.Ext(folded) == ".png":
		_, err = asset.ReadPNG(fsys, name)
	case path.Ext(folded) == ".toml" && path.Base(folded) != asset.SharedSheet:
		_, err = asset.ReadLayout(fsys, name)
	}
	return err
}
