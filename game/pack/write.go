package pack

import (
	"bufio"
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/game"
)

// otherArchives are endings that promise a kind of file which is not written.
var otherArchives = []string{".7z", ".rar", ".tar", ".gz", ".xz", ".bz2", ".zst", ".dmg", ".app", ".apk", ".deb", ".appimage"}

// archiverFor returns what writes the archive that a name asks for, or nil if it asks for a program.
func (r *Runtime) archiverFor(name string) (func(io.Writer, []member) error, error) {
	name = strings.ToLower(name)
	switch extension := filepath.Ext(name); {
	case extension == ".zip":
		return writeZip, nil
	case extension == ".tgz" || strings.HasSuffix(name, ".tar.gz"):
		return writeTar, nil
	case slices.Contains(otherArchives, extension):
		return nil, errors.New("an archive must be a .zip or a .tar.gz")
	case extension == ".exe" && r.OS != "windows":
		return nil, errors.New("the runtime is for Linux; to pack for Windows, give --runtime the Windows release archive")
	case extension != ".exe" && r.OS == "windows":
		return nil, errors.New("the runtime is for Windows, so the name must end in .exe or .zip")
	}
	return nil, nil
}

// Write makes the program, or an archive of it if out ends in .zip, .tar.gz or .tgz. It replaces only a game
// that was packed before, and only once the new one is whole and has passed the same check as the folder.
func (g *Game) Write(ctx context.Context, out string, r *Runtime) error {
	if err := g.write(ctx, out, r); err != nil {
		return fmt.Errorf("%s: %w", out, err)
	}
	return nil
}

func (g *Game) write(ctx context.Context, out string, r *Runtime) error {
	archiver, err := r.archiverFor(out)
	if err != nil {
		return err
	}
	if err := mayReplace(out); err != nil {
		return err
	}
	result, err := createBeside(out, 0o777)
	if err != nil {
		return err
	}
	defer discard(result)
	if err := g.writeProgram(cancellable{ctx, result}, r); err != nil {
		return err
	}
	packed, err := openFile(result)
	if err != nil {
		return err
	}
	if err := verify(packed); err != nil {
		return err
	}
	if archiver != nil {
		members, err := g.members(result, packed, r)
		if err != nil {
			return err
		}
		if result, err = createBeside(out, 0o666); err != nil {
			return err
		}
		defer discard(result)
		buffered := bufio.NewWriter(cancellable{ctx, result})
		if err := archiver(buffered, members); err != nil {
			return err
		}
		if err := buffered.Flush(); err != nil {
			return err
		}
	}
	if err := errors.Join(result.Sync(), result.Close(), ctx.Err()); err != nil {
		return err
	}
	return os.Rename(result.Name(), out)
}

// mayReplace keeps the game's own files, the runtime and the running program safe, by whatever path they are named.
func mayReplace(out string) error {
	info, err := os.Stat(out)
	switch _, name := filepath.Split(out); {
	case name == "" || err == nil && info.IsDir():
		return errors.New("this is a folder; name the file to write")
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	}
	if program, err := readProgram(out); err != nil || !isPacked(program) {
		return errors.New("this file exists and is not a packed game, so it is kept; choose another name")
	}
	return nil
}

// createBeside makes a hidden file in the folder of out, and the folder if need be.
func createBeside(out string, mode fs.FileMode) (*os.File, error) {
	dir := filepath.Dir(out)
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, err
	}
	return os.OpenFile(filepath.Join(dir, ".packing-"+rand.Text()), os.O_RDWR|os.O_CREATE|os.O_EXCL, mode)
}

// discard does nothing to a file that has been renamed.
func discard(file *os.File) {
	file.Close()
	os.Remove(file.Name())
}

// cancellable fails once its context is done.
type cancellable struct {
	ctx context.Context
	w   io.Writer
}

func (c cancellable) Write(p []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, context.Cause(c.ctx)
	}
	return c.w.Write(p)
}

func (g *Game) writeProgram(w io.Writer, r *Runtime) (err error) {
	program := bytes.Clone(r.program)
	program[markAt(program)] = packedMark
	if err := g.dropArt(program); err != nil {
		return err
	}
	if r.OS == "windows" {
		if program, err = WithWindowsIcon(program, g.Scenario); err != nil {
			return err
		}
	}
	if _, err := w.Write(program); err != nil {
		return err
	}
	return g.WriteContent(w, int64(len(program)))
}

// verify finds a game that needs a file which was left out.
func verify(packed fs.FS) error {
	report, err := inspect(packed)
	if err != nil || len(report.Problems) == 0 {
		return err
	}
	return fmt.Errorf("the game needs a file that is not packed, such as a hidden one or one in a folder of backups; move it\n%w", report.Err(".", true))
}

// members are the files of an archive: the program, and all the licences and credits where they can be read without running it.
func (g *Game) members(program *os.File, packed fs.FS, r *Runtime) ([]member, error) {
	info, err := program.Stat()
	if err != nil {
		return nil, err
	}
	licences, err := r.notices()
	if err != nil {
		return nil, err
	}
	name := game.FileName(g.Scenario.ID)
	dir := name + "/"
	if r.OS == "windows" {
		name += ".exe"
	}
	text := func(name string, data []byte) member {
		return member{dir + name, 0o644, io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data)))}
	}
	members := []member{{dir + name, 0o755, io.NewSectionReader(program, 0, info.Size())}, text("LICENSES.txt", licences)}
	for _, credit := range Credits(packed) {
		data, err := fs.ReadFile(packed, credit)
		if err != nil {
			return nil, err
		}
		members = append(members, text("credits/"+credit, data))
	}
	return members, nil
}
