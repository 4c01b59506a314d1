package plan

import (
	"fmt"
	"image"
	"strings"

	"github.com/sapper-engine/sapper/engine/paint"
	"github.com/sapper-engine/sapper/engine/world"
)

// walls is a drawing with one letter to a cell, north at the top. See wallPieces.
type walls struct {
	Sheet string
	At    [2]int
	Plan  string
}

// wallPiece is what a letter of a plan stands for.
type wallPiece struct {
	clip   string
	joins  bool // it has a clip for each junction, rather than one for each run
	passes bool
}

var wallPieces = map[byte]wallPiece{
	'#': {clip: "wall", joins: true},
	'-': {clip: "low", joins: true},
	'w': {clip: "window"},
	'D': {clip: "door"},
	'd': {clip: "open", passes: true},
	'a': {clip: "arch", passes: true},
	'g': {clip: "gap", passes: true},
}

func (b *builder) placeWalls(w walls) error {
	rows := strings.Fields(w.Plan)
	walled := func(x, y int) bool { return y >= 0 && y < len(rows) && x >= 0 && x < len(rows[y]) && rows[y][x] != '.' }
	for y, row := range rows {
		for x := range len(row) {
			piece, known := wallPieces[row[x]]
			if row[x] == '.' {
				continue
			} else if !known {
				return fmt.Errorf("row %d has %q, which is not one of . # - w D d a g", y+1, row[x])
			}
			arms := ""
			for i, step := range [...]image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}} {
				if walled(x+step.X, y+step.Y) {
					arms += "nesw"[i : i+1]
				}
			}
			at := image.Pt(w.At[0]+x, w.At[1]+y)
			corner, s := world.Pos{X: world.Unit(at.X * cellSize), Y: world.Unit(at.Y * cellSize)}, stance{Open: piece.passes}
			b.stand(w.Sheet, piece.clip+"."+piece.shape(arms, at), corner, s)
			b.claim(s.cells(corner), s, built)
		}
	}
	return nil
}

func (p wallPiece) shape(arms string, at image.Point) string {
	switch {
	case !p.joins && strings.ContainsAny(arms, "ew"):
		return "ew"
	case !p.joins:
		return "ns"
	case arms == "":
		return "post"
	case arms == "ns" || arms == "ew":
		return arms + [...]string{"", "2", "3", "4"}[paint.Hash(at.X, at.Y, 0)%4]
	}
	return arms
}
