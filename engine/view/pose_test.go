package view

import (
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/engine/paperdoll"
	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/sim/world/worldtest"
)

// dancer returns a world with some actions of its own, and a doll that stands, walks, attacks and dances.
func dancer(t *testing.T, actions ...world.ActionDef) (*world.World, *paperdoll.Doll) {
	b := worldtest.New()
	b.Level("hall", "@.......................................")
	b.Actions = append(world.BuiltinActions(), actions...)
	template := &paperdoll.Template{Clips: append(world.ActionNames[:], "dance"), Timings: make([]paperdoll.Timing, 10)}
	template.Timings[world.Stand] = paperdoll.Timing{Frames: 1}
	template.Timings[world.Walk] = paperdoll.Timing{Frames: 4, Millis: 240}
	template.Timings[world.Attack] = paperdoll.Timing{Frames: 10, Millis: 300, Playback: paperdoll.Once}
	template.Timings[9] = paperdoll.Timing{Frames: 2, Millis: 60}
	return b.World(t), paperdoll.New(template)
}

// framesOf returns those of the hero's next ticks, and the last one's clip.
func framesOf(w *world.World, doll *paperdoll.Doll, ticks, between int) (frames []int, clip paperdoll.Action) {
	for range ticks {
		pose := PoseOf(w, doll, &w.Actors[0], between)
		frames, clip = append(frames, pose.Frame), pose.Action
		w.Tick()
	}
	return frames, clip
}

func TestHowADefinedActionShows(t *testing.T) {
	for _, c := range []struct {
		def    world.ActionDef
		clip   paperdoll.Action
		frames []int
	}{
		{world.ActionDef{ID: "dance", Borrows: "attack", To: 40}, 9, []int{0, 1, 0, 1, 0, 1}},
		{world.ActionDef{ID: "dance", Stretch: true}, 9, []int{0, 0, 0, 1, 1, 1}},
		{world.ActionDef{ID: "bow"}, 0, []int{0, 0, 0, 0, 0, 0}},
		{world.ActionDef{ID: "bow", Borrows: "cast", To: 100}, 0, []int{0, 0, 0, 0, 0, 0}},
		{world.ActionDef{ID: "raise", Borrows: "attack", To: 40}, 2, []int{0, 1, 2, 3, 3, 3}},
		{world.ActionDef{ID: "hold", Borrows: "attack", From: 100, To: 100}, 2, []int{9, 9, 9, 9, 9, 9}},
		{world.ActionDef{ID: "strike", Borrows: "attack", From: 70, To: 100, Stretch: true}, 2, []int{7, 7, 8, 8, 9, 9}},
	} {
		w, doll := dancer(t, c.def)
		w.Perform(0, world.Work+1, 6)
		if frames, clip := framesOf(w, doll, 6, 0); clip != c.clip || !slices.Equal(frames, c.frames) {
			t.Errorf("%+v shows the frames %v of clip %d, want %v of %d", c.def, frames, clip, c.frames, c.clip)
		}
	}
}

func TestAStrideTiesTheWalkToTheGround(t *testing.T) {
	for _, speed := range []world.Unit{8, 32, 64} {
		w, doll := dancer(t)
		doll.Template.Stride = 2 * int(world.CellSize)
		hero, from := &w.Actors[0], w.Actors[0].Pos
		w.WalkTo(0, world.Cell{X: 39}.Centre())
		for tick := range 60 {
			w.SetSpeed(w.Character(world.Hero), speed+world.Unit(tick/20*7))
			w.Tick()
			for between := 0; between <= Now; between += Now / 2 {
				covered := Between(hero.Prev, hero.Pos, between).Distance(from)
				got := PoseOf(w, doll, hero, between).Frame
				if got != covered/128%4 && got != (covered+1)/128%4 {
					t.Fatalf("at speed %d, frame %d shows after %d units", hero.Speed, got, covered)
				}
			}
		}
	}
}

func TestWithoutAStrideTheWalkGoesByTime(t *testing.T) {
	w, doll := dancer(t)
	w.WalkTo(0, world.Cell{X: 39}.Centre())
	w.Tick()
	if frames, _ := framesOf(w, doll, 9, 0); !slices.Equal(frames, []int{0, 0, 1, 1, 2, 2, 3, 3, 0}) {
		t.Errorf("the frames are %v", frames)
	}
}
