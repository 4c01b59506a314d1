package flare

// Each limit is far above what Flare's own data needs; docs/flare.md lists them.
const (
	maxTextBytes    = 16 << 20 // one file with all that it includes
	maxLines        = 200_000  // likewise, without blanks and comments
	maxIncludes     = 10_000
	maxIncludeDepth = 16
	maxMods         = 64
	maxListedFiles  = 20_000 // under one folder, across the mods

	maxMapSide   = 1024
	maxTileSide  = 512
	maxLayers    = 32
	maxGroupSize = 1000 // enemies in one group

	maxFrames     = 4096 // in one animation file
	maxTileFrames = 256
	maxPixels     = 16384 // any coordinate, size or offset in an image
	maxSeconds    = 3600
	maxSpeed      = 1000 // cells a second
)
