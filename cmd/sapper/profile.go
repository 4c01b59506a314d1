package main

import (
	"errors"
	"os"
	"runtime/pprof"
)

// profiled runs work, and writes its CPU profile to a file unless the name is empty.
func profiled(name string, work func() error) error {
	if name == "" {
		return work()
	}
	file, err := os.Create(name)
	if err != nil {
		return err
	}
	if err = pprof.StartCPUProfile(file); err == nil {
		err = work()
		pprof.StopCPUProfile()
	}
	return errors.Join(err, file.Close())
}
