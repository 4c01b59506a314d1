package levelbuild

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/engine/light"
)

// maxErrors is how many of a map's mistakes are reported.
const maxErrors = 20

type errorList []error

func (l *errorList) add(err error) {
	if len(*l) < maxErrors {
		*l = append(*l, err)
	}
}

// properties reads those of a map or an object. One that is wrong is reported, and gives some valid value.
type properties struct {
	errs   *errorList
	source tiled.Source
	title  string           // for messages
	unread tiled.Properties // each is removed when it is read
	failed bool
}

func (f *properties) fail(format string, args ...any) {
	f.failed = true
	f.errs.add(f.source.Errorf("%s: %s", f.title, fmt.Sprintf(format, args...)))
}

func (f *properties) report(errs ...error) {
	for _, err := range errs {
		if err != nil {
			f.fail("%v", err)
		}
	}
}

// finish refuses the properties that nothing has read, and reports whether all is well.
func (f *properties) finish() bool {
	for _, p := range f.unread {
		f.fail("the property %q means nothing here", p.Name)
	}
	return !f.failed
}

// take removes a property, and returns it if it is there.
func (f *properties) take(name string) (p tiled.Property, set bool) {
	i := slices.IndexFunc(f.unread, func(p tiled.Property) bool { return asset.Fold(p.Name) == name })
	if i < 0 {
		return p, false
	}
	if p = f.unread[i]; p.Type == tiled.ListProperty || p.Type == tiled.ClassProperty {
		f.fail("the property %q is a %v; make it a single value, such as a string", p.Name, p.Type)
	}
	f.unread = slices.Concat(f.unread[:i], f.unread[i+1:])
	return p, true
}

// text returns a property of any type as it is written, or "".
func (f *properties) text(name string) string {
	p, _ := f.take(name)
	return strings.TrimSpace(p.Value)
}

func (f *properties) word(name, unset string) string {
	if p, set := f.take(name); set {
		return asset.Fold(p.Value)
	}
	return unset
}

// choice returns the index of a property among some words.
func (f *properties) choice(name, unset string, words ...string) int {
	i, err := oneOf(name, f.word(name, unset), words...)
	f.report(err)
	return i
}

func oneOf(what, word string, words ...string) (int, error) {
	if i := slices.Index(words, asset.Fold(word)); i >= 0 {
		return i, nil
	}
	return 0, fmt.Errorf("%s %q is not one of %s", what, word, strings.Join(words, ", "))
}

func (f *properties) flag(name string, unset bool) bool {
	return f.choice(name, strconv.FormatBool(unset), "false", "true") == 1
}

func (f *properties) number(name string, unset, least, most int) int {
	n, err := number(name, f.word(name, strconv.Itoa(unset)), least, most)
	f.report(err)
	return n
}

// length returns a number of cells in the world's units.
func (f *properties) length(name string, unset int) int {
	l := length{unset}
	if text := f.text(name); text != "" {
		if err := l.UnmarshalText([]byte(text)); err != nil {
			f.fail("%s: %v", name, err)
		}
	}
	return l.units
}

// colour takes one as Tiled saves it, too.
func (f *properties) colour(name string, unset light.Color) light.Color {
	c := colour{unset}
	if text := f.text(name); text != "" {
		if err := c.UnmarshalText([]byte(withoutAlpha(text))); err != nil {
			f.fail("%s: %v", name, err)
		}
	}
	return c.Color
}

// withoutAlpha turns Tiled's #aarrggbb into #rrggbb.
func withoutAlpha(text string) string {
	if len(text) == len("#aarrggbb") && text[0] == '#' {
		return "#" + text[3:]
	}
	return text
}
