package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/internal/starter"
)

func newCommand() *cobra.Command {
	var assets bool
	var template string
	cmd := &cobra.Command{
		Use: "new DIR", Short: "Write a small game to make your own, in a new or empty folder", Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			dir := args[0]
			if dir == "" {
				return usagef("the folder needs a name")
			}
			if err := writeTemplate(dir, template, assets); err != nil {
				return err
			}
			if strings.ContainsAny(dir, " \t'&;()") {
				dir = `"` + dir + `"`
			}
			return printf(cmd, "Wrote a game in %s. Its README.md says where to begin.\n  sapper play --content %[1]s\n  sapper check %[1]s\n", dir)
		},
	}
	cmd.Flags().BoolVar(&assets, "assets", false, "also copy the built-in art, characters, sounds and terrain, to edit them (20 MB)")
	cmd.Flags().StringVar(&template, "template", "layered", "topdown has its own tiles, sheets and sound files; blank is that without its story; layered borrows the built-in art")
	return cmd
}

func writeTemplate(dir, template string, assets bool) error {
	switch {
	case template == "layered":
		return starter.Write(dir, content.FS(), assets)
	case template != "topdown" && template != "blank":
		return usagef("there is no template %q; there are layered, topdown and blank", template)
	case assets:
		return usagef("the %s template borrows nothing, so --assets has nothing to copy", template)
	case template == "blank":
		return starter.WriteBlank(dir)
	}
	return starter.WriteTopDown(dir)
}
