//go:build linux

package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/sapper-engine/sapper/engine/sim/save"
	"github.com/sapper-engine/sapper/game/content"
)

const (
	// settle is long enough for the autosave that follows a load.
	settle = 1500 * time.Millisecond
	// opening outlasts the level's title, and the first notices.
	opening = 5 * time.Second
)

// The targets.
const (
	standingRatio, walkingRatio, scaledRatio, waitRatio = 0.33, 0.6, 0.4, 0.5

	restingPercent = 0.5
	peakMegabytes  = 48
)

type options struct {
	parts        []string
	levels       string
	sample, soak time.Duration
	stay         time.Duration // in each level of the tour
}

// session is one run of the program. After an error its steps do nothing.
type session struct {
	options
	*samples
	home string
	game *process
	err  error
}

// measure adds a round to results.
func (o options) measure(program string, results *samples) error {
	for _, s := range []struct {
		part string
		args []string
		play func(*session)
	}{
		{"scenes", nil, (*session).title},
		{"scenes", []string{"--load", filepath.Join("bench", "budget", meeting)}, (*session).savedGame},
		{"scenes", []string{"--new", "--hour", "12"}, (*session).day},
		{"scenes", []string{"--new", "--hour", "19:20"}, (*session).dusk},
		{"tour", []string{"--new"}, (*session).tour},
		{"second", []string{"--new", "--no-reload", "--content", "examples/gull-light"}, (*session).secondGame},
	} {
		if !slices.Contains(o.parts, s.part) {
			continue
		}
		if err := o.run(program, s.args, results, s.play); err != nil {
			return err
		}
	}
	return nil
}

func (o options) run(program string, args []string, results *samples, play func(*session)) (err error) {
	s := session{options: o, samples: results}
	if s.home, err = os.MkdirTemp("", "sapper-budget"); err != nil {
		return err
	}
	defer os.RemoveAll(s.home)
	if s.game, err = launch(program, s.home, args...); err != nil {
		return err
	}
	defer s.game.close()
	play(&s)
	return s.err
}

func (s *session) title() {
	s.start("launch to the title", 0)
	s.rest("title")
}

// savedGame has the village in its first frame, where a new game may open on a black screen.
func (s *session) savedGame() { s.start("launch to the first frame of a saved game", waitRatio) }

func (s *session) day() {
	s.start("launch to the first frame of a new game", waitRatio)
	s.skipOpening()
	s.share(metric{name: "standing in town by day", ratio: standingRatio})
	s.share(metric{name: "walking through town", ratio: walkingRatio}, "Down", "Up")
	s.check(s.game.window("windowmove", "0", "0", "windowsize", "1920", "1080"))
	time.Sleep(settle)
	s.share(metric{name: "walking, scaled to 1920×1080", ratio: scaledRatio}, "Down", "Up")
	s.press("Pause")
	s.rest("paused, in the menu")
}

func (s *session) dusk() {
	s.start("", 0)
	s.skipOpening()
	s.share(metric{name: "standing in town at dusk", ratio: standingRatio})
	s.load(meeting)
	time.Sleep(settle)
	s.press("e")
	s.rest("in a conversation")
	s.check(s.game.window("windowunmap"))
	s.rest("minimised")
}

// secondGame measures the example that has its own tiles, and streams its music and the surf from files.
// It does not watch its folder, as a packed game does not.
func (s *session) secondGame() {
	s.start("Gull Light: launch to the first game frame", 0)
	s.skipOpening()
	s.share(metric{name: "Gull Light: standing by the sea"})
	s.share(metric{name: "Gull Light: walking"}, "Right", "Left")
	s.press("Pause")
	s.rest("Gull Light: paused")
	s.peak("Gull Light: peak memory")
}

// tour enters every level in each view, and changes the lighting and the view in the first.
func (s *session) tour() {
	s.start("", 0)
	s.skipOpening()
	places, end := content.Scenario().Levels, time.Now().Add(s.soak)
	for lap := 0; s.err == nil && (lap == 0 || time.Now().Before(end)); lap++ {
		for _, view := range []string{"isometric", "top-down"} {
			for _, p := range slices.Concat(places[1:], places[:1]) {
				if p == places[0] || s.levels == "" || slices.Contains(strings.Split(s.levels, ","), p.Map.ID) {
					s.enter(p.Map.ID, view)
				}
			}
			s.longest("l")
			s.walk(2*time.Second, "Down", "Up")
			s.press("l")
			s.wait("switch from the "+view+" view", waitRatio, s.longest("v"))
		}
		if lap == 0 {
			s.peak("peak memory through every level")
		}
	}
	if s.soak > 0 {
		s.peak(fmt.Sprint("peak memory after ", s.soak))
	}
}

func (s *session) check(err error) bool {
	s.err = cmp.Or(s.err, err)
	return s.err == nil
}

func (s *session) press(key string) {
	if s.err == nil {
		s.check(xdotool("key", key))
	}
}

// start waits for the first frame, and notes the time to it unless name is blank.
func (s *session) start(name string, ratio float64) {
	f, err := s.game.await("")
	if s.check(err) && s.check(s.game.window("windowfocus")) && name != "" {
		s.wait(name, ratio, f.shown.Sub(s.game.started))
	}
}

// skipOpening skips the scene that a new game opens with.
func (s *session) skipOpening() {
	time.Sleep(settle)
	s.press("Escape")
	time.Sleep(opening - settle)
}

func (s *session) wait(name string, ratio float64, took time.Duration) {
	s.add(metric{name: name, unit: "ms", ratio: ratio}, took.Seconds()*1000)
}

func (s *session) peak(name string) {
	megabytes, err := s.game.peak()
	s.check(err)
	s.add(metric{name: name, unit: "MB", most: peakMegabytes, peak: true}, megabytes)
}

// longest presses a key, and returns the longest frame that follows.
func (s *session) longest(key string) (took time.Duration) {
	s.game.drain()
	s.press(key)
	time.Sleep(settle)
	for _, f := range s.game.drain() {
		took = max(took, f.took)
	}
	return took
}

// load makes one of saves the quicksave, and has the game load it.
func (s *session) load(file string) {
	data, err := saves.ReadFile(file)
	if s.check(err) && s.check(os.WriteFile(filepath.Join(s.home, "quick"+save.Extension), data, 0o600)) {
		s.game.drain()
		s.press("F9")
	}
}

// enter walks the hero into a level at dusk.
func (s *session) enter(level, view string) {
	file, from := saveLeadingTo(level)
	if file == "" {
		fmt.Fprintf(os.Stderr, "budget: left out %s: no save leads there\n", level)
		return
	}
	if s.load(file); s.err != nil {
		return
	}
	if _, err := s.game.await(from); s.check(err) {
		arrival, err := s.game.await(level)
		s.check(err)
		s.wait(fmt.Sprintf("%s to %s, %s", from, level, view), waitRatio, arrival.took)
		time.Sleep(s.stay / 3)
		s.press("1") // a hero without a calling is asked for one, and the world stops until the answer
		time.Sleep(s.stay - s.stay/3)
	}
}

// rest measures a still picture, once the sound has calmed.
func (s *session) rest(name string) {
	time.Sleep(2 * settle)
	s.share(metric{name: name, most: restingPercent})
}

// share measures the CPU time of a sample, in which the hero walks by some keys or stands.
func (s *session) share(m metric, keys ...string) {
	s.game.drain()
	start, cpu := time.Now(), s.game.cpu()
	s.walk(s.sample, keys...)
	elapsed := time.Since(start).Seconds()
	m.unit = "% of a core"
	s.add(m, 100*(s.game.cpu()-cpu).Seconds()/elapsed)
	if m.ratio > 0 { // to show that the saving is not made by dropping frames
		s.add(metric{name: m.name, unit: "frames shown a second"}, float64(len(s.game.drain()))/elapsed)
	}
}

// walk holds each key in turn for a second.
func (s *session) walk(d time.Duration, keys ...string) {
	if len(keys) == 0 {
		time.Sleep(d)
		return
	}
	for i := 0; i < max(int(d/time.Second), 1) && s.err == nil; i++ {
		key := keys[i%len(keys)]
		s.check(xdotool("keydown", key, "sleep", "1", "keyup", key))
	}
}
