package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

// release is set by the linker in the archives.
var release string

// version falls back on what go build and go install record of the checkout.
func version() string {
	name, windows := "unknown", "no window: built without cgo"
	if info, ok := debug.ReadBuildInfo(); ok {
		name = strings.Trim(cmp.Or(info.Main.Version, name), "()")
		if slices.Contains(info.Settings, debug.BuildSetting{Key: "CGO_ENABLED", Value: "1"}) {
			windows = "SDL2"
		}
	}
	return fmt.Sprintf("%s (%s, %s/%s, %s)", cmp.Or(release, name), runtime.Version(), runtime.GOOS, runtime.GOARCH, windows)
}

// addVersionFlag stands in for cobra's own, whose text can be set only by a template. A template
// calls methods by name, and so makes the linker keep every exported method: megabytes of the program.
func addVersionFlag(root *cobra.Command, text func() string) {
	asked, run := root.Flags().BoolP("version", "v", false, "print the version"), root.RunE
	root.RunE = func(cmd *cobra.Command, args []string) error {
		if *asked {
			return printf(cmd, "%s\n", text())
		}
		return run(cmd, args)
	}
}
