package asset

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
)

// The folders of a game's art. A sheet that is asked for in a view's folder may lie in the plain one, and so serve either view.
const (
	artFolder = "art/"
	isoFolder = "art/iso/"
	topFolder = "art/top/"
)

// SharedSheet is the TOML file for each PNG of its folder that has none of its own.
const SharedSheet = "_all.toml"

// SheetFiles is where a sheet was found.
type SheetFiles struct {
	TOML string // blank for a picture that nothing describes
	PNG  string // blank if the TOML file is the sheet's own, which then says where the picture is

	character int    // the N of NAME#N, or -1
	view      string // the folder that it was asked for in, if that is a view's
	plain     bool   // it lies outside that folder
}

// FindSheet looks for NAME.toml, and then for NAME.png. The name may have either extension, and may end in #N
// to choose one of the characters in a picture. A game's own plain sheet comes before a built-in one of the view.
func FindSheet(fsys fs.FS, name string) (SheetFiles, error) {
	name, character := CutCharacter(withoutExtension(strings.TrimSpace(name)))
	if character >= 0 {
		name = withoutExtension(name)
	}
	found, err := findSheetFiles(fsys, name)
	for _, folder := range [...]string{isoFolder, topFolder} {
		rest, inView := strings.CutPrefix(name, folder)
		if !inView {
			continue
		}
		if _, err := inside(rest); err != nil {
			return found, err
		}
		if errors.Is(err, fs.ErrNotExist) || err == nil && mayBePlain(fsys, rest) && compiledData(fsys, found.TOML) != nil {
			if plain, lacking := findSheetFiles(fsys, artFolder+rest); lacking == nil {
				found, err = plain, nil
				found.plain = true
			} else if err != nil {
				err = missingSheet(fmt.Sprintf("there is no %s.toml or %s%s.png", name, artFolder, rest))
			}
		}
		found.view = folder
	}
	found.character = character
	return found, err
}

// mayBePlain reports whether anything in the plain folder begins as a sheet's path does.
// It is asked for each built-in sheet, and costs far less than looking for all the files that could replace it.
func mayBePlain(fsys fs.FS, name string) bool {
	first, _, _ := strings.Cut(Fold(name), "/")
	entries, _ := fs.ReadDir(fsys, strings.TrimSuffix(artFolder, "/")) // what cannot be listed holds nothing
	return slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return strings.HasPrefix(Fold(e.Name()), first) })
}

// missingSheet is an fs.ErrNotExist that says where a sheet could have been.
type missingSheet string

func (m missingSheet) Error() string { return string(m) }

func (missingSheet) Unwrap() error { return fs.ErrNotExist }

func withoutExtension(name string) string {
	if extension := path.Ext(name); Fold(extension) == ".toml" || Fold(extension) == ".png" {
		return strings.TrimSuffix(name, extension)
	}
	return name
}

// CutCharacter splits NAME#N. The character is -1 if the name does not end so.
func CutCharacter(name string) (sheet string, character int) {
	if at := strings.LastIndexByte(name, '#'); at >= 0 {
		if n, err := strconv.ParseUint(name[at+1:], 10, 16); err == nil {
			return strings.TrimSpace(name[:at]), int(n)
		}
	}
	return name, -1
}

func findSheetFiles(fsys fs.FS, name string) (SheetFiles, error) {
	file, err := Find(fsys, ".", name+".toml")
	if !errors.Is(err, fs.ErrNotExist) {
		return SheetFiles{TOML: file}, err
	}
	picture, lacking := Find(fsys, ".", name+".png")
	shared, _ := Find(fsys, path.Dir(name), SharedSheet) // the folder need not have one
	if lacking != nil && (shared == "" || !hasLooseFrames(fsys, name)) {
		return SheetFiles{}, err
	} else if lacking != nil {
		picture = name + ".png"
	}
	return SheetFiles{TOML: shared, PNG: picture}, nil
}

// turn is how many eighths of a circle north lies clockwise from the top of the screen.
func (f SheetFiles) turn() int {
	if f.view == isoFolder {
		return 1
	}
	return 0
}

// Magnified returns a game's folder, whose sheets for the views are magnified unless they give a scale of their own.
// The scale goes with each picture's file, so it holds when the folder is laid over another, and for nothing in that other.
// It is read as each is opened, since a game may know it only once its levels have been read.
func Magnified(fsys fs.FS, scale *int) fs.FS { return magnifiedFS{fsys, scale} }

type magnifiedFS struct {
	fsys  fs.FS
	scale *int
}

type magnifiedFile struct {
	fs.File
	scale int
}

func (m magnifiedFS) Stat(name string) (fs.FileInfo, error) { return fs.Stat(m.fsys, name) }

func (m magnifiedFS) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(m.fsys, name) }

func (m magnifiedFS) Open(name string) (fs.File, error) {
	file, err := m.fsys.Open(name)
	if _, builtIn := file.(CompiledFile); err != nil || builtIn || !strings.HasPrefix(Fold(name), artFolder) || !IsPicture(name) && Fold(path.Ext(name)) != ".toml" {
		return file, err
	}
	return magnifiedFile{file, *m.scale}, nil
}

// scaleOf returns that of the folder which a picture, or the TOML file of several, comes from.
func scaleOf(fsys fs.FS, picture string) int {
	file, err := fsys.Open(picture)
	if err != nil {
		return 1
	}
	defer file.Close()
	if magnified, is := file.(magnifiedFile); is {
		return magnified.scale
	}
	return 1
}
