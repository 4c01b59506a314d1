// Package replay records a player's commands as text, and plays them again to
// the same world. See docs/saves.md. recorder.go writes, read.go parses and player.go plays.
// The word for each sim.Verb is in the table of command.go.
package replay

import "github.com/sapper-engine/sapper/engine/sim"

// Version is the format that a Recorder writes, and the newest that Read takes.
const Version = 2

// Magic starts a recording's first line, and the version ends it.
const Magic = "sapper recording"

const (
	maxFileMiB = 128
	maxEvents  = 1 << 21
	maxStep    = 1 << 30
	maxSteps   = 20_000_000 // in all, which is a week of play
)

// Header says what a recording starts from.
type Header struct {
	Game   string // an id
	Digest string // of the content; may be blank
	Seed   uint64 // of a new game
	Hero   string // the name of a new game's hero; blank is the content's
	Save   []byte // if set, the game starts from this in place of Seed
}

// Recording is a file that has been read. It is read-only.
type Recording struct {
	Header
	Name     string
	Steps    int  // how many ticks it lasts
	Complete bool // false if it was cut off before its end

	events []event
	checks []check // by tick, from the start of the recording
}

// event is a line after the header. It happens when Sim.Steps is step.
type event struct {
	line    int
	step    int
	command sim.Command
	times   int // the command is given once in each of this many steps; 0 if there is none
	hash    uint64
	hashed  bool   // the world's hash must be that
	save    []byte // to load, or nil
}

// A check is twelve bits of the world's fingerprint after one tick, written as two of these.
const checkDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

// check is zero for a tick that has none.
type check [2]byte

func checkOf(s *sim.Sim) check {
	sum := s.Fingerprint()
	return check{checkDigits[sum>>58], checkDigits[sum>>52&63]}
}
