// Sapper is a 2D RPG engine that draws every pixel on the CPU.
//
// This package is flags and wiring. Each subcommand has a file of its name, and a row in
// commands, below; the flags that several share are in flags_*.go.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/sapper-engine/sapper/game/pack"
)

// commands lists the subcommands, in the order of the help text.
var commands = []func() *cobra.Command{
	playCommand,
	newCommand,
	textsCommand,
	packCommand,
	viewCommand,
	renderCommand,
	timedemoCommand,
	simulateCommand,
	checkCommand,
	spriteCommand,
	soundCommand,
	benchCommand,
	kernelsCommand,
}

const (
	exitBadInput = 1
	exitBadUsage = 2
)

// usageError is a fault in the command line that is found once a command is running.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

func main() {
	runtime.MemProfileRate = 0 // no command writes a heap profile, and its table takes 1.4 MB
	cobra.EnableCommandSorting = false
	cobra.MousetrapHelpText = "" // or cobra would refuse a double click on Windows
	alert = joinConsole()
	os.Exit(run(context.Background(), os.Args[1:], os.Stdout, os.Stderr))
}

// rootCommand returns the command line of Sapper, or else of the game that it has been packed with.
func rootCommand() (*cobra.Command, error) {
	switch files, err := pack.Own(); {
	case err != nil:
		return nil, err
	case files != nil:
		return packedCommand(files)
	}
	root := playCommand()
	root.Use, root.Args = "sapper", nil // cobra then suggests a command for a misspelt one
	root.Long = "Sapper is a 2D RPG engine that draws every pixel on the CPU.\nWith no command, it plays the built-in game."
	for _, command := range commands {
		root.AddCommand(command())
	}
	addCompletions(root)
	addVersionFlag(root, func() string { return "sapper " + version() })
	return root, nil
}

// run returns the exit status.
func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	root, err := rootCommand()
	if err != nil {
		reportFatal(stderr, programName(), err)
		return exitBadInput
	}
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetArgs(append([]string{}, args...))
	root.SetOut(stdout)
	root.SetErr(stderr)

	started := false // errors before this are cobra's, about flags and arguments
	root.PersistentPreRun = func(*cobra.Command, []string) { started = true }
	cmd, err := root.ExecuteContextC(ctx)
	if err == nil {
		return 0
	}
	reportFatal(stderr, root.DisplayName(), err)
	if !started || errors.As(err, new(usageError)) {
		fmt.Fprintf(stderr, "Run '%s --help' for usage.\n", cmd.CommandPath())
		return exitBadUsage
	}
	return exitBadInput
}

// alert shows a fatal error where nobody can see stderr, as after a double click on Windows. It is nil elsewhere.
var alert func(title, text string)

func reportFatal(stderr io.Writer, program string, err error) {
	if alert != nil {
		alert(program, err.Error())
	}
	fmt.Fprintf(stderr, "%s: %v\n", program, err)
}

// untilInterrupted is for commands with something to close. Ctrl+C ends the others at once.
func untilInterrupted(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM} // Windows sends the latter when the console closes, and waits
	if !signal.Ignored(syscall.SIGHUP) {                  // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	return signal.NotifyContext(cmd.Context(), signals...)
}

// exactlyOne is the argument check of a command that takes one thing, such as a "map file".
func exactlyOne(thing string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) != 1 {
			return fmt.Errorf("%s takes one %s, but got %d arguments", cmd.Name(), thing, len(args))
		}
		return nil
	}
}
