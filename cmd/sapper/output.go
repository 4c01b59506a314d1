package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/pprof"

	"github.com/spf13/cobra"
)

// printf prints a command's result. Results go to stdout, and all else to stderr.
func printf(cmd *cobra.Command, format string, args ...any) error {
	_, err := fmt.Fprintf(cmd.OutOrStdout(), format, args...)
	return err
}

func printJSON[T any](cmd *cobra.Command, result T) error {
	encoder := json.NewEncoder(cmd.OutOrStdout())
	encoder.SetIndent("", "  ")
	return encoder.Encode(result)
}

// printResult prints as JSON, or as text for a terminal.
func printResult(cmd *cobra.Command, asJSON bool, result interface{ WriteText(io.Writer) error }) error {
	if asJSON {
		return printJSON(cmd, result)
	}
	return result.WriteText(cmd.OutOrStdout())
}

func warner(cmd *cobra.Command) func(error) {
	return func(err error) { cmd.PrintErrln(cmd.Root().DisplayName()+":", err) }
}

func printWarnings(cmd *cobra.Command, warnings []string) {
	for _, warning := range warnings {
		cmd.PrintErrln("sapper: warning:", warning)
	}
}

// writeFile does nothing for an empty name.
func writeFile(name string, write func(io.Writer) error) error {
	if name == "" {
		return nil
	}
	file, err := os.Create(name)
	if err != nil {
		return err
	}
	return errors.Join(write(file), file.Close())
}

// profiled runs work, and writes its CPU profile to a file unless the name is empty.
func profiled(name string, work func() error) error {
	if name == "" {
		return work()
	}
	return writeFile(name, func(w io.Writer) error {
		if err := pprof.StartCPUProfile(w); err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
		return work()
	})
}
