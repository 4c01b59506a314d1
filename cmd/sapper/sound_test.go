package main

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestSoundsAreListedWrittenAndChecked(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(hamlet)); err != nil {
		t.Fatal(err)
	}
	if err := os.CopyFS(filepath.Join(dir, "sounds"), os.DirFS("../../game/sounds/testdata/sounds")); err != nil {
		t.Fatal(err)
	}
	if got := succeed(t, "sound", "--content", dir); got != "ambience.hum\neffects.ping\nmusic.round\n" {
		t.Errorf("listed %q", got)
	}
	name := filepath.Join(dir, "ping.wav")
	succeed(t, "sound", "Ping", "-o", name, "--content", dir)
	if wav, _ := os.ReadFile(name); len(wav) < 9000 || string(wav[:4]) != "RIFF" || int(binary.LittleEndian.Uint32(wav[40:])) != len(wav)-44 {
		t.Errorf("wrote %d bytes, which are no WAV file", len(wav))
	}
	for want, args := range map[int][]string{1: {"sound", "pong", "-o", name}, 2: {"sound", "ping"}} {
		if _, stderr, status := sapper(t, append(args, "--content", dir)...); status != want {
			t.Errorf("%v: exit %d: %s", args, status, stderr)
		}
	}
	if err := os.WriteFile(filepath.Join(dir, "sounds", "bad.toml"), []byte("version = 1\n[effects.x]\ngain = 9\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	if _, stderr, status := sapper(t, "check", dir); status != 1 || !strings.Contains(stderr, "sounds/bad.toml:3: effects.x.gain") {
		t.Errorf("check: exit %d: %s", status, stderr)
	}
}
