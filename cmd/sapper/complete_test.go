package main

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/sapper-engine/sapper/rleasm"
)

func TestVersion(t *testing.T) {
	if text := succeed(t, "--version"); !regexp.MustCompile(`^sapper \S+ \(go1\.\S+, \w+/\w+, .+\)\n$`).MatchString(text) {
		t.Error(text)
	}
	release = "1.2.3"
	defer func() { release = "" }()
	if text := succeed(t, "--version"); !strings.HasPrefix(text, "sapper 1.2.3 (") {
		t.Error(text)
	}
}

// A completion ends in a directive: 4 is no files, 8 those with the extensions given, 16 folders and 0 anything.
func TestCompletions(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{
		"":                   "play new check completion :4",
		"play --no":          "--no-reload :4",
		"--view ":            "iso top :4",
		"timedemo --kernel ": strings.Join(rleasm.Available(), " ") + " :4",
		"bench --kernel ":    "go :4",
		"render --light ":    "baked grid :4",
		"timedemo ":          "crowd water playthrough :4",
		"timedemo ./":        "rec :8",
		"timedemo crowd ":    ":4",
		"play --load ":       "sav :8",
		"play --content ":    ":16",
		"play --fps ":        ":4",
		"new ":               ":16",
		"check ":             ":0",
		"view ":              "txt tmx lvl :8",
		"sprite ":            "png pox :8",
		"sprite hero -o ":    "png :8",
	} {
		stdout, _, _ := sapper(t, append([]string{"__completeNoDesc"}, strings.Split(typed, " ")...)...)
		for word := range strings.FieldsSeq(want) {
			if !slices.Contains(strings.Fields(stdout), word) {
				t.Errorf("sapper %s<tab> gives %q, without %s", typed, stdout, word)
			}
		}
	}
	for _, shell := range []string{"bash", "zsh", "fish", "powershell"} {
		if script := succeed(t, "completion", shell); !strings.Contains(script, "__complete") {
			t.Errorf("%s: %.100s", shell, script)
		}
	}
}

// A flag whose help names a file or a folder would otherwise complete to nothing.
func TestEachFlagThatTakesAPathCompletes(t *testing.T) {
	t.Parallel()
	takesPath := regexp.MustCompile(`(--[\w-]+) (?:file|folder) `)
	for _, command := range commands {
		name := command().Name()
		for _, flag := range takesPath.FindAllStringSubmatch(succeed(t, name, "--help"), -1) {
			if stdout, _, _ := sapper(t, "__completeNoDesc", name, flag[1], ""); strings.HasSuffix(stdout, ":4\n") {
				t.Errorf("%s %s is not in addCompletions", name, flag[1])
			}
		}
	}
}
