package settings

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"strings"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/sim/save"
)

// FileName is that of the settings, in the user's folder.
const FileName = "settings.toml"

// Read returns what a file says, or the defaults if there is none. With an
// error, which names the file and the line, it also returns the defaults.
func Read(path string) (Settings, error) {
	doc, err := asset.OpenDocument(ordinaryFiles{}, path)
	if errors.Is(err, fs.ErrNotExist) {
		return Default(), nil
	} else if err != nil {
		return Default(), err
	}
	return parse(doc)
}

// ordinaryFiles opens any path but a pipe's or a device's, which could keep a reader waiting for ever.
type ordinaryFiles struct{}

func (ordinaryFiles) Open(path string) (fs.File, error) { return asset.OpenOrdinary(path) }

// Update makes in a file the changes that lead from before to after, and no others,
// so what a flag has overridden stays. A file that Read refuses is left as it is.
// At every instant the file is the old one or the new.
func Update(path string, before, after Settings) error {
	stored, err := Read(path)
	if err != nil {
		return err
	}
	if err := save.WriteFile(path, encode(stored.with(before, after))); err != nil {
		return fmt.Errorf("saving %s: %w", path, err)
	}
	return nil
}

// Copy gives a new file the settings of another. It does nothing if that one is missing or cannot be used, or has the defaults.
func Copy(to, from string) error {
	s, _ := Read(from)
	if s == Default() {
		return nil
	}
	return Update(to, Default(), s)
}

func encode(s Settings) []byte {
	var out bytes.Buffer
	d := tablesOf(s).Display
	fmt.Fprintf(&out, "version = 1\n\n[display]\nresolution = %q\nvram = %q\nkernel = %q\nscaling = %q\nfullscreen = %t\n",
		d.Resolution, d.VRAM, d.Kernel, d.Scaling, d.Fullscreen)
	fmt.Fprintf(&out, "frame_cap = %d\nbrightness = %d\nview = %q\nlight = %q\nshake = %t\n", d.FrameCap, d.Brightness, d.View, d.Light, d.Shake)
	fmt.Fprintf(&out, "\n[sound]\nmaster = %d\neffects = %d\nmusic = %d\n", s.Volumes.Master, s.Volumes.Effects, s.Volumes.Music)
	fmt.Fprintf(&out, "\n[game]\ndifficulty = %q\nhints = %t\ngamepad = %t\n", s.Difficulty, s.Hints, s.Gamepad)
	out.WriteString("\n# Keys go by position, and have the names of a US layout.\n[keys]\n")
	for c := range Controls {
		keys, names := s.Bindings[c][:Pad], []string{}
		for len(keys) > 0 && keys[len(keys)-1] == 0 {
			keys = keys[:len(keys)-1]
		}
		for _, key := range keys {
			names = append(names, strconv.Quote(usNames()[key]))
		}
		fmt.Fprintf(&out, "%v = [%s]\n", c, strings.Join(names, ", "))
	}
	out.WriteString("\n[buttons]\n")
	for c := range Controls {
		fmt.Fprintf(&out, "%v = %q\n", c, usNames()[s.Bindings[c][Pad]])
	}
	return out.Bytes()
}
