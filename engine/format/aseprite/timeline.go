package aseprite

import (
	"cmp"
	"slices"
)

// An export lists cels, not the frames of a sprite: it may split a frame into
// layers, leave empty ones out, and hold several files or only some tags. Its
// tags still count each file's own frames. This file puts those back together.

// timeline is the frames of one file, or of one tag of it.
type timeline struct {
	file, tag string
	steps     []Step // a frame that was left out has no layers
	gapped    bool   // some cel was left out
}

// inFileOrder makes each frame of the export a step.
func (p *parser) inFileOrder() []*timeline {
	t := new(timeline)
	for i, f := range p.export.Frames {
		t.steps = append(t.steps, Step{Layers: []int{i}, Millis: f.Millis})
	}
	return []*timeline{t}
}

// findTimelines goes by the frames' names where they say enough, and otherwise by the order of the file.
func (p *parser) findTimelines() []*timeline {
	labels, frames := p.defaultLabels(), p.export.Frames
	byDefault := labels != nil
	if !byDefault {
		labels = p.customLabels()
	}
	if labels == nil || !p.inOrder(labels) {
		p.checkAllAreShown()
		return p.inFileOrder()
	}
	layered := slices.ContainsFunc(labels, func(l label) bool { return l.layer != labels[0].layer })
	if !byDefault && !layered && !rising(labels) && (len(p.tags) == 0 || p.lastTagged() == len(frames)-1) {
		return p.inFileOrder() // such as "{tag} {tagframe}"
	}
	first := p.firstNumber(labels, byDefault)
	var all []*timeline
	known, total := map[[2]string]*timeline{}, 0
	for i, l := range labels {
		t, at := known[[2]string{l.file, l.tag}], l.number-first
		if t == nil {
			t = &timeline{file: l.file, tag: l.tag}
			all, known[[2]string{l.file, l.tag}] = append(all, t), t
		}
		t.gapped = t.gapped || at > 0 && (i == 0 || labels[i-1] != label{l.file, l.layer, l.tag, l.number - 1})
		if more := at + 1 - len(t.steps); more > 0 {
			if total += more; total > maxFrames {
				p.fail(frames[i].Line, "with the empty frames that were left out, it is over the limit of %d frames", maxFrames)
				return nil
			}
			t.steps = append(t.steps, make([]Step, more)...)
		}
		if len(t.steps[at].Layers) == maxLayers {
			p.fail(frames[i].Line, "over the limit of %d layers", maxLayers)
			return nil
		}
		t.steps[at] = Step{Layers: append(t.steps[at].Layers, i), Millis: frames[i].Millis}
	}
	if !byDefault && slices.ContainsFunc(all, func(t *timeline) bool { return t.gapped && len(t.steps) > p.lastTagged()+1 }) {
		// No tag bears out that these numbers count frames.
		p.warnf(frames[0].Line, `the frames' names skip numbers, but they play in the order of the file; if empty ones were left out, export without "Ignore Empty"`)
		return p.inFileOrder()
	}
	for _, t := range all {
		p.timeBlanks(t)
	}
	p.checkFirstFrames(all)
	if layered {
		p.checkLayers(labels)
	}
	return all
}

// inOrder reports whether no frame comes twice, unless in another layer, or after a later one.
func (p *parser) inOrder(labels []label) bool {
	last := map[label]int{}
	for _, l := range labels {
		number := l.number
		l.number = 0
		// Layers may share a name, and then the numbers start again.
		if before, seen := last[l]; seen && number <= before && (l.layer == "" || !p.sharesName(l.layer)) {
			return false
		}
		last[l] = number
	}
	return true
}

func (p *parser) sharesName(name string) bool {
	named := func(l layer) bool { return l.Name == name }
	i := slices.IndexFunc(p.layers, named)
	return len(p.layers) == 0 || i >= 0 && slices.ContainsFunc(p.layers[i+1:], named)
}

// firstNumber returns what the names count from. A format may start anywhere, as "{frame1}" does.
func (p *parser) firstNumber(labels []label, byDefault bool) int {
	least := slices.MinFunc(labels, func(a, b label) int { return cmp.Compare(a.number, b.number) }).number
	most := slices.MaxFunc(labels, func(a, b label) int { return cmp.Compare(a.number, b.number) }).number
	switch last := p.lastTagged(); {
	case least == 0 || last >= most && labels[0].tag == "":
		return 0
	case !byDefault || least == 1 && last == most-1:
		return least
	}
	return 0
}

// checkFirstFrames warns of a file that starts with blanks, unless a tag bears out that its
// numbers count frames. Stills called "tree 1" and "tree 2" are named just like its frames.
func (p *parser) checkFirstFrames(all []*timeline) {
	last := p.lastTagged()
	for _, t := range all {
		shown := slices.IndexFunc(t.steps, func(s Step) bool { return s.Layers != nil })
		if shown > 0 && (t.tag != "" || last < len(t.steps)-1) {
			f := p.export.Frames[t.steps[shown].Layers[0]]
			p.warnf(f.Line, `%.60q is taken for frame %d, so those before it are blank; if they are not, export without "Ignore Empty" and with the default Item Filename, from files whose names do not end in a number`, f.Name, shown)
		}
	}
}

// timeBlanks gives a frame that was left out the time of its neighbour, since its own is lost.
func (p *parser) timeBlanks(t *timeline) {
	shown := slices.IndexFunc(t.steps, func(s Step) bool { return s.Layers != nil })
	millis, blanks, even := t.steps[shown].Millis, false, true
	for i := range t.steps {
		if s := &t.steps[i]; s.Layers == nil {
			s.Millis, blanks = millis, true
		} else {
			even, millis = even && s.Millis == millis, s.Millis
		}
	}
	if blanks && !even {
		p.warnf(p.export.Frames[t.steps[shown].Layers[0]].Line, `empty frames were left out with their durations, so each lasts as long as the one before; export without "Ignore Empty"`)
	}
}

// checkLayers refuses layers that cannot simply be laid over each other in order.
func (p *parser) checkLayers(labels []label) {
	if len(p.layers) == 0 {
		// They could be files such as "door (open)", or have blend modes.
		p.warnf(p.export.Frames[0].Line, `the names in brackets are taken for layers, and laid over each other; export with "Layers" (--list-layers) to settle it`)
	}
	used := map[string]bool{}
	for _, l := range labels {
		used[l.layer] = true
	}
	for _, l := range p.layers {
		switch {
		case !used[l.Name]:
		case l.BlendMode != "" && l.BlendMode != "normal":
			p.fail(l.line, `layer %.60q has the blend mode %.20q; export without "Split Layers" (--split-layers)`, l.Name, l.BlendMode)
		case l.reordered:
			p.fail(l.line, `layer %.60q has a cel with a z-index; export without "Split Layers" (--split-layers)`, l.Name)
		}
	}
}

// checkAllAreShown warns of frames past the last tag, when their names cannot tell a second layer or file from spare frames.
func (p *parser) checkAllAreShown() {
	if last := p.lastTagged(); last >= 0 && last+1 < len(p.export.Frames) {
		p.warnf(p.export.Frames[last+1].Line, `no tag shows the frames from %d on; if they are of another layer or file, export with the default Item Filename (--filename-format)`, last+1)
	}
}
