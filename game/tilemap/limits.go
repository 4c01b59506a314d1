package tilemap

// docs/tiled.md lists these limits. All but maxStatics are checked before any pixel is decoded.
const (
	maxCellSide          = 4096
	maxReach             = 1 << 19 // pixels from the origin
	maxPictureMegapixels = 256
	maxBlocks            = 1 << 21
	maxImageMegapixels   = 48
	maxVariants          = 1 << 17
	maxVariantMegapixels = 128
	maxTouches           = 6 << 20 // of a block by a tile
	maxStacks            = 1 << 19
	maxGroundMegapixels  = 256
	maxPaintMegapixels   = 4096
	maxStatics           = 1 << 19
	maxCollisionSteps    = 1 << 27
)
