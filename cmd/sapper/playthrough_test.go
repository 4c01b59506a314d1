package main

import "testing"

func TestThePlaythroughWinsWithOneWorldInBothViews(t *testing.T) {
	if testing.Short() {
		t.Skip("it draws the whole game twice")
	}
	iso := replayed(t, "playthrough", "--size", "640x480")
	top := replayed(t, "playthrough", "--size", "640x480", "--view", "top", "--light", "grid")
	if !iso.Won || !top.Won || iso.WorldHash != top.WorldHash || iso.FrameHash == top.FrameHash {
		t.Errorf("isometric: %+v\ntop-down: %+v", iso, top)
	}
}
