// Package worldview draws a world, isometric or top-down. It reads the world and never changes it.
//
// A Presenter (presenter.go) makes a level.Level of the place where the hero is: its
// scenery, the dolls of its characters and the pictures of its props. A Display
// (display.go) draws any level in the play area. Start with Display.Tick, which
// loads what will be needed, and then Compose and Paint, which make a frame.
// A Cache (cache.go) keeps what is slow to make from one level or world to the next.
//
// The colour of each hour is the table sky in daylight.go, and the art of each kind
// of missile is the table missileLooks in spells.go.
package worldview
