package scenario

import (
	"errors"
	"io/fs"

	"go.starlark.net/syntax"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/script"
	"github.com/sapper-engine/sapper/engine/ui"
)

// checkScripts finds the mistakes that show without running them. The compiler reports a file that cannot be read or parsed.
func (in *inspector) checkScripts() {
	var files []*syntax.File
	script.Parse(in.fsys, scriptsFolder, func(tree *syntax.File) { files = append(files, tree) })
	locate := func(at syntax.Position) location { return in.problems.atLine(at.Filename(), int(at.Line)) }
	scripts := script.NewInspector(files, script.Findings{
		Mistake: func(at syntax.Position, cause string) { locate(at).failf("%s", cause) },
		ID: func(at syntax.Position, kind, id string) {
			switch kind {
			case "picture":
				in.checkPictureFile(locate(at), id)
			case "keys":
				in.checkKeyNames(locate(at), id, false)
			default:
				in.checkReference(locate(at), kind, asset.Fold(id))
			}
		},
	})
	scripts.Shown = func(word string) string { return ui.Translation(in.texts.Texts).Text(ui.Capitalised(word)) }
	scripts.Run()
	for _, use := range in.references {
		if cause := scripts.CheckCall(use.id, "who", "place"); use.kind == "function" && cause != "" {
			use.loc.failf("%s", cause)
		}
	}
	for _, tree := range files {
		syntax.Walk(tree, in.visitText)
	}
	in.checkRules(files)
}

// checkPictureFile decodes one that a scene shows.
func (in *inspector) checkPictureFile(loc location, file string) {
	if in.pictures[file] || len(in.problems.list) > maxProblems {
		return
	}
	name, err := asset.Find(in.fsys, ".", file)
	if err == nil {
		_, err = asset.ReadPicture(in.fsys, name)
	}
	if errors.Is(err, fs.ErrNotExist) {
		loc.suggesting(file, in.pictureFiles).failf("unknown picture %q: the game's folder has no such file", file)
	} else if err != nil {
		loc.failf("%w", err)
	}
	in.pictures[file] = err == nil
}

func (in *inspector) pictureFiles() (names []string) {
	WalkFiles(in.fsys, func(name string, _ fs.DirEntry) {
		if asset.IsPicture(name) {
			names = append(names, name)
		}
	})
	return names
}
