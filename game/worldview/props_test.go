package worldview_test

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sapper-engine/sapper/engine/sim/world"
	"github.com/sapper-engine/sapper/engine/view"
	"github.com/sapper-engine/sapper/game/worldview"
)

func TestFixturesFollowTheirProps(t *testing.T) {
	sc, empty := open(40, "chest 22.5 20.5 name=chest"), open(40)
	inBothViews(t, sc, func(t *testing.T, s *show) {
		chest, shut, floor := s.w.Named("chest"), s.picture(), newShow(t, empty, s.settings).picture()
		if s.mover(chest) != nil || s.pixelsOf(chest) == 0 {
			t.Error("a fixture should be scenery that can be picked")
		}
		must(0, s.w.SetAspect(chest, 1))
		if opened := s.picture(); slices.Equal(opened, shut) || slices.Equal(opened, floor) {
			t.Error("the chest does not open")
		}
		must(0, s.w.SetAspect(chest, 0))
		if s.w.SetHidden(chest, true); !slices.Equal(s.picture(), floor) || s.pixelsOf(chest) != 0 {
			t.Error("a hidden chest shows")
		}
		if s.w.SetHidden(chest, false); !slices.Equal(s.picture(), shut) {
			t.Error("the chest does not come back")
		}
		must(0, s.w.Become(chest, s.w.Defs.Objects["barrel"]))
		if barrel := s.picture(); !slices.Equal(barrel, newShow(t, open(40, "barrel 22.5 20.5"), s.settings).picture()) {
			t.Error("the chest does not become a barrel")
		}
		if s.w.Destroy(chest); !slices.Equal(s.picture(), floor) {
			t.Error("a chest that is gone shows")
		}
	})
}

func TestMoversFollowTheirProps(t *testing.T) {
	inBothViews(t, open(40), func(t *testing.T, s *show) {
		floor, vase := s.picture(), s.drop("vase", 22, 20)
		seen := [][]uint16{floor, s.picture()}
		must(0, s.w.SetAspect(vase, 1))
		seen = append(seen, s.picture())
		must(0, s.w.Place(vase, spot(18, 20)))
		seen = append(seen, s.picture())
		if slices.SortFunc(seen, slices.Compare); len(slices.CompactFunc(seen, slices.Equal)) != 4 {
			t.Error("a vase that is made, changed and moved should look different each time")
		}
		if s.w.SetHidden(vase, true); !slices.Equal(s.picture(), floor) || s.pixelsOf(vase) != 0 {
			t.Error("a hidden vase shows")
		}
		s.w.SetHidden(vase, false)
		if must(s.w.Put(vase, world.Hero)); !slices.Equal(s.picture(), floor) {
			t.Error("a vase that was taken shows")
		}
	})
}

func TestAShutDoorHidesARoomFromAbove(t *testing.T) {
	s := newShow(t, open(40, "walls 18.5 15.5 name=timber plan=#####/#...#/#...#/#...#/#####", "door 20.5 19.5 name=door"), worldview.Settings{View: view.Top})
	door, inside := s.w.Named("door"), []world.PropID{s.drop("vase", 19.5, 16.5), s.hatch("boar", 21.5, 16.8)}
	for _, aspect := range []uint8{0, 1, 0} {
		must(0, s.w.SetAspect(door, aspect))
		for _, id := range inside {
			picked := s.pixelsOf(id) > 0
			if _, labelled := s.Above(id, view.Now); picked != (aspect == 1) || labelled != picked {
				t.Errorf("aspect %d: prop %d is picked: %v, and labelled: %v", aspect, id, picked, labelled)
			}
		}
		if s.pixelsOf(door) == 0 {
			t.Errorf("aspect %d: the door cannot be picked", aspect)
		}
	}
}

func TestOverlapOwesNothingToTheOrderOfMaking(t *testing.T) {
	sc := open(40, "table 23 20.5")
	heap := []struct {
		object string
		x, y   float64
	}{
		{"rug", 19, 21}, {"key", 19, 21}, {"vase", 19, 21}, {"mug", 19, 21}, {"barrel", 19, 21},
		{"vase", 22.5, 20.5}, {"mug", 22.5, 20.5}, {"candle", 22.5, 20.5}, {"vase", 22.6, 20.6},
	}
	inBothViews(t, sc, func(t *testing.T, first *show) {
		var want []uint16
		for seed := range uint64(4) {
			s := newShow(t, sc, first.settings)
			for _, i := range rand.New(rand.NewPCG(seed, 0)).Perm(len(heap)) {
				s.drop(heap[i].object, heap[i].x, heap[i].y)
			}
			if want == nil {
				want = s.picture()
			}
			restored := showOf(t, sc, must(world.Restore(sc.Content.Defs, s.w.Snapshot())), s.settings)
			if !slices.Equal(s.picture(), want) || !slices.Equal(restored.picture(), want) {
				t.Errorf("order %d gives another picture, before or after saving", seed)
			}
		}
	})
}

func TestAWalkerCoversWhatLiesOnTheGround(t *testing.T) {
	inBothViews(t, open(40), func(t *testing.T, s *show) {
		corpse, boar := s.hatch("maid", 23.5, 20.5), s.hatch("boar", 26.5, 20.5)
		s.w.Kill(corpse)
		s.pass(100)
		litter := []world.PropID{s.drop("rug", 23.5, 20.5), corpse, s.drop("key", 23.5, 20.5)}
		walker, _ := boar.Actor()
		for facing := world.North; facing <= world.NorthWest; facing++ {
			must(0, s.w.Place(boar, spot(23.5, 20.5)))
			for range 12 {
				s.w.Steer(walker, facing)
				s.pass(1)
				s.picture()
				for i, id := range litter {
					if over := append(litter, boar)[i+1]; s.mover(id).Key.Compare(s.mover(over).Key) >= 0 {
						t.Fatalf("facing %d: prop %d is painted over %d", facing, id, over)
					}
				}
			}
		}
	})
}

func TestThingsRestOnTheirTable(t *testing.T) {
	for _, table := range []string{"table 23 21.5 name=table", "table 23.5 21 name=table facing=east"} {
		inBothViews(t, open(40, table), func(t *testing.T, s *show) {
			cells := s.w.Footprint(s.w.Named("table"))
			for _, corner := range []image.Point{cells.Min, cells.Max.Sub(image.Pt(1, 1))} {
				vase := s.drop("vase", float64(corner.X)+0.3, float64(corner.Y)+0.3)
				s.picture()
				m, at := s.mover(vase), s.settings.View.Project(world.Pos{X: s.w.Prop(vase).Spot.X, Y: s.w.Prop(vase).Spot.Y})
				if m.Bounds().Max.Y >= at.Y {
					t.Errorf("the vase reaches down to %d, and the floor is at %d", m.Bounds().Max.Y, at.Y)
				}
				for run := range m.Layers[0].Sprite.Runs() {
					if got := s.Pick(run.Min.Add(m.Anchor).Sub(s.Frame.Camera)); got != vase {
						t.Fatalf("prop %d covers the vase at %v", got, corner)
					}
				}
				s.w.Destroy(vase)
			}
		})
	}
}

func TestSleepersAndSittersShowOverTheirFurniture(t *testing.T) {
	sc := open(40, "bed 23.5 20 name=a", "bed 18 23.5 name=b facing=east", "chair 18.5 18.5 name=c")
	inBothViews(t, sc, func(t *testing.T, s *show) {
		for name, action := range map[string]world.Action{"a": world.Die, "b": world.Die, "c": world.Sit} {
			seat, maid := s.w.Named(name), s.hatch("maid", 21.5, 21.5)
			actor, _ := maid.Actor()
			must(0, s.w.Place(maid, s.w.Prop(seat).Spot))
			must(0, s.w.Mount(maid, seat))
			s.w.Perform(actor, action, 0)
			at := s.pixelsOf(maid)
			m := *s.mover(maid)
			for _, layer := range m.Layers {
				for run := range layer.Sprite.Runs() {
					if s.Pick(run.Min.Add(m.Anchor).Add(layer.Offset).Sub(s.Frame.Camera)) == seat {
						t.Fatalf("%s covers the one who rests on it", name)
					}
				}
			}
			if armed := s.Dressed(maid).Worn("weapon") != nil; armed == (action == world.Die) {
				t.Errorf("on %s she has her broom: %v", name, armed)
			}
			if s.pass(100); action == world.Die && s.pixelsOf(maid) != at {
				t.Errorf("the sleeper in %s was still falling", name)
			}
			s.w.Destroy(maid)
		}
	})
}

func TestAFixtureIsPickedFromBesideIt(t *testing.T) {
	inBothViews(t, open(40, "chest 23.5 20.5 name=chest"), func(t *testing.T, s *show) {
		chest, plain := s.w.Named("chest"), s.picture()
		s.Highlight(chest)
		rightmost := image.Point{}
		for i, pixel := range s.picture() {
			if pixel != plain[i] && i%viewport.X > rightmost.X {
				rightmost = image.Pt(i%viewport.X, i/viewport.X)
			}
		}
		if near, far := s.Pick(rightmost.Add(image.Pt(5, 0))), s.Pick(rightmost.Add(image.Pt(9, 0))); near != chest || far != world.NoProp {
			t.Errorf("5 pixels away %d is picked, and 9 away %d; want %d and nothing", near, far, chest)
		}
	})
}

func TestPickingAndHighlighting(t *testing.T) {
	inBothViews(t, open(40, "chest 23.5 20.5 name=chest"), func(t *testing.T, s *show) {
		key, plain := s.drop("key", 18, 21), s.picture()
		beside := s.mover(key).Bounds().Max.Add(image.Pt(1, 1)).Sub(s.Frame.Camera)
		if s.Pick(beside) != key || s.Pick(beside.Add(image.Pt(6, 6))) != world.NoProp || s.Pick(image.Pt(-1, 0)) != world.NoProp {
			t.Error("a key should be picked from just beside it, and from no further")
		}
		for _, id := range []world.PropID{key, s.w.Named("chest"), world.Hero} {
			s.Highlight(id)
			above, seen := s.Above(id, view.Now)
			changed := 0
			for i, pixel := range s.picture() {
				if at := image.Pt(i%viewport.X, i/viewport.X); pixel != plain[i] {
					if changed++; s.Pick(at) != id || !seen || at.Y < above.Y-4 {
						t.Fatalf("highlighting %d changes %v, where %d is picked; its top is %v", id, at, s.Pick(at), above)
					}
				}
			}
			allocations := testing.AllocsPerRun(3, func() {
				must(0, s.update())
				s.Pick(above)
				s.Above(id, 100)
			})
			if changed == 0 || allocations != 0 {
				t.Errorf("highlighting %d changes %d pixels, with %v allocations", id, changed, allocations)
			}
		}
	})
}
