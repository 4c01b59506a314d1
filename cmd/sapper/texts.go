package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/sapper-engine/sapper/game/content"
)

const ownTexts = "What the game itself says is not there: translate that in its scripts, definitions and levels."

func textsCommand() *cobra.Command {
	return &cobra.Command{
		Use: "texts DIR", Short: "List the engine's texts in a game's texts.toml, for you to translate", Args: cobra.ExactArgs(1),
		Long: "List the texts of the menus, the windows and the engine's messages in a game's texts.toml, for you to translate.\nIf the file is there, this only adds those that it lacks.\n" + ownTexts,
		RunE: func(cmd *cobra.Command, args []string) error {
			sc, err := content.Opener().OpenDir(args[0])
			if err != nil {
				return err
			}
			name, addition, count, err := sc.MissingTexts()
			if err != nil {
				return fmt.Errorf("in %s:\n%w", args[0], err)
			}
			path := filepath.Join(args[0], name)
			if count == 0 {
				return printf(cmd, "%s already lists all the engine's texts.\n%s\n", path, ownTexts)
			}
			file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
			if err != nil {
				return err
			}
			_, err = file.WriteString(addition)
			if err := errors.Join(err, file.Close()); err != nil {
				return err
			}
			return printf(cmd, "Added %d to the texts in %s.\n%s\n", count, path, ownTexts)
		},
	}
}
