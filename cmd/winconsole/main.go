// Winconsole is sapper.com in the Windows archive: it runs the sapper.exe beside it, and waits for it.
//
// Sapper.exe is a windowed program, so that a double click opens no console, and Windows' shells do not
// wait for those. They prefer .com to .exe, so a command that begins "sapper" comes here.
package main

import (
	"errors"
	"log"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
)

func main() {
	log.SetFlags(0)
	self, err := os.Executable()
	if err != nil {
		log.Fatal("sapper: ", err)
	}
	signal.Notify(make(chan os.Signal, 1), os.Interrupt) // sapper.exe gets Ctrl+C too, and may have a game to save
	sapper := exec.Command(filepath.Join(filepath.Dir(self), "sapper.exe"), os.Args[1:]...)
	sapper.Stdin, sapper.Stdout, sapper.Stderr = os.Stdin, os.Stdout, os.Stderr
	err = sapper.Run()
	if exit, failed := errors.AsType[*exec.ExitError](err); failed {
		os.Exit(exit.ExitCode())
	} else if err != nil {
		log.Fatal("sapper: ", err)
	}
}
