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

// Check reports a name or a value that is not valid, or a choice that leaves nothing to measure.
func (opt Options) Check() error {
	_, err := newRunner(opt)
	return err
}

func (opt Options) checkValues() error {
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
	return nil
}

// runner makes cases ready, one after another.
type runner struct {
	Options // with the defaults filled in
	specs   []caseSpec
	art     *workload // of the last case, since the next often has the same
	infos   []SetInfo
}

func newRunner(opt Options) (r *runner, err error) {
	if err := opt.checkValues(); err != nil {
		return nil, err
	}
	r = &runner{Options: opt, infos: []SetInfo{}}
	r.Size, r.Kernels = cmp.Or(opt.Size, defaultSize), nil
	if r.ColdBytes = cmp.Or(opt.ColdBytes, defaultColdBytes()); opt.Alone && opt.ColdBytes == 0 {
		r.ColdBytes *= 3 // no other contender helps to empty the cache
	}
	for _, name := range opt.Kernels {
		k, err := rleasm.NewKernel(name)
		if err != nil {
			return nil, err
		}
		r.Kernels = append(r.Kernels, k.Name())
	}
	if r.Kernels == nil {
		r.Kernels = rleasm.Available()
	}
	r.specs, err = r.plan()
	return r, err
}

// contenders lists who runs in a case. The kernels that ratios are taken against run even if they are not reported.
func (r *runner) contenders(s caseSpec) (all []Contender) {
	main := r.Kernels[0]
	if slices.Contains(r.Kernels, rleasm.Best()) {
		main = rleasm.Best()
	}
	if isThreaded(s.set.Name) && !r.Alone {
		return []Contender{kernelContender(main, main), kernelContender(twoThreads, main), reference, memcpy}
	}
	for _, name := range rleasm.Available() {
		if slices.Contains(r.Kernels, name) || !r.Alone && (name == "go" || name == "repmovsw") {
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
	if r.art == nil || !s.uses(r.art.info) {
		if r.art, err = newWorkload(s.set, s.format, s.mode.soft); err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(r.infos, s.uses) {
			r.infos = append(r.infos, r.art.info)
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
	r, err := newRunner(opt)
	if err != nil {
		return nil, err
	}
	e := opt.schedule(len(r.specs))
	report := newReport(r.Options, e)
	for i, s := range r.specs {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if opt.Progress != nil {
			opt.Progress(i, len(r.specs), s.title())
		}
		if err := r.try(s, func(t *trial) { report.Results = append(report.Results, t.results(t.measure(e))...) }); err != nil {
			return nil, err
		}
	}
	report.Sets = r.infos
	report.Results = slices.DeleteFunc(report.Results, func(x Result) bool { return x.Kind == Kernel && !slices.Contains(r.Kernels, x.Impl) })
	return report, nil
}
