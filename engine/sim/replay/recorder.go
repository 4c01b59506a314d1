package replay

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"io"

	"github.com/sapper-engine/sapper/engine/sim"
)

const (
	hashEvery  = 1000 // steps, which is 30 seconds of play
	longestRun = 100  // steps of steering that are held back to be folded, and so lost in a crash
)

// Recorder writes each line as soon as it is known, in one call of Write.
type Recorder struct {
	w      io.Writer
	sim    *sim.Sim
	err    error // the first; nothing is written after it
	line   []byte
	hashed int    // the step of the latest hash
	checks []byte // of the ticks since then
	run    event  // of Steer, not yet written
}

// Record takes over s.OnCommand and s.OnTick. The game must be just as the header has it: new, or loaded from its Save.
func Record(w io.Writer, h Header, s *sim.Sim) *Recorder {
	r := &Recorder{w: w}
	r.write(fmt.Appendf(nil, "%s %d\ngame %+q\ncontent %s", Magic, Version, h.Game, h.Digest))
	if h.Hero != "" {
		r.write(fmt.Appendf(nil, "hero %+q", h.Hero))
	}
	if h.Save == nil {
		r.write(fmt.Appendf(nil, "seed %d", h.Seed))
	} else {
		r.write(base64.StdEncoding.AppendEncode([]byte("start "), h.Save))
	}
	r.follow(s)
	return r
}

func (r *Recorder) follow(s *sim.Sim) {
	r.sim, s.OnCommand, s.OnTick = s, r.command, r.tick
	r.hash("hash")
}

// Sync is to be called after ticks. It writes the world's hash when one is due,
// and returns the first error of any write.
func (r *Recorder) Sync() error {
	if r.sim.Steps > r.run.step+r.run.times {
		r.endRun()
	}
	if r.sim.Steps >= r.hashed+hashEvery && !r.sim.Modal() {
		r.hash("hash")
	}
	return r.err
}

// Loaded records that the player has gone over to another game, of which encode returns a save.
func (r *Recorder) Loaded(s *sim.Sim, encode func() ([]byte, error)) {
	r.endChecks()
	data, err := encode()
	r.err = cmp.Or(r.err, err)
	r.write(base64.StdEncoding.AppendEncode(fmt.Appendf(nil, "%d load ", r.sim.Steps), data))
	r.sim.OnCommand, r.sim.OnTick = nil, nil
	r.follow(s)
}

// Close ends the recording, but leaves the writer open.
func (r *Recorder) Close() error {
	r.hash("end")
	r.sim.OnCommand, r.sim.OnTick = nil, nil
	return r.err
}

func (r *Recorder) command(step int, c sim.Command) {
	if c == r.run.command && step == r.run.step+r.run.times && r.run.times < longestRun {
		r.run.times++
		return
	}
	r.endRun()
	if r.run = (event{step: step, command: c, times: 1}); c.Verb != sim.Steer {
		r.endRun()
	}
}

func (r *Recorder) endRun() {
	if r.run.times > 0 {
		r.line = appendCommand(fmt.Appendf(r.line[:0], "%d ", r.run.step), r.run.command, r.run.times)
		r.write(r.line)
	}
	r.run = event{step: -1}
}

func (r *Recorder) tick() {
	c := checkOf(r.sim)
	r.checks = append(r.checks, c[:]...)
}

func (r *Recorder) endChecks() {
	if r.endRun(); len(r.checks) > 0 {
		r.write(fmt.Appendf(r.line[:0], "%d checks %s", r.sim.Steps, r.checks))
	}
	r.checks = r.checks[:0]
}

func (r *Recorder) hash(word string) {
	r.endChecks()
	r.hashed = r.sim.Steps
	r.write(fmt.Appendf(r.line[:0], "%d %s %016x", r.sim.Steps, word, r.sim.Hash()))
}

func (r *Recorder) write(line []byte) {
	if r.err == nil {
		_, r.err = r.w.Write(append(line, '\n'))
	}
}
