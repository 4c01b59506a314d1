package sounds

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/audio"
)

const maxListed = 8192 // files and folders under sounds

var (
	playable = []string{".ogg", ".oga", ".wav"}
	// unplayable files are listed too, so that their maker is told why they are silent.
	unplayable = []string{".mp3", ".opus", ".flac", ".m4a", ".aac", ".aif", ".aiff", ".mid", ".midi", ".wma"}
)

// fileEntry is a table under [files].
type fileEntry struct {
	audio.FileSettings
	File string // blank for the file that has the entry's name
}

// Rate returns the rate at which to mix: the higher one only for a game that has files.
func (b *Bank) Rate() int {
	if len(b.files) > 0 {
		return audio.FileRate
	}
	return audio.Rate
}

// Check reads through the sound files, and lists those that cannot be played.
func (b *Bank) Check() error {
	var problems []error
	for _, name := range slices.Sorted(maps.Keys(b.files)) {
		_, err := b.files[name].Check()
		problems = append(problems, err)
	}
	return errors.Join(problems...)
}

// addFiles comes after the recipes. definers has the TOML file of each of their keys.
func (b *Bank) addFiles(fsys fs.FS, documents []*file, definers map[string]*file) error {
	folder, err := asset.Find(fsys, ".", "sounds")
	if err != nil {
		return nil //nolint:nilerr // The folder is optional.
	}
	paths, problems := listFiles(fsys, folder)
	b.files = map[string]*audio.File{}
	for _, f := range documents {
		for _, written := range slices.Sorted(maps.Keys(f.Files)) {
			key, name := "files."+written, asset.Fold(written)
			if first := definers["files."+name]; first != nil {
				problems = append(problems, definedTwice(key, first, f))
				continue
			}
			made, fault := f.Files[written].compile(fsys, folder, paths[name])
			if fault != nil {
				problems = append(problems, f.document.Errorf(key+"."+fault.Key, "%s.%w", key, fault))
				continue
			}
			b.files[name], definers["files."+name] = made, f
		}
	}
	for name, file := range paths {
		if b.files[name] == nil {
			b.files[name], _ = audio.FileSettings{}.Compile(fsys, file) // the defaults have no fault
		}
	}
	for _, name := range slices.Sorted(maps.Keys(b.files)) {
		f := b.files[name]
		problems = append(problems,
			offer(b.Effects, "effects", name, f.Sound(), definers),
			offer(b.Ambience, "ambience", name, f.Sound(), definers),
			offer(b.Music, "music", name, f.Piece(), definers))
	}
	return errors.Join(problems...)
}

// compile takes the path of the file that has the entry's name, or a blank.
func (e fileEntry) compile(fsys fs.FS, folder, file string) (*audio.File, *audio.Fault) {
	if e.File != "" {
		var err error
		if file, err = asset.Find(fsys, folder, e.File); err != nil {
			return nil, &audio.Fault{Key: "file", Cause: err.Error()}
		}
	}
	if file == "" {
		return nil, &audio.Fault{Key: "file", Cause: "no WAV or Ogg file has this name; leave off its ending, or name one with this key"}
	}
	made, err := e.Compile(fsys, file)
	fault, _ := errors.AsType[*audio.Fault](err)
	return made, fault
}

// offer lets a file be played as one kind of sound. It replaces a borrowed recipe, but not the maker's own.
func offer[Made any](into map[string]*Made, kind, name string, made *Made, definers map[string]*file) error {
	key := kind + "." + name
	if f := definers[key]; f != nil && !f.borrowed {
		return f.document.Errorf(key, "%s is defined twice: a sound file has that name too; remove the recipe to play the file", key)
	}
	into[name] = made
	return nil
}

// listFiles returns the path of each sound file by its name, which is its folded path in the folder without the ending.
func listFiles(fsys fs.FS, folder string) (paths map[string]string, problems []error) {
	paths, others, listed := map[string]string{}, map[string]string{}, 0
	err := fs.WalkDir(fsys, folder, func(file string, entry fs.DirEntry, err error) error {
		if listed++; listed > maxListed {
			return fmt.Errorf("%s: the folder is over the limit of %d files", folder, maxListed)
		}
		if err != nil {
			return err
		}
		ending := path.Ext(file)
		name := asset.Fold(strings.TrimPrefix(strings.TrimSuffix(file, ending), folder+"/"))
		switch hidden := entry.Name()[0] == '.' || entry.Name() == "__MACOSX"; {
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden || entry.IsDir():
		case slices.Contains(unplayable, asset.Fold(ending)):
			others[name] = file
		case !slices.Contains(playable, asset.Fold(ending)):
		case paths[name] != "":
			problems = append(problems, fmt.Errorf("%s: %s has the same name; keep one of them", file, paths[name]))
		default:
			paths[name] = file
		}
		return nil
	})
	maps.Copy(others, paths) // one that has been converted is no fault
	return others, append(problems, err)
}
