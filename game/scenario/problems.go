package scenario

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
)

const maxProblems = 100

// Problem is one thing that is wrong with a content folder.
type Problem struct {
	File    string `json:"file,omitzero"`
	Line    int    `json:"line,omitzero"`
	Message string `json:"message"`
}

func (p Problem) Error() string {
	switch {
	case p.File == "":
		return p.Message
	case p.Line == 0:
		return p.File + ": " + p.Message
	}
	return p.File + ":" + strconv.Itoa(p.Line) + ": " + p.Message
}

var placePrefix = regexp.MustCompile(`^(?:open |stat )?([^:"]+\.[A-Za-z][A-Za-z0-9]*)(?::(\d+))?(?::\d+)?: `)

// Problems splits an error into its lines, and leaves out those that repeat. An indented line goes on from the one before.
func Problems(err error) (all []Problem) {
	if err == nil {
		return nil
	}
	seen := map[string]bool{}
	for text := range strings.SplitSeq(strings.ReplaceAll(err.Error(), "\n ", "\r "), "\n") {
		p := Problem{Message: strings.ReplaceAll(text, "\r ", "\n ")}
		if m := placePrefix.FindStringSubmatch(text); m != nil {
			p.File, p.Message = m[1], p.Message[len(m[0]):]
			p.Line, _ = strconv.Atoi(m[2]) // 0 if there is none
		}
		if !seen[text] {
			seen[text], all = true, append(all, p)
		}
	}
	return all
}

// problemList gathers what is wrong with a folder, so that reading can carry on and find the rest.
type problemList struct {
	list []error
	maps *mapCache // for the line of a map's object

	// unread has the folded text of each folder's files that could not be understood in full, and partial has the
	// folders of which not even that is known. A name that seems to be missing may be there, and is not reported.
	unread  map[string][]string
	partial map[string]bool

	unlinked bool // a place, a level or a schedule is unknown, so what was meant would seem unused
}

// noteUnread takes a file that has mistakes.
func (p *problemList) noteUnread(fsys fs.FS, folder, name string) {
	text, err := asset.ReadText(fsys, name)
	p.unread[folder], p.partial[folder] = append(p.unread[folder], asset.Fold(text)), p.partial[folder] || err != nil
}

// mayHide reports whether a name could be defined in a part of some folders that was not understood.
func (p *problemList) mayHide(name string, folders ...string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool {
		return p.partial[folder] || slices.ContainsFunc(p.unread[folder], func(text string) bool { return strings.Contains(text, name) })
	})
}

// add keeps an error that already names its place, and reports whether it is nil.
func (p *problemList) add(err error) bool {
	if err != nil {
		p.list = append(p.list, err)
	}
	return err == nil
}

func (p *problemList) joined() error {
	if len(p.list) > maxProblems {
		return errors.Join(append(p.list[:maxProblems], fmt.Errorf("and more problems after these %d", maxProblems))...)
	}
	return errors.Join(p.list...)
}

// location is where something is written: a key of a document, a line of a file, or an object of a map.
// Its methods check what is written there, and report any problem with the file and line.
type location struct {
	problems *problemList
	file     string
	doc      *asset.Document
	key      string
	subject  string // such as `object "coin"`
	line     int    // -1 for an object, whose line is looked up only if it is needed
	object   int
	advice   func() string // ends each message; may be nil
}

func (p *problemList) in(doc *asset.Document) location {
	return location{problems: p, file: doc.Name, doc: doc}
}

func (p *problemList) atLine(file string, line int) location {
	return location{problems: p, file: file, line: line}
}

func (p *problemList) atObject(file string, id int) location {
	return location{problems: p, file: file, line: -1, object: id}
}

func (loc location) at(key string) location {
	loc.key = strings.Trim(loc.key+"."+key, ".")
	return loc
}

func (loc location) item(i int) location { return loc.at(fmt.Sprint(i)) }

func (loc location) failf(format string, args ...any) {
	if len(loc.problems.list) > maxProblems {
		return // finding a line parses the file again
	}
	if loc.doc != nil && loc.doc.Flawed(loc.key) && !loc.doc.Has(loc.key) {
		return // the key may be the one that is misspelt, which has been reported
	}
	err := fmt.Errorf(format, args...)
	if loc.advice != nil {
		err = fmt.Errorf("%w%s", err, loc.advice())
	}
	if loc.subject != "" {
		err = fmt.Errorf("%s: %w", loc.subject, err)
	}
	switch {
	case loc.doc != nil:
		err = loc.doc.Errorf(loc.key, "%w", err)
	case loc.line >= 0:
		err = fmt.Errorf("%s:%d: %w", loc.file, loc.line, err)
	default:
		err = loc.problems.maps.sourceOf(loc.file, loc.object).Errorf("object %d: %w", loc.object, err)
	}
	loc.problems.add(err)
}

// suggesting has a problem end with the known name that is most like one that is written there, if any is.
func (loc location) suggesting(name string, known func() []string) location {
	loc.advice = func() string { return asset.Suggest(name, slices.Values(known())) }
	return loc
}

// unknown reports a name that nothing in a folder defines.
func (loc location) unknown(kind, name, folder string) {
	if !loc.problems.mayHide(name, folder) {
		loc.failf("unknown %s %q: nothing in %s/ defines it", kind, name, folder)
	}
}
