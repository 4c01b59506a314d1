package pack

import (
	"bytes"
	"debug/buildinfo"
	"debug/elf"
	"debug/pe"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
)

const maxRuntime = 512 << 20

// stamp is in the file of every runtime, once. Packing changes its last byte there to packedMark, which is how
// a program knows that it must find content. The number is that of the layout which follows the runtime.
var stamp = "Sapper runtime 1, packed: n"

const packedMark = 'y'

// notices are what scripts/notices prints. Its first and last lines mark them in another runtime's file.
//
//go:embed notices.txt
var notices string

// Notices returns the licences of the running program, and of all that is linked into it.
func Notices() string { return notices }

// Runtime is a build of Sapper that can play a packed game.
type Runtime struct {
	OS, Arch  string
	Version   string // as Go records it; "(devel)" if that is not known
	SystemSDL bool   // it does not contain SDL2, so the player must have it

	program []byte
}

// ReadRuntime reads a Sapper program, or the one in a release archive. Its error says why one cannot be used.
func ReadRuntime(path string) (*Runtime, error) {
	program, err := readProgram(path)
	if err != nil {
		return nil, err
	}
	r, err := newRuntime(program)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return r, nil
}

func newRuntime(program []byte) (*Runtime, error) {
	const sapperModule = "github.com/sapper-engine/sapper"
	if bytes.HasPrefix(program, []byte(wasmMagic)) {
		return nil, errors.New("this is the web runtime, which is for --web")
	}
	info, err := buildinfo.Read(bytes.NewReader(program))
	if err != nil || info.Main.Path != sapperModule && markAt(program) < 0 {
		return nil, errors.New("this is not a Sapper program, or a release archive that has one")
	}
	built := map[string]string{}
	for _, s := range info.Settings {
		built[s.Key] = s.Value
	}
	r := &Runtime{OS: built["GOOS"], Arch: built["GOARCH"], Version: info.Main.Version, program: program}
	switch {
	case markAt(program) < 0:
		return nil, errors.New("this Sapper is too old or too new to play what this one packs; use one of the same release")
	case isPacked(program):
		return nil, errors.New("this is a packed game already; use a plain Sapper program, or its release archive")
	case len(program) == maxRuntime:
		return nil, fmt.Errorf("the program is over the limit of %d MiB", maxRuntime>>20)
	case built["CGO_ENABLED"] != "1":
		return nil, errors.New("this Sapper was built without cgo, so it cannot open a window; give --runtime a release archive")
	case r.OS == "windows":
		r.SystemSDL, err = importsSDL(program)
	case r.OS == "linux":
		r.SystemSDL, err = linksSDL(program)
	default:
		return nil, fmt.Errorf("this Sapper is for %s, and games can be packed only for Linux and Windows; give --runtime a release archive", r.OS)
	}
	return r, err
}

func linksSDL(program []byte) (bool, error) {
	file, err := elf.NewFile(bytes.NewReader(program))
	if err != nil {
		return false, err
	}
	libraries, err := file.ImportedLibraries()
	return slices.ContainsFunc(libraries, func(name string) bool { return strings.HasPrefix(name, "libSDL2") }), err
}

func importsSDL(program []byte) (bool, error) {
	file, err := pe.NewFile(bytes.NewReader(program))
	if err != nil {
		return false, err
	}
	symbols, err := file.ImportedSymbols()
	return slices.ContainsFunc(symbols, func(name string) bool { return strings.HasSuffix(name, ":SDL2.dll") }), err
}

// Warnings returns what a maker should know before handing out a game with this runtime.
func (r *Runtime) Warnings() (warnings []string) {
	if r.SystemSDL {
		needs := "the SDL2 library installed (libsdl2-2.0-0 on Debian and Ubuntu)"
		if r.OS == "windows" {
			needs = "SDL2.dll beside it"
		}
		warnings = append(warnings, "this runtime does not contain SDL2, so whoever plays the game needs "+needs+
			". To avoid that, pack with a Sapper that has SDL2 in it: download the release archive for the player's system, and name it with --runtime")
	}
	return append(warnings, versionWarnings(r.Version)...)
}

func versionWarnings(runtime string) []string {
	if own, known := debug.ReadBuildInfo(); known && own.Main.Version != runtime {
		return []string{fmt.Sprintf("the runtime is version %s, but the game was checked by %s, which may accept more; play it before you hand it out",
			runtime, own.Main.Version)}
	}
	return nil
}

// markAt returns where the last byte of a program's stamp is, or -1.
func markAt(program []byte) int {
	prefix := stamp[:len(stamp)-1]
	at := bytes.Index(program, []byte(prefix))
	if at < 0 || at+len(prefix) == len(program) {
		return -1
	}
	return at + len(prefix)
}

func isPacked(program []byte) bool {
	at := markAt(program)
	return at >= 0 && program[at] == packedMark
}

// notices returns the runtime's own, which cover what is linked for its platform.
func (r *Runtime) notices() ([]byte, error) {
	lines := strings.FieldsFunc(notices, func(c rune) bool { return c == '\r' || c == '\n' })
	first, last := lines[0], lines[len(lines)-1]
	_, rest, _ := bytes.Cut(r.program, []byte(first))
	text, _, found := bytes.Cut(rest, []byte(last))
	if !found {
		return nil, errors.New("the runtime has no licence notices in it")
	}
	return slices.Concat([]byte(first), text, []byte(last+"\n")), nil
}

// readProgram reads a file, or the program in it if it is an archive, as far as maxRuntime.
func readProgram(path string) ([]byte, error) {
	file, err := asset.OpenOrdinary(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	program, err := programIn(file)
	var data []byte
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(program, maxRuntime))
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return data, nil
}
