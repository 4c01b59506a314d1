package tiled

// The package comment lists these limits.
const (
	maxBytes        = 192 << 20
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
	maxPropertyName = 256
	maxCoordinate   = 1 << 24
	maxParallax     = 1 << 10
)

// quota counts something of which all the files together may hold only so much.
type quota struct {
	what        string
	limit, used int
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
	return true
}

type quotas struct {
	files, cells, layers, tilesets, tiles, frames, objects, points, properties quota
}

func newQuotas() quotas {
	return quotas{
		files:      quota{what: "files and images", limit: maxFiles},
		cells:      quota{what: "cells in all layers", limit: maxCells},
		layers:     quota{what: "layers", limit: maxLayers},
		tilesets:   quota{what: "tilesets", limit: maxTilesets},
		tiles:      quota{what: "tiles", limit: maxTiles},
		frames:     quota{what: "animation frames", limit: maxFrames},
		objects:    quota{what: "objects", limit: maxObjects},
		points:     quota{what: "points", limit: maxPoints},
		properties: quota{what: "properties", limit: maxProperties},
	}
}
