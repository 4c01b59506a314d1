package aseprite

import (
	"cmp"
	"slices"
	"strings"
)

// placeTags gives each tag its timeline, and adds a tag for frames that would otherwise be lost.
func (p *parser) placeTags(all []*timeline) {
	var files [][]*timeline
	for _, t := range all {
		if n := len(files) - 1; n >= 0 && files[n][0].file == t.file {
			files[n] = append(files[n], t)
		} else {
			files = append(files, []*timeline{t})
		}
	}
	if len(all) > maxTags {
		p.fail(1, "over the limit of %d files and tags", maxTags)
		return
	}
	p.anchor(files)
	switch {
	case len(p.tags) == 0 && (len(all) == 1 || all[0].tag == ""):
		p.addTag("stand", joined(all))
	case len(p.tags) == 0 || slices.ContainsFunc(all, func(t *timeline) bool { return t.tag != "" }):
		p.placeByName(all)
	default:
		p.placeByFile(all)
	}
}

// anchor gives each file its own pivot if there is one for each, or else the first, or else its canvas's.
func (p *parser) anchor(files [][]*timeline) {
	p.export.Pivoted = len(p.pivots) > 0
	for i, file := range files {
		for _, t := range file {
			for _, s := range t.steps {
				for _, frame := range s.Layers {
					f := &p.export.Frames[frame]
					switch {
					case len(p.pivots) == len(files):
						f.Anchor = p.pivots[i]
					case len(p.pivots) > 0:
						f.Anchor = p.pivots[0]
					case len(files) == 1:
						f.Anchor = p.export.Frames[0].Anchor
					}
				}
			}
		}
	}
}

func joined(all []*timeline) *timeline {
	whole := new(timeline)
	for _, t := range all {
		whole.steps, whole.gapped = append(whole.steps, t.steps...), whole.gapped || t.gapped
	}
	return whole
}

func (p *parser) addTag(name string, t *timeline) {
	p.tags = append(p.tags, tag{Name: name, To: len(t.steps) - 1, line: 1, timeline: t})
}

// placeByName is for --split-tags and --tag, which name the tag in each frame and count from its start.
func (p *parser) placeByName(all []*timeline) {
	listed, waiting := p.tags, map[string][]*timeline{}
	for _, t := range all {
		waiting[t.tag] = append(waiting[t.tag], t)
	}
	p.tags = nil
	var absent []tag
	for _, t := range listed {
		if len(waiting[t.Name]) == 0 || t.Name == "" {
			absent = append(absent, t)
			continue
		}
		t.timeline, waiting[t.Name] = waiting[t.Name][0], waiting[t.Name][1:]
		t.From, t.To, t.timeline.gapped = 0, t.To-t.From, true
		p.tags = append(p.tags, t)
	}
	if absent != nil {
		p.warnf(absent[0].line, "the sheet has no frames of the tag %.60q, so that is no clip; to have every tag, export without --tag", absent[0].Name)
	}
	for _, t := range all {
		if slices.Contains(waiting[t.tag], t) {
			p.addTag(cmp.Or(t.tag, t.file), t)
		}
	}
}

// placeByFile divides the tags, which are listed file by file with nothing to say where one file's end.
func (p *parser) placeByFile(files []*timeline) {
	longest := len(slices.MaxFunc(files, func(a, b *timeline) int { return cmp.Compare(len(a.steps), len(b.steps)) }).steps)
	whole := joined(files)
	owners := make([]int, len(p.tags))
	if len(files) == 1 || p.lastTagged() >= longest && !whole.gapped && len(p.groups(false)) == 1 { // the tags count through all
		files = []*timeline{whole}
	} else if owners = p.owners(files); owners == nil {
		p.fail(p.tags[0].line, `the sheet holds %d files, and it does not say which tags belong to which; export each file alone, or with --tagname-format "{title}_{tag}"`, len(files))
		return
	}
	for i, owner := range owners {
		p.tags[i].timeline = files[owner]
	}
	for i, t := range files {
		if !slices.Contains(owners, i) {
			p.addTag(strings.Trim(t.file, " _-/."), t)
		}
	}
}

// owners returns the file of each tag, or nil if there is doubt.
func (p *parser) owners(files []*timeline) (owners []int) {
	for _, t := range p.tags {
		_, title := cutLongest(t.Name[:min(len(t.Name), maxName)], files, func(f *timeline) string { return f.file })
		owners = append(owners, slices.IndexFunc(files, func(f *timeline) bool { return f.file == title }))
	}
	if !slices.Contains(owners, -1) && slices.IsSorted(owners) {
		return owners
	}
	// The likeliest first: that every file has tags, and that they end where it does.
	for _, try := range []struct{ every, exact, eager bool }{
		{true, true, false}, {true, true, true}, {true, false, false}, {false, true, false}, {true, false, true},
	} {
		groups := p.groups(try.eager)
		if chosen := match(groups, files, try.exact); chosen != nil && (!try.every || len(groups) == len(files)) {
			owners = owners[:0]
			for i, group := range groups {
				owners = append(owners, slices.Repeat(chosen[i:i+1], len(group))...)
			}
			return owners
		}
	}
	return nil
}

// groups splits the tags where another file must start, since a file lists its own by their
// first frames and the longer first. If eager, it also splits between any that start together.
func (p *parser) groups(eager bool) (groups [][]tag) {
	start := 0
	for i := 1; i < len(p.tags); i++ {
		if a, b := p.tags[i-1], p.tags[i]; b.From < a.From || b.From == a.From && (eager || b.To >= a.To) {
			groups, start = append(groups, p.tags[start:i]), i
		}
	}
	return append(groups, p.tags[start:])
}

// match returns the file of each group, if there is just one way to give them out in order.
// If exact, a group must end where its file does.
func match(groups [][]tag, files []*timeline, exact bool) []int {
	fits := func(group, file int) bool {
		end := 1 + slices.MaxFunc(groups[group], func(a, b tag) int { return cmp.Compare(a.To, b.To) }).To
		return end == len(files[file].steps) || !exact && (end < len(files[file].steps) || files[file].gapped)
	}
	var early, late []int
	for i := range files {
		if len(early) < len(groups) && fits(len(early), i) {
			early = append(early, i)
		}
		if j := len(files) - 1 - i; len(late) < len(groups) && fits(len(groups)-1-len(late), j) {
			late = append(late, j)
		}
	}
	if slices.Reverse(late); len(early) < len(groups) || !slices.Equal(early, late) {
		return nil
	}
	return early
}
