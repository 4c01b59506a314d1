package scenario

import (
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/format/tiled"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/ui"
)

const (
	textsFileName = "texts.toml"
	dateLayout    = "2 Jan 2006, 15:04"
	dateAdvice    = `write this very moment, 2 January 2006 at 15:04, as your players would, with the month in figures: "02.01.2006 15:04"`
)

// textNotes go above the keys that need one, in the file that a maker is given.
var textNotes = map[string]string{
	dateLayout: "# The date of a save: " + dateAdvice + ".\n",
	"Job":      `# Name, Job and Bye are buttons in every conversation. Scripts still get "name", "job" and "bye".` + "\n",
}

// engineTexts has a line for each text that the engine shows a player, under headings that start with #.
//
//go:generate go test ../../internal/repotest -run TestEveryEngineTextCanBeTranslated -update
//go:embed engine_texts.txt
var engineTexts string

// textsFile is a game's translation of them. Its mistakes do not stop a game, which shows those texts in English.
type textsFile struct {
	asset.Versioned
	Texts map[string]string `toml:"texts"`

	doc *asset.Document // nil if the game has none
	err error
}

func readTexts(files fs.FS) *textsFile {
	f := new(textsFile)
	if name, err := asset.Find(files, ".", textsFileName); err == nil {
		f.doc, f.err = asset.ReadDocument(files, name, f)
	} else if !errors.Is(err, fs.ErrNotExist) {
		f.err = err
	}
	return f
}

// apply returns fonts that show the texts which are translated, and soundly.
func (f *textsFile) apply(fonts ui.Fonts) ui.Fonts {
	t := ui.Translation{}
	for english, own := range f.Texts {
		if own != "" && f.fault(english) == nil {
			t[english] = own
		}
	}
	if len(t) == 0 {
		return fonts
	}
	return fonts.Translated(t)
}

// fault says why a translation cannot be used.
func (f *textsFile) fault(english string) error {
	const maxText = 1024 // bytes
	own := f.Texts[english]
	switch again := f.Texts[own]; {
	case own == "":
	case len(own) > maxText:
		return fmt.Errorf("a text is at most %d bytes long", maxText)
	case !slices.Equal(placeholders(own, english), placeholders(english, english)):
		return fmt.Errorf("the translation has the placeholders %v, and must have %v", placeholders(own, english), placeholders(english, english))
	case english == dateLayout && !givesDateAndTime(own):
		return fmt.Errorf("%q does not give the date and the time; %s", own, dateAdvice)
	case again != "" && again != own:
		return fmt.Errorf("%q is also a key, so it would show as %q; word one of them differently", own, again)
	}
	return nil
}

// givesDateAndTime reports whether a moment can be read back from how a layout writes it.
func givesDateAndTime(layout string) bool {
	moment := time.Date(2031, time.November, 23, 19, 48, 0, 0, time.UTC)
	read, err := time.Parse(layout, moment.Format(layout))
	return err == nil && read.Equal(moment)
}

var placeholderPattern = regexp.MustCompile(`\{\w+\}|%([-+# 0-9.]*)(?:\[(\d+)\])?(.?)`)

// placeholders lists those of a text in a usual order, each value with its number. A % is
// only a per cent sign if the English has no values, unless it starts what is plainly meant for one.
func placeholders(text, english string) (found []string) {
	next := 1
	for _, m := range placeholderPattern.FindAllStringSubmatch(text, -1) {
		switch whole, flags, number, verb := m[0], m[1], m[2], m[3]; {
		case whole[0] == '{':
			found = append(found, whole)
		case whole == "%%" || !strings.Contains(english, "%") && whole != "%s" && whole != "%d":
		default:
			if n, err := strconv.Atoi(number); err == nil {
				next = n
			}
			found, next = append(found, fmt.Sprintf("%%%s[%d]%s", flags, next, verb)), next+1
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// textLines returns engineTexts, and then the ids of a game's own that the interface shows as words.
func textLines(defs *world.Defs) []string {
	own := map[string]bool{}
	spell := func(id string) { own[ui.Capitalised(strings.ReplaceAll(id, "_", " "))] = true }
	addStats := func(stats map[string]int) {
		for id := range stats {
			switch prefix, base, _ := strings.Cut(id, "_"); {
			case strings.HasSuffix(id, "_at"):
			case base != "" && slices.Contains([]string{"max", "least", "most", "total"}, prefix):
				spell(base)
			default:
				spell(id)
			}
		}
	}
	for _, s := range defs.Species {
		addStats(s.Stats)
	}
	for _, p := range defs.People {
		addStats(p.Stats)
	}
	for _, o := range defs.Objects {
		own[o.Slot] = true
		for id, trait := range o.Traits {
			if trait.Kind == world.IntValue {
				spell(id)
			}
		}
	}
	lines := append(strings.Split(strings.TrimSpace(asset.PlainText([]byte(engineTexts))), "\n"), "# This game's stats, traits and slots")
	for _, text := range sortedKeys(own) {
		if text != "" && !slices.Contains(lines, text) {
			lines = append(lines, text)
		}
	}
	return lines
}

// MissingTexts returns the name of the game's file of texts, and what to add to its end so that it lists them all.
func (sc *Scenario) MissingTexts() (file, addition string, count int, err error) {
	f := readTexts(sc.FS)
	file, addition = textsFileName, "# The engine's texts. Write yours between the quotes; one that is left blank stays in English.\nversion = 1\n\n[texts]\n"
	if f.doc != nil {
		file, addition = f.doc.Name, map[bool]string{false: "\n[texts]\n"}[f.doc.Has("texts")]
	}
	heading := ""
	for _, line := range textLines(sc.Content.Defs) {
		if _, listed := f.Texts[line]; line[0] == '#' {
			heading = "\n" + line + "\n"
		} else if !listed {
			addition, heading, count = addition+heading+textNotes[line]+strconv.Quote(line)+` = ""`+"\n", "", count+1
		}
	}
	return file, addition, count, f.err
}

// checkTexts goes through the game's translation, in the order of the file.
func (in *inspector) checkTexts() {
	f := in.texts
	if in.problems.add(f.err); f.doc == nil {
		return
	}
	known, english := textLines(in.defs), ""
	for t := range f.doc.Texts() {
		loc := in.problems.atLine(f.doc.Name, t.Line)
		switch _, decoded := f.Texts[english]; {
		case len(t.Path) != 2 || t.Path[0] != "texts":
		case t.IsKey:
			english = t.Value
		case !decoded:
		case !slices.Contains(known, english) && !in.problems.mayHide(asset.Fold(english), objectsFolder, speciesFolder, peopleFolder):
			loc.suggesting(english, func() []string { return known }).failf("unknown text %q: sapper texts lists those that there are", english)
		case f.fault(english) != nil:
			loc.failf("%q: %w", english, f.fault(english))
		default:
			in.checkText(tiled.Source{File: f.doc.Name, Line: t.Line}, t.Value, t.Written)
		}
	}
}
