package aseprite

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// label is what a frame's name says of where it came from. Aseprite records this nowhere else.
type label struct {
	file, layer, tag string
	number           int // counts from the start of the tag if there is one, or else of the file
}

// Names past these limits are taken to say nothing.
const (
	maxName  = 256
	maxStems = 1024
)

var (
	// The default name is "{title} ({layer}) #{tag} {frame}.{extension}", less the parts that do not apply.
	defaultName = regexp.MustCompile(`(?i)^(.+?)(?: (0|[1-9]\d{0,4}))?\.(?:ase|aseprite)$`)
	// Any other is taken to have the frame as its last number.
	customName = regexp.MustCompile(`^(.*?)(\d{1,5})(\D*)$`)
)

// defaultLabels returns nil unless all the frames are named as by default.
func (p *parser) defaultLabels() []label {
	single, layers := map[string]bool{}, map[string]bool{}
	for _, t := range p.tags {
		single[t.Name] = t.From == t.To
	}
	for _, l := range p.layers {
		layers[l.Name] = true
	}
	labels := make([]label, len(p.export.Frames))
	for i, f := range p.export.Frames {
		if len(f.Name) > maxName {
			return nil
		}
		m := defaultName.FindStringSubmatch(f.Name)
		if m == nil {
			return nil
		}
		l := &labels[i]
		l.number, _ = strconv.Atoi(m[2]) // a lone frame has no number
		if l.file = m[1]; strings.Contains(l.file, " #") {
			title, tag, _ := strings.Cut(l.file, " #")
			if single[tag+" "+m[2]] {
				l.file, l.tag, l.number = title, tag+" "+m[2], 0
			} else if _, known := single[tag]; known || len(single) == 0 {
				l.file, l.tag = title, tag
			}
		}
		l.file, l.layer = cutLayer(l.file, layers)
	}
	return labels
}

// cutLayer takes a layer in brackets from the end of a title. If the layers are listed, it must be one of them.
func cutLayer(title string, listed map[string]bool) (file, layer string) {
	for at := 0; at < len(title) && strings.HasSuffix(title, ")"); at++ {
		if name, is := strings.CutPrefix(title[at:len(title)-1], " ("); is && (listed[name] || len(listed) == 0) {
			return title[:at], name
		}
	}
	return title, ""
}

// customLabels reads names made by --filename-format, by finding the listed layers
// and tags in them. It returns nil unless each has a number.
func (p *parser) customLabels() []label {
	labels, stems := make([]label, len(p.export.Frames)), map[string]label{}
	for i, f := range p.export.Frames {
		if len(f.Name) > maxName {
			return nil
		}
		m := customName.FindStringSubmatch(f.Name)
		if m == nil || len(stems) > maxStems {
			return nil
		}
		stem := m[1] + " " + m[3]
		l, known := stems[stem]
		if !known {
			l.file, l.layer = cutLongest(stem, p.layers, func(l layer) string { return l.Name })
			l.file, l.tag = cutLongest(l.file, p.tags, func(t tag) string { return t.Name })
			stems[stem] = l
		}
		l.number, _ = strconv.Atoi(m[2])
		labels[i] = l
	}
	if rising(labels) { // the numbers count through the whole of one file, whatever else the names hold
		if len(stems) > 1 && len(p.tags) == 0 {
			return nil
		}
		if len(stems) > 1 || labels[0].tag == "" || p.lastTagged() < len(labels) {
			for i := range labels {
				labels[i] = label{number: labels[i].number}
			}
		}
	}
	return labels
}

func rising(labels []label) bool {
	for i := 1; i < len(labels); i++ {
		if labels[i].number <= labels[i-1].number {
			return false
		}
	}
	return true
}

// cutLongest removes the longest name that is in a text.
func cutLongest[T any](text string, list []T, nameOf func(T) string) (rest, found string) {
	for _, item := range list {
		if name := nameOf(item); len(name) > len(found) && strings.Contains(text, name) {
			found = name
		}
	}
	return strings.Replace(text, found, "", 1), found
}

// lastTagged returns the highest frame that a tag reaches, or -1.
func (p *parser) lastTagged() int {
	if len(p.tags) == 0 {
		return -1
	}
	return slices.MaxFunc(p.tags, func(a, b tag) int { return cmp.Compare(a.To, b.To) }).To
}
