package tiled

import (
	"fmt"
	"unsafe"
)

// The package comment lists these limits.
const (
	maxMemory       = 208 << 20
	maxBytes        = 96 << 20
	maxNodes        = 8 << 20
	maxDepth        = 100
	maxFileDepth    = 16
	maxFiles        = 16 << 10
	maxSide         = 16 << 10
	maxArea         = 16 << 20
	maxCells        = 24 << 20
	maxLayers       = 4 << 10
	maxTilesets     = 4 << 10
	maxTiles        = 256 << 10
	maxFrames       = 1 << 20
	maxObjects      = 512 << 10
	maxPoints       = 2 << 20
	maxListed       = 256
	maxProperties   = 3 << 19
	maxPath         = 4 << 10
	maxNumber       = 1 << 10
	maxPropertyName = 256
	maxCoordinate   = 1 << 24
	maxParallax     = 1 << 10
	maxSkew         = 2 << 10
	maxWarnings     = 20
)

// appended is how many times its size a slice costs that grows by append.
const appended = 5

// quota counts something of which all the files together may hold only so much.
type quota struct {
	what        string
	limit, used int
	each        uintptr // bytes of memory
}

// take claims n more for e. It reports whether reading may go on.
func (q *quota) take(e element, n int) bool {
	if n > q.limit-q.used {
		e.failf("over the limit of %d %s", q.limit, q.what)
	}
	if e.failed() {
		return false
	}
	q.used += n
	return e.spend(n * int(q.each))
}

var errMemory = fmt.Errorf("reading it is over the limit of %d MiB of memory", maxMemory>>20)

// afford claims memory before it is allocated. None is given back, since garbage may not have been collected.
func (r *reader) afford(bytes int) bool {
	if bytes > maxMemory-r.memory {
		return false
	}
	r.memory += bytes
	return true
}

// spend is afford for what e needs. It reports whether reading may go on.
func (e element) spend(bytes int) bool { return e.doc.spendAt(int(e.node().start), bytes) }

// grow gives an empty buffer room for some bytes. It reports whether reading may go on.
func (e element) grow(buffer *[]byte, bytes int) bool {
	if bytes > cap(*buffer) && e.spend(bytes*5/4) {
		*buffer = make([]byte, 0, bytes*5/4)
	}
	return !e.failed()
}

type quotas struct {
	files, cells, layers, tilesets, tiles, frames, objects, points, properties quota
}

var unusedQuotas = quotas{
	files:      quota{what: "files and images", limit: maxFiles, each: 1024},
	cells:      quota{what: "cells in all layers", limit: maxCells, each: cellBytes},
	layers:     quota{what: "layers", limit: maxLayers, each: unsafe.Sizeof(Layer{})},
	tilesets:   quota{what: "tilesets", limit: maxTilesets, each: unsafe.Sizeof(Tileset{})},
	tiles:      quota{what: "tiles", limit: maxTiles, each: unsafe.Sizeof(Tile{})},
	frames:     quota{what: "animation frames", limit: maxFrames, each: appended * unsafe.Sizeof(AnimStep{})},
	objects:    quota{what: "objects", limit: maxObjects, each: unsafe.Sizeof(Object{})},
	points:     quota{what: "points", limit: maxPoints, each: appended * unsafe.Sizeof(Point{})},
	properties: quota{what: "properties", limit: maxProperties, each: unsafe.Sizeof(Property{})},
}
