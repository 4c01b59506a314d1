package main

import (
	"errors"
	"io"
	"os"
	"runtime/pprof"
)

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
