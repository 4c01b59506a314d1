package asset

import (
	"io/fs"
	"slices"
)

// standIns are the clips that a character may stand in, the best first.
var standIns = []string{"stand", "idle", "walk", "run"}

// feetBelow is how many pixels of the screen a character's cell reaches below its position, if it has
// no anchor. Its soles are then round the point that it stands on, and it keeps near its own tile.
const feetBelow = 6

// ReadCharacter is ReadLayout for a sheet that is the whole of a character. If it lacks stand or die, they are made from what it has.
func ReadCharacter(fsys fs.FS, name string) (*Layout, error) {
	l, err := ReadLayout(fsys, name)
	if err != nil || l.compiled != nil {
		return l, err
	}
	if l.unanchored > 0 {
		l.drop = min(feetBelow, l.unanchored*l.scale/4)
	}
	if run := l.Clip("run"); run != nil && l.Clip("walk") == nil {
		l.addCopy("walk", l.index("run"), run.Len())
	}
	if idle := l.Clip("idle"); idle != nil && l.Clip("stand") == nil {
		l.addCopy("stand", l.index("idle"), idle.Len())
	} else if l.Clip("stand") == nil {
		l.addCopy("stand", max(l.index("walk"), 0), 1)
	}
	if die := l.Clip("die"); die != nil {
		die.Playback = Once
		return l, nil
	}
	const south = 4
	fallen := l.cuts[l.index("stand")][south%l.Clip("stand").Facings]
	fallen.fallen = true
	l.Clips, l.cuts = append(l.Clips, Clip{Name: "die", Facings: 1, Playback: Once, Frames: make([]SheetFrame, 1)}), append(l.cuts, []cut{fallen})
	return l, nil
}

// addCopy adds the first frames of a clip under another name.
func (l *Layout) addCopy(name string, of, frames int) {
	clip := l.Clips[of]
	if frames < clip.Len() {
		clip.Millis = 0
	}
	clip.Name, clip.Frames = name, clip.Frames[:frames*clip.Facings]
	l.Clips, l.cuts = append(l.Clips, clip), append(l.cuts, l.cuts[of][:len(clip.Frames)])
}

// index returns that of a clip, or -1.
func (l *Layout) index(clip string) int {
	return slices.IndexFunc(l.Clips, func(c Clip) bool { return Fold(c.Name) == Fold(clip) })
}
