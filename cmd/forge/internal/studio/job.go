package studio

import (
	"cmp"
	"image"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/sapper-engine/sapper/engine/asset"
)

// Job makes some sheets. Jobs run side by side, so they must share nothing that changes.
type Job struct {
	Name string // such as "nature/oak"
	Run  func() []Output
}

// Output is one sheet.
type Output struct {
	Path  string // under the art folder, with no extension: "iso/nature/oak"
	Sheet asset.Sheet
	// Colors is the size of its palette: 0 means 256, and a negative number
	// leaves the pixels alone. Fewer colours make a smaller file.
	Colors int
}

// BothViews is a job that writes the sheet called name, such as "nature/oak",
// for each view. It calls prepare once, to sample the models, and what that returns once for each camera.
func BothViews(name string, prepare func() func(Camera) []asset.Clip) Job {
	return Job{name, func() (outputs []Output) {
		clips := prepare()
		for _, camera := range Views {
			outputs = append(outputs, Output{Path: camera.Name + "/" + name, Sheet: asset.Sheet{Clips: clips(camera)}})
		}
		return outputs
	}}
}

// Still is a clip of one picture.
func Still(name string, picture *image.NRGBA) asset.Clip {
	return asset.Clip{Name: name, Facings: 1, Frames: []asset.SheetFrame{{Image: picture}}}
}

// Static is the two clips of a piece of scenery: name, and its ground shadow name.shadow.
func Static(name string, camera Camera, cloud Cloud) []asset.Clip {
	return []asset.Clip{Still(name, Render(camera, cloud)), Still(name+".shadow", GroundShadow(camera, cloud))}
}

// Outputs runs the job and quantises its sheets.
func (j Job) Outputs() []Output {
	outputs := j.Run()
	for _, o := range outputs {
		if o.Colors >= 0 {
			Quantise(cmp.Or(o.Colors, 256), o.pictures()...)
		}
	}
	return outputs
}

func (o Output) pictures() (pictures []*image.NRGBA) {
	for _, clip := range o.Sheet.Clips {
		for _, frame := range clip.Frames {
			if frame.Image != nil {
				pictures = append(pictures, frame.Image)
			}
		}
	}
	return pictures
}

// Write saves the sheet under the art folder dir.
func (o Output) Write(dir string) error {
	name := filepath.Join(dir, filepath.FromSlash(o.Path))
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	return asset.WriteSheet(name, o.Sheet)
}

// Select returns the jobs whose name contains a pattern or matches it as a
// glob. With no patterns it returns them all.
func Select(jobs []Job, patterns ...string) []Job {
	return slices.DeleteFunc(slices.Clone(jobs), func(j Job) bool {
		return len(patterns) > 0 && !slices.ContainsFunc(patterns, func(pattern string) bool {
			matched, _ := path.Match(pattern, j.Name) // a malformed glob matches nothing
			return matched || strings.Contains(j.Name, pattern)
		})
	})
}

// Parallel calls do with each number below n, on every processor.
func Parallel(n int, do func(i int)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
				do(i)
			}
		})
	}
	workers.Wait()
}
