package bench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"runtime"
	"slices"
	"time"

	"github.com/sapper-engine/sapper/rleasm"
)

// Limits on Options.
const (
	MaxRounds    = 10000
	MaxColdBytes = 1 << 30
	MaxSide      = 8192
)

// Options says what to measure. An empty list means everything.
type Options struct {
	Art     []Set    // required; the other sets are added to it
	Sets    []string // of the art's names, "clipped", "clipped-NAME", "sweep", "screen", "threads" and "threads-long"
	Modes   []string
	Caches  []string
	Formats []string
	Kernels []string

	Contenders []Contender // to run beside the kernels, image/draw and memcpy
	Absent     []string    // contenders that could not be had, and why, for the report to say

	Size      image.Point // of the screen; 800x600 by default
	ColdBytes int         // of frames for each contender in a cold case; by default 1.5 times the last-level cache, from 16 to 256 MiB
	Rounds    int         // 11 by default, or 8 with Quick
	Quick     bool        // fewer and shorter rounds
	Alone     bool        // run nothing but Kernels, for long enough to profile them

	// Progress, if not nil, is called before each case is timed.
	Progress func(done, total int, next string)
}

// kernels returns the kernels to report.
func (opt Options) kernels() (names []string, err error) {
	for _, name := range opt.Kernels {
		k, err := rleasm.NewKernel(name)
		if err != nil {
			return nil, err
		}
		names = append(names, k.Name())
	}
	if names == nil {
		return rleasm.Available(), nil
	}
	return names, nil
}

// Check reports a name or a value that is not valid, or a choice that leaves nothing to measure.
func (opt Options) Check() error {
	switch {
	case len(opt.Art) == 0 || slices.ContainsFunc(opt.Art, func(s Set) bool { return len(s.frames) == 0 }):
		return errors.New("no art to measure")
	case opt.Rounds < 0 || opt.Rounds > MaxRounds:
		return fmt.Errorf("the rounds must be from 1 to %d", MaxRounds)
	case opt.ColdBytes < 0 || opt.ColdBytes > MaxColdBytes:
		return fmt.Errorf("the cold frames must be at most %d MiB", MaxColdBytes>>20)
	case opt.Size != image.Point{} && !opt.Size.In(image.Rect(16, 16, MaxSide+1, MaxSide+1)):
		return fmt.Errorf("the screen must be from 16 to %d pixels a side", MaxSide)
	}
	for _, c := range opt.Contenders {
		if c.Name == "" || c.Load == nil {
			return fmt.Errorf("the contender %q needs a Name and a Load", c.Name)
		}
	}
	if _, err := opt.kernels(); err != nil {
		return err
	}
	_, err := opt.plan()
	return err
}

// runner makes cases ready, one after another.
type runner struct {
	Options
	reported []string // kernels
	last     Case     // that art was made for
	soft     bool
	art      *workload
	infos    []SetInfo
}

func newRunner(opt Options) (*runner, []caseSpec, error) {
	if err := opt.Check(); err != nil {
		return nil, nil, err
	}
	r := &runner{Options: opt, infos: []SetInfo{}}
	if r.ColdBytes = cmp.Or(opt.ColdBytes, defaultColdBytes()); opt.Alone && opt.ColdBytes == 0 {
		r.ColdBytes *= 3 // no other contender helps to empty the cache
	}
	r.reported, _ = opt.kernels()
	specs, err := opt.plan()
	return r, specs, err
}

// contenders lists who runs in a case. The kernels that ratios are taken against run even if they are not reported.
func (r *runner) contenders(s caseSpec) (all []Contender) {
	main := r.reported[0]
	if slices.Contains(r.reported, rleasm.Best()) {
		main = rleasm.Best()
	}
	if isThreaded(s.set.Name) && !r.Alone {
		return []Contender{kernelContender(main, main), kernelContender(twoThreads, main), reference, memcpy}
	}
	for _, name := range rleasm.Available() {
		if slices.Contains(r.reported, name) || !r.Alone && (name == "go" || name == "repmovsw") {
			all = append(all, kernelContender(name, name))
		}
	}
	if r.Alone {
		return all
	}
	if s.mode.call == nil {
		all = append(all, kernelContender(oneAtATime, main))
	}
	return slices.Concat(all, r.Contenders, []Contender{imageDraw, reference, memcpy})
}

func (r *runner) workload(s caseSpec) (w *workload, err error) {
	if s.mode.call != nil {
		r.art = nil
		return &workload{frames: []*image.NRGBA{screenFrame(s.size, s.mode)}}, nil
	}
	if name := s.name(); r.art == nil || r.last.Set != name.Set || r.last.Format != name.Format || r.soft != s.mode.soft {
		if r.art, err = newWorkload(s.set, s.format, s.mode.soft); err != nil {
			return nil, err
		}
		r.last, r.soft = name, s.mode.soft
		info := r.art.info(s)
		if !slices.ContainsFunc(r.infos, func(i SetInfo) bool { return i.Name == info.Name && i.Format == info.Format && i.Soft == info.Soft }) {
			r.infos = append(r.infos, info)
		}
	}
	return r.art, nil
}

// try makes a case ready, checks every contender's picture, and only then calls use.
func (r *runner) try(s caseSpec, use func(*trial)) error {
	art, err := r.workload(s)
	if err != nil {
		return err
	}
	runtime.GC() // or the last trial's copies would stay beside this one's
	t := newTrial(s, art)
	defer t.close()
	for _, c := range r.contenders(s) {
		if err := t.load(c, r.ColdBytes); err != nil {
			return err
		}
	}
	if err := t.check(); err != nil {
		return err
	}
	use(t)
	return nil
}

func (opt Options) schedule(cases int) schedule {
	e := fullSchedule
	if opt.Quick {
		e = quickSchedule
	}
	e.rounds = cmp.Or(opt.Rounds, e.rounds)
	if opt.Alone && !opt.Quick { // a profile takes a hundred samples a second
		e.sample = max(e.sample, 5*time.Second/time.Duration(cases*e.rounds))
	}
	return e
}

// Run checks the pixels of every contender and then times it. A wrong picture is an error.
func Run(ctx context.Context, opt Options) (*Report, error) {
	r, specs, err := newRunner(opt)
	if err != nil {
		return nil, err
	}
	e := opt.schedule(len(specs))
	report := newReport(r.Options, e)
	for i, s := range specs {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if opt.Progress != nil {
			opt.Progress(i, len(specs), s.name().title())
		}
		if err := r.try(s, func(t *trial) { report.Results = append(report.Results, t.results(t.measure(e))...) }); err != nil {
			return nil, err
		}
	}
	report.Sets = r.infos
	report.Results = slices.DeleteFunc(report.Results, func(x Result) bool { return x.Kind == Kernel && !slices.Contains(r.reported, x.Impl) })
	return report, nil
}
