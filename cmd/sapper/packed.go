package main

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sapper-engine/sapper/engine/asset"
	"github.com/sapper-engine/sapper/engine/ui"
	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/pack"
	"github.com/sapper-engine/sapper/game/scenario"
)

// packedFlags are those of play's flags that a packed game has.
var packedFlags = []string{"size", "scaling", "fullscreen", "fps", "mute", "load", "saves", "settings"}

// programName is what the user typed to start a packed game, which heads its messages.
func programName() string { return strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe") }

// packedCommand is the whole command line of a packed game.
func packedCommand(files fs.FS) (*cobra.Command, error) {
	go ui.PrepareFonts()
	sc, err := content.Opener().Open(files)
	if err != nil {
		return nil, err
	}
	p := &playRun{packed: sc}
	play := p.command()
	root := &cobra.Command{
		Use: "game", Long: sc.Title, Args: cobra.NoArgs,
		Annotations:       map[string]string{cobra.CommandDisplayNameAnnotation: programName()}, // which may have spaces
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	for _, name := range packedFlags {
		root.Flags().AddFlag(play.Flags().Lookup(name))
	}
	licences := root.Flags().Bool("licences", false, "print the game's credits, and the licences of the software in it")
	root.RunE = func(cmd *cobra.Command, args []string) error {
		if *licences {
			return printLicences(cmd, files)
		}
		return p.run(cmd, args)
	}
	addVersionFlag(root, func() string { return packedVersion(sc) })
	return root, nil
}

// packedVersion names the content by its digest, as saves and recordings do.
func packedVersion(sc *scenario.Scenario) string {
	return fmt.Sprintf("%s, content %s, engine %s", sc.Title, sc.Digest, version())
}

func printLicences(cmd *cobra.Command, files fs.FS) error {
	var text strings.Builder
	for _, name := range pack.Credits(files) {
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		if slices.Contains([]string{".pdf", ".rtf"}, asset.Fold(path.Ext(name))) {
			data = []byte("This is not plain text. To read it, open this program as a zip file.\n")
		}
		fmt.Fprintf(&text, "======== %s ========\n\n%s\n", name, asset.PlainText(data))
	}
	return printf(cmd, "%s%s", &text, pack.Notices())
}
