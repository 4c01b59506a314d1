package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sapper-engine/sapper/bench"
	"github.com/sapper-engine/sapper/game/timedemo"
	"github.com/sapper-engine/sapper/rleasm"
)

func oneOf(words ...string) cobra.CompletionFunc {
	return cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp)
}

func filesEnding(extensions ...string) cobra.CompletionFunc {
	return cobra.FixedCompletions(extensions, cobra.ShellCompDirectiveFilterFileExt)
}

var (
	folders = cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs)
	anyFile = cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault)
)

// demos offers recordings once what is typed is no demo's name, since a shell cannot offer both.
func demos(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	names := slices.DeleteFunc(slices.Clone(timedemo.Names()), func(name string) bool { return !strings.HasPrefix(name, typed) })
	if len(names) == 0 {
		return filesEnding("rec")(cmd, args, typed)
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

// addCompletions tells shells what each flag and argument takes. A flag that is not listed takes no file.
func addCompletions(root *cobra.Command) {
	maps := filesEnding("txt", "tmx", "tmj", "json", "lvl")
	values := map[string]cobra.CompletionFunc{
		"kernel": oneOf(rleasm.Available()...), "view": oneOf("iso", "top"), "light": oneOf("baked", "grid"),
		"renderer": oneOf("cached", "reference"), "scaling": oneOf("integer", "fit"), "mode": oneOf(bench.Modes()...),
		"template": oneOf("layered", "topdown", "blank"), "cache": oneOf(bench.Caches()...), "format": oneOf(bench.Formats()...), "markdown": filesEnding("md"),
		"content": folders, "saves": folders, "sprites": filesEnding("png"), "map": maps,
		"load": filesEnding("sav", "prev"), "save": filesEnding("sav"), "record": filesEnding("rec"), "settings": filesEnding("toml"),
		"output": filesEnding("png", "wav"), "html": filesEnding("html"), "svg": filesEnding("svg"), "cpuprofile": filesEnding("prof"),
	}
	arguments := map[string]cobra.CompletionFunc{
		"new": folders, "texts": folders, "pack": folders, "view": maps, "render": maps, "timedemo": demos,
		"check":  anyFile, // it takes folders, and files of many kinds
		"sprite": filesEnding("toml", "png", "json", "rle", "txt", "pox"),
	}
	root.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveNoFileComp)
	for _, cmd := range append([]*cobra.Command{root}, root.Commands()...) {
		for name, complete := range values {
			if cmd.Flags().Lookup(name) != nil {
				_ = cmd.RegisterFlagCompletionFunc(name, complete) // a command's own stands
			}
		}
		if complete := arguments[cmd.Name()]; complete != nil {
			cmd.ValidArgs = nil
			cmd.ValidArgsFunction = func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
				if len(args) > 0 {
					return nil, cobra.ShellCompDirectiveNoFileComp
				}
				return complete(cmd, args, typed)
			}
		}
	}
}
