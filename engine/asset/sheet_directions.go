package asset

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strings"
)

// Directions are numbered clockwise from the top of the screen.
var (
	directionNames = []string{"up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left"}
	screenWords    = map[string]int{"up": 0, "back": 0, "upright": 1, "right": 2, "side": 2, "downright": 3, "down": 4, "front": 4, "downleft": 5, "left": 6, "upleft": 7}
	compassWords   = []string{"north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest", "n", "ne", "e", "se", "s", "sw", "w", "nw"}
	separators     = strings.NewReplacer("-", "", "_", "", " ", "", ":", "", ".", "", "/", "")
)

// preferred settles which of two equally near directions stands in: a side, and then the front.
var preferred = [...]int{2, 6, 3, 5, 4, 1, 7, 0}

// parseDirection takes a direction on the screen, or a point of the compass in a view whose north is turned by some eighths.
func parseDirection(word string, turn int) (direction int, known bool) {
	word = separators.Replace(Fold(word))
	if facing := slices.Index(compassWords, word); facing >= 0 {
		return (facing + turn) % 8, true
	}
	direction, known = screenWords[word]
	return direction, known
}

// directed is the frames of a clip in each direction that it was drawn in.
type directed [8][]cut

// setDirection gives one its frames.
func (r *sheetReader) setDirection(d *directed, word string, cuts []cut) error {
	direction, known := parseDirection(word, r.files.turn())
	switch {
	case !known:
		return fmt.Errorf("unknown direction %q: the directions are %s, and the points of the compass", word, strings.Join(directionNames, ", "))
	case d[direction] != nil:
		return fmt.Errorf("the direction %s is given twice", directionNames[direction])
	case len(cuts) == 0:
		return fmt.Errorf("the direction %s has no frames", directionNames[direction])
	}
	if _, onScreen := screenWords[separators.Replace(Fold(word))]; onScreen {
		r.ScreenDirections = true
	}
	d[direction] = cuts
	return nil
}

// complete mirrors what it may, and returns the set of directions that there then are, which must not be lopsided.
func (d *directed) complete(mirror bool) (drawn uint8, err error) {
	for direction := range d {
		if other := d[(8-direction)%8]; d[direction] == nil && other != nil && mirror {
			d[direction] = slices.Clone(other)
			for i := range other {
				d[direction][i].mirrored = true
			}
		}
		if d[direction] != nil {
			drawn |= 1 << direction
		}
	}
	if drawn == 0 {
		return 0, errors.New("it names no direction")
	}
	for direction, name := range directionNames {
		flipped, opposite, count := (8-direction)%8, (direction+4)%8, bits.OnesCount8(drawn)
		switch {
		case d[direction] == nil || count == 1:
		case d[flipped] == nil:
			return 0, fmt.Errorf("it faces %s but not %s; add that, or set mirror = true", name, directionNames[flipped])
		case d[opposite] == nil && (count > 2 || flipped == direction):
			return 0, fmt.Errorf("it faces %s but not %s", name, directionNames[opposite])
		}
	}
	return drawn, nil
}

// nearest returns the frames that stand in for a direction.
func (d *directed) nearest(direction int) []cut {
	for apart := range 5 {
		for _, other := range preferred {
			if d[other] != nil && (other == (direction+apart)%8 || direction == (other+apart)%8) {
				return d[other]
			}
		}
	}
	return nil
}

// facings gives a clip the world's eight facings, and returns its frames. A direction
// that has fewer frames than another holds some of them longer.
func (d *directed) facings(clip *Clip, turn int, mirror bool) ([]cut, error) {
	drawn, err := d.complete(mirror)
	if err != nil {
		return nil, err
	}
	length := len(slices.MaxFunc(d[:], func(a, b []cut) int { return len(a) - len(b) }))
	if length > maxSheetFrames/8 {
		return nil, errTooManyFrames
	}
	clip.Facings, clip.Drawn = 8, bits.RotateLeft8(drawn, -turn)
	cuts := make([]cut, 8*length)
	for facing := range 8 {
		shown := d.nearest((facing + turn) % 8)
		for frame := range length {
			cuts[8*frame+facing] = shown[frame*len(shown)/length]
		}
	}
	return cuts, nil
}

// cutDirection splits a name such as "walk_down", "Walk Up-Left" or "walkRight". The direction is blank if it ends in none.
func cutDirection(name string) (action, direction string) {
	for at := 1; at < len(name); at++ {
		separated := separators.Replace(name[at-1:at]) == ""
		capital := name[at] >= 'A' && name[at] <= 'Z' && name[at-1] >= 'a'
		if _, known := parseDirection(name[at:], 0); known && (separated || capital) {
			return Fold(strings.TrimRight(name[:at], "-_ :./")), name[at:]
		}
	}
	return Fold(name), ""
}

// joinDirections makes one clip of those that are named for an action and a direction. It does
// so only in a sheet that stands or walks that way, since "stairs_up" is not a direction of "stairs".
func (r *sheetReader) joinDirections() error {
	if !slices.ContainsFunc(r.Clips, func(c Clip) bool {
		action, direction := cutDirection(c.Name)
		return direction != "" && slices.Contains(standIns, action)
	}) {
		return nil
	}
	clips, cuts, joined := r.Clips, r.cuts, map[string]*directed{}
	taken := Sheet{Clips: clips}
	r.Clips, r.cuts = nil, nil
	for i, clip := range clips {
		action, direction := cutDirection(clip.Name)
		if direction == "" || clip.Facings != 1 || taken.Clip(action) != nil {
			r.Clips, r.cuts = append(r.Clips, clip), append(r.cuts, cuts[i])
			continue
		}
		if joined[action] == nil {
			joined[action], clip.Name = new(directed), action
			r.Clips, r.cuts = append(r.Clips, clip), append(r.cuts, nil)
		}
		if err := r.setDirection(joined[action], direction, cuts[i]); err != nil {
			return fmt.Errorf("tag %q: %w", clips[i].Name, err)
		}
	}
	for i := range r.Clips {
		clip := &r.Clips[i]
		if r.cuts[i] != nil {
			continue
		}
		all, err := joined[clip.Name].facings(clip, r.files.turn(), r.file.Mirror)
		if err == nil {
			err = r.count(all)
		}
		if err != nil {
			return fmt.Errorf("the tags of %q: %w", clip.Name, err)
		}
		r.cuts[i], clip.Frames = all, make([]SheetFrame, len(all))
	}
	return nil
}
