package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/sapper-engine/sapper/rleasm"
)

type kernelReport struct {
	Available []string `json:"available"`
	Best      string   `json:"best"`
	Chosen    string   `json:"chosen"` // the best, unless the environment names another
}

func kernelsCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "kernels", Short: "List the pixel kernels that this CPU can run", Args: cobra.NoArgs}
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		b, err := newBlitter("")
		if err != nil {
			return err
		}
		report := kernelReport{rleasm.Available(), rleasm.Best(), b.Kernel()}
		if *asJSON {
			return printJSON(cmd, report)
		}
		for _, name := range report.Available {
			fmt.Fprintln(cmd.OutOrStdout(), name+report.note(name))
		}
		return nil
	}
	return cmd
}

func (r kernelReport) note(name string) string {
	switch {
	case name == r.Best && r.Best == r.Chosen:
		return " (best, chosen)"
	case name == r.Best:
		return " (best)"
	case name == r.Chosen:
		return " (chosen by " + kernelVariable + ")"
	}
	return ""
}
