package main

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sapper-engine/sapper/engine/audio"
	"github.com/sapper-engine/sapper/game/sounds"
)

func soundCommand() *cobra.Command {
	var game contentFlag
	var output string
	cmd := &cobra.Command{
		Use: "sound [NAME -o FILE.wav]", Short: "List a game's sounds and music, or write one as a WAV file", Args: cobra.MaximumNArgs(1),
		Example: "  sapper sound\n  sapper sound village -o village.wav",
		RunE: func(cmd *cobra.Command, args []string) error {
			if (len(args) == 0) != (output == "") {
				return usagef("give both a name and -o FILE.wav, or neither")
			}
			sc, err := game.open()
			if err != nil {
				return err
			}
			bank, err := sounds.Read(sc.FS)
			if err != nil {
				return err
			}
			if output != "" {
				return writeSound(bank, args[0], output)
			}
			return printf(cmd, "%s\n", strings.Join(bank.Names(), "\n"))
		},
	}
	game.register(cmd)
	cmd.Flags().StringVarP(&output, "output", "o", "", "the WAV `file` to write")
	return cmd
}

func writeSound(bank *sounds.Bank, name, path string) error {
	samples, err := bank.Render(name)
	if errors.Is(err, sounds.ErrUnknown) {
		return fmt.Errorf("%w; `sapper sound` lists them", err)
	} else if err != nil {
		return err
	}
	return writeFile(path, func(w io.Writer) error { return audio.WriteWAV(w, samples, bank.Rate()) })
}
