package sounds

import (
	"errors"
	"image"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/sapper-engine/sapper/engine/audio"
	"github.com/sapper-engine/sapper/engine/sim/prompt"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/sim/world/worldtest"
	"github.com/sapper-engine/sapper/engine/view"
)

// rig is a player, its device, and a hero at 20, 20 on the first of two levels.
type rig struct {
	*Player
	world *world.World
	view  view.Projection

	meter    sync.Mutex
	peaks    [2]int
	fault    error
	warnings []string
	rates    []int
}

func (r *rig) Close() {}

func (r *rig) Rewrite(with func(int) []int16) error { return r.Queue(with(1000)) }

func (r *rig) Queued() (int, error) {
	r.meter.Lock()
	defer r.meter.Unlock()
	return 1000, r.fault
}

func (r *rig) Queue(samples []int16) error {
	r.meter.Lock()
	defer r.meter.Unlock()
	for i, s := range samples {
		r.peaks[i%2] = max(r.peaks[i%2], int(s))
	}
	return nil
}

// listen returns the peaks of the next four seconds.
func (r *rig) listen() (left, right int) {
	time.Sleep(4 * time.Second)
	r.meter.Lock()
	defer r.meter.Unlock()
	left, right, r.peaks = r.peaks[0], r.peaks[1], [2]int{}
	return left, right
}

func (r *rig) follow() { r.Follow(r.world, r.view, 640) }

func (r *rig) hear(name string, at world.Spot) (left, right int) {
	r.Hear(prompt.Notice{Text: name, Spot: at})
	r.follow()
	return r.listen()
}

func withRig(t *testing.T, test func(*testing.T, *rig)) {
	synctest.Test(t, func(t *testing.T) {
		b, rows := worldtest.New(), slices.Repeat([]string{"............................................"}, 44)
		b.Level("attic", "..")
		rows[20] = rows[20][:20] + "@" + rows[20][21:]
		b.Level("field", rows...)
		b.Maps[0], b.Maps[1] = b.Maps[1], b.Maps[0]
		b.Egg("field", "", world.Egg{Kind: world.SoundEgg, Area: image.Rect(0, 0, 11, 11), Sound: "hum"})
		r := &rig{world: b.World(t)}
		r.Player = NewPlayer(Config{
			Content: folder(fixture(t)), Open: func(rate int) (audio.Device, error) { r.rates = append(r.rates, rate); return r, nil },
			Warn: func(err error) { r.warnings = append(r.warnings, err.Error()) },
		})
		r.Pulse()
		defer r.Player.Close()
		synctest.Wait()
		test(t, r)
	})
}

func TestEffectsComeFromTheirPlaceOnTheScreen(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		near, _ := r.hear(" Ping", worldtest.Spot(0, 20, 20))
		south := worldtest.Spot(0, 20, 28)
		if left, right := r.hear("ping", south); left < 2*right || right == 0 || left >= near {
			t.Errorf("south, isometric: %d and %d; near: %d", left, right, near)
		}
		r.view = view.Top
		if left, right := r.hear("ping", south); left != right || left == 0 {
			t.Errorf("south, top-down: %d and %d", left, right)
		}
		for _, at := range []world.Spot{worldtest.Spot(0, 43, 20), worldtest.Spot(1, 20, 20)} {
			if left, right := r.hear("ping", at); left+right > 0 {
				t.Errorf("%v is heard", at)
			}
		}
	})
}

func TestAmbienceIsLoudestInTheMiddle(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		at := func(x, y int) (left, right int) {
			if err := r.world.Place(world.Hero, worldtest.Spot(0, x, y)); err != nil {
				t.Fatal(err)
			}
			r.follow()
			r.listen() // the fade
			return r.listen()
		}
		middle, other := at(5, 5)
		if left, right := at(0, 5); middle != other || left == 0 || right <= left || right > middle/2 {
			t.Errorf("middle: %d and %d; west edge: %d and %d", middle, other, left, right)
		}
		if left, _ := at(12, 5); left > 0 {
			t.Errorf("outside: %d", left)
		}
	})
}

func TestWhenMusicPlays(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		name := func(music string) {
			r.world.Globals["music"] = world.Value{Kind: world.TextValue, Text: music}
			r.follow()
		}
		for i, step := range []func(){ // sound and silence in turn
			func() { r.Menu("round") }, r.follow,
			func() { name("round") }, func() { r.SetPaused(true); r.SetMinimised(true); r.SetPaused(false) },
			func() { r.SetMinimised(false) }, func() { r.SetVolumes(audio.Volumes{Master: 1, Effects: 1}) },
			func() { r.SetVolumes(audio.FullVolume) }, func() { name("") },
		} {
			step()
			r.listen()
			if left, _ := r.listen(); (left > 0) != (i%2 == 0) {
				t.Errorf("step %d: peak %d", i, left)
			}
		}
	})
}

func TestUnknownNamesAndALostDeviceAreWarnedOfOnce(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.Menu("dirge")
		r.Menu("dirge")
		r.hear("pong", worldtest.Spot(1, 0, 0))
		r.Play("PONG")
		r.Menu("title") // which the menus ask for, and a game need not have
		r.Play("click")
		r.fault = errors.New("unplugged")
		for range 2 {
			r.Play("ping")
			synctest.Wait()
		}
		want := []string{`sounds: there is no music named "dirge"`, `sounds: there is no effect named "pong"`, "playing without sound: unplugged"}
		if !slices.Equal(r.warnings, want) {
			t.Errorf("got %q", r.warnings)
		}
	})
}

func TestFollowingChangesAndAllocatesNothing(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		at := worldtest.Spot(0, 3, 3)
		if err := r.world.Place(world.Hero, at); err != nil {
			t.Fatal(err)
		}
		before := r.world.Hash()
		if allocs := testing.AllocsPerRun(20, func() {
			r.Hear(prompt.Notice{Text: "ping", Spot: at})
			r.follow()
		}); allocs != 0 || r.world.Hash() != before {
			t.Errorf("%v allocations, or the world changed", allocs)
		}
	})
}
