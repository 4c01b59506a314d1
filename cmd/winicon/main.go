// Winicon gives a Windows program the built-in game's icon and title. scripts/dist runs it.
package main

import (
	"log"
	"os"

	"github.com/sapper-engine/sapper/game/content"
	"github.com/sapper-engine/sapper/game/pack"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: winicon PROGRAM.exe")
	}
	if err := run(os.Args[1]); err != nil {
		log.Fatal("winicon: ", err)
	}
}

func run(name string) error {
	program, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	if program, err = pack.WithWindowsIcon(program, content.Scenario()); err != nil {
		return err
	}
	return os.WriteFile(name, program, 0o777)
}
