// Package pipeline turns rendered pictures into the game's sheets: it gathers them in clips,
// reduces their colours and writes them. Start at [Job]; example_test.go has a whole one.
package pipeline

import (
	"cmp"
	"image"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/sapper-engine/sapper/cmd/forge/internal/render3d"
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
	// TrimColors, if it is not 0, is how many more there are for trim, which must have been
	// rendered with MarkTrim. They become the sheet's undyed colours.
	TrimColors int
}

// Sheets holds the clips of one sheet, for each of render3d.Views.
type Sheets [2][]asset.Clip

// Add appends to each view's sheet the clips that render makes with its camera.
func (s *Sheets) Add(render func(render3d.Camera) []asset.Clip) {
	for i, camera := range render3d.Views {
		s[i] = append(s[i], render(camera)...)
	}
}

// BothViews is a job that writes the sheet called name, such as "nature/oak", for each view. Colors is as in Output.
func BothViews(name string, colors int, fill func(*Sheets)) Job {
	return Job{name, func() (outputs []Output) {
		var sheets Sheets
		fill(&sheets)
		for i, camera := range render3d.Views {
			outputs = append(outputs, Output{Path: camera.Name + "/" + name, Sheet: asset.Sheet{Clips: sheets[i]}, Colors: colors})
		}
		return outputs
	}}
}

// UI is a job that writes one sheet of the interface, such as "icons/goods". Colors is as in Output.
func UI(name string, colors int, render func() []asset.Clip) Job {
	return Job{name, func() []Output {
		return []Output{{Path: "ui/" + name, Sheet: asset.Sheet{Clips: render()}, Colors: colors}}
	}}
}

// Frames returns n frames for a clip. In one with facings, frame i has facing i%8.
func Frames(n int, draw func(i int) *image.NRGBA) []asset.SheetFrame {
	frames := make([]asset.SheetFrame, n)
	for i := range frames {
		frames[i].Image = draw(i)
	}
	return frames
}

// Still is a clip of one picture.
func Still(name string, picture *image.NRGBA) asset.Clip {
	return asset.Clip{Name: name, Facings: 1, Frames: []asset.SheetFrame{{Image: picture}}}
}

// Outputs runs the job and quantises its sheets.
func (j Job) Outputs() []Output {
	outputs := j.Run()
	for i, o := range outputs {
		if o.TrimColors > 0 {
			outputs[i].Sheet.Undyed = quantiseTrimmed(o.Colors, o.TrimColors, Pictures(o.Sheet.Clips))
		} else if o.Colors >= 0 {
			Quantise(cmp.Or(o.Colors, 256), Pictures(o.Sheet.Clips)...)
		}
	}
	return outputs
}

// Pictures lists the clips' frames.
func Pictures(clips []asset.Clip) (pictures []*image.NRGBA) {
	for _, clip := range clips {
		for _, frame := range clip.Frames {
			pictures = append(pictures, frame.Image)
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
