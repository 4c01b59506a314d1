package aseprite

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

var (
	directions   = []string{"forward", "reverse", "pingpong", "pingpong_reverse"}
	shortFacings = []string{"n", "ne", "e", "se", "s", "sw", "w", "nw"}
	longFacings  = []string{"north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"}
)

type tag struct {
	Name, Direction  string
	From, To, Repeat int
	line             int
	timeline         *timeline // whose frames From and To count
}

func (p *parser) readTag(line int) {
	t := tag{line: line}
	for key := range p.fields {
		switch key {
		case "name":
			t.Name = p.string()
		case "direction":
			t.Direction = p.string()
		case "from":
			t.From = p.int(0)
		case "to":
			t.To = p.int(0)
		case "repeat":
			t.Repeat = p.int(0)
		}
	}
	if p.tags = append(p.tags, t); len(p.tags) > maxTags {
		p.fail(line, "over the limit of %d tags", maxTags)
	}
}

func fold(name string) string { return strings.ToLower(strings.TrimSpace(name)) }

// play returns the frames that a tag shows, and whether it then stops.
func (t tag) play() (order []Step, once bool, err error) {
	steps := t.timeline.steps
	direction := slices.Index(directions, cmp.Or(fold(t.Direction), directions[0]))
	passes := t.Repeat
	switch {
	case direction < 0:
		return nil, false, fmt.Errorf("the direction %.40q is not one of %s", t.Direction, strings.Join(directions, ", "))
	case t.From < 0 || t.From > t.To || t.To >= maxFrames:
		return nil, false, fmt.Errorf("it runs from frame %d to %d, which is backward or not within 0 to %d", t.From, t.To, maxFrames-1)
	case t.To >= len(steps) && !t.timeline.gapped:
		return nil, false, fmt.Errorf(`it runs from frame %d to %d, but the frames are 0 to %d; export every frame, without --tag, --frame-range or "Ignore Empty"`, t.From, t.To, len(steps)-1)
	case passes < 0 || passes > maxFrames/(t.To-t.From+1):
		return nil, false, fmt.Errorf("repeat is %d; it must be a whole number, for at most %d frames", passes, maxFrames)
	}
	pass := make([]Step, t.To-t.From+1)
	for i := range pass {
		if pass[i].Millis = steps[len(steps)-1].Millis; t.From+i < len(steps) { // empty frames at the end were left out like the others
			pass[i] = steps[t.From+i]
		}
	}
	if direction%2 == 1 {
		slices.Reverse(pass)
	}
	if direction < 2 || len(pass) == 1 {
		return slices.Repeat(pass, max(1, passes)), passes > 0, nil
	}
	// Each way counts as a pass, and the frame at a turn shows once.
	order = []Step{pass[0]}
	for range cmp.Or(passes, 2) {
		order = append(order, pass[1:]...)
		slices.Reverse(pass)
	}
	if passes == 0 {
		order = order[:len(order)-1]
	}
	return order, passes > 0, nil
}

// splitFacing returns -1 if a name ends in none.
func splitFacing(name string) (base string, facing int) {
	if i := strings.LastIndexByte(name, ':'); i > 0 {
		word := fold(name[i+1:])
		if facing = max(slices.Index(shortFacings, word), slices.Index(longFacings, word)); facing >= 0 {
			return strings.TrimSpace(name[:i]), facing
		}
	}
	return strings.TrimSpace(name), -1
}

// partialClip is a clip whose facings are still being found.
type partialClip struct {
	Clip
	steps    int
	byFacing [8][]Step
}

func (p *parser) makeClips() {
	var clips []*partialClip
	named, repeats, total := map[string]*partialClip{}, map[string]int{}, 0
	for _, t := range p.tags {
		order, once, err := t.play()
		if err != nil {
			p.fail(t.line, "tag %.60q: %w", t.Name, err)
			return
		}
		if !slices.ContainsFunc(order, func(s Step) bool { return s.Layers != nil }) {
			p.warnf(t.line, `tag %.60q has no frame in the sheet, so it is blank; if it is not, export without --tag or --frame-range`, t.Name)
		}
		name, facing := splitFacing(cmp.Or(strings.TrimSpace(t.Name), "unnamed"))
		d := named[fold(name)]
		if d != nil && (facing < 0 || d.Facings == 1 || d.byFacing[facing] != nil) {
			for base := name; named[fold(name)] != nil; {
				repeats[fold(base)]++
				name = fmt.Sprintf("%s %d", base, 1+repeats[fold(base)])
			}
			p.warnf(t.line, "an earlier tag is also named %.60q, so this one is the clip %.60q", t.Name, name)
			d = nil
		}
		if d == nil {
			d = &partialClip{Clip: Clip{Name: name, Line: t.line, Facings: 1, Once: once}, steps: len(order)}
			if facing >= 0 {
				d.Facings = len(d.byFacing)
			}
			clips, named[fold(name)], total = append(clips, d), d, total+d.steps*d.Facings
		}
		if total > maxFrames {
			p.fail(t.line, "the tags are over the limit of %d frames in all", maxFrames)
			return
		} else if len(order) != d.steps {
			p.fail(t.line, "tag %.60q plays %d frames, but another facing of it plays %d", t.Name, len(order), d.steps)
			return
		}
		d.byFacing[max(facing, 0)] = order
	}
	for _, d := range clips {
		for i := range d.steps * d.Facings {
			d.Steps = append(d.Steps, d.nearest(i % d.Facings)[i/d.Facings])
		}
		p.export.Clips = append(p.export.Clips, d.Clip)
	}
}

// nearest lends a facing that has no tag the closest that does, and a view from the side before any other.
func (d *partialClip) nearest(facing int) []Step {
	side := 1 // toward east or west
	if facing%4 >= 2 {
		side = -1
	}
	for turn := 0; ; turn++ {
		for _, way := range [...]int{side, -side} {
			if order := d.byFacing[(facing+way*turn)&7]; order != nil {
				return order
			}
		}
	}
}
