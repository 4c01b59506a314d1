package bench

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/sapper-engine/sapper/rleasm"
)

// Options says what to measure. An empty list means everything.
type Options struct {
	Art     []Set    // required; the clipped set and the sweep are added to it
	Sets    []string // of the art's names, "clipped", "sweep" and "screen"
	Modes   []string
	Kernels []string
	Quick   bool // fewer and shorter rounds
	// Progress, if not nil, is called before each set and mode is timed.
	Progress func(done, total int, next string)
}

// step is a trial that has not been prepared yet.
type step struct {
	set  Set
	mode mode
	pass *pass // instead of the two above
}

func (s step) names() (set, mode string) {
	if s.pass != nil {
		return screenSet, s.pass.name
	}
	return s.set.Name, s.mode.name
}

// chosen returns the lower-case forms of names, which must be among valid.
func chosen(what string, names, valid []string) ([]string, error) {
	if len(names) == 0 {
		return valid, nil
	}
	var clean []string
	for _, name := range names {
		clean = append(clean, strings.ToLower(strings.TrimSpace(name)))
		if !slices.Contains(valid, clean[len(clean)-1]) {
			return nil, fmt.Errorf("unknown %s %q; the valid ones are %s", what, name, strings.Join(valid, ", "))
		}
	}
	return clean, nil
}

func (opt Options) plan() ([]step, error) {
	if len(opt.Art) == 0 {
		return nil, fmt.Errorf("no art to measure")
	}
	sets := append(slices.Clone(opt.Art), clippedSet(opt.Art))
	var names []string
	for _, set := range sets {
		names = append(names, set.Name)
	}
	setNames, err := chosen("set", opt.Sets, append(names, "sweep", screenSet))
	if err != nil {
		return nil, err
	}
	modeNames, err := chosen("mode", opt.Modes, Modes())
	if err != nil {
		return nil, err
	}
	var steps []step
	for _, set := range sets {
		for _, m := range spriteModes {
			if slices.Contains(setNames, set.Name) && slices.Contains(modeNames, m.name) {
				steps = append(steps, step{set: set, mode: m})
			}
		}
	}
	if copying := spriteModes[0]; slices.Contains(setNames, "sweep") && slices.Contains(modeNames, copying.name) {
		for _, length := range sweepLengths {
			steps = append(steps, step{set: Set{Name: fmt.Sprint("run", length), sweep: length}, mode: copying})
		}
	}
	for i, p := range passes {
		if slices.Contains(setNames, screenSet) && slices.Contains(modeNames, p.name) {
			steps = append(steps, step{pass: &passes[i]})
		}
	}
	if len(steps) == 0 {
		return nil, fmt.Errorf("none of those modes applies to those sets: the sweep only copies, and only the set screen has passes")
	}
	return steps, nil
}

// kernels returns the kernels to report, and those to run: the baselines of the ratios as well.
func (opt Options) kernels() (reported, run []string, err error) {
	for _, name := range opt.Kernels {
		k, err := rleasm.NewKernel(name)
		if err != nil {
			return nil, nil, err
		}
		reported = append(reported, k.Name())
	}
	if reported == nil {
		reported = rleasm.Available()
	}
	return reported, slices.DeleteFunc(rleasm.Available(), func(name string) bool {
		return name != "go" && name != "repmovsw" && !slices.Contains(reported, name)
	}), nil
}

// Check reports a name that is not valid, or a choice that leaves nothing to measure.
func (opt Options) Check() error {
	if _, _, err := opt.kernels(); err != nil {
		return err
	}
	_, err := opt.plan()
	return err
}

// workloads keeps the encoded forms of the set in hand, and describes each once.
type workloads struct {
	set   string
	forms map[bool]*workload // by whether alpha is kept
	infos []SetInfo
}

func (ws *workloads) prepare(on *stage, s step) (*trial, error) {
	if s.pass != nil {
		return on.passTrial(*s.pass), nil
	}
	if ws.set != s.set.Name {
		ws.set, ws.forms = s.set.Name, map[bool]*workload{}
	}
	if ws.forms[s.mode.soft] == nil {
		w, err := newWorkload(s.set, s.mode.soft)
		if err != nil {
			return nil, err
		}
		ws.forms[s.mode.soft], ws.infos = w, append(ws.infos, w.info(s.set, s.mode.soft))
	}
	return on.spriteTrial(s.set.Name, ws.forms[s.mode.soft], s.mode)
}

// Run checks the pixels of every implementation and then times it. A wrong
// picture is an error.
func Run(ctx context.Context, opt Options) (*Report, error) {
	reported, run, err := opt.kernels()
	if err != nil {
		return nil, err
	}
	steps, err := opt.plan()
	if err != nil {
		return nil, err
	}
	on, err := newStage(run)
	if err != nil {
		return nil, err
	}
	e := fullEffort
	if opt.Quick {
		e = quickEffort
	}
	report, ws := newReport(e), workloads{infos: []SetInfo{}}
	for i, s := range steps {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if opt.Progress != nil {
			set, mode := s.names()
			opt.Progress(i, len(steps), set+" "+mode)
		}
		t, err := ws.prepare(on, s)
		if err != nil {
			return nil, err
		}
		if err = t.check(); err == nil {
			report.Results = append(report.Results, t.results(t.measure(e))...)
		}
		if t.close(); err != nil {
			return nil, err
		}
	}
	report.Sets = ws.infos
	report.Results = slices.DeleteFunc(report.Results, func(r Result) bool { return r.Kind == Kernel && !slices.Contains(reported, r.Impl) })
	return report, nil
}
