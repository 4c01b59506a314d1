//go:build linux

package main

import (
	"embed"
	"io/fs"
	"strings"
)

// saves are in the first format, so that a baseline of any age opens them.
//
// In FROM_to_LEVEL.sav the hero is four cells from a way into a level and walking to it. It is
// 19:27: just before the baked light changes, with every lamp lit. In meeting.sav the hero faces
// somebody who waits to be spoken to.
//
//go:embed saves
var saves embed.FS

const meeting = "saves/meeting.sav"

// saveLeadingTo returns the save that leads into a level, and the level that it starts on. Both are blank if there is none.
func saveLeadingTo(level string) (file, from string) {
	suffix := "_to_" + level + ".sav"
	found, _ := fs.Glob(saves, "saves/*"+suffix) // an id is a sound pattern
	if len(found) == 0 {
		return "", ""
	}
	return found[0], strings.TrimSuffix(strings.TrimPrefix(found[0], "saves/"), suffix)
}
