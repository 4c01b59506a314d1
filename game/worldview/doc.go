// Package worldview turns a world into scenes, isometric or top-down. It reads
// the world and never changes it.
//
// A Presenter builds the level that the hero is on, dresses its characters and
// finds the art of its props. A Display draws a level in the play area, with its
// missiles and the light of the hour.
package worldview
