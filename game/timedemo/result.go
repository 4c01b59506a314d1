package timedemo

import (
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/sapper-engine/sapper/game/screen"
)

// Result is what a run measured. Times are in microseconds.
type Result struct {
	Demo     string `json:"demo"`
	Renderer string `json:"renderer"`
	Kernel   string `json:"kernel"`
	View     string `json:"view"`
	Light    string `json:"light"`
	Size     string `json:"size"`
	Frames   int    `json:"frames"`

	FrameHash string `json:"frame_hash"` // of every frame
	WorldHash string `json:"world_hash"`

	// Drawing a whole frame with its interface; not ticking, hashing or presenting.
	FrameP50  float64 `json:"frame_us_p50"`
	FrameP99  float64 `json:"frame_us_p99"`
	FrameMean float64 `json:"frame_us_mean"`
	TickP50   float64 `json:"tick_us_p50"`
	TickP99   float64 `json:"tick_us_p99"`
	TickMax   float64 `json:"tick_us_max"` // after warm-up; a change of baked light falls in a tick
	Stages    Stages  `json:"stage_us"`
	Memcpy    float64 `json:"memcpy_us"` // the median for one screen-sized copy

	DamageShare    float64 `json:"damage_share"`     // the mean share of the screen that was painted, from 0 to 1
	AllocsPerFrame float64 `json:"allocs_per_frame"` // while drawing, after warm-up
	VRAMBudget     int64   `json:"vram_budget"`      // bytes
	VRAMPeak       int64   `json:"vram_peak"`
	Characters     int     `json:"characters"` // the most in view at once
	Lights         int     `json:"lights"`     // the fewest that reach the view
	Shadows        int     `json:"shadows"`    // the most at once
	Won            bool    `json:"won"`        // a recording ended in victory
}

// Stages is the mean time of each part of a frame.
type Stages struct {
	Tick      float64 `json:"tick"`
	Scene     float64 `json:"scene"`
	Repaint   float64 `json:"repaint"`
	Copy      float64 `json:"copy"`
	Movers    float64 `json:"movers"`
	TouchUp   float64 `json:"touch_up"`
	Light     float64 `json:"light"`
	Interface float64 `json:"interface"`
	Present   float64 `json:"present"`
}

// sample is one frame's measurements.
type sample struct {
	screen.Report
	draw      time.Duration
	allocated uint64 // objects, while drawing
}

func (r *Result) summarise(samples []sample) {
	mean := func(of func(*sample) time.Duration) float64 {
		var sum time.Duration
		for i := range samples {
			sum += of(&samples[i])
		}
		return micros(sum / time.Duration(len(samples)))
	}
	r.Stages = Stages{
		Tick:      mean(func(s *sample) time.Duration { return s.Tick }),
		Scene:     mean(func(s *sample) time.Duration { return s.Scene }),
		Repaint:   mean(func(s *sample) time.Duration { return s.Repaint }),
		Copy:      mean(func(s *sample) time.Duration { return s.Copy }),
		Movers:    mean(func(s *sample) time.Duration { return s.Movers }),
		TouchUp:   mean(func(s *sample) time.Duration { return s.TouchUp }),
		Light:     mean(func(s *sample) time.Duration { return s.Light }),
		Interface: mean(func(s *sample) time.Duration { return s.Interface }),
		Present:   mean(func(s *sample) time.Duration { return s.Present }),
	}
	r.FrameMean = mean(func(s *sample) time.Duration { return s.draw })

	draws, ticks := make([]time.Duration, len(samples)), make([]time.Duration, len(samples))
	r.Lights = samples[0].Lights
	for i, s := range samples {
		r.Lights, r.Shadows = min(r.Lights, s.Lights), max(r.Shadows, s.Shadows)
		if i >= len(samples)/10 {
			r.TickMax = max(r.TickMax, micros(s.Tick))
			r.AllocsPerFrame += float64(s.allocated)
		}
		r.DamageShare += float64(s.Redrawn) / float64(s.Screen) / float64(len(samples))
		draws[i], ticks[i], r.Characters = s.draw, s.Tick, max(r.Characters, s.Characters)
	}
	r.AllocsPerFrame /= float64(len(samples) - len(samples)/10)
	r.Frames, r.FrameP50, r.FrameP99 = len(samples), percentile(draws, 50), percentile(draws, 99)
	r.TickP50, r.TickP99 = percentile(ticks, 50), percentile(ticks, 99)

	last := samples[len(samples)-1]
	r.Kernel, r.VRAMBudget, r.VRAMPeak = last.Kernel, int64(last.VRAM.Budget), int64(last.VRAM.Peak)
}

// percentile takes the nearest rank, and sorts times.
func percentile(times []time.Duration, percent int) float64 {
	slices.Sort(times)
	return micros(times[(len(times)*percent+99)/100-1])
}

func micros(d time.Duration) float64 { return float64(d) / float64(time.Microsecond) }

// WriteText writes the result for a terminal.
func (r Result) WriteText(w io.Writer) error {
	const mebibyte = 1 << 20
	s := r.Stages
	_, err := fmt.Fprintf(w, `%s: %d frames at %s, %s view, %s light, %s renderer, kernel %s
frame       %.0f µs median, %.0f µs at the 99th percentile, %.0f µs mean
stages      scene %.0f, repaint %.0f, copy %.0f, movers %.0f, touch-up %.0f, light %.0f, interface %.0f µs mean
redrawn     %.1f%% of the screen, on average
tick        %.0f µs median, %.0f µs at the 99th percentile, %.0f µs at most
present     %.0f µs mean
memcpy      %.0f µs for one screen
allocations %.3g a frame
characters  %d in view at most
lights      %d in view at least, and %d shadows at most
vram        %.2f of %.2f MiB at the peak
frame hash  %s
world hash  %s
won         %t
`, r.Demo, r.Frames, r.Size, r.View, r.Light, r.Renderer, r.Kernel,
		r.FrameP50, r.FrameP99, r.FrameMean,
		s.Scene, s.Repaint, s.Copy, s.Movers, s.TouchUp, s.Light, s.Interface,
		100*r.DamageShare, r.TickP50, r.TickP99, r.TickMax, s.Present,
		r.Memcpy, r.AllocsPerFrame, r.Characters, r.Lights, r.Shadows,
		float64(r.VRAMPeak)/mebibyte, float64(r.VRAMBudget)/mebibyte, r.FrameHash, r.WorldHash, r.Won)
	return err
}
