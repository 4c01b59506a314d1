package main

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/sapper-engine/sapper/framebuf"
	"github.com/sapper-engine/sapper/game/importer"
	"github.com/sapper-engine/sapper/game/timedemo"
)

const (
	defaultFrames = 1000
	maxFrames     = 1_000_000
)

type timedemoFlags struct {
	draw             drawFlags
	window           windowFlags
	content          contentFlag
	mapFile, profile string
	frames, lastShot int
	shots            []string
	windowed, asJSON bool
}

func timedemoCommand() *cobra.Command {
	var f timedemoFlags
	cmd := &cobra.Command{
		Use:       "timedemo [" + strings.Join(timedemo.Names(), "|") + "|FILE]",
		Short:     "Play a demo or a recording at full speed, and report frame times and hashes",
		Args:      cobra.MaximumNArgs(1),
		ValidArgs: timedemo.Names(),
		RunE:      f.run,
	}
	f.draw.register(cmd)
	f.window.register(cmd)
	f.content.register(cmd)
	flags := cmd.Flags()
	flags.StringVar(&f.mapFile, "map", "", "tour this map `file` with walkers")
	flags.IntVar(&f.frames, "frames", 0, "how many frames to draw (default 1000, or all of a recording)")
	flags.StringArrayVar(&f.shots, "shot", nil, "save frame N, counted from 0, as `N:F.png`; may be repeated")
	flags.BoolVar(&f.windowed, "window", false, "show the frames")
	flags.StringVar(&f.profile, "cpuprofile", "", "write a CPU profile to this `file`")
	flags.BoolVar(&f.asJSON, "json", false, "print JSON")
	return cmd
}

func (f *timedemoFlags) run(cmd *cobra.Command, args []string) (err error) {
	if given := cmd.Flags().Changed("frames"); !given && (namesRecording(args) || slices.Contains(args, timedemo.Playthrough)) {
		f.frames = math.MaxInt32
	} else if !given {
		f.frames = defaultFrames
	} else if f.frames < 1 || f.frames > maxFrames {
		return usagef("--frames must be from 1 to %d", maxFrames)
	}
	options := timedemo.Options{Size: f.draw.size.value, Frames: f.frames, Warn: warner(cmd)}
	if options.Each, err = f.shooter(); err != nil {
		return err
	}
	if options.Renderer, err = f.draw.newRenderer(); err != nil {
		return err
	}
	demo, err := f.load(args)
	if err != nil {
		return err
	}
	if demo.Level != nil {
		if err := f.draw.look.apply(demo.Level); err != nil {
			return err
		}
	}
	options.Display = f.draw.look.settings()
	if f.windowed {
		window, err := f.window.open(options.Size, options.Renderer.Stats().Kernel)
		if err != nil {
			return err
		}
		defer window.Close()
		window.SetTextInput(false)
		options.Window = window
	}
	ctx, stop := untilInterrupted(cmd)
	defer stop()
	var result timedemo.Result
	if err := profiled(f.profile, func() error { result, err = demo.Run(ctx, options); return err }); err != nil {
		return err
	}
	if f.lastShot >= result.Frames {
		return fmt.Errorf("--shot: there is no frame %d, as %s ends after %d frames", f.lastShot, demo.Name, result.Frames)
	}
	result.Renderer = f.draw.renderer
	return printResult(cmd, f.asJSON, result)
}

// namesRecording takes a bare word that is no file for a demo's name, perhaps misspelt.
func namesRecording(args []string) bool {
	if len(args) == 0 || slices.Contains(timedemo.Names(), args[0]) {
		return false
	}
	_, err := os.Stat(args[0])
	return err == nil || strings.ContainsAny(args[0], `./\`)
}

func (f *timedemoFlags) loadRecording(path string) (*timedemo.Demo, error) {
	sc, err := f.content.open()
	if err != nil {
		return nil, err
	}
	player, err := sc.Replay(path)
	if err != nil {
		return nil, err
	}
	return timedemo.Recorded(sc, player), nil
}

func (f *timedemoFlags) load(args []string) (*timedemo.Demo, error) {
	name, recorded := slices.Concat(args, timedemo.Names())[0], namesRecording(args)
	switch {
	case f.mapFile != "" && len(args) > 0:
		return nil, usagef("name a demo or a --map, not both")
	case f.content != "" && !recorded:
		return nil, usagef("--content is for a recording")
	case f.draw.look.hour.given && recorded:
		return nil, usagef("--hour cannot be used with a recording, which has its own time")
	case f.draw.look.hour.given && name == timedemo.Playthrough:
		return nil, usagef("--hour cannot be used with %s, which has its own time", name)
	case recorded:
		return f.loadRecording(name)
	case f.mapFile != "":
		file, err := importer.Open(f.mapFile)
		if err != nil {
			return nil, err
		}
		return timedemo.Tour(file)
	}
	demo, err := timedemo.BuiltIn(name)
	if !slices.Contains(timedemo.Names(), name) {
		err = usageError{err}
	}
	return demo, err
}

// shooter returns a function that saves the frames that --shot names.
func (f *timedemoFlags) shooter() (func(int, *framebuf.Surface) error, error) {
	files := map[int][]string{}
	for _, shot := range f.shots {
		number, file, _ := strings.Cut(shot, ":")
		n, err := strconv.Atoi(number)
		if err != nil || file == "" || n < 0 || n >= f.frames {
			return nil, usagef("--shot %q: want N:F.png, with N from 0 to %d", shot, f.frames-1)
		}
		files[n], f.lastShot = append(files[n], file), max(f.lastShot, n)
	}
	return func(n int, frame *framebuf.Surface) error {
		for _, file := range files[n] {
			if err := writeFile(file, frame.WritePNG); err != nil {
				return err
			}
		}
		return nil
	}, nil
}
